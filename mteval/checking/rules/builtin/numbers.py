"""The numbers come through, however each language writes them, and none is added."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from mteval.checking.rules.locales.calendar import named_dates
from mteval.checking.rules.locales.cldr import language_of
from mteval.checking.rules.locales.figures import HAS_FIGURE, plain_figures
from mteval.checking.rules.locales.measures import Measure, measures
from mteval.checking.rules.locales.numerals import numerals
from mteval.checking.rules.locales.quantities import MOST_NUMBERS, is_a_table, quantities, readable, without
from mteval.checking.rules.locales.quantity import Quantity, Value
from mteval.checking.rules.locales.roles import couples, discounts, is_a_version
from mteval.checking.rules.locales.spelt import in_roman
from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import BLANK, has_variants
from mteval.messages import Message

_MINUS_BEFORE = re.compile(
    r"(?:(?:(?<=[\s(（=:：は为為が])|^)[-−]|(?<=[\s(])–|(?<=[一-鿿はが])[▲△]"
    r"|(?i:minus |マイナス|氷点下|零下|영하 ?|[负負]))[$£€¥]?\Z"
)
_MAY_HAVE_MINUS = re.compile("[-−–－▲△负負]|inus|マイナス|氷点下|零下|영하")
_ANY_DASH_BEFORE = re.compile(r"[-−–—‐‑ー▲△(]\s?[$£€¥%]?\Z")
_HALF = Decimal("0.5")
_WITH_A_DUAL = ("ar", "he", "sl", "mt")
_SHORT = 150  # characters. In a longer text, a number word lost here and another added there are a coincidence


class Numbers(Rule):
    name = grammar_item = "numbers"
    questions = Wording(en="Are the numbers kept?", ja="数値は保たれていますか", zh="数字是否保持不变？")
    category = KEPT
    names = ("numbers", "the number", "numeral", "digit", "figures", "数字", "数値", "數字", "数值")

    def applies(self, segment: Segment) -> bool:
        source = _Side(segment.original, segment.original_locale)
        if is_a_table(source.text, source.locale):
            return False
        return any(map(_is_worth_asking, _demanded(source, segment)))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source = _Side(segment.original, segment.original_locale)
        if not (source.text and (source.telling or HAS_FIGURE.search(translation))) or is_a_table(
            source.text, source.locale
        ):
            return
        target = _Side(translation, segment.languages.target_locale)
        demanded = _demanded(source, segment)
        if [number.value for number in source.numbers] != [number.value for number in target.numbers]:
            yield from _lost_or_added(segment, source, demanded, target)
        yield from _lost_signs(source, demanded, target)
        yield from _other_versions(source, demanded, target)
        if len(demanded) > 1:
            yield from _swapped(source, target)
        if "折" in source.text or "折" in translation:
            yield from _other_discount(source, target)


@dataclass(frozen=True)
class _Side:
    text: str
    locale: str | None

    @property
    def numbers(self) -> tuple[Quantity, ...]:
        return quantities(self.text, self.locale)

    @property
    def telling(self) -> list[Quantity]:
        return [number for number in self.numbers if number.standing != "loose"]

    def accounts_for(self, number: Quantity, other: "_Side") -> bool:
        """Whether this text has the other's number, in any form. The cheapest tests come first."""
        if not (number.values.isdisjoint(self._stated) and number.values.isdisjoint(self._implied)):
            return True
        if number.parts and self._has_parts(number):
            return True
        if (measure := other.measure_of(number)) and measure.is_converted_in(measures(self.text, self.locale)):
            return True
        language = numerals(self.locale)
        if number.scale > 1 and not language.can_spell:  # nor, then, is its word for million known
            return Decimal(number.value) / number.scale in self._stated
        if _HALF in self._implied and isinstance(number.value, Decimal):  # half a million, zweieinhalb
            bare = number.value / number.scale
            if number.value * 2 in self._stated or (bare % 1 == _HALF and language.is_spelt_in(self.text, int(bare))):
                return True
        scales = [word.scale for word in self.numbers if word.scale == word.value]  # डेढ़ लाख, полтора миллиона
        if any(hint * scale in number.values for scale in scales for hint in self._implied if hint % 1):
            return True
        whole = (value for value in number.values if isinstance(value, Decimal) and value == int(value))
        return any(language.is_spelt_in(self._words, int(value)) for value in whole)

    def measure_of(self, number: Quantity) -> Measure | None:
        """The 3 of “3 to 5 miles” has the unit of the 5."""
        for measure in measures(self.text, self.locale):
            if measure.number.span == number.span:
                return measure
            if 0 < measure.number.span[0] - number.span[1] <= 5 and measure.number.value and not number.shape:
                ratio = float(number.value) / float(measure.number.value) if isinstance(number.value, Decimal) else 0
                return replace(measure, amounts=tuple((unit, amount * ratio) for unit, amount in measure.amounts))
        return None

    def _has_parts(self, number: Quantity) -> bool:
        """Two fractions must have one value: 5/2 is not 5分の2. But 3/4 may be the date 4/3."""
        rivals = {"fraction": ("fraction", "slash"), "slash": ("fraction",)}.get(number.shape, ())
        others = (other for other in self.numbers if other.shape not in rivals)
        stated = {value for other in others for value in (*other.values, *other.offers, *other.parts)} | self._implied
        clock = {number.parts[0] + 12, number.parts[0] - 12} if len(number.parts) <= 2 else set()
        return (number.parts[0] in stated or not clock.isdisjoint(stated)) and stated.issuperset(number.parts[1:])

    @cached_property
    def _stated(self) -> set[Value]:
        return {value for number in self.numbers for value in (*number.values, *number.offers, *number.parts)}

    @cached_property
    def _words(self) -> str:
        return without(readable(self.text), self.numbers)

    @cached_property
    def _implied(self) -> set[Decimal]:
        """What stands in words such as twice and March, in Roman numerals, and inside code or a placeholder."""
        text = readable(self.text)
        dates = [date.number + extra for date in named_dates(text, self.locale) for extra in _EXTRAS[date.field]]
        hidden = "".join(raw if shown == BLANK else " " for raw, shown in zip(self.text, text, strict=True))
        inside = re.findall(
            r"(?<![%{<\d/])\d{1,20}(?![\d$])" if self._has_positions else r"\d{1,20}", plain_figures(hidden)
        )
        return {*numerals(self.locale).hinted(text), *in_roman(text), *map(Decimal, (*dates, *inside))}

    @property
    def _has_positions(self) -> bool:
        return language_of(self.locale) not in ("tr", "eu")  # where %5 is five per cent


