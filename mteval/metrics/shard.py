"""The statistics of a run of consecutive segments. A shard needs nothing from any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.formulas import BLEU_ORDERS, CHRF_ORDERS, NIST_ORDERS, score
from mteval.metrics.model import Floats, Integers
from mteval.metrics.ngrams import Ngrams, count_ngrams, sum_by_segment
from mteval.metrics.nist import Unweighed, keep_matches
from mteval.metrics.symbols import FIRST_WORD, Flags, Symbols, characters, decode
from mteval.metrics.ter import ter_statistics
from mteval.metrics.tokenisers import Tokeniser

# The metrics that read the tokeniser's tokens, and how many orders of n-grams each needs.
WORD_ORDERS = {"bleu": BLEU_ORDERS, "nist": NIST_ORDERS, "wer": 1, "per": 1}
_UTF8 = ("utf-8", "surrogatepass")


@dataclass(frozen=True)
class Shard:
    references: Sequence[Sequence[str]]  # one or more for each segment
    outputs: Sequence[Sequence[str]]  # systems × segments
    metrics: Sequence[str]
    tokeniser: Tokeniser

    def __reduce__(self) -> tuple[Any, ...]:
        """Travel as bytes. A str that is pickled keeps its UTF-8 for good, which would double the texts' memory."""
        sides = (self.references, self.outputs)
        encoded = [[[text.encode(*_UTF8) for text in texts] for texts in side] for side in sides]
        return _decoded, (encoded, self.metrics, self.tokeniser)


def _decoded(encoded: list[list[list[bytes]]], metrics: Sequence[str], tokeniser: Tokeniser) -> Shard:
    references, outputs = ([[text.decode(*_UTF8) for text in texts] for texts in side] for side in encoded)
    return Shard(references, outputs, metrics, tokeniser)


@dataclass(frozen=True, eq=False)
class Measured:
    statistics: dict[str, Floats]  # systems × segments × statistics; NIST's information is still zero
    nist: Unweighed | None
    first_alike: Integers  # systems × segments: the first system with this text, the only one that was measured


def measure_shard(shard: Shard) -> Measured:
    references = list(zip_longest(*shard.references, fillvalue=""))
    present = np.arange(len(references))[:, None] < np.array([len(texts) for texts in shard.references])
    first_alike = np.array([list(map(texts.index, texts)) for texts in zip(*shard.outputs, strict=True)]).T
    fresh = first_alike == np.arange(len(shard.outputs))[:, None]
    texts = [text for column in references for text in column]
    for outputs, wanted in zip(shard.outputs, fresh.tolist(), strict=True):
        texts += [text if new else "" for text, new in zip(outputs, wanted, strict=True)]

    statistics: dict[str, Floats] = {}
    nist = None
    if WORD_ORDERS.keys() & shard.metrics:
        statistics, nist = _word_metrics(shard.tokeniser.number(texts), present, shard.metrics)
    if "chrf" in shard.metrics:
        statistics["chrf"] = _chrf(characters(texts), present)
    if "ter" in shard.metrics:
        statistics["ter"] = _ter(shard, fresh)
    return Measured(statistics, nist, first_alike)


