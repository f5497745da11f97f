"""A language's words for numbers: CLDR's spelling rules and scales, and the additions of numerals.yaml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import regex
from pydantic import Field

from mteval.checking.rules.locales.cldr import LETTER, Facts, cldr_locale, language_of, one_of, read_facts
from mteval.checking.rules.syntax.prose import WORD

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_DIGITS = ("〇零", "一壹壱", "二两兩贰貳弐", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖")
HAN_DIGITS = {character: value for value, characters in enumerate(_DIGITS) for character in characters}
HAN_UNITS = {
    character: 10**power
    for power, characters in {1: "十拾", 2: "百佰백", 3: "千仟천", 4: "万萬만", 8: "亿億억", 12: "兆조"}.items()
    for character in characters
}
_HAN_LANGUAGES = ("ja", "zh")
_NOT_BY_WORD = (*_HAN_LANGUAGES, "ko", "th", "lo", "km", "my")  # their number words are written on to other words


class _Additions(Facts):
    scales: dict[str, int] = Field(default_factory=dict)
    hints: dict[str, tuple[Decimal, ...]] = Field(default_factory=dict)
    minus: str = ""


class _File(Facts):
    format: int
    eras: dict[str, int]
    languages: dict[str, _Additions]


@cache
def _file() -> _File:
    return read_facts("numerals", _File)


def eras() -> Mapping[str, int]:
    """The year before each era's first."""
    return _file().eras


