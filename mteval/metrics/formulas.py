"""The names of the metrics, and how summed statistics become a score.

The statistics of a segment, in order:

    bleu  output length, closest reference length, matches of orders 1-4, output n-grams of orders 1-4
    chrf  for each of the orders 1-6: output n-grams, reference n-grams, matches
    nist  mean reference length, matched information of orders 1-5, output n-grams of orders 1-5
    wer, per, ter  errors, reference length
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from mteval.errors import MtevalError, suggestion
from mteval.metrics.model import Floats

METRICS = ("bleu", "chrf", "nist", "wer", "per", "ter")
DEFAULT_METRICS = ("bleu", "chrf", "nist", "wer", "per")
LOWER_IS_BETTER = frozenset({"wer", "per", "ter"})

BLEU_ORDERS = 4
CHRF_ORDERS = 6
NIST_ORDERS = 5
_CHRF_BETA = 2
# NIST's length penalty is one half for an output two thirds as long as the references.
_NIST_BETA = math.log(2) / math.log(1.5) ** 2


def parse_metrics(names: str | Sequence[str] | None) -> tuple[str, ...]:
    """Read `bleu,chrf`, a list of names or `none`. None means the default; the result is in the order of METRICS."""
    if names is None:
        return DEFAULT_METRICS
    asked = (names if isinstance(names, str) else ",".join(names)).lower().replace(",", " ").split()
    if not asked and isinstance(names, str):
        raise MtevalError(f"No metric is named. Choose from: {', '.join(METRICS)}, or none.")
    for name in asked:
        if name not in (*METRICS, "none"):
            raise MtevalError(f"“{name}” is not a metric. {suggestion(name, (*METRICS, 'none'))}")
    chosen = tuple(metric for metric in METRICS if metric in asked)
    if chosen and "none" in asked:
        raise MtevalError(f"The metrics cannot be both none and {', '.join(chosen)}. Leave one out.")
    return chosen


def score(metric: str, totals: Floats) -> Floats:
    """Scores for summed statistics of shape (..., k); nan where nothing was summed."""
    # With the statistics first, each step below runs over contiguous numbers, however many resamples there are.
    columns = np.ascontiguousarray(np.moveaxis(totals, -1, 0), dtype=np.float64)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(_FORMULAS[metric](columns))


def _bleu(totals: Floats) -> Floats:
    output, reference = totals[:2]
    matches, ngrams = totals[2 : 2 + BLEU_ORDERS], totals[2 + BLEU_ORDERS :]
    unmatched = matches == 0
    if unmatched.any():
        # `exp` smoothing: the first order without a match counts half a match, the next a quarter.
        matches = np.where(unmatched, 0.5 ** unmatched.cumsum(axis=0), matches)
    precision = np.sqrt(np.sqrt(matches.prod(axis=0) / ngrams.prod(axis=0)))
    brevity = np.exp(np.minimum(1 - reference / output, 0))
    scores = np.where(unmatched[0] | (ngrams[-1] == 0), 0, 100 * brevity * precision)
    return np.where(output + reference > 0, scores, np.nan)


def _chrf(totals: Floats) -> Floats:
    output, reference, matches = totals[0::3], totals[1::3], totals[2::3]
    # An order that either side lacks has no matches, so it adds nothing here and is left out of the mean below.
    precision = (matches / np.maximum(output, 1e-9)).sum(axis=0)
    recall = (matches / np.maximum(reference, 1e-9)).sum(axis=0)
    orders = ((output > 0) & (reference > 0)).sum(axis=0)
    precision, recall = precision / orders, recall / orders
    scores = 100 * ((1 + _CHRF_BETA**2) * precision * recall / (_CHRF_BETA**2 * precision + recall))
    return np.where(reference[0] > 0, np.where(matches[0] > 0, scores, 0), np.nan)


def _nist(totals: Floats) -> Floats:
    reference, information, ngrams = totals[0], totals[1 : 1 + NIST_ORDERS], totals[1 + NIST_ORDERS :]
    penalty = np.exp(-_NIST_BETA * np.log(np.minimum(ngrams[0] / reference, 1)) ** 2)
    return np.where(reference > 0, penalty * (information / np.maximum(ngrams, 1)).sum(axis=0), np.nan)


def _error_rate(totals: Floats) -> Floats:
    errors, reference = totals
    return np.where(reference > 0, errors / reference, np.nan)


_FORMULAS: dict[str, Callable[[Floats], Floats]] = {
    "bleu": _bleu,
    "chrf": _chrf,
    "nist": _nist,
    "wer": _error_rate,
    "per": _error_rate,
    "ter": lambda totals: 100 * _error_rate(totals),
}
