"""Translations that stand on an open item's line, but may be of a sealed item.

A warning about slipped lines must be sure of itself. This need not be: a wrong guess only hides an open translation.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from mteval.analysis.outcomes import Mask
from mteval.metrics.model import Floats

_GRAM_BYTES = 6  # of UTF-8: two Han characters or six Latin letters, so no script needs words of its own
_SLOTS = 4_194_301
_COMMON = 400  # a gram that more items share tells none of them apart, and would make the work quadratic
_BATCH = 200
_MARGIN = 0.05  # of a cosine
_ALONE = 0.2  # the margin for a line whose neighbours are in place
_WINDOW = 7
_FARTHEST = 12
_UNRELATED = 0.35  # the mean error of a length, as a logarithm, from which it may be mere chance


def by_wording(texts: Sequence[str], anchors: Sequence[str], sealed: Mask) -> Mask:
    """Lines that read like another item's anchor, lie among such lines, or run on into a sealed neighbour."""
    given, expected = _grams(texts), _grams(anchors)
    uses = np.bincount(expected.indices, minlength=_SLOTS)
    for grams in (given, expected):
        shared_by = uses[grams.indices]
        grams.data = np.where(shared_by > _COMMON, 0, np.log1p(len(anchors) / np.maximum(shared_by, 1)))
        grams.eliminate_zeros()
    given, expected = _unit(given), _unit(expected)
    in_place = _dot(given, expected)
    as_sealed, as_open = (_closest(given, expected[np.flatnonzero(part)]) for part in (sealed, ~sealed))
    best = np.maximum(as_sealed, as_open)
    slipped = _near(_near(best > 1.5 * in_place + _MARGIN) > _WINDOW // 2, 2 * _WINDOW + 1) > 0
    strays = slipped | (as_sealed > np.minimum(in_place + _ALONE, 2 * in_place + _MARGIN))
    for step in (-1, 1):
        neighbours = np.roll(np.arange(len(texts)), step)
        strays |= sealed[neighbours] & (_dot(given, _unit(expected + expected[neighbours])) > in_place + _MARGIN / 2)
    return np.asarray(strays)


def by_length(texts: Sequence[str], sources: Sequence[str]) -> Mask:
    """Stretches whose lengths follow the sources a fixed distance away, or not at all. It needs no references."""
    given, expected = (np.log([len(text) + 5 for text in side]) for side in (texts, sources))
    given -= np.median(given) - np.median(expected)
    window = 2 * _WINDOW + 1

    def misfit(offset: int) -> Floats:
        # Capped, so that one empty or endless line does not stand for its whole stretch.
        return _near(np.minimum(np.abs(given - np.roll(expected, offset)), 1.5), window) / window

    elsewhere = np.array([misfit(offset) for offset in range(-_FARTHEST, _FARTHEST + 1) if offset])
    slipped = misfit(0) > 1.5 * elsewhere.min(axis=0) + _MARGIN
    unrelated = misfit(0) > np.maximum(_UNRELATED, 0.8 * np.median(elsewhere, axis=0))
    return _near(slipped | unrelated, 2 * window + 1) > 0


def _near(values: Mask | Floats, window: int = _WINDOW) -> Floats:
    """The sum over the window round each line."""
    return np.asarray(np.convolve(values, np.ones(window))[window // 2 :][: len(values)], float)


def _grams(texts: Sequence[str]) -> sparse.csr_array:
    slots = []
    for text in texts:
        data = np.frombuffer(f" {text.casefold()} ".encode(errors="replace").ljust(_GRAM_BYTES), np.uint8)
        grams = np.correlate(data.astype(np.int64), 256 ** np.arange(_GRAM_BYTES))
        starts_character = data[: len(grams)] >> 6 != 2
        slots.append(np.unique(grams[starts_character] % _SLOTS) if text else grams[:0])
    ends = np.cumsum([0, *map(len, slots)])
    return sparse.csr_array((np.ones(ends[-1]), np.concatenate(slots), ends), (len(texts), _SLOTS))


def _unit(vectors: sparse.csr_array) -> sparse.csr_array:
    vectors.data /= np.repeat(np.sqrt(_dot(vectors, vectors)), np.diff(vectors.indptr))
    return vectors


def _dot(first: sparse.csr_array, second: sparse.csr_array) -> Floats:
    return np.asarray(first.multiply(second).sum(axis=1), float)


def _closest(given: sparse.csr_array, expected: sparse.csr_array) -> Floats:
    if not expected.shape[0]:
        return np.zeros(given.shape[0])
    columns, starts = expected.T.tocsr(), range(0, given.shape[0], _BATCH)
    return np.concatenate([(given[n : n + _BATCH] @ columns).max(axis=1).toarray().ravel() for n in starts])