_EXTRAS = {"month": (0,), "weekday": (0, 1)}  # Vietnamese and Portuguese count Monday as the second day


def _lost_or_added(segment: Segment, source: _Side, demanded: Sequence[Quantity], target: _Side) -> Iterator[Finding]:
    originals = source, *_references(segment)
    lost = [number for number in demanded if not target.accounts_for(number, source)]
    added = [
        number
        for number in target.telling[: 2 * MOST_NUMBERS]
        if not any(side.accounts_for(number, target) for side in originals)
    ]
    if segment.plural or has_variants(source.text):  # one file, 1 Datei, {count} файл
        lost, added = ([number for number in side if number.value not in (0, 1, 2)] for side in (lost, added))
    return _differences(source, _once(lost), target, _once(added))


def _references(segment: Segment) -> list[_Side]:
    return [_Side(text, segment.languages.target_locale) for text in segment.references]


def _demanded(source: _Side, segment: Segment) -> list[Quantity]:
    """Those that every reference has too."""
    if not (references := _references(segment)):
        return source.telling
    return [number for number in source.telling if all(side.accounts_for(number, source) for side in references)]


def _is_worth_asking(number: Quantity) -> bool:
    """A small number in words is too often left out, or worded otherwise."""
    is_small = isinstance(number.value, Decimal) and number.value <= 10 and not (number.shape or number.readings)
    return number.standing == "firm" or number.in_figures or not is_small


def _once(numbers: Sequence[Quantity]) -> list[Quantity]:
    return list({number.value: number for number in reversed(numbers)}.values())[::-1]


def _differences(source: _Side, lost: list[Quantity], target: _Side, added: list[Quantity]) -> Iterator[Finding]:
    are_as_many = len(lost) == len(added)
    is_only_pair = len(lost) == len(added) == 1 and len(source.text) <= _SHORT
    for old in sorted(lost, key=lambda number: number.standing != "firm"):
        fitting = [new for new in added if _replaces(old, new, source, target, is_only_pair)]
        if not are_as_many:  # two that are far apart have no more to do with each other than any others
            fitting = [new for new in fitting if abs(len(str(new.value)) - len(str(old.value))) <= 1]
        if new := min(fitting, key=lambda number: number.standing != "firm", default=None):
            added.remove(new)
            message = Message("rules.number_changed", old=old.text(source.text), new=new.text(target.text))
            yield Finding(message, new.span)
        elif old.standing == "firm" and not _may_be_unseen(old, target.locale):
            yield Finding(Message("rules.number_missing", text=old.text(source.text)))
    for new in added:
        # Japanese, Chinese and Korean write “the two” and “again” with a figure.
        is_idiom = new.value == 2 and language_of(target.locale) in ("ja", "zh", "ko", "")
        if new.standing == "firm" and new.in_figures and not (is_idiom or _may_be_unseen(new, source.locale)):
            yield Finding(Message("rules.number_added", text=new.text(target.text)), new.span)


