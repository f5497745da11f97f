"""Paired tests, bootstrap intervals, and the correction for making many tests."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.outcomes import UNDECIDED
from mteval.analysis.shares import Interval
from mteval.metrics.model import Floats, Integers, Metric

LEVEL = 0.05
SHUFFLES = 2000
RESAMPLES = 1000
_MOST_BLOCKS = 2000
_BATCH_NUMBERS = 200_000
_EXACT_IN_SINGLE_PRECISION = 2**24


def paired_outcomes(first: NDArray[np.int8], second: NDArray[np.int8], items: Integers) -> tuple[float | None, float]:
    """The difference in score on what is decided for both, and its exact two-sided p.

    Each item's whole difference changes sign together. With one checkpoint an item, this is McNemar's exact test.
    """
    both = (first != UNDECIDED) & (second != UNDECIDED)
    if not both.any():
        return None, 1.0
    differences = np.bincount(items[both], first[both] - second[both]).astype(np.int64)
    return float(differences.sum() / both.sum()), _sign_flip_p(differences)


def _sign_flip_p(differences: Integers) -> float:
    sizes = np.abs(differences)
    against = min(int(sizes[differences > 0].sum()), int(sizes[differences < 0].sum()))
    if 2 * against == sizes.sum():
        return 1.0
    # The distribution of the total that falls on one side, built up from one binomial for each size of difference.
    chances, lowest = np.ones(1), 0
    for size, count in enumerate(np.bincount(sizes)):
        if size and count:
            steps = np.log(np.arange(count, 0, -1) / np.arange(1, count + 1))
            binomial = np.exp(np.concatenate([[0], np.cumsum(steps)]) - count * math.log(2))
            kept = np.flatnonzero(binomial > 1e-300)
            spread = np.zeros((len(kept) - 1) * size + 1)
            spread[::size] = binomial[kept]
            chances, lowest = np.convolve(chances, spread), lowest + int(kept[0]) * size
    return min(1.0, 2 * float(chances[: max(0, against - lowest + 1)].sum()))


class Draws:
    """One seeded set of random draws, which serves every metric and every pair of systems."""

    def __init__(self, segments: int, seed: int) -> None:
        self.blocks, self._seed = min(segments, _MOST_BLOCKS), seed

    @cached_property
    def swaps(self) -> NDArray[np.uint8]:
        return np.random.default_rng([self._seed, 0]).integers(0, 2, (SHUFFLES, self.blocks), np.uint8)

    @cached_property
    def counts(self) -> NDArray[np.uint16]:
        chance, counts = np.random.default_rng([self._seed, 1]), np.empty((RESAMPLES, self.blocks), np.uint16)
        for rows in _batches(counts):
            drawn = chance.integers(0, self.blocks, counts[rows].shape)
            drawn += np.arange(len(drawn))[:, None] * self.blocks
            counts[rows] = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        return counts


def _batches(draws: NDArray[Any]) -> Iterator[slice]:
    """A few rows at a time: mapping fresh memory for them all would cost more than the arithmetic."""
    rows = _BATCH_NUMBERS // max(draws.shape[1], 1)
    return (slice(start, start + rows) for start in range(0, len(draws), rows))


class Resampled:
    """One metric's statistics (systems × segments × statistics), ready to be tested."""

    def __init__(self, metric: Metric, statistics: Floats, draws: Draws) -> None:
        self.metric, self._draws = metric, draws
        self._totals = statistics.sum(axis=1, dtype=float)
        # Dealing many segments into a fixed number of blocks keeps the variance of their sum, and bounds the work.
        self._blocks = np.zeros((len(statistics), draws.blocks, statistics.shape[2]))
        for start in range(0, statistics.shape[1], _MOST_BLOCKS):
            part = statistics[:, start : start + draws.blocks]
            self._blocks[:, : part.shape[1]] += part
        self.scores = metric.score(self._totals)

    @cached_property
    def _swapped(self) -> Floats:
        return self._sums(self._draws.swaps)

    def _sums(self, draws: NDArray[Any]) -> Floats:
        """Systems × draws × statistics. In memory the draws come last, as the formulas want them."""
        systems, blocks, width = self._blocks.shape
        columns = self._blocks.transpose(0, 2, 1).reshape(-1, blocks)
        if np.abs(columns).max() * blocks < _EXACT_IN_SINGLE_PRECISION and (columns == np.floor(columns)).all():
            columns = columns.astype(np.float32)  # twice as fast
        sums = np.empty((len(columns), len(draws)))
        for rows in _batches(draws):
            sums[:, rows] = columns @ draws[rows].astype(columns.dtype).T
        return sums.reshape(systems, width, -1).transpose(0, 2, 1)

    def intervals(self) -> list[Interval | None]:
        """Percentile bootstrap. One segment gives no idea of the spread."""
        if self._draws.blocks < 2:
            return [None] * len(self.scores)
        intervals: list[Interval | None] = []
        for scores in map(self.metric.score, self._sums(self._draws.counts)):
            ordered = np.sort(scores[np.isfinite(scores)])
            tail = int(len(ordered) * LEVEL / 2)
            intervals.append((float(ordered[tail]), float(ordered[-1 - tail])) if len(ordered) else None)
        return intervals

    def p(self, first: int, second: int) -> float:
        """Approximate randomisation: how often swapping the two systems' segments gives as large a difference."""
        observed = abs(float(self.scores[first] - self.scores[second]))
        if not observed > 1e-12:
            return 1.0
        moved = self._swapped[second] - self._swapped[first]
        chance = self.metric.score(self._totals[first] + moved) - self.metric.score(self._totals[second] - moved)
        as_large = int((~(np.abs(chance) < observed * (1 - 1e-9))).sum())
        if as_large:
            return (as_large + 1) / (SHUFFLES + 1)
        # Counting cannot go below 1 / SHUFFLES, which a correction for many pairs could never call significant.
        spread = math.sqrt(2 * float(np.mean(chance**2)))
        return min(1 / (SHUFFLES + 1), math.erfc(observed / spread) if spread else 1.0)


def holm(ps: Sequence[float]) -> list[float]:
    corrected, highest = [0.0] * len(ps), 0.0
    for done, position in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        corrected[position] = highest = max(highest, min(1.0, ps[position] * (len(ps) - done)))
    return corrected
