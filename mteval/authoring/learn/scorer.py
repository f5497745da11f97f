"""Fitting the scorer, and finding out how it does on verdicts that it was not fitted to."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from mteval.authoring.learn.cues import CueTables
from mteval.authoring.learn.logistic import fit
from mteval.authoring.learn.trials import FOLDS, Trial
from mteval.checking.checker import Answer
from mteval.checking.learned.features import COMPARED, SIGNS, cue_features
from mteval.checking.learned.model import Cues, Scorer
from mteval.checking.learned.settling import log_odds, scorer_verdict
from mteval.metrics.model import Floats

LEAST_OF_EACH = 15  # verdicts of each kind, below which the weights cannot be told from noise
_FIRMNESS = 5.0
_TIGHTENINGS = (1, 0.85, 0.7, 0.5, 0.33)  # shares of the errors that the asked precision allows
# Verdicts that only just reach the precision may miss it on other texts. So the bar goes on rising, until the errors
# are halved, while this share of the texts stays decided.
_AMPLE = 0.4


def fit_scorer(
    trials: Sequence[Trial], folds: Sequence[int], tables: CueTables, precision: float
) -> tuple[Scorer, list[Answer]] | None:
    """The scorer, and the verdict on each trial of one that was fitted to the other folds.

    None if those verdicts do not reach the precision.
    """
    rows = np.fromiter(chain.from_iterable(_rows(tables)), float, len(trials) * (1 + len(SIGNS)))
    rows = rows.reshape(len(trials), -1)
    centre = rows[:, 1:].mean(axis=0)
    rows[:, 1:] -= centre
    outcomes, fold = np.array([trial.passed for trial in trials], dtype=float), np.array(folds)
    base = round(log_odds(tables.pass_rate), 2)
    scores = np.zeros(len(trials))
    for number in range(FOLDS):
        scores[fold == number] = rows[fold == number] @ _weights(rows[fold != number], outcomes[fold != number])
    # Where held-out verdicts show the model to be too sure, draw its scores towards the base rate.
    spread = np.column_stack([np.ones(len(trials)), scores - base])
    level, slope = fit(spread, outcomes, np.array([base, 1.0]), np.ones(2), [0, 1])
    level, slope = (level, slope) if slope < 1 else (base, 1.0)
    grades_unjudged = sum(trial.alone for trial in trials) >= 2 * LEAST_OF_EACH
    open_scores = [
        level + slope * (score - base) if grades_unjudged or not trial.alone else None
        for score, trial in zip(scores, trials, strict=True)
    ]
    if not (trusted := _trusted(trials, open_scores, precision, base)):
        return None
    bar, verdicts = trusted
    fitted = _weights(rows, outcomes)
    weights = np.round(slope * fitted[1:], 3)
    scorer = Scorer(
        bar,
        round(float(level + slope * (fitted[0] - base) - weights @ centre), 3),
        {name: float(weight) for name, weight in zip(SIGNS, weights, strict=True) if weight},
        Cues(base, tables.everywhere.cues().cues),
        {name: table.cues() for name, table in tables.grammar_items.items()},
        grades_unjudged,
    )
    return scorer, verdicts


def _trusted(
    trials: Sequence[Trial], scores: Sequence[float | None], precision: float, base: float
) -> tuple[float, list[Answer]] | None:
    """A bar at which the held-out verdicts are as precise as was asked, and those verdicts."""
    chosen = None
    for errors in _TIGHTENINGS:
        bar = round(1 - (1 - precision) * errors, 4)
        verdicts: list[Answer] = [
            "undecided" if score is None else scorer_verdict(score, trial.likeness, bar, base)
            for score, trial in zip(scores, trials, strict=True)
        ]
        right = [(v == "yes") == trial.passed for v, trial in zip(verdicts, trials, strict=True) if v != "undecided"]
        if chosen and len(right) < _AMPLE * len(trials):
            break
        if len(right) >= LEAST_OF_EACH and (agreement := round(sum(right) / len(right), 4)) >= precision:
            chosen = bar, verdicts
            if agreement >= (1 + precision) / 2:
                break
    return chosen


def _rows(tables: CueTables) -> Iterator[list[float]]:
    """For each trial, a 1 for the bias and then its features."""
    for trials in tables.by_checkpoint.values():
        table = tables.grammar_items[trials[0].grammar_item]
        for trial, everywhere, local in zip(
            trials, tables.everywhere.without_each(trials), table.without_each(trials), strict=True
        ):
            features = dict(zip(COMPARED, trial.features, strict=True))
            features |= cue_features(trial.cues, everywhere.cues, local.cues, local.base)
            yield [1.0, *(features[name] for name in SIGNS)]


def _weights(rows: Floats, outcomes: Floats) -> Floats:
    firmness = np.array([0.01, *[_FIRMNESS] * len(SIGNS)])
    return fit(rows, outcomes, np.zeros(len(firmness)), firmness, [0, *SIGNS.values()])
