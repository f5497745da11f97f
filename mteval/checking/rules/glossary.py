"""The user's table of terms, and the check that a translation uses them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import regex

from mteval.checking.patterns import compile_pattern
from mteval.checking.questions.literals import literal_pattern, one_width
from mteval.checking.rules.kept import borne_out
from mteval.checking.rules.pattern_rule import PatternRule, Patterns
from mteval.checking.rules.rule import Finding, Segment
from mteval.checking.rules.syntax.prose import prose
from mteval.errors import MtevalError, excerpt, some
from mteval.files.headers import Headers
from mteval.files.table import read_table
from mteval.languages import Pair
from mteval.messages import Message
from mteval.testset.sides import SideHeaders, settle_sides

_COLUMNS = Headers(
    {
        "source": ["term", "source term", "src", "原文", "原語", "用語", "术语", "術語", "源术语"],
        "target": ["translation", "target term", "tgt", "reference", "訳語", "訳文", "译文", "译名", "譯文", "译法"],
        "forbidden": ["avoid", "do not use", "banned", "reject", "禁止語", "禁止訳", "使用禁止", "禁用", "禁用词"],
    }
)
_LONGEST = 200


@dataclass(frozen=True)
class Term:
    source: str
    targets: tuple[str, ...]
    forbidden: tuple[str, ...]

    @cached_property
    def patterns(self) -> Patterns:
        match = literal_pattern(_inflected(self.targets))
        reject = literal_pattern(_inflected(self.forbidden))
        if self.targets and self.forbidden:
            # Forbidding サーバ must not forbid the approved サーバー that contains it.
            reject = f"(?i)(?:{match.removeprefix('(?i)')})(*SKIP)(*FAIL)|{reject.removeprefix('(?i)')}"
        return (match,) if self.targets else (), (reject,) if self.forbidden else ()

    @cached_property
    def stem(self) -> str:
        """What any text that holds the term holds: looking for it first saves compiling a pattern for every term."""
        return max(regex.findall(r"\p{Latin}+|[^\W\p{Latin}\d]+", self.source.casefold()), key=len, default="y")[:-1]


@dataclass(frozen=True)
class Glossary:
    name: str
    terms: tuple[Term, ...]
    warnings: tuple[Message, ...] = ()

    def terms_in(self, source: str) -> list[Term]:
        """Where terms overlap, the longer counts: a hard disk is not also a disk."""
        text = one_width(source)
        folded = text.casefold()
        hits = [
            (mention.span(), term)
            for term in self.terms
            if term.stem in folded
            for mention in compile_pattern(_finder(term.source)).finditer(text)
        ]
        taken: set[int] = set()
        terms = []
        for (start, end), term in sorted(hits, key=lambda hit: (hit[0][0] - hit[0][1], hit[0][0])):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                terms.append(term)
        return list(dict.fromkeys(terms))

    def patterns(self, segment: Segment) -> Patterns:
        return borne_out([term.patterns for term in self.terms_in(prose(segment.source))], segment)


@dataclass(frozen=True, kw_only=True, eq=False)
class GlossaryRule(PatternRule):
    """A checker holds its patterns, so that a stored run does not need the table. Its findings name the terms."""

    glossary: Glossary = field(repr=False)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        for term in self.glossary.terms_in(prose(segment.source)):
            match, reject = term.patterns
            if reject and (hit := compile_pattern(reject[0]).search(translation)):
                yield Finding(Message("rules.term_forbidden", term=term.source, text=hit[0]), hit.span(), term)
            elif not all(compile_pattern(pattern).search(translation) for pattern in match):
                yield Finding(Message("rules.term_missing", term=term.source, forms=term.targets), fault=term)


def _finder(term: str) -> str:
    pattern = literal_pattern(_inflected((term,)))
    if regex.fullmatch(r"\p{Lu}{2,}", term):  # IT is not “it”
        return pattern.removeprefix("(?i)")
    if regex.fullmatch(r"[ァ-ヺー]+", term):  # ログ is not in プログラム
        return rf"(?<![ァ-ヺー])(?:{pattern})ー?(?![ァ-ヺー])"
    return pattern


def _inflected(forms: tuple[str, ...]) -> list[str]:
    """With the plural in -s that many languages share. Any other inflection is for the table to list."""
    plurals = [
        re.sub(r"(?<=[^aeiou])y$", "ie", form) + ("es" if re.search("(?:[sxz]|[cs]h)$", form) else "s")
        for form in forms
        if re.search("[A-Za-z]{2}$", form)
    ]
    return [*forms, *plurals]


def read_glossary(path: Path, languages: Pair, encoding: str | None = None) -> Glossary:
    headers = SideHeaders(_COLUMNS, languages)
    table, _ = settle_sides(read_table(path, headers, encoding), headers, "target")
    if "source" not in table.columns or not {"target", "forbidden"} & set(table.columns):
        raise MtevalError(
            f"{table.name}: a glossary needs the columns “source” and “target”, or one for each language of the pair "
            f"({languages}), but has {some(filter(None, table.header))}. Rename them, or check -l."
        )
    terms: dict[str, Term] = {}
    warnings = list(table.warnings)
    for row, *cells in zip(table.rows, *map(table.values, ("source", "target", "forbidden")), strict=True):
        sources, targets, forbidden = (
            tuple(form for form in map(str.strip, re.split(r"[\n|;；]", one_width(cell))) if form) for cell in cells
        )
        for form in (*sources, *targets, *forbidden):
            if len(form) > _LONGEST or not literal_pattern([form]):
                raise table.error(row, f"{excerpt(form)} is not a term. Write a word or a phrase, or clear the cell.")
        if not sources or not (targets or forbidden):
            warnings.append(Message("rules.glossary_row", file=table.name, row=row.number))
            continue
        for source in sources:  # a term that is listed twice has both translations
            key = source if source.isupper() else source.casefold()
            known = terms.get(key, Term(source, (), ()))
            terms[key] = Term(known.source, (*known.targets, *targets), (*known.forbidden, *forbidden))
    if not terms:
        raise MtevalError(f"{table.name}: holds no terms. Add a row for each, with its translation.")
    return Glossary(table.name, tuple(terms.values()), tuple(warnings))
