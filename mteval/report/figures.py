"""How figures are written."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from mteval.analysis.shares import Interval

MISSING = "–"


@dataclass(frozen=True)
class Scale:
    kind: Literal["number", "share", "p"] = "number"
    decimals: int = 2
    signed: bool = False

    @property
    def change(self) -> "Scale":
        """The scale of a difference. That of two shares is in percentage points."""
        return replace(self, signed=True)

    def text(self, value: float | None) -> str:
        if value is None:
            return MISSING
        if self.kind == "p":
            return "< 0.001" if value < 0.001 else f"{value:.{3 if value < 0.1 else 2}f}"
        if self.signed:
            size = f"{abs(value) * (100 if self.kind == 'share' else 1):,.{self.decimals}f}"
            return ("" if not size.strip("0.") else "+" if value > 0 else "−") + size
        return percent(value, self.decimals) if self.kind == "share" else f"{value:,.{self.decimals}f}"

    def span(self, interval: Interval | None) -> str:
        if interval is None:
            return MISSING
        low, high = map(self.text, interval)
        return f"{low.removesuffix('%')}{' … ' if self.signed or interval[0] < 0 else '–'}{high}"


COUNT = Scale(decimals=0)
DECIMAL = Scale()
COEFFICIENT = Scale(decimals=3)
SHARE = Scale("share", 1)
WHOLE_SHARE = Scale("share", 0)
P = Scale("p", 3)


def price_scale(prices: Iterable[float]) -> Scale:
    """With as many decimals as the prices were given in."""
    decimals = max(len(f"{price:.8f}".rstrip("0").partition(".")[2]) for price in prices)
    return Scale(decimals=2 if decimals == 1 else decimals)


def percent(value: float | None, decimals: int = 1) -> str:
    """Never 0% or 100% for something that is not quite that."""
    if value is None:
        return MISSING
    step = 10.0 ** -(decimals + 2)
    return f"{min(max(value, step), 1 - step) if 1e-12 < value < 1 - 1e-12 else value:.{decimals}%}"


def p_value(p: float | None) -> str:
    return MISSING if p is None else f"p {P.text(p)}" if p < 0.001 else f"p = {P.text(p)}"
