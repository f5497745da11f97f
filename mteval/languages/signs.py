"""A language's name, and what shows that a sentence is written in it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import regex


@dataclass(frozen=True)
class Signs:
    words: frozenset[str]  # its commonest
    marks: regex.Pattern[str] | None  # letters that are typical of it

    def count(self, text: str, words: Sequence[str]) -> int:
        return sum(word in self.words for word in words) + (len(self.marks.findall(text)) if self.marks else 0)


@cache
def signs_of(language: str | None) -> Signs:
    table = tomllib.loads(Path(__file__).with_name("signs.toml").read_text(encoding="utf-8"))
    marks = table["marks"].get(language)
    words = frozenset(table["words"].get(language, "").split())
    return Signs(words, regex.compile(marks, regex.IGNORECASE) if marks else None)


@cache
def english_name(locale: str) -> str:
    """`Japanese` for ja, and `Chinese (Traditional, Taiwan)` for zh_Hant_TW."""
    from babel import Locale

    english, (language, *variant) = Locale("en"), locale.split("_")
    name = english.languages.get(language, f"the language “{language}”")
    details = [english.scripts.get(part) or english.territories.get(part) or part for part in variant]
    return f"{name} ({', '.join(details)})" if details else str(name)
