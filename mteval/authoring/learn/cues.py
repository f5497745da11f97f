"""Wording that goes with a verdict across checkpoints, such as "going to → gonna" with yes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from mteval.authoring.learn.trials import Trial
from mteval.checking.learned.features import CUES_BY_GRAMMAR_ITEM, CUES_EVERYWHERE, CuesByKind
from mteval.checking.learned.model import Cues
from mteval.checking.learned.settling import log_odds
from mteval.testset.model import Key

_Counts: TypeAlias = dict[str, list[int]]  # for each cue, how many of a checkpoint's texts failed and passed with it

_LEAST_CHECKPOINTS = 2
_WEAKEST = 0.6  # in log-odds; weaker cues would lengthen the file and change little
_SMOOTHING = 2.0
_RATE_SMOOTHING = 8.0


class CueTable:
    """The cues of some trials: all of them, or one grammar item's."""

    def __init__(self, trials: Sequence[Trial], kinds: Sequence[str], overall: float) -> None:
        self._kinds, self._overall = kinds, overall
        self._own: dict[Key, _Counts] = {}
        self._verdicts: dict[Key, list[bool]] = {}
        self._compared_with: dict[tuple[Key, str], list[Trial]] = {}
        for trial in trials:
            counts = self._own.setdefault(trial.key, {})
            for cue in self._listed(trial.comparison.cues):
                counts.setdefault(cue, [0, 0])[trial.passed] += 1
            self._verdicts.setdefault(trial.key, []).append(trial.passed)
            if trial.comparison.good and trial.second_cues is not None:
                self._compared_with.setdefault((trial.key, trial.comparison.good.text), []).append(trial)
        self._passed, self._trials = sum(trial.passed for trial in trials), len(trials)
        self._total: dict[str, tuple[float, float, int]] = {}
        for counts in self._own.values():
            for cue, own in counts.items():
                (no, yes, checkpoints), votes = self._total.get(cue, (0, 0, 0)), _votes(*own)
                self._total[cue] = no + votes[0], yes + votes[1], checkpoints + 1

    def cues(self) -> Cues:
        """The whole table, from what speaks most for no to what speaks most for yes."""
        found = self._recounted({}, dict.fromkeys(self._total, (0, 0)), [])
        return Cues(round(found.base, 2), dict(sorted(found.cues.items(), key=lambda entry: (entry[1], entry[0]))))

    def without_checkpoint(self, key: Key) -> Cues:
        """What the other checkpoints say of the cues that this one has."""
        return self._recounted(self._own[key], dict.fromkeys(self._own[key], (0, 0)), self._verdicts[key])

    def without_trial(self, trial: Trial) -> Cues:
        """What the table would say of this text's cues, had the text never been judged."""
        own = self._own[trial.key]
        counts = {cue: list(own[cue]) for cue in self._listed(trial.comparison.cues)}
        changes = [(trial.comparison.cues, trial.passed, -1)]
        # The texts that were compared with this one would have been compared with the next closest.
        for other in self._compared_with.get((trial.key, trial.text), ()):
            changes += [(other.comparison.cues, other.passed, -1), (other.second_cues or {}, other.passed, 1)]
        for cues, passed, step in changes:
            for cue in self._listed(cues):
                if cue in counts:
                    counts[cue][passed] += step
        return self._recounted(own, counts, [trial.passed])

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
        self.pass_rate = (sum(trial.passed for trial in trials) + 1) / (len(trials) + 2)
        self.everywhere = CueTable(trials, CUES_EVERYWHERE, self.pass_rate)
        groups: dict[str, list[Trial]] = {}
        for trial in trials:
            groups.setdefault(trial.grammar_item, []).append(trial)
        self.grammar_items = {name: CueTable(own, CUES_BY_GRAMMAR_ITEM, self.pass_rate) for name, own in groups.items()}
        self._names = {trial.key: trial.grammar_item for trial in trials}
        self._elsewhere: dict[Key, tuple[Cues, Cues]] = {}

    def elsewhere(self, key: Key) -> tuple[Cues, Cues]:
        """The two tables as they would be had this checkpoint never been judged."""
        if key in self._names and key not in self._elsewhere:
            local = self.grammar_items[self._names[key]]
            self._elsewhere[key] = self.everywhere.without_checkpoint(key), local.without_checkpoint(key)
        return self._elsewhere.get(key, (Cues(), Cues()))


def _votes(no: int, yes: int) -> tuple[float, float]:
    """Translations of one sentence repeat each other, so nine of them count for three."""
    damping = math.sqrt(no + yes) or 1.0
    return no / damping, yes / damping