def _word_metrics(
    tokens: Symbols, present: Flags, metrics: Sequence[str]
) -> tuple[dict[str, Floats], Unweighed | None]:
    count = len(present)
    lengths = tokens.lengths.reshape(-1, present.shape[1])
    # Arrays that compare outputs with each reference are references × systems × segments.
    reference, output = lengths[:count, None], lengths[count:]
    reference_tokens = int(reference.sum()) + present.size
    statistics, matches, unweighed = {}, [], []
    orders = max(WORD_ORDERS.get(metric, 0) for metric in metrics)
    for order, ngrams in enumerate(count_ngrams(tokens.numbers, lengths, count, orders)):
        clipped = np.minimum(ngrams.counts[count:], ngrams.counts[:count].max(axis=0))
        matches.append(sum_by_segment(clipped, ngrams.bounds))
        if "nist" in metrics:
            unweighed.append(keep_matches(ngrams, clipped, reference_tokens))
        if order == 0 and "wer" in metrics:
            statistics["wer"] = _fewest(_edits(ngrams, lengths, count), reference, present)
        if order == 0 and "per" in metrics:
            statistics["per"] = _fewest(np.maximum(reference, output) - _shared(ngrams, count), reference, present)

    sizes = [np.maximum(output - order, 0) for order in range(orders)]
    if "bleu" in metrics:
        # The closest reference in length; of two as close, the shorter.
        distance = 2 * np.abs(reference - output) + (reference > output)
        closest = _fewest(distance, reference, present)[..., 1]
        statistics["bleu"] = _stack(output, closest, *matches[:BLEU_ORDERS], *sizes[:BLEU_ORDERS])
    if "nist" not in metrics:
        return statistics, None
    statistics["nist"] = _stack(reference.sum(axis=0) / present.sum(axis=0), *np.zeros(NIST_ORDERS), *sizes)
    in_references = tokens.numbers[:reference_tokens].copy()
    # Words are numbered as they come, and the references come first.
    words = tokens.words[: max(int(in_references.max()) + 1 - FIRST_WORD, 0)]
    return statistics, Unweighed(in_references, " ".join(words), unweighed)


def _chrf(symbols: Symbols, present: Flags) -> Floats:
    count = len(present)
    lengths = symbols.lengths.reshape(-1, present.shape[1])
    columns = []
    for order, ngrams in enumerate(count_ngrams(symbols.numbers, lengths, count, CHRF_ORDERS)):
        sizes = np.maximum(lengths - order, 0)
        reference, output = sizes[:count, None], sizes[count:]
        # sacrebleu does not count an output's n-grams of an order that the reference is too short to have.
        columns += [output * (reference > 0), reference, _shared(ngrams, count)]
    candidates = _stack(*columns)
    return _best(candidates, -score("chrf", candidates), present)


def _ter(shard: Shard, fresh: Flags) -> Floats:
    statistics = np.zeros((*fresh.shape, 2))
    pairs = np.argwhere(fresh).tolist()
    references = [shard.references[segment] for _, segment in pairs]
    outputs = [shard.outputs[system][segment] for system, segment in pairs]
    statistics[fresh] = ter_statistics(references, outputs, shard.tokeniser)
    return statistics


def _shared(ngrams: Ngrams, count: int) -> Integers:
    """How many n-grams each output shares with each of the `count` references."""
    outputs = ngrams.counts[count:]
    return np.array([sum_by_segment(np.minimum(outputs, counts), ngrams.bounds) for counts in ngrams.counts[:count]])


def _edits(unigrams: Ngrams, lengths: Integers, count: int) -> Integers:
    from rapidfuzz.distance.Levenshtein import distance

    # rapidfuzz is fastest on strings of low code points, which tokens numbered within their segment make.
    joined = decode(unigrams.symbols)
    ends = np.cumsum(lengths.ravel() + 1).tolist()
    texts = [joined[start : end - 1] for start, end in pairwise([0, *ends])]
    columns, segments = lengths.shape
    outputs = texts[count * segments :]
    references = (texts[n * segments : (n + 1) * segments] * (columns - count) for n in range(count))
    return np.array([list(map(distance, column, outputs)) for column in references]).reshape(count, -1, segments)


def _fewest(errors: Integers, reference: Integers, present: Flags) -> Floats:
    return _best(_stack(errors, reference), errors, present)


def _best(candidates: Floats, costs: NDArray[Any], present: Flags) -> Floats:
    """The statistics against the reference of least cost; the first, on a tie."""
    if len(present) == 1:
        return candidates.reshape(candidates.shape[1:])
    chosen = np.where(present[:, None], costs, np.inf).argmin(axis=0)
    best: Floats = np.take_along_axis(candidates, chosen[None, ..., None], axis=0)[0]
    return best


def _stack(*columns: NDArray[Any]) -> Floats:
    return np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float64)