@dataclass(frozen=True)
class Numerals:
    """Each table is made when it is first needed."""

    locale: str | None

    @property
    def language(self) -> str:
        return language_of(self.locale)

    @cached_property
    def point(self) -> str:
        """The decimal mark; empty where it is not known, or differs by country."""
        known = cldr_locale(self.locale)
        return str(known.number_symbols["latn"]["decimal"]) if known and self.locale != "es" else ""

    @cached_property
    def scales(self) -> Mapping[str, int]:
        """Words such as million, in lower case. English ones are borrowed by many languages."""
        scales = dict(self._additions.scales)
        if known := cldr_locale(self.locale or "en"):
            formats = (forms for width in ("long", "short") for forms in known.compact_decimal_formats[width].values())
            for size, form in ((size, form) for forms in formats for size, form in forms.items()):
                word = (
                    re.sub(r"[0'.\u200f]", "", form.pattern.partition(";")[0]).replace("\xa0", " ").strip().casefold()
                )
                if word and word[0] not in HAN_UNITS and "0" in form.pattern:
                    scales.setdefault(word, int(size) // 10 ** (form.pattern.partition(";")[0].count("0") - 1))
        return {"k": 1000, "m": 10**6, "b": 10**9} | scales

    @cached_property
    def scale_after(self) -> regex.Pattern[str]:
        """A long word may have an ending."""
        long, short = ([word for word in self.scales if (len(word) > 5) == is_long] for is_long in (True, False))
        return regex.compile(
            rf"(?i)[\s-]?(?:(?P<word>{one_of(long)})(?!aire|är){LETTER}{{0,3}}|(?P<word>{one_of(short)}))(?!{LETTER}|[\d²³/])"
        )

    @cached_property
    def words(self) -> Mapping[tuple[str, ...], tuple[int, bool]]:
        """Those for 0 to 100 and for the hundreds, each with its value and whether it is a cardinal."""
        words: dict[tuple[str, ...], tuple[int, bool]] = {}
        if self.language not in _NOT_BY_WORD:
            for purpose, numbers in (("CARDINAL", (*range(100), *range(100, 1001, 100))), ("ORDINAL", range(1, 32))):
                for number in numbers:
                    for spelling in self._spelt(number, purpose):
                        words.setdefault(tuple(WORD.findall(spelling)), (number, purpose == "CARDINAL"))
        return {phrase: meaning for phrase, meaning in words.items() if phrase}

    @cached_property
    def first_words(self) -> frozenset[str]:
        scales = () if self.language in _NOT_BY_WORD else (word for word in self.scales if len(word) > 2)
        return frozenset((*(phrase[0] for phrase in self.words), *scales))

    @property
    def can_spell(self) -> bool:
        return self._speller is not None or not self.locale

    @cached_property
    def minus(self) -> regex.Pattern[str]:
        spelt = [word for spelling in self._spelt(-7, "CARDINAL") for word in spelling.split()[:-1]]
        return regex.compile(self._whole(f"{self._additions.minus or 'minus'}|{one_of(spelt)}"))

    def hinted(self, text: str) -> set[Decimal]:
        """The values that words such as twice and half may stand for."""
        return {value for pattern, values in self._hints if pattern.search(text) for value in values}

    def is_spelt_in(self, text: str, number: int) -> bool:
        """For what `words` cannot find: zweihundertfünfzig, dreitägig, 스물한 살."""
        if self.language in _HAN_LANGUAGES or not 0 <= number < 10**12:
            return False
        words = WORD.findall(text.casefold().replace("ё", "е"))
        for spelling in _spellings(self, number):
            if (len(spelling) > 6 or self.language == "th") and spelling in "".join(words):
                return True
            stem = spelling[:-1] if len(spelling) > 3 and self.language not in ("en", "ko") else spelling
            if (self.language != "en" or f"{spelling}fold" in words) and any(word.startswith(stem) for word in words):
                return True
        return False

    def spellings(self, number: int) -> Iterator[str]:
        for purpose in ("CARDINAL", "ORDINAL", "YEAR"):
            yield from ("".join(WORD.findall(spelling)) for spelling in self._spelt(number, purpose))

    @cached_property
    def _additions(self) -> _Additions:
        return _file().languages.get(self.language or "en", _Additions())

    @cached_property
    def _hints(self) -> list[tuple[regex.Pattern[str], tuple[Decimal, ...]]]:
        hints = self._additions.hints | ({} if self.locale else _file().languages["zh"].hints)
        return [(regex.compile(self._whole(pattern)), values) for pattern, values in hints.items()]

    @staticmethod
    def _whole(pattern: str) -> str:
        cased = pattern.lower() != pattern.upper()
        return rf"(?i)(?:(?<!{LETTER})|(?!{LETTER}))(?:{pattern})(?:(?!{LETTER})|(?<!{LETTER}))" if cased else pattern

    @cached_property
    def _speller(self) -> "RbnfEngine | None":
        from unicode_rbnf import RbnfEngine

        names = (self.locale or "en", "no" if self.language == "nb" else self.language)
        name = next((name for name in names if name in RbnfEngine.get_supported_languages()), None)
        return RbnfEngine.for_language(name) if name else None

    def _spelt(self, number: int, purpose: str) -> set[str]:
        from unicode_rbnf.engine import FormatPurpose, RbnfError

        try:
            result = self._speller.format_number(number, FormatPurpose[purpose]) if self._speller else None
        except (RbnfError, ValueError, KeyError, RecursionError):  # the language has no such rules
            return set()
        return {text.casefold() for text in result.text_by_ruleset.values()} if result else set()


@cache
def numerals(locale: str | None) -> Numerals:
    return Numerals(locale)


@lru_cache(maxsize=4096)
def _spellings(language: Numerals, number: int) -> frozenset[str]:
    spellings = {spelling for spelling in language.spellings(number) if spelling}
    # The “one” of one hundred is often left out.
    return frozenset(spellings | {re.sub("^(?:ein|일)(?=hundert|tausend|[백천만])", "", text) for text in spellings})


def han_value(written: str) -> Decimal | None:
    """The value of 7億5000万, 三十五, 3만 or 二〇二四. None for 二三 and 七八十, which are ranges."""
    if all(character in HAN_DIGITS for character in written):
        exact = len(written) != 2 or written[0] in "〇零" or written[1] in "〇零"
        return Decimal("".join(str(HAN_DIGITS[character]) for character in written)) if exact else None
    terms: list[tuple[int, Decimal]] = []  # each with its unit
    number = Decimal(0)
    for piece in re.findall(r"[0-9][0-9,]*(?:\.[0-9]+)?|[^,多余餘 ]", written):
        if unit := HAN_UNITS.get(piece):
            while terms and terms[-1][0] < unit:  # the 万 of 三千五百万 multiplies all that is smaller before it
                number += terms.pop()[1]
            terms.append((unit, (number or 1) * unit))
            number = Decimal(0)
        elif number:
            return None
        else:
            number = Decimal(HAN_DIGITS[piece] if piece in HAN_DIGITS else piece.replace(",", ""))
    return sum((term for _, term in terms), number)
