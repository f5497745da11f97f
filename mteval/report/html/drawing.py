"""Where a figure falls on an axis, and which shade it takes."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mteval.report.blocks import Cell, Chart, Column, Figure, Point, Table
from mteval.report.figures import Scale

SHADES = (0.25, 0.5, 0.7, 0.85, 0.95)  # where a heat map's colour changes


@dataclass(frozen=True)
class Axis:
    ticks: tuple[float, ...]
    labels: tuple[str, ...]

    def at(self, value: float, start: float = 0, end: float = 100) -> float:
        """The position between `start` and `end`, which are percentages unless given."""
        return round(start + (end - start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def axis(values: Iterable[float | None], scale: object = None, most: int = 5) -> Axis:
    """Round ticks that take in the values, with no more than about `most` steps between them."""
    share = isinstance(scale, Scale) and scale.kind == "share"
    known = [value for value in values if value is not None] or [0, 1]
    low, high = min(known), max(known)
    if high - low < 1e-9:
        low, high = (0, 1) if share else (min(0, low), max(0, high) or 1)
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= high - low - 1e-9)
    ticks = tuple(step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1))
    return Axis(ticks, tuple(f"{tick * 100:g}%" if share else f"{tick:,g}" for tick in ticks))


def column_axis(table: Table, position: int) -> Axis:
    figures = [cell for row in table.rows if isinstance(cell := row[position], Figure)]
    values = [value for figure in figures for value in (figure.value, *(figure.interval or ()))]
    scale = table.columns[position].kind
    if len(figures) == 1:  # with nothing beside it, a score needs its whole scale
        values += [0, 1] if isinstance(scale, Scale) and scale.kind == "share" else [0]
    return axis(values, scale)


def chart_axes(chart: Chart) -> tuple[Axis, Axis]:
    points = [point for _, series in chart.series for point in series]
    up = axis((value for point in points for value in (point.y, *(point.interval or ()))), chart.y.kind)
    if not chart.steps:
        return axis((point.x for point in points), chart.x.kind), up
    # Where the names would run into each other, the steps are numbered.
    crowded = max(map(len, chart.steps)) * len(chart.steps) > 40
    names = (str(number) if crowded else name for number, name in enumerate(chart.steps, 1))
    return Axis((-0.5, *range(len(chart.steps)), len(chart.steps) - 0.5), ("", *names, "")), up


def spots(points: Sequence[Point]) -> list[list[Point]]:
    """The points that lie on each spot. The fullest come first, so that they cover no other."""
    together: dict[tuple[str, str], list[Point]] = {}
    for point in points:
        together.setdefault((f"{point.x:.3g}", f"{point.y:.3g}"), []).append(point)
    return sorted(together.values(), key=len, reverse=True)


def shade(column: Column, cell: Cell) -> str:
    """By the figure as the cell shows it, so that two cells that read 85% have one colour."""
    if not isinstance(cell, Figure):
        return "blank"
    if cell.tone or column.scale(cell).kind != "share":
        return cell.tone or "same"
    return "none" if cell.value is None else f"h{bisect_right(SHADES, round(cell.value, 2))}"
