"""Estimating a rule's precision from how rules like it fared on verdicts that they were drawn without."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from mteval.analysis.outcomes import Mask
from mteval.authoring.learn.cues import CueTables
from mteval.authoring.learn.logistic import fit
from mteval.authoring.learn.rules import Candidate
from mteval.authoring.learn.terms import awkwardness
from mteval.authoring.learn.trials import FOLDS, Trial
from mteval.checking.checker import Answer
from mteval.checking.learned.model import Cues
from mteval.checking.learned.settling import BEYOND_BASE_RATE, log_odds
from mteval.checking.learned.words import phrase
from mteval.metrics.model import Floats
from mteval.testset.model import Key

# For each term of `_row`: its weight before any rule has been tried, and the sign the weight must have. By these, a
# phrase in all of three passed texts and not in one failed text is right 87 times in 100, and one in two is not enough.
_PRIOR = np.array([0.0, 1.0, 0.4, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0])
_SIGNS = [0, 1, 1, 0, 0, 1, 1, 1, 1]
_FIRMNESS = np.array([1.0, *[3.0] * 8])
_SUREST = 0.99


class PrecisionModel:
    """One model for the rules that pass, and one for those that fail: they are seldom equally safe."""

    def __init__(self, rows: Floats, passes: Mask, right: Mask, pass_rate: float, least: float) -> None:
        """For each time that a rule hit a held-out text: its row, whether it passes texts, and whether it was right."""
        base = log_odds(pass_rate)
        self._least = {
            side: max(least, min(expit((base if side else -base) + BEYOND_BASE_RATE), _SUREST))
            for side in (True, False)
        }
        self._weights = {
            side: fit(rows[passes == side], right[passes == side].astype(float), _PRIOR, _FIRMNESS, _SIGNS)
            for side in (True, False)
        }

    def precision(self, passes: bool, row: Floats) -> float | None:
        """None for a rule that is not precise enough, or no better than a guess from the base rate."""
        estimate = float(expit(self._weights[passes] @ row))
        return min(round(estimate, 2), _SUREST) if estimate >= self._least[passes] else None


def fit_rules(
    trials: Sequence[Trial], folds: Sequence[int], tables: CueTables, least: float
) -> tuple[PrecisionModel, list[Answer | None]]:
    """The model, and each trial's verdict by the rules that a model of the other folds trusts; None if none hits."""
    blocks = [
        rule_rows(tables, key, [hit for trial in group for hit in trial.hits])
        for key, group in tables.by_checkpoint.items()
    ]
    rows = np.concatenate(blocks)
    owners = np.array([number for number, trial in enumerate(trials) for _ in trial.hits], int)
    passes = np.array([hit.passes for trial in trials for hit in trial.hits], bool)
    right, fold = passes == np.array([trial.passed for trial in trials])[owners], np.array(folds)[owners]

    def fitted(among: Mask) -> PrecisionModel:
        return PrecisionModel(rows[among], passes[among], right[among], tables.pass_rate, least)

    models = [fitted(fold != number) for number in range(FOLDS)]
    verdicts: list[Answer | None] = [None] * len(trials)
    for owner, side, row in zip(owners.tolist(), passes.tolist(), rows, strict=True):
        if models[folds[owner]].precision(side, row):
            said: Answer = "yes" if side else "no"
            verdicts[owner] = said if verdicts[owner] in (None, said) else "undecided"
    return fitted(np.ones(len(rows), bool)), verdicts


def rule_rows(tables: CueTables, key: Key, rules: Sequence[Candidate]) -> Floats:
    """What the model weighs of each of one checkpoint's rules."""
    if not rules:
        return np.empty((0, len(_PRIOR)))
    everywhere, local = tables.elsewhere(key)
    return np.array([_row(rule, everywhere, local) for rule in rules])


def _row(rule: Candidate, everywhere: Cues, local: Cues) -> list[float]:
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
