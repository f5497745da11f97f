"""The metrics. Each is a record: some statistics of a segment, and a formula over their sums."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from mteval import limits
from mteval.errors import MtevalError, suggestion
from mteval.messages import Message
from mteval.metrics.model import Floats, Integers, Limit, TextMetric
from mteval.metrics.nist import NIST_ORDERS
from mteval.metrics.settings import Settings, case
from mteval.metrics.ter import ter_settings, ter_statistics, ter_tokens
from mteval.metrics.texts import Texts, Tokens, stack

_BLEU_ORDERS = 4
_MOSTLY = 0.75
_CHRF_ORDERS = 6
_CHRF_WORD_ORDERS = 2  # of chrF++
_CHRF_BETA = 2
# NIST's length penalty is one half for an output two thirds as long as the references.
_NIST_BETA = math.log(2) / math.log(1.5) ** 2


def _bleu_statistics(texts: Texts) -> Floats:
    """The output's length, the closest reference's, and by order the matches and then the output's n-grams."""
    words, orders = texts.words, range(_BLEU_ORDERS)
    reference, output = words.reference_length, words.output_length
    distance = 2 * np.abs(reference - output) + (reference > output)  # of two as close, the shorter
    closest = texts.best(stack(distance, reference), distance)[..., 1]
    return stack(output, closest, *map(words.matches, orders), *map(words.output_ngrams, orders))


def _bleu(totals: Floats) -> Floats:
    matches, ngrams = totals[2 : 2 + _BLEU_ORDERS], totals[2 + _BLEU_ORDERS :]
    precision = np.sqrt(np.sqrt(_smoothed(matches).prod(axis=0) / ngrams.prod(axis=0)))
    return _penalised(np.where(ngrams[-1] > 0, precision, 0), totals)


def _sentence_bleu(statistics: Floats) -> Floats:
    """sacrebleu's effective order: those that the output is too short to have are left out of the mean."""
    matches, ngrams = statistics[2 : 2 + _BLEU_ORDERS], statistics[2 + _BLEU_ORDERS :]
    product = np.where(ngrams > 0, _smoothed(matches) / ngrams, 1).prod(axis=0)
    return _penalised(product ** (1 / (ngrams > 0).sum(axis=0)), statistics)


def _smoothed(matches: Floats) -> Floats:
    """`exp` smoothing: the first order without a match counts half a match, the next a quarter."""
    unmatched = matches == 0
    return np.where(unmatched, 0.5 ** unmatched.cumsum(axis=0), matches) if unmatched.any() else matches


def _penalised(precision: Floats, totals: Floats) -> Floats:
    output, reference, matched_words = totals[:3]
    brevity = np.exp(np.minimum(1 - reference / output, 0))
    return np.where(output + reference > 0, np.where(matched_words > 0, 100 * brevity * precision, 0), np.nan)


def _tokens(settings: Settings) -> str:
    return f"{case(settings.lowercase)}|tok:{settings.tokeniser.name}"


def _bleu_caveat(statistics: Floats, systems: Sequence[str]) -> Message | None:
    totals = statistics.sum(axis=1)
    matched, too_short = totals[:, 2] > 0, totals[:, -1] == 0
    if zeroed := tuple(compress(systems, matched & too_short)):
        return Message("run.no_bleu", systems=zeroed)
    short = float(np.mean(statistics[0, :, 1] < _BLEU_ORDERS))
    return Message("run.short_for_bleu", share=short) if short >= _MOSTLY else None


BLEU = TextMetric(
    name="bleu",
    label="BLEU",
    scale=100,
    decimals=1,
    statistics=_bleu_statistics,
    formula=_bleu,
    segment_formula=_sentence_bleu,
    settings=lambda settings: f"{case(settings.lowercase)}|eff:no|tok:{settings.tokeniser.name}|smooth:exp",
    sacrebleu=True,
    precedence=2,
    caveat=_bleu_caveat,
)


def _chrf_statistics(texts: Texts, word_orders: int = 0) -> Floats:
    """For each order of characters and then of words: the output's n-grams, the reference's, and the matches."""
    columns = [column for order in range(_CHRF_ORDERS) for column in _chrf_counts(texts.characters, order)]
    columns += [column for order in range(word_orders) for column in _chrf_counts(texts.chrf_words, order)]
    candidates = stack(*columns)
    return texts.best(candidates, -CHRF.score(candidates))


