"""The report as a workbook: the front sections on one sheet, and a sheet for every other section and listing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mteval.report.blocks import Listing, Paragraph, Part, flattened
from mteval.report.document import Document
from mteval.report.excel import styles
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Sheet

_MOST_ROWS_IN_MEMORY = 50_000  # which take about 90 MB


def write(path: Path, document: Document) -> None:
    say = document.labels.of("excel")
    rows = sum(len(run.summary.systems) * len(run.sentences) for run in document.runs)
    with Book(path, say, streamed=rows > _MOST_ROWS_IN_MEMORY) as book:
        first, *rest = document.parts
        front = book.sheet(say("overview" if rest else "summary"))
        contents = list(_sheets(book, first))
        for part in rest:
            if part.run is None:
                contents += _sheets(book, part)
            else:
                summary = book.sheet(say("summary"), part.title)
                _front(summary, part, f"{document.kind}: {part.title}", list(_sheets(book, part)))
                contents.append((summary, part.title))
        _front(front, first, document.title, contents)


def _sheets(book: Book, part: Part) -> Iterator[tuple[Sheet, str]]:
    """Write all of a part but its front, and give each sheet with what it holds."""
    for section in part.sections:
        # The words that only introduce a listing stand beside its link.
        words = [block.text for block in section.blocks if isinstance(block, Paragraph)]
        listings = [block for block in flattened(section.blocks) if isinstance(block, Listing)]
        if not section.front and (not listings or len(words) + len(listings) < len(section.blocks)):
            words = []
            sheet = book.sheet(section.tab, part.title)
            sheet.fit(section.blocks)
            sheet.section(section)
            yield sheet, section.title
        for listing in listings:
            yield from ((sheet, "\n".join([section.title, *words])) for sheet in book.listing(listing, part.title))


def _front(sheet: Sheet, part: Part, title: str, contents: Sequence[tuple[Sheet, str]]) -> None:
    say, sections = sheet.say, [section for section in part.sections if section.front]
    sheet.fit([block for section in sections for block in section.blocks])
    sheet.paragraph(title, styles.TITLE)
    if part.facts:
        sheet.paragraph(" · ".join(f"{fact}: {value}" for fact, value in part.facts), styles.NOTE)
    for section in sections:
        sheet.section(section)
    if contents:
        sheet.heading(say("contents"))
    for other, holds in contents:
        sheet.link(other, holds)
    for other, _ in contents:
        if other.cut:
            sheet.paragraph(say("was_cut", sheet=other.name, n=f"{other.cut:,}"), styles.WARNING)
