"""Estimating a rule's precision from how rules like it fared on verdicts that they were drawn without."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from mteval.authoring.learn.cues import CueTables
from mteval.authoring.learn.logistic import Floats, fit
from mteval.authoring.learn.rules import Candidate
from mteval.authoring.learn.terms import awkwardness
from mteval.authoring.learn.trials import Trial
from mteval.checking.learned.settling import BEYOND_BASE_RATE, log_odds
from mteval.checking.learned.words import phrase
from mteval.testset.model import Key

# For each term of `_row`: its weight before any rule has been tried, and the sign the weight must have. By these, a
# phrase in all of three passed texts and not in one failed text is right 87 times in 100, and one in two is not enough.
_PRIOR = np.array([0.0, 1.0, 0.4, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0])
_SIGNS = [0, 1, 1, 0, 0, 1, 1, 1, 1]
_FIRMNESS = np.array([1.0, *[3.0] * 8])
_SUREST = 0.99


class PrecisionModel:
    """One model for the rules that pass, and one for those that fail: they are seldom equally safe."""

    def __init__(self, trials: Sequence[Trial], tables: CueTables, least: float) -> None:
        self._tables = tables
        base = log_odds(tables.pass_rate)
        self._least = {
            passes: max(least, min(expit(side * base + BEYOND_BASE_RATE), _SUREST))
            for passes, side in ((True, 1), (False, -1))
        }
        self._weights: dict[bool, Floats] = {}
        for passes in (True, False):
            hits = [(trial, hit) for trial in trials for hit in trial.hits if hit.passes == passes]
            rows = np.array([self._row(trial.key, hit) for trial, hit in hits]).reshape(-1, len(_PRIOR))
            right = np.array([trial.passed == passes for trial, _ in hits], dtype=float)
            self._weights[passes] = fit(rows, right, _PRIOR, _FIRMNESS, _SIGNS)

    def precision(self, key: Key, rule: Candidate) -> float | None:
        """None for a rule that is not precise enough, or no better than a guess from the base rate."""
        estimate = float(expit(self._weights[rule.passes] @ self._row(key, rule)))
        return min(round(estimate, 2), _SUREST) if estimate >= self._least[rule.passes] else None

    def _row(self, key: Key, rule: Candidate) -> list[float]:
        everywhere, local = self._tables.elsewhere(key)
        side = 1 if rule.passes else -1
        added = [f"adds {word}" for word in rule.term]
        return [
            1.0,
            math.log(rule.support),
            math.log1p(rule.other_side),
            rule.support / rule.own_side,
            awkwardness(rule.term),
            side * local.base,
            side * local.cues.get(f"has {phrase(rule.term)}", 0.0),
            side * sum(local.cues.get(cue, 0.0) for cue in added) / len(added),
            side * sum(everywhere.cues.get(cue, 0.0) for cue in added) / len(added),
        ]
