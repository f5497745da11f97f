"""The check that a source's numbers come through, however the target language writes them."""

import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache

import regex

from mteval.checking.rules.kept import borne_out
from mteval.checking.rules.numerals import HAN_DIGITS, HAN_UNITS, Numerals, known_numerals
from mteval.checking.rules.pattern_rule import Patterns
from mteval.checking.rules.rule import Segment

# The digits of an address, a tag or a placeholder are not a quantity.
_NOT_PROSE = regex.compile(
    r"(?:https?://|www\.)[!-~]+|@[\w.-]+|</?[A-Za-z\d][^<>]*>|\{[^{}]*\}|(?<!\d)%\d[\d$.]*[a-z@]?|&#\w+;", regex.ASCII
)
_NUMBER = regex.compile(
    r"""(?P<myriads>(?:\d[\d,]{0,6}(?:\.\d{1,4})?(?:[千百]?[万萬亿億兆]{1,2}|千(?![米克瓦卡])|百(?!分))){1,6}(?:\d{1,4}(?!\d))?)
      | (?<![\dA-Za-z])(?:
            (?P<grouped>[1-9]\d{0,2}(?P<mark>[,.'’ ])\d{3}(?:(?P=mark)\d{3})*(?!\d)(?:(?!(?P=mark))[.,]\d+)?(?!\.\d))
          | (?P<series>\d+(?:(?:[.,]\d+){2,}|(?::\d+)+|\.\d\d(?=\ Uhr)))
          | \d+(?:\.\d+|,\d{1,3}(?!\d))?)
      | (?P<han>(?<![数几幾何])[一二两兩三四五六七八九十][〇零一二两兩三四五六七八九十百千万萬亿億]{1,15})""",
    regex.VERBOSE,
)
# Japanese newspapers write 2.8 as ２・８. In 7・8月 and 1・2・3 the dot makes a list.
_RAISED_POINT = regex.compile(r"(?<=(?<![\d・])\d+)・(?=\d++(?![・月日年]))")
_PERCENT = regex.compile(r"\s?(?:%|per ?cent|Prozent)")
_HOUR = regex.compile(r"(?i)\s?(?:[時时点點](?!間)|Uhr|h\b|[ap]\.?m\b)")
_HAN_VALUES = {character: value for value, characters in enumerate(HAN_DIGITS) for character in characters}
_MOST_DIGITS = 24  # more is a serial number


def number_patterns(item: Segment) -> Patterns:
    languages = item.languages
    text = _NOT_PROSE.sub(" ", unicodedata.normalize("NFKC", item.original))
    text = regex.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = _RAISED_POINT.sub(".", text)
    known = known_numerals()
    codes = [languages.target] if languages.target else ["en", "zh"]
    targets = [known.get(code, Numerals()) for code in codes]
    language = languages.source if item.source.strip() else languages.target
    patterns = [
        # The comment comes first so that a report, which quotes the missing pattern, shows which number it is.
        f"(?#{found[0][:_MOST_DIGITS]})(?i)" + "|".join(dict.fromkeys(forms))
        for found in _NUMBER.finditer(text)
        # Chinese numerals are also in idioms, so they count only where a reference shows them to be a quantity.
        if item.references or not found["han"]
        for forms in _numbers(found, language, targets)
    ]
    return borne_out([((pattern,), ()) for pattern in dict.fromkeys(patterns)], item)


def _numbers(found: regex.Match[str], language: str | None, targets: Sequence[Numerals]) -> Iterator[list[str]]:
    """For each number in what was found, the forms that a translation may give it."""

    def forms(*values: Decimal, in_series: bool = False) -> list[str]:
        return [form for value in values for target in targets for form in target.forms(value, in_series=in_series)]

    def months(value: Decimal) -> list[str]:
        return [form for target in targets for form in target.month(value)]

    written, after = found[0], found.string[found.end() : found.end() + 24]
    if len(written) > _MOST_DIGITS:
        yield from ([rf"(?<!\d){part}(?!\d)"] for part in regex.findall(r"\d{1,500}", written))
    elif found["myriads"] or found["han"]:
        if (value := _han_value(written)) is not None:
            yield forms(value)
    elif found["series"]:  # a time, a date, a score or a version, whose parts may be reordered
        timed = ":" in written or bool(_HOUR.match(after))
        for position, part in enumerate(map(Decimal, regex.findall(r"\d+", written))):
            if timed and position == 0:
                yield forms(part, *_other_clock(part), in_series=True)
            elif not timed:
                yield forms(part, in_series=True) + months(part)
            elif part:  # 9:00 may be 9時
                yield forms(part, in_series=True) + (["半|half"] if part == 30 else [])
    else:
        values = _values(written, found["mark"], language)
        if power := _power(after, language):
            bare = [target.figure(value) for value in values for target in targets if not target.scales]
            yield forms(*(value.scaleb(power) for value in values)) + [rf"(?<!\d){form}(?!\d)" for form in bare]
            return
        value = values[0]
        dated = bool(
            regex.match(r"\s?[年月日号년월일]|[-/]\d", after) or regex.fullmatch(r"(?:19|20)\d\d|0\d+", written)
        )
        own = forms(*values, in_series=dated)
        if regex.match(r"\s?[月월]|[-/]\d", after) or found.string[: found.start()].endswith(("/", "-")):
            own += months(value)
        own += forms(*_other_years(written, found.string[: found.start()], after), in_series=True)
        if _HOUR.match(after):
            own += forms(*_other_clock(value))
        if _PERCENT.match(after):
            own += _shares(value, after, targets)
        if written.startswith("0") and written.isdigit():
            own.append(rf"(?<!\d){written}(?!\d)")
        yield own


