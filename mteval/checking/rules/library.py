"""The rule library: the bundled rules of checkers/, and those of the user's own folders."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import regex

from mteval.checking.file_rules import FILE_RULES, FileRule
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.glossary import Glossary, read_glossary
from mteval.checking.rules.rule import ANY, Rule
from mteval.checking.rules.rulefile import (
    plain_name,
    read_rules,
)
from mteval.checking.rules.written import checked_rules, glossary_rule, written_rules
from mteval.errors import MtevalError, some, suggestion
from mteval.languages import Pair


@dataclass(frozen=True)
class Library:
    languages: Pair
    every: Mapping[str, Rule]  # of all languages, by full name
    glossary: Glossary | None = None

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The rules that serve this pair. One of the target language takes the place of its namesake for any pair."""
        native = {rule.name: rule for rule in self.every.values() if rule.language == self.languages.target}
        shared = (rule for rule in self.every.values() if rule.language == ANY and rule.name not in native)
        return (*native.values(), *shared)

    def rule(self, name: str) -> Rule:
        """The rule `passive` of the target language, or `zh/passive`. The caller adds where the name stood."""
        wanted = "/".join(map(plain_name, unicodedata.normalize("NFKC", name).split("/")))
        chosen = self.every.get(wanted) or next((rule for rule in self.rules if rule.name == wanted), None)
        if chosen is None:
            raise MtevalError(self._unknown(name, wanted))
        if chosen.full_name == f"{ANY}/glossary" and self.glossary is None:
            raise MtevalError("the rule “glossary” needs your table of terms. Name it with --glossary FILE.")
        return chosen

    def named(self, cell: str) -> list[Rule]:
        """The rules of a test set's `rule` cell, which may list several."""
        return list(dict.fromkeys(map(self.rule, rule_names(cell) or [cell])))

    def _unknown(self, name: str, wanted: str) -> str:
        elsewhere = [rule.full_name for rule in self.every.values() if rule.name == wanted]
        target = self.languages.target
        if elsewhere and target is None:
            return (
                f"the rule “{name}” depends on the target language, which is not known. "
                f"Give the pair with -l, or write one of {some(elsewhere)}."
            )
        if elsewhere:
            return (
                f"there is no rule “{name}” for the target language {target}, only {some(elsewhere)}. "
                "Check -l, write a pattern in its place, or add the rule with --rules FOLDER."
            )
        choices = self.every if "/" in wanted else [rule.name for rule in self.rules]
        return f"there is no rule “{name}”. {suggestion(wanted, choices)} `mteval list` shows them all."

    def named_in(self, question: str) -> list[Rule]:
        """The rules whose construction the question names, the most specific first."""
        text = unicodedata.normalize("NFKC", question)
        # With no known target, every language's rule is a candidate, and the reference will tell.
        candidates = self.rules if self.languages.target else self.every.values()
        hits = [
            (mention.span(), rule)
            for rule in candidates
            if rule.names
            for mention in _naming(rule.names).finditer(text)
        ]
        # “Double negative” does not also name the negative.
        whole = [
            (end - start, rule)
            for (start, end), rule in hits
            if not any(first <= start and end <= last and last - first > end - start for (first, last), _ in hits)
        ]
        return list(dict.fromkeys(rule for _, rule in sorted(whole, key=lambda hit: -hit[0])))


def rule_names(cell: str) -> list[str]:
    return [name for name in map(str.strip, regex.split(r"[,;|+&\n、，；]", cell)) if name]


def question_in(language: str, question: str, cell: str | None) -> str:
    """A bundled rule's question in a report's language. One that the test set has reworded stays as it is."""
    if cell and language != "en":
        names = {plain_name(name.rpartition("/")[2]) for name in rule_names(cell)}
        described: list[Rule | FileRule] = [*_bundled_rules(), *FILE_RULES.values()]
        for rule in described:
            if rule.name in names:
                question = question.replace(rule.question, rule.questions.in_language(language))
    return question


@cache
def _naming(names: tuple[str, ...]) -> regex.Pattern[str]:
    def one(name: str) -> str:
        words = regex.split(r"[\s-]+", unicodedata.normalize("NFKC", name))
        text = r"[\s-]*".join(map(regex.escape, words))
        return rf"(?<!\p{{Latin}}){text}(?:e?s)?(?!\p{{Latin}})" if name.isascii() else text

    return regex.compile("|".join(map(one, sorted(names, key=len, reverse=True))), regex.IGNORECASE)


def load_library(
    languages: Pair, folders: Sequence[Path] = (), glossary: Path | None = None, encoding: str | None = None
) -> Library:
    """A rule in one of the user's folders takes the place of a bundled or earlier one of the same name."""
    terms = read_glossary(Path(glossary), languages, encoding) if glossary else None
    every = {rule.full_name: rule for rule in _bundled_rules()}
    for folder in folders:
        for path in _rule_files(Path(folder)):
            every |= {rule.full_name: rule for rule in checked_rules(read_rules(path, encoding), languages, terms)}
    if terms and every[f"{ANY}/glossary"].bundled:
        every[f"{ANY}/glossary"] = glossary_rule(terms)
    return Library(languages, every, terms)


def all_rules(folders: Sequence[Path] = ()) -> list[Rule]:
    return sorted(load_library(Pair(), folders).every.values(), key=lambda rule: rule.language)


def _rule_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise MtevalError(f"{folder}: is not a folder. --rules takes a folder that holds, say, zh/rules.yaml.")
    if not any(folder.glob("*/*.yaml")):
        raise MtevalError(
            f"{folder}: holds no rules. Give it one folder a language, with files such as zh/rules.yaml "
            "or any/rules.yaml."
        )
    for stray in (*folder.glob("rules.y*ml"), *folder.glob("*/rules.yml")):
        raise MtevalError(f"{stray}: would not be read. Name it as in {folder / 'zh' / 'rules.yaml'}.")
    paths = sorted(folder.glob("*/rules.yaml"))
    for path in paths:
        if not regex.fullmatch("[A-Za-z]{2,3}", path.parent.name):
            raise MtevalError(f"{path}: its folder is not a language. Name it with a bare code such as zh, or “any”.")
    return paths


def _bundled_rules() -> tuple[Rule, ...]:
    return (*builtin_rules().values(), *written_rules())
