"""NIST's information weights.

They come from all references of the corpus, which no shard sees. So a shard reports which n-grams each system
matched, and they are weighed here once every shard is in.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.formulas import NIST_ORDERS
from mteval.metrics.model import Floats, Integers
from mteval.metrics.ngrams import Ngrams, sum_by_segment
from mteval.metrics.symbols import END, FIRST_WORD, Codes, Vocabulary

_BATCH_TOKENS = 250_000


@dataclass(frozen=True, eq=False)
class Matches:
    """The reference n-grams of one order that some system matched. Kept for the whole corpus, so kept small."""

    positions: NDArray[Any]  # of one occurrence of each, among the shard's reference tokens
    counts: NDArray[Any]  # systems × n-grams, clipped
    bounds: Integers  # where each segment's n-grams start


@dataclass(frozen=True, eq=False)
class Unweighed:
    """A shard's reference tokens, and the matches of each order."""

    tokens: Codes
    words: str  # the tokens numbered FIRST_WORD and up, between spaces: far smaller than a list
    matches: Sequence[Matches]


def keep_matches(ngrams: Ngrams, clipped: NDArray[np.int32], reference_tokens: int) -> Matches:
    positions = np.empty(clipped.shape[1] + 1, np.min_scalar_type(reference_tokens))
    positions[ngrams.numbers[:reference_tokens]] = np.arange(reference_tokens)
    counts = clipped.astype(np.min_scalar_type(clipped.max(initial=0)))
    matched = np.flatnonzero(counts.any(axis=0))
    return Matches(positions[matched + 1], counts.take(matched, axis=1), np.searchsorted(matched, ngrams.bounds))


def matched_information(shards: Sequence[Unweighed]) -> Iterator[Floats]:
    """For each order, systems × segments."""
    starts = np.cumsum([0, *(len(shard.tokens) for shard in shards)])
    for order, information in enumerate(_information(_corpus(shards))):
        sums = []
        for start, shard in zip(starts, shards, strict=False):
            matches = shard.matches[order]
            sums.append(sum_by_segment(matches.counts * information[start:][matches.positions], matches.bounds))
        yield np.concatenate(sums, axis=1)


def _corpus(shards: Sequence[Unweighed]) -> Codes:
    """All reference tokens, with one numbering of words in place of each shard's own."""
    vocabulary = Vocabulary()
    corpus = np.concatenate([shard.tokens for shard in shards])
    start = 0
    for shard in shards:
        numbers = vocabulary.number(shard.words.split())
        long = np.flatnonzero(shard.tokens >= FIRST_WORD)
        corpus[start + long] = numbers[shard.tokens[long] - FIRST_WORD]
        start += len(shard.tokens)
    return corpus


def _information(corpus: Codes) -> Iterator[Floats]:
    """For each order, the information of the n-gram at each position. Each array overwrites the one before."""
    total = int(np.count_nonzero(corpus != END))
    # N-grams that start with different tokens are counted apart, so batches by first token bound the memory of a sort.
    count = min(1 + len(corpus) // _BATCH_TOKENS, 61)
    batch_of = (corpus % count).astype(np.uint8)
    small = np.min_scalar_type(len(corpus))
    batches = [np.flatnonzero(batch_of == batch).astype(small) for batch in range(count)]
    prefixes = [np.zeros(len(positions), small) for positions in batches]
    information = np.empty(len(corpus))
    for order in range(NIST_ORDERS):
        information.fill(0)
        for batch, (positions, prefix) in enumerate(zip(batches, prefixes, strict=True)):
            last = corpus[order:][positions]
            prefix_counts = np.bincount(prefix)[prefix] if order else np.full(len(prefix), total)
            if order == 1:
                # mteval-v13a.pl tests the prefix for truth, and in Perl "0" is false. Published figures have this.
                prefix_counts[corpus[positions] == ord("0")] = total
            # What follows a prefix that occurs once is certain, and so is everything after that.
            kept = np.flatnonzero((last != END) & (prefix_counts > 1))
            keys = prefix[kept].astype(np.int64) << 32 | last[kept]
            _, numbers, counts = np.unique(keys, return_inverse=True, return_counts=True)
            batches[batch], prefixes[batch] = positions[kept], numbers.astype(small)
            information[batches[batch]] = np.log2(prefix_counts[kept] / counts[numbers])
        yield information
