"""The summary's figures, arranged in the rows and columns of the page."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.shares import Interval, Share
from mteval.analysis.summary import Summary, SystemSummary

SHADES = (0.25, 0.5, 0.7, 0.85, 0.95)  # where the heat map's colour changes


@dataclass(frozen=True)
class HeatRow:
    name: str
    category: str | None
    heading: bool  # the row of a whole category
    cells: tuple[Share | None, ...]


def shade(score: float | None) -> str:
    """By the figure as the cell shows it, so that two cells that read 85% have one colour."""
    return "none" if score is None else f"h{bisect_right(SHADES, round(score, 2))}"


def heat_rows(systems: Sequence[SystemSummary]) -> list[HeatRow]:
    """Each category and then its grammar items. The systems may be of different runs, and so lack some."""
    items = [{GrammarItem(g.name, g.category): g for g in system.grammar_items} for system in systems]
    categories = [{g.name: g for g in system.categories} for system in systems]
    grouped: dict[str | None, list[GrammarItem]] = {None: []}
    for item in dict.fromkeys(item for own in items for item in own):
        grouped.setdefault(item.category, []).append(item)
    rows = []
    for category, members in grouped.items():
        if category is not None:
            rows.append(HeatRow(category, category, True, tuple(own.get(category) for own in categories)))
        if [member.name for member in members] != [category]:
            rows += [HeatRow(m.name, category, False, tuple(own.get(m) for own in items)) for m in members]
    return rows


def rank(summary: Summary, system: SystemSummary) -> str | None:
    tied = sum(other.rank == system.rank for other in summary.systems) > 1
    return None if system.rank is None else f"{'=' * tied}{system.rank}"


def headline_interval(system: SystemSummary, measure: str | None) -> Interval | None:
    return system.intervals.get(measure or "", system.common.interval)
