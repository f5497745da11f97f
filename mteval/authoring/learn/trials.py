"""Each judged translation tried as if it were new: what the rest of its checkpoint's verdicts would make of it."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from mteval.authoring.learn.rules import Candidate, candidates
from mteval.authoring.learn.terms import terms
from mteval.checking.checker import Checker
from mteval.checking.learned.features import Comparison, CuesByKind, Known, known_verdicts, match_wordings
from mteval.testset.model import Checkpoint, Item, Key

_ROUNDS = 12  # up to this many verdicts of a checkpoint are held out one at a time; more, in this many groups
FOLDS = 5


@dataclass(frozen=True, slots=True)
class Trial:
    key: Key
    grammar_item: str
    text: str
    passed: bool
    comparison: Comparison
    second_cues: CuesByKind | None  # against the next closest good text, where the closest is a judged one
    hits: tuple[Candidate, ...]  # the rules, drawn without it, that hit it
    alone: bool  # it is its checkpoint's only judged text


def checkpoint_trials(
    item: Item, checkpoint: Checkpoint, checker: Checker, judged: Mapping[str, bool], undecided: list[str]
) -> Iterator[Trial]:
    """A trial for each of the judged texts that the patterns leave undecided."""
    spelt = match_wordings(checker)
    shuffled = sorted(undecided, key=lambda text: (zlib.crc32(text.encode(errors="replace")), text))
    everything = known_verdicts(item, checkpoint, judged)
    for start in range(min(len(shuffled), _ROUNDS)):
        held_out = dict.fromkeys(shuffled[start::_ROUNDS])
        rest = {text: passed for text, passed in everything.items() if text not in held_out}
        known, rules = Known(rest, spelt, item.source), candidates(rest, spelt)
        for text in held_out:
            hits = tuple(rule for rule in rules if rule.term in terms(text))
            comparison, alone = known.compare(text), len(judged) == 1
            good = comparison.good
            second = known.cues_without(text, good.text) if good and good.text in judged else None
            yield Trial(
                checkpoint.key, checkpoint.phenomenon or "", text, judged[text], comparison, second, hits, alone
            )


def folds(trials: list[Trial]) -> list[int]:
    """A fold for each trial. A checkpoint's trials stay together, unless there are too few checkpoints for that."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys(trial.key for trial in trials))}
    if len(numbers) < 2 * FOLDS:
        return [position % FOLDS for position in range(len(trials))]
    return [numbers[trial.key] % FOLDS for trial in trials]
