"""The user's table of terms, and the check that a translation uses them."""

from dataclasses import dataclass
from pathlib import Path

import regex

from mteval.checking.kept import escaped
from mteval.checking.rule import Patterns
from mteval.files.headers import Headers
from mteval.files.table import read_table
from mteval.languages import Pair
from mteval.testset.model import Item

_SPACED = regex.compile(r"(?![\p{Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}])[\p{L}\d]")


@dataclass(frozen=True)
class Glossary:
    terms: tuple[tuple[str, str], ...]

    def patterns(self, item: Item) -> Patterns:
        return tuple(escaped(target) for source, target in self.terms if source in item.source), ()


def read_glossary(path: Path, languages: Pair, encoding: str | None = None) -> Glossary:
    table = read_table(path, Headers({"source": [], "target": []}), encoding)
    return Glossary(tuple(zip(table.values("source"), table.values("target"), strict=True)))