def _replaces(old: Quantity, new: Quantity, source: _Side, target: _Side, is_only_pair: bool) -> bool:
    if "code" in (old.shape, new.shape):  # IPv4 and IPv5
        before, new_before = (side.text[: number.span[0]][-2:] for side, number in ((source, old), (target, new)))
        return before[-1:] == new_before[-1:] or (is_only_pair and old.in_figures and new.in_figures)
    if old.standing == "firm" or (new.standing == "firm" and new.value != 2):
        return True
    return is_only_pair and (old.in_figures == new.in_figures or not {old.value, new.value} & {0, 1})


def _may_be_unseen(number: Quantity, locale: str | None) -> bool:
    """Whether the other language may have spelt it in a way that is not known here."""
    if not isinstance(number.value, Decimal) or number.value != int(number.value):
        return False
    is_dual = number.value == 2 and language_of(locale) in _WITH_A_DUAL
    return is_dual or (number.value <= 100 and not numerals(locale).can_spell)


def _swapped(source: _Side, target: _Side) -> Iterator[Finding]:
    wanted, given = (list(couples(side.text, side.locale)) for side in (source, target))
    for old in wanted:
        for new in given:
            # “From 3 to 5, and back from 5 to 3” has it both ways.
            if new.is_reverse_of(old) and not any(other.is_reverse_of(old) for other in wanted):
                was, now = source.text[slice(*old.span)], target.text[slice(*new.span)]
                yield Finding(Message("rules.numbers_swapped", old=was, new=now), new.span, old)


def _other_discount(source: _Side, target: _Side) -> Iterator[Finding]:
    wanted, given = (dict(discounts(side.text, side.locale)) for side in (source, target))
    for off, span in wanted.items():
        if off not in given and 100 - off not in wanted and (new := given.get(100 - off)):
            was, now = source.text[slice(*span)], target.text[slice(*new)]
            yield Finding(Message("rules.unit_changed", old=was, new=now), new, span)


def _other_versions(source: _Side, demanded: Sequence[Quantity], target: _Side) -> Iterator[Finding]:
    for old in demanded:
        was = old.text(source.text)
        if "." in was and isinstance(old.value, Decimal) and old.value % 1 and is_a_version(old, source.text):
            twins = [new for new in target.numbers if new.value == old.value and new.in_figures]
            if twins and all(str(new.value) != str(old.value) for new in twins):
                yield Finding(Message("rules.number_changed", old=was, new=twins[0].text(target.text)), twins[0].span)


def _lost_signs(source: _Side, demanded: Sequence[Quantity], target: _Side) -> Iterator[Finding]:
    if not (_MAY_HAVE_MINUS.search(source.text) or _MAY_HAVE_MINUS.search(target.text)):
        return
    for old in demanded:
        twins = [new for new in target.numbers if new.value == old.value]
        if not (twins and old.value and old.in_figures):
            continue
        sign, new_sign = _minus(source, old), _minus(target, twins[0])
        if (sign and not _may_be_negative(target, twins)) or (
            new_sign and len(twins) == 1 and not _may_be_negative(source, [old])
        ):
            was, now = sign + old.text(source.text), new_sign + twins[0].text(target.text)
            yield Finding(Message("rules.number_changed", old=was, new=now), twins[0].span, ("sign", old.value))


def _minus(side: _Side, number: Quantity) -> str:
    """A dash that opens the text is a bullet, and one after another number makes a range."""
    start, text = number.span[0], readable(side.text)
    sign = _MINUS_BEFORE.search(text, max(0, start - 8), start)
    if not sign or re.search(r"\d\S{0,3}\s\Z", text[max(0, sign.start() - 6) : sign.start()]):
        return ""
    return "" if sign[0] == "-" and not sign.start() and text[number.span[1] :][:1] == " " else sign[0]


def _may_be_negative(side: _Side, numbers: Sequence[Quantity]) -> bool:
    text = readable(side.text)
    dashed = any(_ANY_DASH_BEFORE.search(text, max(0, number.span[0] - 3), number.span[0]) for number in numbers)
    return dashed or bool(numerals(side.locale).minus.search(text))
