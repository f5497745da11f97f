"""Every number of a text, read with what stands round it: a clock, an era, a range, a share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise

from mteval.checking.rules.locales.calendar import is_an_hour
from mteval.checking.rules.locales.figures import HAS_FIGURE, figures, fraction, plain_figures
from mteval.checking.rules.locales.numerals import HAN_DIGITS, HAN_UNITS, eras, numerals
from mteval.checking.rules.locales.quantity import Quantity, Value
from mteval.checking.rules.locales.spelt import in_han, in_korean, in_words
from mteval.checking.rules.syntax.prose import BLANK, prose

MOST_NUMBERS = 200

_MAY_BE_SPELT = re.compile(f"[{''.join((*HAN_DIGITS, *HAN_UNITS))}元십]")
_RANGE = re.compile(r"\s?(?:[-–—~〜～、,]|to|and|or|bis|und|oder|à|et|a|y|и|до|到|至|或|から)\s?[$£€]?")
_HALF_MORE = re.compile(r"[^\W\d]{0,3}半|(?: \w+)? and a half|[^\W\d]{0,2} ?반| et demie?| y medi[oa]")
_TOWARDS_THE_HOUR = re.compile(r"(?i)(?:halb|half|halv|viertel|quarter to|quarter of|\d+ (?:minutes )?to|vor) \Z")
_LESS = (" menos ", " moins ", " meno ", "без ", "差")  # las once menos veinte
_LESS_MINUTES = re.compile(r"(?: heures?)? (?:menos|moins|meno) |[点點]差|時\d\d?分前")
_MINUTES_TO = re.compile(r"(?: [Mm]inute[sn])? (?:to|vor) [a-z]|分前")
_UNTIL_AN_HOUR = re.compile(r"\s?[-–〜~]\s?\d\d?(?::\d\d)?\s?[apAP]\.?[mM]")
_DECADE = re.compile(r"['’]?s\b|年代|er\b|년대|-[ех]")
_BEFORE_A_YEAR = re.compile(r"(?:\d\d[-/–.]|['’]|FY ?)\Z")
_SHORTENED_RANGE = re.compile(r"(?<![\d.,])(\d\d?)\d\d[-–]\Z")
_CENTURY = re.compile(r"(?i)(?:st|nd|rd|th|\.|e)?[ -]?(?:centur|Jahrhundert|siècle|世[紀纪]|세기)")
_OUT_OF = re.compile(r"[ -](?:in|out of|von|sur|de cada|из)[ -]|[人件回個个名][に中]有?")
_SHARE = re.compile(r"[割成](?![功为為员員果本])")


@lru_cache(maxsize=256)
def quantities(text: str, locale: str | None) -> tuple[Quantity, ...]:
    """In order. Those of placeholders, tags and addresses are left out."""
    language = numerals(locale)
    rest = plain = readable(text)
    amounts = list(figures(plain, language)) if HAS_FIGURE.search(plain) else []
    if amounts:
        rest = without(plain, amounts)
    if not rest.isascii() and _MAY_BE_SPELT.search(rest):
        amounts += [*in_han(rest), *_first_years(rest), *(in_korean(rest) if language.language == "ko" else ())]
    amounts += in_words(rest, language)
    if not amounts:
        return ()
    amounts = _joined(sorted(amounts, key=lambda quantity: quantity.span), plain)
    return tuple(_with_context(amounts, position, plain, language.language) for position in range(len(amounts)))


def is_a_table(text: str, locale: str | None) -> bool:
    """With so many numbers, any number has its like somewhere, and comparing each with each takes too long."""
    return len(text) > MOST_NUMBERS and len(quantities(text, locale)) > MOST_NUMBERS


@lru_cache(maxsize=256)
def readable(text: str) -> str:
    """The text as `quantities` reads it, and as long."""
    return plain_figures(prose(text))


def without(text: str, numbers: Iterable[Quantity]) -> str:
    """`numbers` are in order."""
    pieces: list[str] = []
    done = 0
    for number in numbers:
        start, end = number.span
        pieces += text[done:start], BLANK * (end - start)
        done = end
    return "".join(pieces) + text[done:]


def _first_years(text: str) -> Iterator[Quantity]:
    return (Quantity((match.start(), match.start() + 1), Decimal(1), "loose") for match in re.finditer("元年", text))


def _joined(numbers: Sequence[Quantity], text: str) -> list[Quantity]:
    """Two that make one: 4分の3, 1 1/2, 3만 5천, 三点五."""
    joined: list[Quantity] = []
    for number in numbers:
        if joined and (both := _as_one(joined[-1], number, text[joined[-1].span[1] : number.span[0]])):
            joined[-1] = both
        else:
            joined.append(number)
    return joined


def _as_one(first: Quantity, second: Quantity, gap: str) -> Quantity | None:
    a, b, span = first.value, second.value, (first.span[0], second.span[1])
    if not (isinstance(a, Decimal) and isinstance(b, Decimal)):
        return None
    if gap.strip() in ("分の", "分之", "분의"):
        if a == 100 and gap == "分之":
            return replace(second, span=span, standing="plain" if second.standing == "loose" else second.standing)
        return replace(
            fraction(span, b, a), standing="firm" if first.in_figures else "plain", in_figures=first.in_figures
        )
    is_mixed = first.in_figures and second.in_figures and b < 1 and (second.shape or gap == "") and a == int(a)
    if gap in ("", " ") and (
        is_mixed or (first.scale >= 1000 and first.in_figures == second.in_figures and b < first.scale)
    ):
        return replace(
            first, span=span, value=a + b, readings=frozenset(), parts=(a, b), scale=second.scale, standing="firm"
        )
    if gap == " and a half " and b == second.scale > 1:
        return replace(first, span=span, value=(a + Decimal("0.5")) * b, scale=second.scale)
    if gap in ("点", "點") and not (first.in_figures or second.in_figures) and a == int(a):  # or a time: 三点十五
        value = Decimal(f"{a:f}.{b / second.scale if second.scale > 1000 else b:.0f}")
        value *= second.scale if second.scale > 1000 else 1
        return Quantity(span, value, "loose", offers=frozenset([a, a + 12, b]))
    return None


def _with_context(numbers: Sequence[Quantity], position: int, text: str, language: str) -> Quantity:
    number = numbers[position]
    if not isinstance(value := number.value, Decimal):
        return number
    start, end = number.span
    before, after = text[max(0, start - 16) : start], text[end : end + 24]
    readings: set[Value] = {*_as_a_time(value, before, after, language), *_as_a_share(value, after)}
    offers: set[Value] = set()
    standing = number.standing
    if value == int(value) and value < 3000:
        readings.update(_as_a_year(value, before, after, language))
        if value > 1000 and _DECADE.match(after):
            offers.add(value // 100 + 1)
        if _CENTURY.match(after):
            readings.update([(value - 1) * 100])
    if _HALF_MORE.match(after):
        readings.add(value + Decimal("0.5"))
    if before.endswith("half a "):
        readings.add(value / 2)
    for first, second in pairwise(numbers[max(0, position - 1) : position + 2]):  # four in ten is 40%
        if _OUT_OF.fullmatch(text, first.span[1], second.span[0]) and isinstance(first.value, Decimal):
            part, whole = sorted((first.value, second.value if isinstance(second.value, Decimal) else first.value))
            readings.add(round(100 * part / (whole or 1)) + Decimal(0))
    if 10 <= value < 100 and (hundreds := _SHORTENED_RANGE.search(before)):  # pp. 123–45
        readings.add(100 * int(hundreds[1]) + value)
    if position + 1 < len(numbers):  # 3 to 5 million
        following = numbers[position + 1]
        if following.scale > number.scale and _RANGE.fullmatch(text, end, following.span[0]):
            readings.add(value * (following.scale // number.scale))
    if (before[-1:] in ("数", "數") and value in (10, 100, 1000, 10**5, 10**6)) or (
        value == 0 and before.endswith(":")
    ):
        standing = "loose"
    elif value == 2 and standing == "firm" and after[:1] in ("人", "つ"):  # as often “they” or “the pair”
        standing = "plain"
    if not (readings or offers) and standing == number.standing:
        return number
    return replace(number, readings=number.readings | readings, offers=number.offers | offers, standing=standing)


def _as_a_time(value: Decimal, before: str, after: str, language: str) -> Iterator[Decimal]:
    """The same hour by the other clock. Half past seven is “halb acht”."""
    if value <= 24 and (is_an_hour(after, language) or _UNTIL_AN_HOUR.match(after)):
        yield value + 12 if value <= 12 else value - 12
        if value in (12, 24):
            yield Decimal(0)
        if (minutes := re.match(r":(\d\d)", after)) and int(minutes[1]):
            yield Decimal(f"{value:.0f}.{minutes[1]}")
    if 24 < value < 30 and after.startswith("時") and not after.startswith("時間"):  # a timetable's 25時 is 1 a.m.
        yield value - 24
    if 1 <= value <= 12 and (_TOWARDS_THE_HOUR.search(before) or _LESS_MINUTES.match(after)):
        yield from (value - 1, value + 11)
    if value in (5, 10, 20, 25) and (before.endswith(_LESS) or _MINUTES_TO.match(after)):
        yield 60 - value


def _as_a_share(value: Decimal, after: str) -> Iterator[Decimal]:
    """三成 and 3割 are 30%, and 八折 is 20% off."""
    if value <= 10 and _SHARE.match(after):
        yield value * 10
    if after.startswith("折") and value < 100:
        paid = value * 10 if value < 10 else value
        yield from (paid, 100 - paid)


def _as_a_year(value: Decimal, before: str, after: str, language: str) -> Iterator[Decimal]:
    """95年, the ’90s and the 22 of 2021–22 may gain their century, and the 1970s may lose it."""
    if era := _era().search(before):
        yield value + eras()[era[1]]
    elif 10 <= value < 100 or (value < 10 and (before[-1:] in "-/–'’" or not value)):
        if _DECADE.match(after) or after.startswith(("年", "년")) or _BEFORE_A_YEAR.search(before):
            yield from (value + 1900, value + 2000)
    elif value > 1000 and _DECADE.match(after):
        yield value % 100 or value // 100 + 1
    if language == "th" and value > 2400:  # the Buddhist era
        yield value - 543


@cache
def _era() -> re.Pattern[str]:
    return re.compile(rf"({'|'.join(eras())})\s?\Z")
