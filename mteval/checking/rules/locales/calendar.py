"""The months, weekdays and times of day that a text names."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, TypeAlias

import regex

from mteval.checking.rules.locales.cldr import LETTER, Facts, cldr_locale, language_of, one_of, read_facts
from mteval.checking.rules.locales.numerals import han_value, numerals
from mteval.checking.rules.rule import Span
from mteval.checking.rules.syntax.prose import folded_words

Field: TypeAlias = Literal["month", "weekday"]

_NUMBER = "[0-3]?[0-9]|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九两]"
_BY_NUMBER = re.compile(
    rf"""(?<![0-9一二三四五六七八九十第])(?P<month>{_NUMBER})\ ?[月월](?:\ ?(?P<day>{_NUMBER})\ ?[日号號일])?
      | [Tt]háng\ (?P<vietnamese>1[0-2]|[1-9])(?![0-9])
      | (?:星期|[礼禮]拜|(?<![一两二三四几每数0-9])[周週])(?P<chinese>[一二三四五六日天])(?![次回度个個])
      | (?P<japanese>[月火水木金土日](?=曜)|(?<=[(（])[月火水木金土日](?=[)）]))""",
    re.VERBOSE,
)
_NUMERIC_DATE = re.compile(r"(?<![\d.])(?:\d{4}[-/.])?(\d\d?)[-/.](\d\d?)(?!\d)")
# 2024-03-05 and 5.3.2024. With slashes and the year last, the order depends on the country.
_FULL_DATE = re.compile(
    r"(?<![\d.])(?:(?:19|20)\d\d[-/.](0?[1-9]|1[0-2])[-/.]([0-3]?\d)|([0-3]?\d)\.(0?[1-9]|1[0-2])\.(?:19|20)\d\d)(?!\d)"
)
_DAY_BEFORE = re.compile(r"(?<![\d:.,])([0-3]?\d)(?:\.|st|nd|rd|th|er)?(?: of| de)? \Z")
_DAY_AFTER = re.compile(r"\.? (?:the )?([0-3]?\d)(?![\d:]|[.,]\d)")
_MAY_AS_A_VERB = re.compile(r"(?<!\w )May (?:I|we|you|he|she|they|the|be|not)\b")
_RANGE_FROM, _RANGE_TO = re.compile(r"(\w+)\.? ?[-–] ?\Z"), re.compile(r"\.? ?[-–] ?(\w+)")
_ON = re.compile(r"(?i)\b(?:on|in|until|every|next) \Z")
_TIME_AFTER = re.compile(r"\.?,? (?:at )?\d\d?(?::\d\d| ?[ap]\.?m\b)")
_NEEDS_CAPITAL = ("en", "de", "")
_AM_PM = r"[AaPp]\.\s?[Mm]\b\.?|[AP]M\b"


class _File(Facts):
    format: int
    clock: str
    night: str
    periods: dict[str, str]


@cache
def _file() -> _File:
    return read_facts("calendar", _File)


@dataclass(frozen=True, slots=True)
class Named:
    field: Field
    number: int  # January and Monday are 1
    span: Span
    sure: bool = True  # False where it may be another word, as Sun or May
    day: int | None = None


@dataclass(frozen=True, slots=True)
class Time:
    hours: frozenset[int]  # by the 24-hour clock: two, where the text does not say which
    span: Span


@lru_cache(maxsize=256)
def named_dates(text: str, locale: str | None) -> tuple[Named, ...]:
    """`text` is in plain figures."""
    dates = [*(() if text.isascii() else _by_number(text)), *_by_name(text, locale)]
    for match in _FULL_DATE.finditer(text) if "20" in text or "19" in text else ():
        dates.append(Named("month", int(match[1] or match[4]), match.span(), day=int(match[2] or match[3])))
    return tuple(dates)


def numeric_months(text: str) -> set[int]:
    """Those that a date such as 03/10 may mean."""
    return {int(part) for match in _NUMERIC_DATE.finditer(_FULL_DATE.sub("", text)) for part in match.groups()}


def _by_number(text: str) -> Iterator[Named]:
    for match in _BY_NUMBER.finditer(text):
        if month := match["month"] or match["vietnamese"]:
            if 1 <= _number(month) <= 12:
                yield Named("month", _number(month), match.span(), day=_number(match["day"]) if match["day"] else None)
        elif match["chinese"]:
            yield Named("weekday", "一二三四五六".find(match["chinese"]) % 7 + 1, match.span())
        else:
            end = match.end() + len(re.match("曜日?|", text[match.end() :])[0])  # type: ignore[index]
            yield Named("weekday", "月火水木金土日".index(match["japanese"]) + 1, (match.start(), end))


def _number(written: str) -> int:
    return int(written if written.isdecimal() else han_value(written) or 0)


def _by_name(text: str, locale: str | None) -> Iterator[Named]:
    pattern, meanings = _names(locale)
    if _openings(locale) and _openings(locale).isdisjoint([word[:3] for word in folded_words(text)]):
        return
    for match in pattern.finditer(text):
        start, end = match.span()
        beside = _DAY_BEFORE.search(text, max(0, start - 10), start) or _DAY_AFTER.match(text, end)
        is_lower = language_of(locale) in _NEEDS_CAPITAL and match[0].islower()
        if not beside and len(text) > 5 and (match[0] in ("may", "march") or _MAY_AS_A_VERB.match(text, start)):
            continue
        for field, number, is_whole in meanings.get(match["name"].casefold(), ()):
            doubtful = (
                is_lower or not is_whole or len(match[0]) > len(match["name"]) + 3 or (match[0] == "May" and not start)
            )
            if doubtful and match[0].istitle() and _is_an_abbreviation(match, meanings):
                doubtful = False
            day = int(beside[1]) if beside and field == "month" and not is_lower else None
            yield Named(
                field,
                number,
                (start, end),
                not doubtful or day is not None or match[0] == text.strip(". ").title(),
                day,
            )


def _is_an_abbreviation(match: regex.Match[str], names: Collection[str]) -> bool:
    """Rather than a word or a name: Mon–Fri, on Tue, or Wed 10:00."""
    text, (start, end) = match.string, match.span()
    ends = (_RANGE_FROM.search(text, max(0, start - 8), start), _RANGE_TO.match(text, end))
    in_a_range = any(other and other[1].casefold() in names for other in ends)
    return in_a_range or bool(_ON.search(text, max(0, start - 6), start) or _TIME_AFTER.match(text, end))


@cache
def _openings(locale: str | None) -> frozenset[str]:
    """How the names begin, which is quicker to look for. Nothing where they are written on to other words."""
    names = _names(locale)[1]
    if not all(regex.match(LETTER, name) for name in names):
        return frozenset()
    return frozenset(word[:3] for name in names for word in folded_words(name))


@cache
def _names(locale: str | None) -> tuple[regex.Pattern[str], Mapping[str, list[tuple[Field, int, bool]]]]:
    """A long name may have an ending, and is known by its stem."""
    language = language_of(locale)
    known = None if language in ("ja", "zh") else cldr_locale(locale or "en")
    meanings: dict[str, list[tuple[Field, int, bool]]] = {"sept": [("month", 9, False)]} if language == "en" else {}
    stems = set()
    tables: tuple[tuple[Field, int], ...] = (("month", 0), ("weekday", 1))
    for field, offset in tables if known else ():
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for index, name in (known.months if field == "month" else known.days)[context][width].items():  # type: ignore[union-attr]
                    word = name.casefold().rstrip(".॰")
                    if re.search(r"\d", word) or len(word) < 2:
                        continue
                    if width == "wide" and len(word) > 4 and language != "en":
                        stems.add(word := re.sub("[aeiouаеяьаәя]$", "", word))
                    listed = meanings.setdefault(word, [])
                    if (field, index + offset) not in [meaning[:2] for meaning in listed]:
                        listed.append((field, index + offset, width == "wide"))
    pattern = rf"(?<!{LETTER})(?:(?P<name>{one_of(stems)}){LETTER}{{0,10}}|(?P<name>{one_of(meanings)})s?)(?!{LETTER})"
    return regex.compile(pattern, regex.IGNORECASE), meanings


def names_the_night(text: str) -> bool:
    return bool(regex.search(_file().night, text, regex.IGNORECASE))


def is_an_hour(after: str, language: str) -> bool:
    """Whether what follows a number makes it an hour."""
    return bool(_after_an_hour(language).match(after))


@cache
def _after_an_hour(language: str) -> regex.Pattern[str]:
    return regex.compile(rf":[0-5]\d|\s?(?:{_file().clock}|{_am_pm(language)})")


def _am_pm(language: str) -> str:
    return _AM_PM if language == "de" else rf"{_AM_PM}|[ap]m(?!{LETTER})"  # “am” is a German word


def times(text: str, locale: str | None) -> Iterator[Time]:
    """`text` is in plain figures."""
    language = language_of(locale)
    before, after = _periods(language)
    pattern, spelt = _hours(locale)
    for match in pattern.finditer(text):
        hour, (start, end) = spelt.get(match["hour"]) or _number(match["hour"]), match.span()
        lead, tail = before.search(text, max(0, start - 12), start), after.match(text, end)
        period = (tail and tail.lastgroup) or (lead and lead.lastgroup)
        on_the_clock = ":" in match[0] or is_an_hour(text[end : end + 12], language)
        if hour > 24 or not (on_the_clock or (tail and tail.lastgroup)):
            continue
        if period == "letters" and tail:
            period = f"{tail['letters'][0].lower()}m"
        elif hour == 12:  # 午前12時 and 下午12点 are used both ways
            period = {"noon": "pm", "night": "am"}.get(period or "")
        if hour > 12 or hour == 0:
            hours = {hour % 24}
        elif period in ("am", "pm"):
            hours = {hour % 12 + (12 if period == "pm" else 0)}
        elif period == "night" and hour >= 6:
            hours = {hour + 12}
        else:
            hours = {hour} if match["hour"][0] == "0" else {hour % 12, hour % 12 + 12}
        yield Time(frozenset(hours), (lead.start() if lead else start, tail.end() if tail else end))


@cache
def _hours(locale: str | None) -> tuple[regex.Pattern[str], Mapping[str, int]]:
    """A pattern for what may be an hour, and the hours in words."""
    words = numerals(locale).words.items()
    spelt = {word: number for (word, *rest), (number, cardinal) in words if cardinal and 1 < number <= 12 and not rest}
    spelt |= {word.title(): number for word, number in spelt.items()}
    hour = rf"[0-2]?[0-9]|十[一二]?|[一二两三四五六七八九]|(?<![\w-])(?:{one_of(spelt)})\b"
    return regex.compile(rf"(?<![\d:.一二三四五六七八九十])(?P<hour>{hour})(?:[:.][0-5]\d)?(?!\d)"), spelt


@cache
def _periods(language: str) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    """What may stand before an hour, and after it. The name of the group that matches is the period."""
    words = dict(_file().periods)
    if known := cldr_locale(language or None):
        for key, name in known.day_periods["format"]["wide"].items():
            period = {"am": "am", "morning1": "am", "morning2": "am", "pm": "pm", "evening1": "pm"}.get(key)
            if period and len(name) > 2 and not regex.search(_AM_PM, name):
                words[period] += f"|{regex.escape(name)}"
    named = "|".join(f"(?P<{period}>(?i:{pattern}))" for period, pattern in words.items())
    # In Japanese, Chinese and Korean the word comes first, and one that follows belongs to the next time.
    following = "" if language in ("ja", "zh", "ko") else rf"|{named}"
    return (
        regex.compile(rf"(?:{named})[の的 ]?\Z" if language not in ("en", "de", "fr", "es", "ru") else "(?!)"),
        regex.compile(
            rf"(?:\s?(?:{_file().clock})(?:\s?\d\d)?)?(?:\s?(?:(?P<letters>{_am_pm(language)}){following}))?"
        ),
    )
