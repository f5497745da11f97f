"""A number keeps its unit or its currency, unless it has been converted."""

from collections.abc import Iterator

from mteval.checking.rules.locales.measures import MONEY, Measure, measures
from mteval.checking.rules.locales.quantities import MOST_NUMBERS, is_a_table, quantities
from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.messages import Message

# No idiom turns one of these into another. An area is often worded as a length, and a time as anything.
_DISTINCT = {"length", "mass", "volume", "temperature", "digital", "frequency", "pressure", MONEY}
_DISTINCT |= {"voltage", "current", "resistance", "charge", "power", "energy"}


class Units(Rule):
    name = "units"
    questions = Wording(
        en="Are the units and currencies kept, or rightly converted?",
        ja="単位と通貨は保たれているか、正しく換算されていますか",
        zh="单位和货币是否保持不变，或换算正确？",
    )
    grammar_item = "units and currencies"
    category = KEPT
    names = ("unit of measurement", "units", "currency", "currencies", "単位", "通貨", "单位", "單位", "货币", "貨幣")

    def applies(self, segment: Segment) -> bool:
        return bool(_stated(segment))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if not (wanted := _stated(segment)):
            return
        source, locale = segment.original, segment.languages.target_locale
        every, given = measures(source, segment.original_locale), measures(translation, locale)[: 2 * MOST_NUMBERS]
        strange = [
            new for new in given if new.number.standing != "loose" and not any(_agree(old, new) for old in every)
        ]
        with_units = {new.number.span for new in given}
        bare = {number.value for number in quantities(translation, locale) if number.span not in with_units}
        for old in wanted:
            if old.number.value in bare or any(_agree(old, new) for new in given):
                continue
            alone = len(every) == len(given) == 1
            if new := next((new for new in strange if _takes_the_place(old, new, alone)), None):
                message = Message("rules.unit_changed", old=source[slice(*old.span)], new=translation[slice(*new.span)])
                yield Finding(message, new.span, (old.span, new.units))


def _stated(segment: Segment) -> list[Measure]:
    if is_a_table(segment.original, segment.original_locale):
        return []
    stated = measures(segment.original, segment.original_locale)
    return [measure for measure in stated if measure.number.standing != "loose"]


def _agree(old: Measure, new: Measure) -> bool:
    same_number = not old.number.values.isdisjoint(new.number.values)
    return (same_number and not old.units.isdisjoint(new.units)) or old.converts_to(new)


def _takes_the_place(old: Measure, new: Measure, alone: bool) -> bool:
    """The same number with another unit or, where each text has but one measure, a conversion that is wrong."""
    same_kind = not old.kinds.isdisjoint(new.kinds)
    if old.number.value == new.number.value:
        return same_kind or (old.kinds <= _DISTINCT and new.kinds <= _DISTINCT)
    return alone and same_kind and old.kinds.isdisjoint(("duration", MONEY)) and old.units.isdisjoint(new.units)
