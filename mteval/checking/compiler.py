"""A checker for every checkpoint of a test set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mteval.checking.applying import with_rules
from mteval.checking.checker import Checker, Checkers
from mteval.checking.patterns import Searcher, validate_pattern
from mteval.checking.rules.rule import Segment
from mteval.errors import MtevalError, some
from mteval.files.table import PathLike
from mteval.messages import Message
from mteval.testset.model import Checkpoint, Key, TestSet

if TYPE_CHECKING:
    from mteval.checking.questions.compiling import QuestionCompiler
    from mteval.checking.rules.library import Library


def compile_checkers(
    testset: TestSet,
    *,
    checkers: PathLike | Checkers | None = None,
    rules: Sequence[PathLike] = (),
    glossary: PathLike | None = None,
    encoding: str | None = None,
) -> Checkers:
    """Take each checker from `checkers`, else from the written patterns, the rule, the question or the examples."""
    if isinstance(checkers, Checkers | None):
        given = checkers or Checkers({})
    else:
        from mteval.checking.store import read_checkers

        given = read_checkers(Path(checkers), encoding)
    given = _renumbered(given, testset).for_testset(testset)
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


def _renumbered(given: Checkers, testset: TestSet) -> Checkers:
    """Mining again numbers an item's checkpoints anew, so a mined one takes the checker that asks its question."""
    by_question = {(checker.id, checker.question): checker for checker in given.by_key.values()}
    by_key = dict(given.by_key)
    for checkpoint in testset.checkpoints if by_key else ():
        if checkpoint.mined and (checker := by_question.get((checkpoint.id, checkpoint.question))):
            by_key[checkpoint.key] = replace(checker, checkpoint=checkpoint.number)
        elif checkpoint.mined and checkpoint.key in by_key and by_key[checkpoint.key].question:
            del by_key[checkpoint.key]
    return replace(given, by_key=by_key)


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
    def questions(self) -> "QuestionCompiler":
        from mteval.checking.questions.compiling import QuestionCompiler

        return QuestionCompiler(self.testset.languages, self.folders, lambda: self.library, self.searcher)

    def checker(self, checkpoint: Checkpoint) -> Checker:
        item = self.testset.item(checkpoint.id)
        segment = Segment.of(item, self.testset.languages)
        blank = Checker(*checkpoint.key, checkpoint.question, "none", otherwise=checkpoint.otherwise, segment=segment)
        if checkpoint.match or checkpoint.reject:
            for pattern in (*checkpoint.match, *checkpoint.reject):
                validate_pattern(pattern)
            return replace(
                blank, origin="written", rule=checkpoint.rule, match=checkpoint.match, reject=checkpoint.reject
            )
        if checkpoint.rule:
            rules = self.library.named(checkpoint.rule)
            question = blank.question or " ".join(rule.question for rule in rules)
            return with_rules(replace(blank, question=question), rules)
        return self.questions.checker(checkpoint, item, blank)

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
