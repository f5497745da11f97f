"""A number as it stands in a text, with all that it may mean."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

from mteval.checking.rules.rule import Span

Value: TypeAlias = Decimal | str  # a version such as 2.4.1 is a string

# firm:  it must be in the other text
# plain: a translation may well do without it, but not put another number in its place (1, three, the 3 of MP3)
# loose: it may be no number at all (十分, second), so it only answers for one in the other text
Standing: TypeAlias = Literal["firm", "plain", "loose"]


@dataclass(frozen=True, slots=True)
class Quantity:
    span: Span
    value: Value  # its likeliest reading
    standing: Standing
    in_figures: bool = False
    readings: frozenset[Value] = frozenset()  # other values that would do in its place: 15 for 3 p.m.
    offers: frozenset[Value] = frozenset()  # values that it accounts for besides: the 20 of 20世纪, for the 1970s
    parts: tuple[Decimal, ...] = ()  # values that would do together: 3 and 4 for 3/4
    shape: Literal["", "slash", "fraction", "code"] = ""
    scale: int = 1  # what a word has multiplied it by

    @property
    def values(self) -> frozenset[Value]:
        return self.readings | {self.value}

    def text(self, whole: str) -> str:
        return whole[slice(*self.span)]
