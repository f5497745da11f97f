"""The few words of each language that words.yaml lists."""

from dataclasses import dataclass
from functools import cache

from mteval.checking.rules.locales.cldr import Facts, read_facts


class _Lists(Facts):
    function: str = ""
    labels: str = ""
    doubled: str | None = None
    single: str = ""
    foreign_letters: str = ""


class _File(Facts):
    format: int
    languages: dict[str, _Lists]


@dataclass(frozen=True)
class Words:
    function: frozenset[str]
    labels: frozenset[str]
    doubled: frozenset[str] | None  # None where any word may be doubled
    single: frozenset[str]
    foreign_letters: str


@cache
def _file() -> _File:
    return read_facts("words", _File)


@cache
def words_of(language: str | None) -> Words:
    lists = _file().languages.get(language or "", _Lists())
    doubled = None if lists.doubled is None else frozenset(lists.doubled.split())
    function, labels, single = (frozenset(words.split()) for words in (lists.function, lists.labels, lists.single))
    return Words(function, labels, doubled, single, lists.foreign_letters)
