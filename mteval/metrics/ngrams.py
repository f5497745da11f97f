"""Count, in every text, the n-grams that a reference of its segment has.

The references' n-grams are numbered from 1, one order at a time; 0 stands for any that they lack. An n-gram's key is
its prefix's number and its last symbol, with the segment as the first prefix. Symbols are renumbered within their
segment, which keeps keys so small that they can index a plain table.
"""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Integers
from mteval.metrics.symbols import END, Codes

_TABLE_SIZE = 1 << 23


class _Scratch(threading.local):
    """Zeros between uses. Fresh memory would cost more to map than the look-ups that it serves."""

    def __init__(self) -> None:
        self.table = np.zeros(_TABLE_SIZE, np.uint16)


_SCRATCH = _Scratch()


@dataclass(frozen=True, eq=False)
class Ngrams:
    """The references' n-grams of one order. Those of a segment have consecutive numbers."""

    numbers: NDArray[Any]  # of the n-gram that starts at each position
    counts: NDArray[np.int32]  # columns × n-grams, from number 1
    bounds: Integers  # where in `counts` each segment starts, then the number of n-grams
    symbols: NDArray[Any]  # at each position, numbered from 1 within the segment


def count_ngrams(symbols: Codes, lengths: Integers, references: int) -> Iterator[Ngrams]:
    """Each order in turn. `lengths` is columns × segments, in the order of `symbols`, with the references first."""
    columns, segments = lengths.shape
    starts = [0, *np.cumsum(lengths.sum(axis=1) + segments).tolist()]
    in_references = starts[references]

    def at_each_position(values: Integers) -> NDArray[np.int32]:
        return np.repeat(np.tile(values.astype(np.int32), columns), lengths.ravel() + 1)

    alphabet = _distinct(symbols[:in_references])
    alphabet = alphabet[alphabet != END]
    last, width = _look_up(alphabet, symbols, int(symbols.max()) + 1), len(alphabet) + 1
    bounds = np.arange(segments + 1)
    numbers: NDArray[Any] = at_each_position(bounds[1:])
    for order in count():
        size = (int(bounds[-1]) + 1) * width
        keys = np.multiply(numbers, width, dtype=np.int32 if size < 2**31 else np.int64)
        keys[: len(last[order:])] += last[order:]
        known = _distinct(keys[:in_references])
        known = known[(known > width) & (known // width * width != known)]  # neither part may be 0
        numbers = _look_up(known, keys, size)
        bounds = known.searchsorted(((bounds + 1) * width).astype(known.dtype))
        if order == 0:
            last, width = np.maximum(numbers - at_each_position(bounds[:-1]), 0), int(np.diff(bounds).max()) + 1
        counts = np.empty((columns, len(known)), np.int32)
        for column, (start, stop) in enumerate(pairwise(starts)):
            counts[column] = np.bincount(numbers[start:stop], minlength=len(known) + 1)[1:]
        yield Ngrams(numbers, counts, bounds, last)


def sum_by_segment(values: NDArray[Any], bounds: Integers) -> NDArray[Any]:
    """Sum the last axis between each bound and the next."""
    filled = bounds[:-1] < bounds[1:]  # reduceat gives an empty range its neighbour's value
    sums = np.zeros((*values.shape[:-1], len(filled)), values.dtype)
    sums[..., filled] = np.add.reduceat(values, bounds[:-1][filled], axis=-1, dtype=values.dtype)
    return sums


def _distinct(keys: NDArray[Any]) -> NDArray[Any]:
    """As np.unique, which is many times slower from numpy 2.3 on."""
    keys = np.sort(keys)
    first = np.ones(len(keys), np.bool_)
    first[1:] = keys[1:] != keys[:-1]
    return keys.compress(first)


def _look_up(known: NDArray[Any], keys: NDArray[Any], size: int) -> NDArray[Any]:
    """The place of each key among the sorted `known`, from 1, or else 0. All keys are below `size`."""
    table = _SCRATCH.table
    if size > len(table) or len(known) > np.iinfo(table.dtype).max:
        places = known.searchsorted(keys, side="right")
        return np.where(np.append(-1, known)[places] == keys, places, 0)
    slots = known.astype(np.intp)
    try:
        table[slots] = np.arange(1, len(known) + 1, dtype=table.dtype)
        return table.take(keys, mode="clip")  # nothing is clipped, but this mode is the fastest
    finally:
        table[slots] = 0
