"""An axis with round ticks, and a plot in characters for the formats that have no pictures."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_letters

from mteval.report.blocks import Chart
from mteval.report.figures import Scale

_COLUMNS_A_TICK, _ROWS_A_TICK = 10, 2
_MOST_STEPS = 5


@dataclass(frozen=True)
class Axis:
    ticks: tuple[float, ...]
    labels: tuple[str, ...]

    def at(self, value: float, start: float = 0, end: float = 100) -> float:
        """The position between `start` and `end`, which are percentages unless given."""
        return round(start + (end - start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def axis(values: Iterable[float | None], scale: object = None) -> Axis:
    """Round ticks that take in the values, with no more than about five steps between them."""
    share = isinstance(scale, Scale) and scale.kind == "share"
    known = [value for value in values if value is not None] or [0, 1]
    low, high = min(known), max(known)
    if high - low < 1e-9:
        low, high = (0, 1) if share else (min(0, low), max(0, high) or 1)
    power = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * _MOST_STEPS >= high - low - 1e-9)
    ticks = tuple(step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1))
    return Axis(ticks, tuple(f"{tick * 100:g}%" if share else f"{tick:,g}" for tick in ticks))


def in_characters(chart: Chart) -> tuple[list[str], str]:
    """The lines of a plot, which hold none of the user's text, and the key to its letters."""
    points = sorted(point[:3] for _, series in chart.series for point in series)[: len(ascii_letters)]
    across, up = axis((x for x, _, _ in points), chart.x.kind), axis((y for _, y, _ in points), chart.y.kind)
    width, height = _COLUMNS_A_TICK * (len(across.ticks) - 1), _ROWS_A_TICK * (len(up.ticks) - 1)
    spots: dict[tuple[int, int], list[str]] = {}
    for x, y, name in points:
        spots.setdefault((round(up.at(y, height, 0)), round(across.at(x, 0, width))), []).append(name)
    letters = dict(zip(spots, ascii_letters, strict=False))
    margin, lines = max(map(len, up.labels)), []
    for row in range(height + 1):
        tick, between = divmod(height - row, _ROWS_A_TICK)
        edge = f"{'':>{margin}} |" if between else f"{up.labels[tick]:>{margin}} +"
        lines.append(edge + "".join(letters.get((row, column), " ") for column in range(width + 1)).rstrip())
    lines.append(" " * (margin + 2) + ("-" * (_COLUMNS_A_TICK - 1)).join("+" * len(across.ticks)))
    lines.append(" " * (margin + 2) + "".join(label.ljust(_COLUMNS_A_TICK) for label in across.labels).rstrip())
    return lines, " · ".join(f"{letters[spot]}: {', '.join(names)}" for spot, names in spots.items())
