"""Each judged translation tried as if it were new: what the rest of its checkpoint's verdicts would make of it."""

import zlib
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mteval.authoring.learn.rules import Candidate, candidates
from mteval.authoring.learn.terms import terms
from mteval.checking.checker import Checker
from mteval.checking.learned.features import COMPARED, CuesByKind, Known, cues_of, known_verdicts, match_wordings
from mteval.testset.model import Checkpoint, Item, Key

_ROUNDS = 12  # up to this many verdicts of a checkpoint are held out one at a time; more, in this many groups
FOLDS = 5


@dataclass(frozen=True, slots=True)
class Trial:
    """There is one for every judged text, so it holds nothing that is quick to work out again."""

    key: Key
    grammar_item: str
    text: str
    passed: bool
    features: Sequence[float]  # in the order of COMPARED
    likeness: float | None
    good: str | None  # the closest good text
    next_good: str | None  # the one after that, where the closest is a judged text
    hits: tuple[Candidate, ...]  # the rules, drawn without it, that hit it
    alone: bool  # it is its checkpoint's only judged text

    @property
    def cues(self) -> CuesByKind:
        return cues_of(self.text, self.good)


def checkpoint_trials(
    item: Item, checkpoint: Checkpoint, checker: Checker, judged: Mapping[str, bool], undecided: list[str]
) -> Iterator[Trial]:
    """A trial for each of the judged texts that the patterns leave undecided."""
    key, spelt = checker.key, match_wordings(checker)
    shuffled = sorted(undecided, key=lambda text: (zlib.crc32(text.encode(errors="replace")), text))
    everything = known_verdicts(item, checkpoint, judged)
    for start in range(min(len(shuffled), _ROUNDS)):
        held_out = dict.fromkeys(shuffled[start::_ROUNDS])
        rest = {text: passed for text, passed in everything.items() if text not in held_out}
        known, rules = Known(rest, spelt, item.source), candidates(rest, spelt)
        for text in held_out:
            comparison = known.compare(text)
            good = comparison.good.text if comparison.good else None
            yield Trial(
                key,
                checkpoint.phenomenon or "",
                text,
                judged[text],
                array("d", [comparison.features[name] for name in COMPARED]),
                comparison.likeness,
                good,
                next_good=known.good_without(text, good) if good and good in judged else None,
                hits=tuple(rule for rule in rules if rule.term in terms(text)),
                alone=len(judged) == 1,
            )


def folds(trials: list[Trial]) -> list[int]:
    """A fold for each trial. A checkpoint's trials stay together, unless there are too few checkpoints for that."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys(trial.key for trial in trials))}
    if len(numbers) < 2 * FOLDS:
        return [position % FOLDS for position in range(len(trials))]
    return [numbers[trial.key] % FOLDS for trial in trials]
