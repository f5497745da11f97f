"""Holding checkers to their own references and examples."""

from dataclasses import dataclass
from typing import Literal

from mteval.checking.applying import check
from mteval.checking.checker import Checker, Checkers
from mteval.checking.patterns import Searcher
from mteval.testset.model import Checkpoint, Item, TestSet, graded_form

Problem = Literal[
    "refuses its reference", "refuses a good example", "accepts a bad example", "matches everything", "runs out of time"
]


@dataclass(frozen=True)
class Fault:
    id: str
    checkpoint: int
    problem: Problem
    text: str  # the sentence, or the pattern
    evidence: str = ""


def audit(testset: TestSet, checkers: Checkers) -> list[Fault]:
    searcher = Searcher()
    return [
        fault
        for item in testset.items
        for checkpoint in item.checkpoints
        for fault in faults_of(checkers.by_key[checkpoint.key], checkpoint, item, searcher)
    ]


def faults_of(checker: Checker, checkpoint: Checkpoint, item: Item, searcher: Searcher) -> list[Fault]:
    """An undecided verdict is no fault: the checker has neither refused nor accepted."""
    if not checker.has_pattern_or_rule:
        return []
    faults = [
        Fault(*checker.key, "matches everything", pattern)
        for pattern in (*checker.match, *checker.reject)
        if searcher.matches_everything(pattern)
    ]
    trials: list[tuple[Problem, tuple[str, ...], str]] = [
        ("refuses its reference", item.references, "no"),
        ("refuses a good example", checkpoint.good, "no"),
        ("accepts a bad example", checkpoint.bad, "yes"),
    ]
    for problem, texts, wrong in trials:
        decisions = [(text, check(checker, graded_form(text), searcher)) for text in texts]
        failed = [(text, decision) for text, decision in decisions if decision.verdict == wrong]
        # One reference that shows the form is enough: another may well word the sentence differently.
        if problem != "refuses its reference" or len(failed) == len(texts):
            faults += [Fault(*checker.key, problem, text, decision.evidence) for text, decision in failed]
        faults += [Fault(*checker.key, "runs out of time", text) for text, d in decisions if d.decided_by == "timeout"]
    return faults
