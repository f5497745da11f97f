"""NIST's information weights.

They come from all references of the corpus, which no shard sees. So a shard reports which n-grams each system
matched, and they are weighed here once every shard is in.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Floats, Integers
from mteval.metrics.ngrams import Ngrams, sum_by_segment
from mteval.metrics.symbols import END, FIRST_WORD, Codes, Vocabulary
from mteval.metrics.texts import Tokens

NIST_ORDERS = 5
_BATCH_TOKENS = 100_000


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


class _Runs(NamedTuple):
    """The n-grams of one order in a batch."""

    positions: NDArray[Any]  # in the corpus, with those of one n-gram together
    counts: Integers


def keep_unweighed(words: Tokens) -> Unweighed:
    reference_tokens = int((words.reference_length + 1).sum())
    tokens = words.symbols.numbers[:reference_tokens].copy()
    # Words are numbered as they come, and the references come first.
    vocabulary = words.symbols.words[: max(int(tokens.max()) + 1 - FIRST_WORD, 0)]
    matches = [_matches(words.ngrams(order), words.clipped(order), reference_tokens) for order in range(NIST_ORDERS)]
    return Unweighed(tokens, " ".join(vocabulary), matches)


def _matches(ngrams: Ngrams, clipped: NDArray[np.int32], reference_tokens: int) -> Matches:
    positions = np.empty(clipped.shape[1] + 1, np.min_scalar_type(reference_tokens))
    positions[ngrams.numbers[:reference_tokens]] = np.arange(reference_tokens)
    counts = clipped.astype(np.min_scalar_type(clipped.max(initial=0)))
    matched = np.flatnonzero(counts.any(axis=0))
    return Matches(positions[matched + 1], counts.take(matched, axis=1), np.searchsorted(matched, ngrams.bounds))


def matched_information(shards: Sequence[Unweighed]) -> Iterator[Floats]:
    """For each order, systems × segments."""
    starts = np.cumsum([0, *(len(shard.tokens) for shard in shards)])
    for order, information in enumerate(_information(_corpus(shards, int(starts[-1])))):
        sums = []
        for start, shard in zip(starts, shards, strict=False):
            matches = shard.matches[order]
            sums.append(sum_by_segment(matches.counts * information[start:][matches.positions], matches.bounds))
        yield np.concatenate(sums, axis=1)


def _corpus(shards: Sequence[Unweighed], tokens: int) -> Codes:
    """All reference tokens, with one numbering of words in place of each shard's own."""
    vocabulary = Vocabulary()
    corpus = np.empty(tokens, np.uint32)
    start = 0
    for shard in shards:
        corpus[start : start + len(shard.tokens)] = shard.tokens
        numbers = vocabulary.number(shard.words.split())
        long = np.flatnonzero(shard.tokens >= FIRST_WORD)
        corpus[start + long] = numbers[shard.tokens[long] - FIRST_WORD]
        start += len(shard.tokens)
    return corpus


def _information(corpus: Codes) -> Iterator[Floats]:
    """For each order, the information of the n-gram at each position. Each array overwrites the one before."""
    total = int(np.count_nonzero(corpus != END))
    # N-grams that start with different tokens are counted apart, so batches by first token bound the memory of a sort.
    count = min(1 + len(corpus) // _BATCH_TOKENS, 255)
    batch_of = (corpus % count).astype(np.uint8)
    batch_of[corpus == END] = count
    small = np.min_scalar_type(len(corpus))
    starts = (np.flatnonzero(batch_of == batch).astype(small) for batch in range(count))
    batches = [_Runs(positions, np.array([len(positions)])) for positions in starts]
    information = np.empty(len(corpus))
    for order in range(NIST_ORDERS):
        information.fill(0)
        for batch, prefixes in enumerate(batches):
            ngrams, last, prefix_counts = _extend(prefixes, corpus[order:])
            if order == 0:
                prefix_counts[:] = total
            elif order == 1:
                # mteval-v13a.pl tests the prefix for truth, and in Perl "0" is false. Published figures have this.
                prefix_counts[corpus[ngrams.positions[np.cumsum(ngrams.counts) - 1]] == ord("0")] = total
            information[ngrams.positions] = np.repeat(np.log2(prefix_counts / ngrams.counts), ngrams.counts)
            # What follows an n-gram that occurs once is certain, and carries no information. "0" is the exception.
            kept = (last != END) & ((ngrams.counts > 1) | (order == 0))
            batches[batch] = _Runs(ngrams.positions.compress(np.repeat(kept, ngrams.counts)), ngrams.counts[kept])
        yield information


def _extend(prefixes: _Runs, following: Codes) -> tuple[_Runs, Integers, Integers]:
    """The n-grams that are one token longer, with the last token and the prefix's count of each."""
    # A stable sort by the new token keeps each prefix's occurrences together. This is the fastest way to one.
    packed = np.sort(following.take(prefixes.positions).astype(np.int64) << 32 | np.arange(len(prefixes.positions)))
    last, moved = packed >> 32, packed & 0xFFFFFFFF
    prefix = np.repeat(np.arange(len(prefixes.counts), dtype=np.int32), prefixes.counts).take(moved)
    new = np.ones(len(last), np.bool_)
    new[1:] = (last[1:] != last[:-1]) | (prefix[1:] != prefix[:-1])
    starts = np.flatnonzero(new)
    ngrams = _Runs(prefixes.positions.take(moved), np.diff(starts, append=len(last)))
    return ngrams, last[starts], prefixes.counts[prefix[starts]]
