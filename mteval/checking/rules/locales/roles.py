"""What a number does in its sentence, where that shows without a dictionary: it starts a range, or is a discount."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from mteval.checking.rules.locales.measures import measures
from mteval.checking.rules.locales.quantities import quantities, readable
from mteval.checking.rules.locales.quantity import Quantity, Value
from mteval.checking.rules.rule import Span

_FROM = re.compile(r"(?i)\b(?:from|vo[nm]|van|de|du|desde|dal?|od|z|со?|от)\s[$£€¥]?\Z")
_TO = re.compile(r"(?i)\S{0,2}(?: \w+)? (?:to|auf|bis|naar|tot|à|au|al?|hasta|para|do|до) [$£€¥]?")
_TO_UNSPACED = re.compile(r"[^\s、，。]{0,4}(?:から|에서 |부터 |[到至~〜～]) ?")
_OF = re.compile(r" (?:of|out of|von|van|sur|de|di|z|из) ")
_WHOLE_THEN_PART = re.compile(r" ?[^\s、，。]{0,3} ?[中중](?:の|、)? ?")
_PER_CENT_OFF = re.compile(r"(?i) ?% ?(?:off|discount|rabatt|de r[ée]duction|de descuento|オフ|割?引|할인)")
_VERSION = re.compile(r"(?i)(?:\bv|\bver\.?|\bversion|バージョン|版本|버전|OS|Android|Python|Ubuntu|PHP|\bGo) ?\Z")


@dataclass(frozen=True, slots=True)
class Couple:
    """Two numbers that may not change places."""

    roles: tuple[object, object]
    values: tuple[Value, Value]
    span: Span

    def is_reverse_of(self, other: "Couple") -> bool:
        same = (self.roles, self.values) == (other.roles, other.values[::-1])
        return same or (self.roles[::-1], self.values) == (other.roles, other.values)


def couples(text: str, locale: str | None) -> Iterator[Couple]:
    """From 80 to 60, 3 of 10, and 2 hours 45 minutes."""
    plain = readable(text)
    units = {measure.number.span: measure.units for measure in measures(text, locale)}
    for first, second in pairwise(quantities(text, locale)):
        if first.value == second.value or "loose" in (first.standing, second.standing):
            continue
        (start, end), values = first.span, (first.value, second.value)
        gap, span = plain[end : second.span[0]], (start, second.span[1])
        is_dashed = gap in ("-", "–") and second.span in units  # with no unit, a score that either side may lead
        is_worded = _TO.fullmatch(gap) and _FROM.search(plain, max(0, start - 8), start)
        if gap == ":" and second.span[1] - start == 5:
            yield Couple(("hour", "minute"), values, span)
        elif is_dashed or is_worded or _TO_UNSPACED.fullmatch(gap):
            yield Couple(("from", "to"), values, span)
        elif _OF.fullmatch(gap):
            yield Couple(("part", "whole"), values, span)
        elif _WHOLE_THEN_PART.fullmatch(gap):
            yield Couple(("part", "whole"), values[::-1], span)
        elif first.span in units and second.span in units and units[first.span].isdisjoint(units[second.span]):
            yield Couple((units[first.span], units[second.span]), values, span)


def discounts(text: str, locale: str | None) -> Iterator[tuple[Decimal, Span]]:
    """The per cent that each takes off: 30% off is 七折, and not 三折."""
    plain = readable(text)
    for number in quantities(text, locale):
        start, end = number.span
        if isinstance(value := number.value, Decimal):
            if off := _PER_CENT_OFF.match(plain, end):
                yield value, (start, off.end())
            elif plain.startswith("折", end) and value < 100:
                yield 100 - (value * 10 if value < 10 else value), (start, end + 1)


def is_a_version(number: Quantity, text: str) -> bool:
    """Then 3.10 is not 3.1."""
    return bool(_VERSION.search(readable(text), max(0, number.span[0] - 10), number.span[0]))
