"""The files of the rule library: a language's rules.yaml, and the constructions that languages share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mteval import limits
from mteval.checking.lexer import Token, tokens
from mteval.checking.rules.rule import Severity, Wording
from mteval.errors import MtevalError, suggestion
from mteval.files.yamlfile import ONE_OR_MORE, Document, Location, Schema, read_yaml

FORMAT = 1

_Texts = Annotated[tuple[str, ...], ONE_OR_MORE]
_PART = re.compile(r"\{\{([a-z][a-z0-9-]*(?:\.reference)?)\}\}")


class Construction(Schema):
    """What the rules of one name have in common, whatever their language."""

    category: str | None = None
    names: _Texts = ()
    source: dict[str, _Texts] = Field(default_factory=dict)


class Example(Schema):
    source: str = ""
    reference: str = ""
    translation: str


class Translated(Schema):
    en: str
    ja: str = ""
    zh: str = ""


class Entry(Construction):
    name: Annotated[str, StringConstraints(pattern=r"^[\w][\w -]*$")]
    question: str | Translated
    severity: Severity = "major"
    grammar_item: str | None = None
    pattern: _Texts = ()  # alternatives, as are the next three
    reject: _Texts = ()
    reference: _Texts = ()
    kept: _Texts = ()
    mine: bool = True
    counted: bool = False
    builtin: Literal["glossary"] | None = None
    good: tuple[str | Example, ...] = ()
    bad: tuple[str | Example, ...] = ()

    @property
    def questions(self) -> Wording:
        return Wording(self.question, "", "") if isinstance(self.question, str) else Wording(**dict(self.question))


class _Rules(Schema):
    format: int = FORMAT
    ignore_case: bool = False
    variants: _Texts = ()
    parts: dict[str, _Texts] = Field(default_factory=dict)
    rules: list[Entry]


class _Constructions(Schema):
    format: int = FORMAT
    constructions: dict[str, Construction]


@dataclass(frozen=True)
class Notation:
    """How one file's patterns are written: its named parts, and the characters that stand for several."""

    parts: Mapping[str, tuple[str, ...]]
    variants: Mapping[str, str]
    ignore_case: bool = False

    def pattern(self, alternatives: tuple[str, ...]) -> str:
        """One plain regular expression. The error says what is wrong; the caller adds where."""
        text = self._filled(alternatives, ())
        if not self.variants.keys().isdisjoint(text):
            text = "".join(map(self._widened, tokens(text)))
        return f"(?i){text}" if self.ignore_case else text

    def _filled(self, alternatives: tuple[str, ...], within: tuple[str, ...]) -> str:
        size = 0

        def part(mention: re.Match[str]) -> str:
            nonlocal size
            name = mention[1]
            if name in within or len(within) > limits.YAML_DEPTH:
                raise MtevalError(f"the part {mention[0]} contains itself. Write it out.")
            if name not in self.parts:
                raise MtevalError(f"there is no part or rule {mention[0]}. {suggestion(name, self.parts)}")
            text = self._filled(self.parts[name], (*within, name))
            if (size := size + len(text)) > limits.PATTERN_CHARACTERS:
                raise MtevalError(f"the parts come to over {limits.PATTERN_CHARACTERS:,} characters. Use fewer.")
            return f"(?:{text})"

        return _PART.sub(part, "|".join(alternatives))

    def _widened(self, token: Token) -> str:
        text = token.text
        if token.kind == "set":
            more = "".join(self.variants[character][1:] for character in text if character in self.variants)
            end = len(text) - (2 if text.endswith("-]") and not text.endswith("\\-]") else 1)
            return text[:end] + more + text[end:]
        return f"[{self.variants[text]}]" if text in self.variants else text


@dataclass(frozen=True)
class RuleFile:
    language: str
    document: Document
    entries: tuple[Entry, ...]
    notation: Notation

    def error(self, position: int, at: Location, message: object) -> MtevalError:
        return self.document.error(("rules", position, *at), f"rule {self.entries[position].name}: {message}")


def plain_name(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def read_rules(path: Path, encoding: str | None = None) -> RuleFile:
    document = read_yaml(path, encoding)
    document.require_format(FORMAT)
    read = document.validate(_Rules)
    parts = {plain_name(entry.name): entry.pattern for entry in read.rules if entry.pattern}
    parts |= {f"{plain_name(entry.name)}.reference": entry.reference for entry in read.rules if entry.reference}
    parts |= read.parts
    variants = {group[0]: group for line in read.variants for group in line.split()}
    file = RuleFile(path.parent.name.lower(), document, tuple(read.rules), Notation(parts, variants, read.ignore_case))
    seen = set()
    for position, entry in enumerate(read.rules):
        if plain_name(entry.name) in seen:
            raise file.error(position, (), "is given twice. Keep one, or rename one.")
        seen.add(plain_name(entry.name))
        if sum(map(bool, (entry.pattern or entry.reject, entry.kept, entry.builtin))) != 1:
            raise file.error(position, (), "needs either “pattern” (or “reject”) or “kept”. Give exactly one.")
    return file


def read_constructions(path: Path) -> dict[str, Construction]:
    document = read_yaml(path)
    document.require_format(FORMAT)
    return document.validate(_Constructions).constructions
