"""Count, in every text, the n-grams that a reference of its segment has.

The references' n-grams are numbered one order at a time. An n-gram's key is its prefix's number and its last symbol,
with the segment as the first prefix. An output n-gram that no reference has is dropped, and so never extended.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Integers
from mteval.metrics.symbols import END, Codes

_SYMBOL_BITS = 32
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)
_SHARED_SLOT = -1


@dataclass(frozen=True, eq=False)
class Ngrams:
    """The references' n-grams of one order. Those of a segment have consecutive numbers."""

    counts: NDArray[np.int32]  # columns × n-grams
    bounds: Integers  # the first number of each segment, then the number of n-grams
    positions: Integers  # of every occurrence in any column, among the symbols
    numbers: Integers  # of the n-gram at each of those positions


def count_ngrams(symbols: Codes, lengths: Integers, references: int, orders: int) -> Iterator[Ngrams]:
    """`lengths` is columns × segments, in the order of `symbols`. The first columns are the references."""
    columns, segments = lengths.shape
    column_starts = np.append(0, np.cumsum(lengths.sum(axis=1) + segments))
    numbers = np.repeat(np.tile(np.arange(segments), columns), lengths.ravel() + 1)
    positions = np.arange(len(symbols))
    bounds = np.arange(segments + 1)
    for order in range(orders):
        last = symbols[order:].take(positions)
        keys = numbers << _SYMBOL_BITS
        keys |= last
        in_references = np.searchsorted(positions, column_starts[references])
        known = _distinct(keys[:in_references][last[:in_references] != END])
        found, numbers = _look_up(known, keys)
        positions = positions.take(found)
        bounds = np.searchsorted(known, bounds << _SYMBOL_BITS)
        counts = np.empty((columns, len(known)), np.int32)
        for column, part in enumerate(np.split(numbers, np.searchsorted(positions, column_starts[1:-1]))):
            counts[column] = np.bincount(part, minlength=len(known))
        yield Ngrams(counts, bounds, positions, numbers)


def sum_by_segment(values: NDArray[Any], bounds: Integers) -> NDArray[Any]:
    """Sum the last axis between each bound and the next."""
    sums = np.zeros((*values.shape[:-1], len(bounds) - 1), values.dtype)
    filled = np.flatnonzero(np.diff(bounds))  # reduceat gives an empty range its neighbour's value
    sums[..., filled] = np.add.reduceat(values, bounds[filled], axis=-1, dtype=values.dtype)
    return sums


def _distinct(keys: Integers) -> Integers:
    """As np.unique, which is many times slower from numpy 2.3 on."""
    keys = np.sort(keys)
    first = np.ones(len(keys), np.bool_)
    first[1:] = keys[1:] != keys[:-1]
    return keys[first]


def _look_up(known: Integers, keys: Integers) -> tuple[Integers, Integers]:
    """Which keys are among the sorted `known`, and where.

    A sparse hash table answers for most. The few keys whose slot is shared are found by bisection.
    """
    if not len(known):
        return known, known
    bits = len(known).bit_length() + 3
    numbers = np.arange(len(known))
    slots = _slots(known, bits)
    table = np.zeros(1 << bits, np.int32)
    table[slots] = numbers
    table[slots[table[slots] != numbers]] = _SHARED_SLOT

    candidates = table.take(_slots(keys, bits)).astype(np.int64)
    shared = np.flatnonzero(candidates == _SHARED_SLOT)
    candidates[shared] = np.searchsorted(known[:-1], keys[shared])
    found = np.flatnonzero(known.take(candidates) == keys)
    return found, candidates.take(found)


def _slots(keys: Integers, bits: int) -> Integers:
    hashes = keys.view(np.uint64) * _GOLDEN_RATIO
    hashes >>= np.uint64(64 - bits)
    return hashes.view(np.int64)
