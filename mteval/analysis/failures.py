"""A run's failures, worst first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mteval.analysis.outcomes import GrammarItem, grammar_item
from mteval.analysis.sealing import Seal
from mteval.checking.checker import Checker
from mteval.checking.grading import Verdict
from mteval.run.model import Run
from mteval.testset.model import Checkpoint, Item

if TYPE_CHECKING:
    from mteval.checking.rules.rule import Severity


@dataclass(frozen=True, slots=True)
class Failure:
    """One text that fails one checkpoint. An empty text fails them all, and is one failure."""

    item: Item
    checkpoint: Checkpoint
    checker: Checker
    verdict: Verdict
    systems: tuple[str, ...]  # all that gave this text

    @property
    def is_empty(self) -> bool:
        return self.verdict.decided_by == "empty"

    @property
    def precision(self) -> float | None:
        """Of the rule that decided it, where that has been measured."""
        from mteval.checking.rules.standing import precision

        return precision(self.checker.rule or "") if self.verdict.decided_by == "pattern" else None

    @property
    def severity(self) -> "Severity | None":
        """None for a question, whose author gave it none."""
        if self.is_empty:
            return "major"
        is_minor, _ = _standing(self.checker)
        return "minor" if is_minor else "major" if self.checker.rule else None


def failures(run: Run, seal: Seal, systems: Sequence[str]) -> list[Failure]:
    """Those that may be shown. No system but these has any bearing on the list or its order.

    Major ones come first, then the surest, then the weightiest, and then those that the fewest systems share.
    """
    ranked, empty_items = [], set()
    for checkpoint, *verdicts in zip(run.testset.checkpoints, *map(run.verdicts.__getitem__, systems), strict=True):
        by_text: dict[tuple[str, str], list[Verdict]] = {}
        for verdict in verdicts:
            if verdict.verdict == "no" and not seal.hides(verdict.system, verdict.id):
                by_text.setdefault((verdict.translation, verdict.evidence), []).append(verdict)
        for alike in by_text.values():
            item, checker = run.testset.item(checkpoint.id), run.checkers.by_key[checkpoint.key]
            failure = Failure(item, checkpoint, checker, alike[0], tuple(verdict.system for verdict in alike))
            if failure.is_empty:
                if item.id in empty_items:
                    continue
                empty_items.add(item.id)
            shared_by = sum(map(len, by_text.values()))
            ranked.append(((*_gravity(failure), -checkpoint.weight, shared_by), failure))
    return [failure for _, failure in sorted(ranked, key=lambda entry: entry[0])]


def error_counts(run: Run, system: str) -> Counter[GrammarItem | None]:
    """By grammar item, sealed ones too. An empty text is one error, under None, and not one of every kind."""
    failed = [
        pair for pair in zip(run.testset.checkpoints, run.verdicts[system], strict=True) if pair[1].verdict == "no"
    ]
    counts = Counter[GrammarItem | None](grammar_item(point) for point, v in failed if v.decided_by != "empty")
    counts.update(None for _ in {verdict.id for _, verdict in failed if verdict.decided_by == "empty"})
    return counts


def _gravity(failure: Failure) -> tuple[bool, float]:
    """Less is graver. An empty text and a person's verdict are certain, and a guess of a model's is the least so."""
    is_minor, doubt = _standing(failure.checker)
    if failure.is_empty:
        return False, -2
    return is_minor, {"human": -1, "learned": 0, "judge": 0}.get(failure.verdict.decided_by, doubt)


def is_general(checker: Checker) -> bool:
    """Whether it is a rule of mteval's that any sentence may be held to."""
    return bool(checker.builtin) or checker.origin == "file"


def is_routine(run: Run) -> bool:
    """Whether most checkpoints are the same rules on every sentence. Nearly all such pass, so shares say little."""
    by_rules = sum(map(is_general, run.checkers.by_key.values()))
    return run.testset.is_mined or 2 * by_rules > len(run.checkers.by_key)


def _standing(checker: Checker) -> tuple[bool, float]:
    from mteval.checking.rules.standing import worst_first  # a run without failures has no use for the rules

    return worst_first(checker.rule)
