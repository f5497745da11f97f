"""The unit or currency that goes with a number, and whether two measures are the same amount."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

import regex

from mteval.checking.rules.locales.cldr import LETTER, Facts, cldr_locale, language_of, one_of, read_facts
from mteval.checking.rules.locales.quantities import quantities, readable
from mteval.checking.rules.locales.quantity import Quantity
from mteval.checking.rules.rule import Span

MONEY = "currency"
_CELSIUS, _FAHRENHEIT = "temperature-celsius", "temperature-fahrenheit"
_COMPOUND = ("length", "mass", "duration")
_TOLERANCE = 0.1  # a translator rounds: 6 feet may be 2 metres
_ALSO_WORDS = re.compile(r"(?i)[a-z]|in|an|st|mi|mo|sa|on|en|do|di|j|ч|с|м|г|т|л|д|н|.\.")
_SCALE_NAME = re.compile(r"(?:(摂氏|摄氏|攝氏|섭씨)|華氏|华氏|화씨)\s?(?:零下|マイナス|-)?\Z")
_DATE_OR_TIME = re.compile(r"(?:[月時时点點월시]|[月時时点點월시] |第)\Z")


class _Unit(Facts):
    size: float
    words: tuple[str, ...]
    cldr: str = ""


class _File(Facts):
    format: int
    units: dict[str, _Unit]
    currencies: dict[str, tuple[str, ...]]
    local_signs: dict[str, dict[str, str]]


@cache
def _file() -> _File:
    return read_facts("units", _File)


@dataclass(frozen=True, slots=True)
class Measure:
    number: Quantity
    units: frozenset[str]  # all that its word may mean: a pound is a mass or money
    span: Span
    amounts: tuple[tuple[str, float], ...] = ()  # each unit, with the amount in the first unit of its kind

    @property
    def kinds(self) -> set[str]:
        return {kind_of(unit) for unit in self.units}

    def converts_to(self, other: "Measure") -> bool:
        """Whether the other is this amount in another unit."""
        is_small = any(isinstance(value, Decimal) and value <= 3 for value in (self.number.value, other.number.value))
        tolerance = 2 * _TOLERANCE if is_small else _TOLERANCE
        return any(
            abs(amount - other_amount) <= (1.5 if kind_of(unit) == "temperature" else tolerance * abs(amount))
            for unit, amount in self.amounts
            for other_unit, other_amount in other.amounts
            if unit != other_unit and kind_of(unit) == kind_of(other_unit)
        )

    def is_converted_in(self, others: Sequence["Measure"]) -> bool:
        """No rate is known for money. So any other sum will do, in a text that does not have this currency."""
        sums = [other for other in others if MONEY in other.kinds] if MONEY in self.kinds else []
        if sums and all(self.units.isdisjoint(other.units) for other in sums):
            return all(self.number.values.isdisjoint(other.number.values) for other in sums)
        return any(map(self.converts_to, others))


def kind_of(unit: str) -> str:
    return unit.partition("-")[0]


@lru_cache(maxsize=256)
def measures(text: str, locale: str | None) -> tuple[Measure, ...]:
    numbers = quantities(text, locale)
    stated = [measure for number in numbers if (measure := _measure(number, readable(text), locale))]
    return tuple(_with_totals(stated))


def _measure(number: Quantity, text: str, locale: str | None) -> Measure | None:
    if number.shape == "code" or not isinstance(number.value, Decimal):
        return None
    meanings, before, after = _words(locale)
    start, end = number.span
    if lead := before.search(text, max(0, start - 8), start):
        units, span = meanings[lead["word"]], (lead.start(), end)
    elif tail := after.match(text, end):
        units, span = meanings.get(tail["word"]) or meanings.get(tail["word"].lower(), frozenset()), (start, tail.end())
    else:
        return None
    if _CELSIUS in units and (scale := _SCALE_NAME.search(text, max(0, start - 8), start)):
        units = frozenset([_CELSIUS if scale[1] else _FAHRENHEIT])
    is_a_date = number.value > 1000 or _DATE_OR_TIME.search(text, max(0, start - 2), start)  # 2024年, 3月5日
    if is_a_date and any(kind_of(unit) == "duration" for unit in units):
        return None
    sign = -1 if text[start - 1 : start] in ("-", "−") and _CELSIUS in units else 1
    values = [sign * float(value) for value in number.values if isinstance(value, Decimal)]
    amounts = tuple((unit, _amount(value, unit)) for unit in units if kind_of(unit) != MONEY for value in values)
    return Measure(number, units, span, amounts) if units else None


def _amount(value: float, unit: str) -> float:
    return (value - 32) / 1.8 if unit == _FAHRENHEIT else value * _file().units[unit].size


def _with_totals(stated: Sequence[Measure]) -> Iterator[Measure]:
    """Each part of 5 feet 10 inches also stands for the whole, and each end of a range has the unit."""
    for position, measure in enumerate(stated):
        totals = [
            (f"{kind_of(unit)}-total", amount + other_amount)
            for other in stated[max(0, position - 1) : position + 2]
            if other is not measure and max(measure.span[0], other.span[0]) - min(measure.span[1], other.span[1]) <= 5
            for unit, amount in measure.amounts
            for other_unit, other_amount in other.amounts
            if unit != other_unit and kind_of(unit) == kind_of(other_unit) and kind_of(unit) in _COMPOUND
        ]
        yield Measure(measure.number, measure.units, measure.span, (*measure.amounts, *totals))


@cache
def _words(locale: str | None) -> tuple[Mapping[str, frozenset[str]], regex.Pattern[str], regex.Pattern[str]]:
    """What each word may mean, and the patterns for a unit before a number and after it."""
    meanings: dict[str, frozenset[str]] = {}
    for word, unit in _spellings(locale):
        word = word.lower() if len(word) > 4 else word
        meanings[word] = meanings.get(word, frozenset()) | {unit}
    signs = [word for word in meanings if regex.search(r"\p{Sc}|^[A-Z]{3}$|^Rs", word)]
    signs = [word for word in signs if all(kind_of(unit) == MONEY for unit in meanings[word])]
    long, short = ([word for word in meanings if (len(word) > 4) == is_long] for is_long in (True, False))
    ending = "s?" if (locale or "en").startswith("en") else f"{LETTER}{{0,3}}"
    return (
        meanings,
        regex.compile(rf"(?P<word>{one_of(signs)})\s?\Z"),
        regex.compile(
            rf"(?:[ 多余餘-]| d[e'’] ?)?(?:(?P<word>(?i:{one_of(long)})){ending}|(?P<word>{one_of(short)}))"
            rf"(?:(?!{LETTER})|(?<!{LETTER}))(?![²³])"
        ),
    )


def _spellings(locale: str | None) -> Iterator[tuple[str, str]]:
    from babel.numbers import get_currency_name
    from babel.units import UnknownUnitError, format_unit

    known = cldr_locale(locale or "en") or cldr_locale("en")
    counts = {known.plural_form(count): count for count in (100, 11, 5, 3, 2, 1, 1.5)}.values() if known else ()
    for unit, about in _file().units.items():
        yield from ((word, unit) for word in about.words)
        for length in ("long", "short"):
            for count in counts:
                try:
                    written = format_unit(count, about.cldr or unit, length, locale=known)
                except UnknownUnitError:
                    continue
                word = " ".join(re.sub(r"\d+(?:[.,]\d)?", "", written, count=1).split())
                if word and written[0].isdigit() and not _ALSO_WORDS.fullmatch(word):
                    yield word, unit
    for codes, words in _file().currencies.items():
        for code in codes.split():
            names = (get_currency_name(code, count, known) for count in counts)
            yield from ((word, f"{MONEY}-{code}") for word in (code, *words, *names))
    for sign, code in _file().local_signs.get(language_of(locale), {}).items():
        yield sign, f"{MONEY}-{code}"