def _other_years(written: str, before: str, after: str) -> list[Decimal]:
    """95年, the ’90s and the 18 of 2017/18 may gain their century, and the 1970s may lose it, as in 20世纪70年代."""
    decade = bool(regex.match(r"['’]?s\b|年代|er\b", after))
    if regex.fullmatch(r"\d\d", written) and (
        decade or after.startswith("年") or regex.search(r"(?:19|20)\d\d[-/–]$", before[-5:])
    ):
        return [Decimal(written) + 1900, Decimal(written) + 2000]
    return [Decimal(written[2:])] if decade and regex.fullmatch(r"(?:19|20)[1-9]0", written) else []


def _shares(percent: Decimal, after: str, targets: Sequence[Numerals]) -> list[str]:
    """30% is 三成 or 3割, and 30% off is 七折."""

    def counted(value: Decimal, unit: str) -> list[str]:
        return [f"(?:{form}){unit}" for target in targets if target.han for form in target.forms(value)]

    forms = {50: ["半|half"], 100: ["百分之?百"]}.get(int(percent), []) if percent == int(percent) else []
    if 0 < percent < 100 and percent % 10 == 0:
        forms += counted(percent / 10, "[割成]")
    if 0 < percent < 100 and regex.search(r"(?i)\boff\b|discount|オフ|引|Rabatt", after):
        digits = f"{100 - percent:.0f}".rstrip("0")
        forms += counted((100 - percent) / 10, "折")
        forms.append("".join(f"[{digit}{HAN_DIGITS[int(digit)]}]" for digit in digits) + "折")
    return forms


def _other_clock(hour: Decimal) -> list[Decimal]:
    return [hour + 12] if hour < 12 else [hour - 12] if 12 < hour <= 24 else []


def _values(written: str, mark: str | None, language: str | None) -> list[Decimal]:
    """1,500 is one and a half in German. Where the language does not settle it, either reading will do."""
    if not mark:
        return [Decimal(written.replace(",", "."))]
    grouped = Decimal(written.replace(mark, "").replace(",", "."))
    if mark not in ".," or len(regex.findall(r"\D", written)) > 1:
        return [grouped]
    decimal = Decimal(written.replace(",", "."))
    point = known_numerals().get(language or "", Numerals()).point
    return [decimal] if mark == point else [grouped] if point else [grouped, decimal]


def _power(after: str, language: str | None) -> int:
    """The power of ten that the word after a number stands for."""
    return next((power for power, word in _scale_words(language) if word.match(after)), 0)


@cache
def _scale_words(language: str | None) -> list[tuple[int, regex.Pattern[str]]]:
    known = known_numerals()
    sources = [known[language]] if language in known else [] if language else list(known.values())
    return [
        # A lone letter after a number is as likely to be a unit: 5 m, 4K.
        (power, regex.compile(rf"(?i)[\s-]?(?!\p{{Latin}}\b)(?:{word})(?![\p{{Latin}}\p{{Cyrillic}}])"))
        for source in sources
        for power, word in source.scales.items()
    ]


def _han_value(written: str) -> Decimal | None:
    """The value of 7億5000万, 三十五 or 二〇二四. None for 二三, which is “two or three”."""
    if all(character in _HAN_VALUES for character in written):
        return Decimal("".join(str(_HAN_VALUES[character]) for character in written)) if len(written) > 2 else None
    terms: list[Decimal] = []
    number = Decimal(0)
    for piece in regex.findall(r"[\d,.]+|.", written):
        if piece in HAN_UNITS:
            unit = Decimal(10) ** HAN_UNITS[piece]
            while terms and terms[-1] < unit:  # the 万 of 三千五百万 multiplies all that is smaller before it
                number += terms.pop()
            terms.append((number or 1) * unit)
            number = Decimal(0)
        elif number:
            return None
        else:
            number = Decimal(_HAN_VALUES[piece] if piece in _HAN_VALUES else piece.replace(",", ""))
    total = sum(terms, number)
    return total if total < 10**_MOST_DIGITS else None
