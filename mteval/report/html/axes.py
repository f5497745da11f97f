"""Where a figure falls on a drawn axis."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from mteval.report.labels import figure


@dataclass(frozen=True)
class Axis:
    ticks: tuple[float, ...]
    labels: tuple[str, ...]

    def at(self, value: float, start: float = 0, end: float = 100) -> float:
        """The position between `start` and `end`, which are percentages unless given."""
        return round(start + (end - start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def axis(values: Iterable[float | None], measure: str = "", most: int = 5) -> Axis:
    """Round ticks that take in the values, with no more than about `most` steps between them."""
    share = figure(measure, 0).endswith("%")
    known = [value for value in values if value is not None] or [0, 1]
    low, high = min(known), max(known)
    if high - low < 1e-9:
        low, high = (0, 1) if share else (min(0, low), max(0, high) or 1)
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= high - low - 1e-9)
    ticks = tuple(step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1))
    return Axis(ticks, tuple(f"{tick * 100:g}%" if share else f"{tick:,g}" for tick in ticks))
