"""A checker for every checkpoint of a test set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mteval.checking.checker import Checker, Checkers, check
from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.pattern_rule import PatternRule
from mteval.checking.rules.rule import Rule, Segment
from mteval.errors import MtevalError, some
from mteval.files.table import PathLike
from mteval.messages import Message
from mteval.testset.model import Checkpoint, Item, Key, TestSet, graded_form

if TYPE_CHECKING:
    from mteval.checking.questions.cues import Cues
    from mteval.checking.questions.targets import Synonyms
    from mteval.checking.rules.library import Library


def compile_checkers(
    testset: TestSet,
    *,
    checkers: PathLike | Checkers | None = None,
    rules: Sequence[PathLike] = (),
    glossary: PathLike | None = None,
    encoding: str | None = None,
) -> Checkers:
    """Take each checker from `checkers`, else from the written patterns, the named rule or the question."""
    if isinstance(checkers, Checkers | None):
        given = checkers or Checkers({})
    else:
        from mteval.checking.store import read_checkers

        given = read_checkers(Path(checkers), encoding)
    given = given.for_testset(testset)
    name = "the checkers" if isinstance(checkers, Checkers) else str(checkers)
    for folder in rules:
        if not Path(folder).is_dir():
            raise MtevalError(f"{folder}: is not a folder of rules. Name the folder that holds one folder a language.")
    compiler = _Compiler(testset, tuple(map(Path, rules)), Path(glossary) if glossary else None, encoding, Searcher())
    by_key: dict[Key, Checker] = {}
    for checkpoint in testset.checkpoints:
        try:
            by_key[checkpoint.key] = given.by_key.get(checkpoint.key) or compiler.checker(checkpoint)
        except MtevalError as error:
            raise MtevalError(f"{testset.where(checkpoint)}: {error}") from error
    warnings = [*given.warnings, *_mismatches(given, name, testset), *compiler.too_broad(by_key)]
    if glossary and not any("glossary" in (checker.rule or "") for checker in by_key.values()):
        warnings.append(Message("compiling.glossary_unused", file=str(glossary)))
    return replace(given, by_key=by_key, warnings=tuple(warnings))


def _mismatches(given: Checkers, name: str, testset: TestSet) -> list[Message]:
    asked = {checkpoint.key: checkpoint for checkpoint in testset.checkpoints}
    unknown = [id for id, number in given.by_key if (id, number) not in asked]
    if unknown and len(unknown) == len(given.by_key):
        raise MtevalError(
            f"{name}: none of its ids ({some(unknown, 3)}) is a checkpoint of {testset.origin or testset.name}. "
            "Use the checkers that were made from this test set."
        )
    reworded = [
        testset.label(asked[key])
        for key, checker in given.by_key.items()
        if key in asked and checker.question and asked[key].questions and checker.question not in asked[key].questions
    ]
    warnings = []
    if unknown:
        warnings.append(Message("compiling.skipped", file=name, count=len(unknown), ids=tuple(unknown)))
    if reworded:
        warnings.append(Message("compiling.reworded", file=name, ids=tuple(reworded)))
    return warnings


@dataclass
class _Compiler:
    """Loads the library and the cues only if a checkpoint needs them: most large sets have written patterns."""

    testset: TestSet
    folders: tuple[Path, ...]
    glossary: Path | None
    encoding: str | None
    searcher: Searcher

    @cached_property
    def library(self) -> "Library":
        from mteval.checking.rules.library import load_library

        return load_library(self.testset.languages, self.folders, self.glossary, self.encoding)

    @cached_property
    def language(self) -> tuple["Cues", "Synonyms"]:
        from mteval.checking.questions.cues import load_cues, load_synonyms
        from mteval.checking.questions.targets import Synonyms

        return load_cues(self.folders), Synonyms.of(load_synonyms(self.testset.languages.target, self.folders))

    def checker(self, checkpoint: Checkpoint) -> Checker:
        item = self.testset.item(checkpoint.id)
        blank = Checker(checkpoint.id, checkpoint.number, checkpoint.question, "none", otherwise=checkpoint.otherwise)
        if checkpoint.match or checkpoint.reject:
            for pattern in (*checkpoint.match, *checkpoint.reject):
                compile_pattern(pattern)
            return replace(
                blank, origin="written", rule=checkpoint.rule, match=checkpoint.match, reject=checkpoint.reject
            )
        if checkpoint.rule:
            rules = self.library.named(checkpoint.rule)
            question = blank.question or " ".join(rule.question for rule in rules)
            return self.from_rules(rules, item, replace(blank, question=question))
        attempts = [self.from_question(question, checkpoint, item, blank) for question in checkpoint.questions]
        return next((checker for checker in attempts if checker.has_pattern), attempts[0] if attempts else blank)

    def from_rules(self, rules: Sequence[Rule], item: Item, blank: Checker) -> Checker:
        """A rule that is data leaves its patterns in the checker, and one that is code its name."""
        segment = Segment.of(item, self.testset.languages)
        names = tuple(rule.name for rule in rules)
        patterns = [rule.patterns(segment) for rule in rules if isinstance(rule, PatternRule)]
        builtin = tuple(rule.name for rule in rules if not isinstance(rule, PatternRule))
        checker = replace(
            blank,
            rule=", ".join(names),
            match=tuple(pattern for match, _ in patterns for pattern in match),
            reject=tuple(pattern for _, reject in patterns for pattern in reject),
            builtin=builtin,
            segment=segment if builtin else None,
        )
        if checker.has_pattern:
            return replace(checker, origin="rule")
        return replace(checker, note=Message("rules.nothing_to_check", rules=names))

    def from_question(self, question: str, checkpoint: Checkpoint, item: Item, blank: Checker) -> Checker:
        from mteval.checking.questions.reading import read_question
        from mteval.checking.questions.shorthand import shorthand
        from mteval.checking.questions.targets import Synonyms, question_patterns

        cues, synonyms = self.language
        reading = read_question(question, cues)
        own = Synonyms.of((*checkpoint.synonyms, *shorthand(reading, item, cues)))
        match, reject = question_patterns(reading, item, synonyms | own)
        if not (match or reject):
            return self.from_construction(question, item, blank)
        compiled = replace(blank, origin="compiled", match=match, reject=reject)
        if not item.references and reading.negated and not reject:
            return replace(blank, note=Message("compiling.negative"))
        if item.references and not self.accepts_a_reference(compiled, item):
            quoted = tuple(form for quotation in reading.quotations for form in quotation.forms)
            return replace(blank, note=Message("compiling.refuses_reference", forms=quoted))
        return compiled

    def from_construction(self, question: str, item: Item, blank: Checker) -> Checker:
        named = self.library.named_in(question)
        for rule in named:
            checker = self.from_rules([rule], item, blank)
            if checker.has_pattern and self.accepts_a_reference(checker, item):
                return checker
        if named:
            return replace(blank, note=Message("compiling.rule_not_borne_out", rule=named[0].name))
        return replace(blank, note=Message("compiling.no_form"))

    def accepts_a_reference(self, checker: Checker, item: Item) -> bool:
        strict = replace(checker, otherwise="no")
        return any(check(strict, graded_form(text), self.searcher).verdict == "yes" for text in item.references)

    def too_broad(self, by_key: dict[Key, Checker]) -> list[Message]:
        ids = [
            self.testset.label(checkpoint)
            for checkpoint in self.testset.checkpoints
            for checker in [by_key[checkpoint.key]]
            if checker.origin != "rule" and any(map(self.searcher.matches_everything, checker.match + checker.reject))
        ]
        if not ids:
            return []
        return [Message("compiling.matches_everything", ids=tuple(ids))]