def _chrf_counts(tokens: Tokens, order: int) -> tuple[Integers, Integers, Integers]:
    reference = tokens.reference_ngrams(order)
    # sacrebleu does not count an output's n-grams of an order that the reference is too short to have.
    return tokens.output_ngrams(order) * (reference > 0), reference, tokens.shared(order)


def _chrf_settings(settings: Settings, word_orders: int = 0) -> str:
    return f"{case(settings.chrf_lowercase)}|eff:yes|nc:{_CHRF_ORDERS}|nw:{word_orders}|space:no"


def _chrf(totals: Floats) -> Floats:
    output, reference, matches = totals[0::3], totals[1::3], totals[2::3]
    # An order that either side lacks has no matches, so it adds nothing here and is left out of the mean below.
    precision = (matches / np.maximum(output, 1e-9)).sum(axis=0)
    recall = (matches / np.maximum(reference, 1e-9)).sum(axis=0)
    orders = ((output > 0) & (reference > 0)).sum(axis=0)
    precision, recall = precision / orders, recall / orders
    scores = 100 * ((1 + _CHRF_BETA**2) * precision * recall / (_CHRF_BETA**2 * precision + recall))
    return np.where(reference[0] > 0, np.where(matches[0] > 0, scores, 0), np.nan)


CHRF = TextMetric(
    name="chrf",
    label="chrF",
    scale=100,
    decimals=1,
    statistics=_chrf_statistics,
    formula=_chrf,
    settings=_chrf_settings,
    sacrebleu=True,
    precedence=1,  # it follows human judgments better than BLEU, and needs no tokeniser
    words=False,
    microseconds=0.2,
)

CHRF_PLUS_PLUS = replace(
    CHRF,
    name="chrf++",
    label="chrF++",
    statistics=lambda texts: _chrf_statistics(texts, _CHRF_WORD_ORDERS),
    settings=lambda settings: _chrf_settings(settings, _CHRF_WORD_ORDERS),
    default=False,
)


def _nist_statistics(texts: Texts) -> Floats:
    """The mean reference length, and by order the matched information and then the output's n-grams.

    The information stays zero until the whole corpus is in: see nist.py.
    """
    reference = texts.words.reference_length.sum(axis=0) / texts.present.sum(axis=0)
    return stack(reference, *np.zeros(NIST_ORDERS), *map(texts.words.output_ngrams, range(NIST_ORDERS)))


def _nist(totals: Floats) -> Floats:
    reference, information, ngrams = totals[0], totals[1 : 1 + NIST_ORDERS], totals[1 + NIST_ORDERS :]
    penalty = np.exp(-_NIST_BETA * np.log(np.minimum(ngrams[0] / reference, 1)) ** 2)
    return np.where(reference > 0, penalty * (information / np.maximum(ngrams, 1)).sum(axis=0), np.nan)


NIST = TextMetric(
    name="nist",
    label="NIST",
    scale=None,
    decimals=2,
    statistics=_nist_statistics,
    formula=_nist,
    settings=lambda settings: f"{_tokens(settings)}|n:{NIST_ORDERS}",
    precedence=3,
    weighed=True,
)


def _fewest(errors: Integers, texts: Texts) -> Floats:
    """The errors against the nearest reference, and its length."""
    return texts.best(stack(errors, texts.words.reference_length), errors)


def _per_statistics(texts: Texts) -> Floats:
    words = texts.words
    return _fewest(np.maximum(words.reference_length, words.output_length) - words.shared(0), texts)


def _error_rate(totals: Floats) -> Floats:
    errors, reference = totals
    return np.where(reference > 0, errors / reference, np.nan)


WER = TextMetric(
    name="wer",
    label="WER",
    lower_is_better=True,
    scale=1,
    decimals=3,
    statistics=lambda texts: _fewest(texts.words.edits(), texts),
    formula=_error_rate,
    settings=_tokens,
    precedence=5,
)

PER = replace(WER, name="per", label="PER", statistics=_per_statistics, precedence=6)

TER = TextMetric(
    name="ter",
    label="TER",
    lower_is_better=True,
    scale=100,
    decimals=1,
    statistics=ter_statistics,
    formula=lambda totals: 100 * _error_rate(totals),
    settings=ter_settings,
    sacrebleu=True,
    precedence=4,
    default=False,
    words=False,
    limit=Limit(limits.TER_TOKENS, ter_tokens),
    microseconds=30,
)

METRICS = {metric.name: metric for metric in (BLEU, CHRF, CHRF_PLUS_PLUS, NIST, WER, PER, TER)}
DEFAULT_METRICS = tuple(name for name, metric in METRICS.items() if metric.default)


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
