"""Leaving out the checkpoints that a checkers file drops, and putting them back."""

from collections.abc import Callable
from dataclasses import replace

from mteval.checking.checker import Checkers
from mteval.checking.grading import grade
from mteval.run.model import Run
from mteval.testset.model import Checkpoint, Item, TestSet


def without_dropped(testset: TestSet, checkers: Checkers) -> TestSet:
    return _parted(testset, lambda checkpoint: checkers.by_key[checkpoint.key].dropped)


def with_dropped(testset: TestSet) -> TestSet:
    return _parted(testset, lambda _: False)


def undropped(run: Run) -> Run:
    """The run with verdicts on its dropped checkpoints too; the run itself if it has none."""
    if not any(item.dropped for item in run.testset.items):
        return run
    testset = with_dropped(run.testset)
    left_out = replace(testset, items=tuple(replace(item, checkpoints=item.dropped) for item in run.testset.items))
    added = grade(left_out, run.checkers, run.translations, run.judgments)
    verdicts = {
        system: tuple(sorted((*kept, *added[system]), key=lambda v: (testset.positions[v.id], v.checkpoint)))
        for system, kept in run.verdicts.items()
    }
    return replace(run, testset=testset, verdicts=verdicts)


def _parted(testset: TestSet, is_dropped: Callable[[Checkpoint], bool]) -> TestSet:
    def parted(item: Item) -> Item:
        if not item.dropped and not any(map(is_dropped, item.checkpoints)):
            return item
        every = sorted((*item.checkpoints, *item.dropped), key=lambda checkpoint: checkpoint.number)
        kept = tuple(checkpoint for checkpoint in every if not is_dropped(checkpoint))
        return replace(item, checkpoints=kept, dropped=tuple(filter(is_dropped, every)))

    return replace(testset, items=tuple(map(parted, testset.items)))
