"""Wording that goes with a verdict across checkpoints, such as "going to → gonna" with yes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from mteval.authoring.learn.trials import Trial
from mteval.checking.learned_features import CUES_BY_GRAMMAR_ITEM, CUES_EVERYWHERE
from mteval.checking.learned_model import Cues
from mteval.testset.model import Key

_Tally: TypeAlias = dict[str, list[float]]  # for each cue: votes for no, votes for yes, and checkpoints

_LEAST_CHECKPOINTS = 2
_WEAKEST = 0.4  # in log-odds; weaker cues would double the file and change little
_SMOOTHING = 2.0
_RATE_SMOOTHING = 8.0


class CueTable:
    """The cues of some trials: all of them, or one grammar item's."""

    def __init__(self, trials: Sequence[Trial], kinds: Sequence[str], overall: float) -> None:
        self._overall = overall
        by_key: dict[Key, list[Trial]] = {}
        for trial in trials:
            by_key.setdefault(trial.key, []).append(trial)
        self._own = {key: _tally(own, kinds) for key, own in by_key.items()}
        self._counts = {key: (sum(trial.passed for trial in own), len(own)) for key, own in by_key.items()}
        self._passed, self._trials = sum(trial.passed for trial in trials), len(trials)
        self._total: _Tally = {}
        for tally in self._own.values():
            for cue, (no, yes, _) in tally.items():
                total = self._total.setdefault(cue, [0.0, 0.0, 0.0])
                total[:] = total[0] + no, total[1] + yes, total[2] + 1

    def cues(self) -> Cues:
        """The whole table, from what speaks most for no to what speaks most for yes."""
        found = self._without(None, self._total)
        ordered = sorted(found.cues.items(), key=lambda entry: (entry[1], entry[0]))
        return Cues(round(found.base, 2), dict(ordered))

    def without(self, key: Key) -> Cues:
        """What the other checkpoints say of the cues that this one has."""
        return self._without(key, self._own.get(key, {}))

    def _without(self, key: Key | None, wanted: Iterable[str]) -> Cues:
        own = self._own.get(key, {}) if key else {}
        own_passed, own_trials = self._counts.get(key, (0, 0)) if key else (0, 0)
        passed, trials = self._passed - own_passed, self._trials - own_trials
        rate = (passed + _RATE_SMOOTHING * self._overall) / (trials + _RATE_SMOOTHING)
        base, cues = log_odds(rate), {}
        for cue in wanted:
            (no, yes, checkpoints), (own_no, own_yes, own_checkpoints) = self._total[cue], own.get(cue, (0, 0, 0))
            if checkpoints - own_checkpoints >= _LEAST_CHECKPOINTS:
                odds = (yes - own_yes + _SMOOTHING * rate) / (no - own_no + _SMOOTHING * (1 - rate))
                if abs(weight := math.log(odds) - base) >= _WEAKEST:
                    cues[cue] = round(weight, 1)
        return Cues(base - log_odds(self._overall), cues)


class CueTables:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.pass_rate = (sum(trial.passed for trial in trials) + 1) / (len(trials) + 2)
        self.everywhere = CueTable(trials, CUES_EVERYWHERE, self.pass_rate)
        groups: dict[str, list[Trial]] = {}
        for trial in trials:
            groups.setdefault(trial.grammar_item, []).append(trial)
        self.grammar_items: Mapping[str, CueTable] = {
            name: CueTable(own, CUES_BY_GRAMMAR_ITEM, self.pass_rate) for name, own in groups.items()
        }
        names = {trial.key: trial.grammar_item for trial in trials}
        # For each checkpoint, the two tables as they would be had it never been judged.
        self.held_out = {
            key: (self.everywhere.without(key), self.grammar_items[name].without(key)) for key, name in names.items()
        }


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _tally(trials: Sequence[Trial], kinds: Sequence[str]) -> _Tally:
    tally: _Tally = {}
    for trial in trials:
        for kind in kinds:
            for cue in trial.comparison.cues[kind]:
                tally.setdefault(cue, [0.0, 0.0, 1.0])[trial.passed] += 1
    # Translations of one sentence repeat each other, so ten of them are not ten times the evidence.
    for votes in tally.values():
        damping = math.sqrt(votes[0] + votes[1])
        votes[:2] = votes[0] / damping, votes[1] / damping
    return tally
