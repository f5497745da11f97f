"""Wording that goes with a verdict across checkpoints, such as "going to → gonna" with yes."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from mteval.authoring.learn.trials import Trial
from mteval.checking.learned.features import CUES_BY_GRAMMAR_ITEM, CUES_EVERYWHERE, CuesByKind, cues_of
from mteval.checking.learned.model import Cues
from mteval.checking.learned.settling import log_odds
from mteval.testset.model import Key

_Counts: TypeAlias = dict[str, list[int]]  # for each cue, how many of a checkpoint's texts failed and passed with it

_LEAST_CHECKPOINTS = 2
_WEAKEST = 0.6  # in log-odds; weaker cues would lengthen the file and change little
_SMOOTHING = 2.0
_RATE_SMOOTHING = 8.0


class CueTable:
    """The cues of some checkpoints: all of them, or one grammar item's. It keeps only their totals."""

    def __init__(self, kinds: Sequence[str], overall: float) -> None:
        self._kinds, self._overall = kinds, overall
        self._passed = self._trials = 0
        self._total: dict[str, tuple[float, float, int]] = {}

    def add(self, trials: Sequence[Trial]) -> None:
        """Here and below, `trials` are all those of one checkpoint."""
        self._passed += sum(trial.passed for trial in trials)
        self._trials += len(trials)
        for cue, counts in self._counts(trials).items():
            (no, yes, checkpoints), votes = self._total.get(cue, (0, 0, 0)), _votes(*counts)
            self._total[cue] = no + votes[0], yes + votes[1], checkpoints + 1

    def cues(self) -> Cues:
        """The whole table, from what speaks most for no to what speaks most for yes."""
        table = self._recounted({}, dict.fromkeys(self._total, (0, 0)), [])
        return Cues(round(table.base, 2), dict(sorted(table.cues.items(), key=lambda entry: (entry[1], entry[0]))))

    def without_checkpoint(self, trials: Sequence[Trial]) -> Cues:
        """What the other checkpoints say of the cues that this one has."""
        counts = self._counts(trials)
        return self._recounted(counts, dict.fromkeys(counts, (0, 0)), [trial.passed for trial in trials])

    def without_each(self, trials: Sequence[Trial]) -> Iterator[Cues]:
        """What the table would say of each text's cues, had that text never been judged."""
        with_all = self._counts(trials)
        compared_with: dict[str | None, list[Trial]] = {}
        for trial in trials:
            compared_with.setdefault(trial.good, []).append(trial)
        for trial in trials:
            counts = {cue: list(with_all[cue]) for cue in self._listed(trial.cues)}
            changes = [(trial.cues, trial.passed, -1)]
            # The texts that were compared with this one would have been compared with the next closest.
            for other in compared_with.get(trial.text, ()):
                changes += [(other.cues, other.passed, -1), (cues_of(other.text, other.next_good), other.passed, 1)]
            for cues, passed, step in changes:
                for cue in self._listed(cues):
                    if cue in counts:
                        counts[cue][passed] += step
            yield self._recounted(with_all, counts, [trial.passed])

    def _counts(self, trials: Sequence[Trial]) -> _Counts:
        counts: _Counts = {}
        for trial in trials:
            for cue in self._listed(trial.cues):
                counts.setdefault(cue, [0, 0])[trial.passed] += 1
        return counts

    def _recounted(self, old: _Counts, new: Mapping[str, Sequence[int]], left_out: Sequence[bool]) -> Cues:
        """The weights of the cues in `new`, with one checkpoint's `old` counts replaced by those."""
        passed, trials = self._passed - sum(left_out), self._trials - len(left_out)
        rate = (passed + _RATE_SMOOTHING * self._overall) / (trials + _RATE_SMOOTHING)
        base, cues = log_odds(rate), {}
        for cue, counts in new.items():
            no, yes, checkpoints = self._total[cue]
            if checkpoints - (cue in old) + any(counts) >= _LEAST_CHECKPOINTS:
                before, after = _votes(*old.get(cue, (0, 0))), _votes(*counts)
                no, yes = no - before[0] + after[0], yes - before[1] + after[1]
                weight = math.log((yes + _SMOOTHING * rate) / (no + _SMOOTHING * (1 - rate))) - base
                if abs(weight) >= _WEAKEST:
                    cues[cue] = round(weight, 1)
        return Cues(base - log_odds(self._overall), cues)

    def _listed(self, cues: CuesByKind) -> Iterable[str]:
        return (cue for kind in self._kinds for cue in cues[kind])


class CueTables:
    def __init__(self, trials: Sequence[Trial]) -> None:
        """A checkpoint's trials must follow each other."""
        self.pass_rate = (sum(trial.passed for trial in trials) + 1) / (len(trials) + 2)
        self.by_checkpoint = {key: list(group) for key, group in groupby(trials, lambda trial: trial.key)}
        self.everywhere = CueTable(CUES_EVERYWHERE, self.pass_rate)
        self.grammar_items: dict[str, CueTable] = {}
        for group in self.by_checkpoint.values():
            self.everywhere.add(group)
            self.grammar_items.setdefault(group[0].grammar_item, CueTable(CUES_BY_GRAMMAR_ITEM, self.pass_rate)).add(
                group
            )

    def elsewhere(self, key: Key) -> tuple[Cues, Cues]:
        """The two tables as they would be had this checkpoint never been judged."""
        if not (group := self.by_checkpoint.get(key)):
            return Cues(), Cues()
        local = self.grammar_items[group[0].grammar_item]
        return self.everywhere.without_checkpoint(group), local.without_checkpoint(group)


def _votes(no: int, yes: int) -> tuple[float, float]:
    """Translations of one sentence repeat each other, so nine of them count for three."""
    damping = math.sqrt(no + yes) or 1.0
    return no / damping, yes / damping
