"""Where a figure falls on an axis, and which shade it takes."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from mteval.report.axes import Axis, axis
from mteval.report.blocks import Cell, Chart, Column, Figure, HeatMap, Point, Table
from mteval.report.figures import COUNT, Scale

SHADES = (0.25, 0.5, 0.7, 0.85, 0.95)  # where a heat map's colour changes
_AXIS_CHARACTERS = 45  # as many as fit under a chart on a phone
_LONGEST_STEP, _LONGEST_NAME = 14, 24
_LETTER_WIDTH, _NAME_HEIGHT = 0.75, 4.5  # percentages of a plot on a wide screen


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
    # Runs are mostly told apart by how their names end. Where they would still collide, only some are given.
    stems = {re.sub(r"[\d.]+\D{0,2}$", "", name) for name in chart.steps}
    crowded = len(stems) == 1 and sum(map(len, chart.steps)) > _AXIS_CHARACTERS // 2
    short = [name.removeprefix(*stems) if crowded else name for name in chart.steps]
    short = [name if len(name) <= _LONGEST_STEP else f"…{name[1 - _LONGEST_STEP :]}" for name in short]
    every = math.ceil((max(map(len, short)) + 1) * len(short) / _AXIS_CHARACTERS)
    names = ("" if (len(short) - number) % every else name for number, name in enumerate(short, 1))
    return Axis((-0.5, *range(len(chart.steps)), len(chart.steps) - 0.5), ("", *names, "")), up


def spots(points: Sequence[Point]) -> list[list[Point]]:
    """The points that lie on each spot. The fullest come first, so that they cover no other."""
    together: dict[tuple[str, str], list[Point]] = {}
    for point in points:
        together.setdefault((f"{point.x:.3g}", f"{point.y:.3g}"), []).append(point)
    return sorted(together.values(), key=len, reverse=True)


class Name(NamedTuple):
    """Of a point, placed in percentages of the plot."""

    text: str
    across: float
    up: float
    leftwards: bool

    def overlaps(self, other: "Name") -> bool:
        first, second = sorted((self, other), key=lambda name: name.start)
        return abs(self.up - other.up) < _NAME_HEIGHT and second.start < first.start + first.width

    @property
    def width(self) -> float:
        return _LETTER_WIDTH * (cell_len(self.text) + 2)

    @property
    def start(self) -> float:
        return self.across - self.width if self.leftwards else self.across


def names(chart: Chart, x: Axis, y: Axis) -> list[Name]:
    """Each beside its point, or as near as it can be without covering another."""
    placed: list[Name] = []
    for point in sorted((point for _, series in chart.series for point in series), key=lambda point: -point.x):
        text = point.label if len(point.label) <= _LONGEST_NAME else f"{point.label[:_LONGEST_NAME]}…"
        across, up = x.at(point.x), y.at(point.y, 100, 0)
        tries = [Name(text, across, up + lines * _NAME_HEIGHT, across > 70) for lines in (0, 1, -1, 2, -2)]
        placed.append(next((name for name in tries if not any(map(name.overlaps, placed))), tries[0]))
    return placed


def shade(column: Column, cell: Cell) -> str:
    """By the figure as the cell shows it, so that two cells that read 85% have one colour."""
    if not isinstance(cell, Figure):
        return "blank"
    if cell.tone or column.scale(cell).kind != "share":
        return cell.tone or "same"
    return "none" if cell.value is None else f"h{bisect_right(SHADES, round(cell.value, 2))}"


def largest_count(heat: HeatMap) -> float:
    """Of a map of counts, apart from its sums. For any other map, 0."""
    rows = [row for position, row in enumerate(heat.rows) if position not in heat.headings]
    counts = (cell.value or 0 for row in rows for cell in row if isinstance(cell, Figure))
    return max(counts, default=0) if heat.columns[-1].kind == COUNT else 0


def count_shade(cell: Figure, largest: float) -> str:
    """By the square root, so that one common error does not wash out the rest."""
    return f"c{min(3, math.ceil(3 * math.sqrt((cell.value or 0) / largest)))}"
