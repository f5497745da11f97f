"""The terminal's report. It is brief by one rule: it shows the headline and the blocks marked `brief`, cut short.

Figures lose their small print, but for the intervals of a drawn column. Warnings go to standard error, not here.
"""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text as Line

from mteval.report import blocks
from mteval.report.axes import in_characters
from mteval.report.blocks import (
    Block,
    Cell,
    Chart,
    Column,
    Examples,
    Figure,
    Headline,
    Listing,
    Row,
    Table,
    Terms,
    Text,
)
from mteval.report.figures import Scale
from mteval.report.labels import Labels
from mteval.report.model import Report
from mteval.report.sections import parts
from mteval.report.terminal import plain, render, table

_MOST_ROWS = 30
_MOST_EXAMPLES = 3  # of which the first shows its sentences
_MOST_CHARACTERS = 160
_SHORT = ("name", "text")


def render_text(report: Report, width: int) -> str:
    say, lines = report.labels, list[RenderableType]()
    for part in parts(report, brief=True):
        if part.facts:
            lines.append(plain(" · ".join(f"{name}: {value}" for name, value in part.facts), "dim"))
        left_out = []
        for section in part.sections:
            shown = [line for block in blocks.flattened(section.blocks) for line in _block(block, say)]
            lines += ["", plain(section.title, "bold underline"), *shown[1:]] if shown else []
            if not shown:
                left_out.append(section.title)
        if left_out:
            lines += ["", plain(say("more_sections", sections=" · ".join(left_out)), "dim")]
    return render(lines, width)


def _block(block: Block, say: Labels) -> Iterator[RenderableType]:
    """Nothing, or else an empty line and the block."""
    if isinstance(block, Headline):
        yield ""
        yield Line.assemble(plain(block.text, "bold"), " ", plain(say.sentences(block.support)))
    elif isinstance(block, Terms) and block.brief:
        yield ""
        yield from (plain(f"{term}: {text}", "dim") for term, text in block.entries)
    elif isinstance(block, Table) and block.brief:
        yield ""
        if block.title:
            yield plain(block.title, "bold")
        yield from _examples(block) if isinstance(block, Examples) else _table(block, say)
    elif isinstance(block, Chart) and block.brief:
        lines, key = in_characters(block)
        yield ""
        yield plain(say("axes", x=block.x.heading, y=block.y.heading), "dim")
        yield from (Line(line, no_wrap=True) for line in lines)
        yield plain(key, "dim")
    elif isinstance(block, Listing) and block.cases:
        for row in block.first(_MOST_EXAMPLES):
            yield ""
            yield from _case(block.columns, row)


def _table(block: Table, say: Labels) -> Iterator[RenderableType]:
    def written(column: Column, cell: Cell) -> str:
        counted = isinstance(cell, Figure) and cell.counts
        return column.written(cell) if column.drawn or counted else column.parts(cell)[0]

    rows = [list(map(written, block.columns, row)) for row in block.rows[:_MOST_ROWS]]
    words = [n for n, column in enumerate(block.columns) if not isinstance(column.kind, Scale)]
    yield table([column.heading for column in block.columns], rows, words)
    if rest := len(block.rows) - len(rows):
        yield plain(say("more_rows", n=f"{rest:,}"), "dim")


def _examples(block: Examples) -> Iterator[RenderableType]:
    for position, row in enumerate(block.rows[:_MOST_EXAMPLES]):
        name, score, *rest = zip(block.columns, row, strict=True)
        rest = [(column, cell) for column, cell in rest if not blocks.is_blank(cell)]
        figure, details = score[0].parts(score[1])
        remarks = [details, *(f"{c.heading} {c.written(cell)}" for c, cell in rest if isinstance(c.kind, Scale))]
        yield Line.assemble(plain(f"{figure:>6}", "red"), plain(f"  {name[0].written(name[1])} ({'; '.join(remarks)})"))
        for column, cell in rest if position == 0 else ():
            if not isinstance(column.kind, Scale):
                yield _sentence(column, cell, indent=8)


def _case(columns: Sequence[Column], row: Row) -> Iterator[RenderableType]:
    cells = [(column, cell) for column, cell in zip(columns, row, strict=True) if not blocks.is_blank(cell)]
    heads = [plain(c.written(cell), "bold" if c.kind == "name" else "") for c, cell in cells if c.kind in _SHORT]
    yield Line(" · ").join(heads)
    yield from (_sentence(column, cell, indent=2) for column, cell in cells if column.kind == "sentence")


def _sentence(column: Column, cell: Cell, indent: int) -> RenderableType:
    pieces = blocks.shortened(cell if isinstance(cell, Text) else Text(str(cell)), _MOST_CHARACTERS)
    words = (plain(text.replace("\n", " / "), "underline" if marked else "") for text, marked in pieces)
    return Padding(Line.assemble(plain(f"{column.heading}: ", "dim"), *words), (0, 0, 0, indent), expand=False)
