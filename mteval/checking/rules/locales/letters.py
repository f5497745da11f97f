"""Which letters belong in a language, and which Chinese characters in which standard."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, TypeAlias

import regex

from mteval.checking.rules.locales.cldr import language_of
from mteval.languages.codes import cldr
from mteval.languages.han import converted

Standard: TypeAlias = Literal["Hans", "Hant"]

_MIXED = {"Jpan": ("Hani", "Hira", "Kana"), "Kore": ("Hang",), "Hans": ("Hani",), "Hant": ("Hani", "Bopo")}
_ALSO = {"sr": "Cyrl", "bs": "Cyrl", "uz": "Cyrl", "az": "Cyrl", "kk": "Cyrl", "ku": "Arab", "pa": "Arab", "mn": "Mong"}
_BY_TEXT = ("Hira", "Kana", "Hani", "Hang", "Cyrl", "Grek", "Arab", "Hebr", "Deva", "Beng", "Taml", "Thai")


@cache
def scripts_of(locale: str | None) -> tuple[str, ...]:
    """As ISO 15924 codes; none where the language is not known."""
    language = language_of(locale)
    if not (likely := cldr("likely_subtags").get(language)):
        return ()
    named = [part for part in (locale or "").split("_") if len(part) == 4]
    script = named[0] if named else likely.split("_")[1]
    try:
        regex.compile(rf"\p{{Script={_MIXED.get(script, (script,))[0]}}}")
    except regex.error:
        return ()
    return (*_MIXED.get(script, (script,)), *([_ALSO[language]] if language in _ALSO else []))


def scripts_in(texts: Sequence[str]) -> tuple[str, ...]:
    """For a language that is not named."""
    text = "".join(texts)
    return ("Latn", *(script for script in _BY_TEXT if letters((script,)).search(text)))


@cache
def letters(scripts: tuple[str, ...]) -> regex.Pattern[str]:
    """A run of the letters of these scripts."""
    inside = "".join(rf"\p{{Script={script}}}" for script in scripts)
    return regex.compile(rf"(?=\p{{L}})[{inside}][{inside}\p{{M}}ー]*" if scripts else "(?!)")


@cache
def other_letters(scripts: tuple[str, ...]) -> regex.Pattern[str]:
    """A run of letters of any other script but Latin, which every language borrows."""
    known = "".join(rf"\p{{Script={script}}}" for script in (*scripts, "Latn", "Zyyy", "Zinh"))
    return regex.compile(rf"[^\P{{L}}{known}](?:[^\P{{L}}{known}]|[\p{{M}}ー])*")


@cache
def chinese_standard(locale: str | None) -> Standard | None:
    """None for a bare `zh`, which may be either."""
    variant = set((locale or "").split("_")[1:])
    if "Hans" in variant or ("Hant" not in variant and variant & {"CN", "SG", "MY"}):
        return "Hans"
    return "Hant" if variant & {"Hant", "TW", "HK", "MO"} else None


@lru_cache(maxsize=20_000)
def only_in(character: str) -> Standard | Literal["Jpan"] | None:
    """The standard that a Han character is confined to. 乾 and 后 are not: each has a use on both sides."""
    in_simplified = _encoded(character, "gb2312") != b""
    in_traditional = b"\xa4\x40" <= _encoded(character, "big5") <= b"\xc6\x7e"  # the common characters
    if not in_traditional and all(converted(character, name) != character for name in ("s2tw", "s2hk")):
        return "Hans"
    if not in_simplified and converted(character, "t2s") != character:
        return "Hant"
    if not (in_simplified or _encoded(character, "big5")) and converted(character, "jp2t") != character:
        return "Jpan"
    return None


def simplified(text: str) -> str:
    return converted(text, "t2s")


def is_japanese(character: str) -> bool:
    return _encoded(character, "cp932") != b""


def _encoded(character: str, encoding: str) -> bytes:
    return character.encode(encoding, errors="ignore")
