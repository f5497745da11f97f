"""Measure systems against references, a shard at a time."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import compress, pairwise

import numpy as np

from mteval import spool
from mteval.errors import MtevalError, counted
from mteval.languages import tokeniser_name
from mteval.metrics.model import Floats, Integers, Measurements, Statistics, TextMetric
from mteval.metrics.nist import NIST_ORDERS, Unweighed, matched_information
from mteval.metrics.options import MeasureOptions
from mteval.metrics.settings import Settings
from mteval.metrics.shard import Measured, Shard
from mteval.metrics.signatures import signature
from mteval.metrics.tokenisers import Tokeniser, named_tokeniser
from mteval.metrics.workers import measure_shards
from mteval.progress import Progress, silent

# In characters. The arrays of a shard this size stay in the processor's cache, which larger ones do not.
SHARD_SIZE = 120_000
_SHARD_SECONDS = 0.3  # slow metrics get smaller shards, to share out and to show progress


@dataclass(frozen=True)
class Corpus:
    references: Sequence[Sequence[str]]  # of each item. A blank one is absent.
    systems: Mapping[str, Sequence[str]]
    language: str | None
    place: Callable[[int], str] = lambda position: f"line {position + 1}"  # of an item, for errors


def measure(corpus: Corpus, options: MeasureOptions, progress: Progress = silent) -> Measurements:
    """The statistics of every system on every item that has a reference."""
    metrics = options.chosen
    for name, outputs in corpus.systems.items():
        if len(outputs) != len(corpus.references):
            raise MtevalError(
                f"{name} has {counted(len(outputs), 'translation')} for {counted(len(corpus.references), 'item')}. "
                "Give one for each item."
            )
    given = [texts if all(map(str.strip, texts)) else list(filter(str.strip, texts)) for texts in corpus.references]
    positions = np.flatnonzero(np.fromiter(map(len, given), np.int64, len(given)))
    if not (metrics and corpus.systems and len(positions)):
        return Measurements()
    columns = list(corpus.systems.values())
    if len(positions) < len(given):
        columns = [spool.kept(list(compress(column, given))) for column in columns]
        given = [texts for texts in given if texts]

    usual = tokeniser_name(corpus.language, [texts[0] for texts in given])
    # MeCab takes time to load, and for Korean is an extra. chrF and TER can do without.
    worded = any(metric.words for metric in metrics.values())
    tokeniser = named_tokeniser((options.tokenize or usual) if worded else "none")
    settings = Settings(tokeniser, usual, options.lowercase, options.chrf_lowercase)
    for metric in metrics.values():
        _check_lengths(corpus, positions, metric, settings)
    statistics = _statistics(given, columns, settings, options, progress)
    counts = set(map(len, given))
    signatures = {name: signature(metric, settings, counts) for name, metric in metrics.items()}
    return Measurements(statistics, positions, signatures, metrics)


def _check_lengths(corpus: Corpus, positions: Integers, metric: TextMetric, settings: Settings) -> None:
    if metric.limit is None:
        return
    for position in positions.tolist():
        texts = [("the reference", text) for text in corpus.references[position]]
        texts += [(f"the translation by {name}", outputs[position]) for name, outputs in corpus.systems.items()]
        for whose, text in texts:
            if len(text) > metric.limit.tokens and (count := metric.limit.count(text, settings)) > metric.limit.tokens:
                raise MtevalError(
                    f"{corpus.place(position)}: {whose} has {count:,} tokens, over {metric.label}'s limit of "
                    f"{metric.limit.tokens:,}. Split it into sentences, or leave {metric.name} out of -m."
                )


def _statistics(
    references: Sequence[Sequence[str]],
    columns: Sequence[Sequence[str]],
    settings: Settings,
    options: MeasureOptions,
    progress: Progress,
) -> dict[str, Statistics]:
    metrics, sizes = options.chosen, _sizes(references, columns)
    cost = _seconds_a_character(metrics.values(), settings.tokeniser)
    spans = _spans(sizes, min(SHARD_SIZE, int(_SHARD_SECONDS / cost)))
    shards = (Shard(references[span], [column[span] for column in columns], list(metrics), settings) for span in spans)
    measured: spool.Pile[Measured] = spool.pile(len(references))
    unweighed: spool.Pile[Unweighed] = spool.pile(len(references))
    with closing(measure_shards(shards, len(spans), int(sizes.sum()) * cost, options)) as results:
        for result, span in zip(results, spans, strict=True):
            measured.append(replace(result, nist=None))
            if result.nist:
                unweighed.append(result.nist)
            progress("Measuring", span.stop, len(references))
    return _joined(measured, spans, _weighed(unweighed, len(references), progress))


def _weighed(unweighed: Sequence[Unweighed], segments: int, progress: Progress) -> Sequence[Floats]:
    information: spool.Pile[Floats] = spool.pile(segments)
    for order in matched_information(unweighed) if unweighed else ():
        information.append(order)
        progress("Weighing n-grams", len(information), NIST_ORDERS)
    return information


def _joined(
    measured: Sequence[Measured], spans: Sequence[slice], information: Sequence[Floats]
) -> dict[str, Statistics]:
    """The shards' statistics in one array for each metric, with every system's, and with NIST's information."""
    statistics = {
        metric: np.empty((len(values), spans[-1].stop, values.shape[2]), float if metric == "nist" else values.dtype)
        for metric, values in measured[0].statistics.items()
    }
    first_alike = []
    for result, span in zip(measured, spans, strict=True):
        for metric, values in result.statistics.items():
            statistics[metric] = statistics[metric].astype(np.result_type(statistics[metric], values), copy=False)
            statistics[metric][:, span] = values[result.first_alike, np.arange(values.shape[1])]
        first_alike.append(result.first_alike.astype(np.min_scalar_type(len(result.first_alike))))
    for order in range(len(information)):
        weights = information[order]
        for span, originals in zip(spans, first_alike, strict=True):
            statistics["nist"][:, span, order + 1] = np.take_along_axis(weights[:, span], originals, axis=0)
        del weights  # before the next is read: memory peaks here
    return statistics


def _seconds_a_character(metrics: Collection[TextMetric], tokeniser: Tokeniser) -> float:
    """The rough cost on one core, only to decide how to share out the work."""
    microseconds = sum(metric.microseconds for metric in metrics)
    if any(metric.words for metric in metrics):
        microseconds += 1.2 if "mecab" in tokeniser.name else 0.2
    return max(microseconds, 0.1) / 1e6


def _sizes(references: Sequence[Sequence[str]], columns: Sequence[Sequence[str]]) -> Integers:
    """The characters of each segment. Even an empty output has a count for every n-gram of the references."""
    reference = np.fromiter((sum(map(len, texts)) for texts in references), np.int64, len(references))
    sizes = reference.copy()
    for column in columns:
        sizes += np.maximum(reference, np.fromiter(map(len, column), np.int64, len(column)))
    return sizes


def _spans(sizes: Integers, size: int) -> list[slice]:
    """Runs of segments of at most about `size` characters. They depend on the texts alone, so sums keep their order."""
    total = int(sizes.sum())
    count = 1 if total <= size else 2 * math.ceil(total / size / 2)  # an even number shares out better
    shard_of = (np.cumsum(sizes) - sizes) * count // total
    starts = np.flatnonzero(np.diff(shard_of, prepend=-1)).tolist()
    return [slice(start, stop) for start, stop in pairwise([*starts, len(sizes)])]
