"""The sheets that say what each system gets wrong."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from mteval.analysis.profile import GroupShare
from mteval.analysis.summary import Summary
from mteval.report.excel import charts, styles
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Cell, Column, Styled, without_empty
from mteval.report.excel.styles import COUNT, HEAT, PERCENT
from mteval.report.excel.summary import ends, interval_columns, name_width
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.report.phrases import hardest_first

# More bars than this cannot be read.
_CHARTED_ITEMS = 10
_CHARTED_SYSTEMS = 5

Group: TypeAlias = Sequence[GroupShare]  # one grammar item or category, for each system in the order of the ranking


def add_sheets(book: Book, run: RunReport) -> None:
    summary, labels = run.summary, book.labels
    if not summary.testset.checkpoints:
        return
    items = list(zip(*(system.grammar_items for system in summary.ranked), strict=True))
    order = list(dict.fromkeys(group[0].category for group in items))
    items.sort(key=lambda group: order.index(group[0].category))
    categories = list(zip(*(system.categories for system in summary.ranked), strict=True))
    _heat_map(book, "grammar_items", summary, items, labels("grammar_item"))
    if 1 < len(categories) < len(items):
        _heat_map(book, "categories", summary, categories, labels("category"))
    _hardest(book, summary)
    _findings(book, summary)
    _counts(book, summary, items)


def _naming(groups: Sequence[Group], header: str, labels: Labels) -> tuple[list[Column], list[list[Cell]]]:
    """The columns that name each group: its category too, if any has one."""
    named = {"name": Column(header, width=max(24, name_width(group[0].name for group in groups)))}
    if any(group[0].category not in (None, group[0].name) for group in groups):
        width = name_width(group[0].category or "" for group in groups)
        named = {"category": Column(labels("category"), styles.QUIET, width), **named}
    return list(named.values()), [[getattr(group[0], field) for field in named] for group in groups]


def _heat_map(book: Book, key: str, summary: Summary, groups: Sequence[Group], header: str) -> None:
    front, names = _naming(groups, header, book.labels)
    width = min(16, name_width(summary.ranking, least=12))
    columns = [*front, Column(book.labels("excel:checkpoints"), styles.Style("#,##0", "center"), 13)]
    columns += [Column(system, HEAT, width) for system in summary.ranking]
    rows = (
        [*name, group[0].yes + group[0].no + group[0].undecided, *(own.score for own in group)]
        for name, group in zip(names, groups, strict=True)
    )
    book.listing(key, columns, rows, frozen=len(front))


def _hardest(book: Book, summary: Summary) -> None:
    shown = hardest_first(summary)[:_CHARTED_ITEMS]
    if not shown:
        return
    labels, systems = book.labels, summary.ranking[:_CHARTED_SYSTEMS]
    sheet = book.sheet("chart", [40, *[max(15, 60 / len(systems))] * len(systems)])
    sheet.paragraph(labels("excel:hardest"), styles.HEADING)
    sheet.note(labels("excel:about.chart", items=_CHARTED_ITEMS, systems=_CHARTED_SYSTEMS))
    columns = [Column(labels("grammar_item")), *(Column(system, HEAT) for system in systems)]
    rows = [[name, *(own.score for own in group[: len(systems)])] for name, group in shown]
    # The chart stands above the table that it is drawn from.
    height = charts.bars_height(len(rows), len(systems))
    charts.bars(sheet, sheet.area_below(height, len(rows)), range(2, len(columns) + 1))
    sheet.table(columns, rows)


def _findings(book: Book, summary: Summary) -> None:
    labels = book.labels
    kinds = {"weaknesses": styles.VERDICTS["no"], "strengths": styles.VERDICTS["yes"]}

    def rows() -> Iterator[list[Cell]]:
        for system in summary.ranked:
            for kind, style in kinds.items():
                for own in getattr(system, kind):
                    example = [getattr(own.example, field, None) for field in ("id", *texts)]
                    label = Styled(labels(f"excel:{kind}"), style)
                    yield [system.name, label, own.name, own.score, own.yes, own.no, own.others, *example]

    texts = ("source", "question", "translation")
    columns = [
        Column(labels("system"), styles.NAME, name_width(summary.ranking)),
        Column(labels("excel:finding"), styles.CENTRED, 11),
        Column(labels("grammar_item"), width=28),
        Column(labels("score"), PERCENT, 8),
        *(Column(labels(name), COUNT, 7) for name in ("yes", "no")),
        Column(labels("excel:others"), PERCENT, 10),
        Column(labels("excel:example"), styles.Style(colour=styles.GREY, indent=1), 12),
        *(Column(labels(name), width=36) for name in texts),
    ]
    book.listing("findings", *without_empty(columns, rows()), frozen=1)


def _counts(book: Book, summary: Summary, items: Sequence[Group]) -> None:
    labels = book.labels
    front, names = _naming(items, labels("grammar_item"), labels)
    columns = [*front, Column(labels("system"), width=name_width(summary.ranking)), Column(labels("score"), PERCENT, 9)]
    columns += interval_columns(labels, PERCENT)
    columns += [Column(labels(name), COUNT, 11) for name in ("yes", "no", "undecided")]
    rows = (
        [*name, system, own.score, *ends(own.interval), own.yes, own.no, own.undecided, own.coverage]
        for name, group in zip(names, items, strict=True)
        for system, own in zip(summary.ranking, group, strict=True)
    )
    book.listing("counts", [*columns, Column(labels("coverage"), PERCENT, 11)], rows)
