"""Shares of yes, with 95% intervals that allow for an item's checkpoints passing or failing together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from mteval.analysis.outcomes import NO, UNDECIDED, YES, Mask, Outcomes
from mteval.metrics.model import Integers

Z = 1.959964
Interval: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Share:
    yes: int
    no: int
    undecided: int
    score: float | None
    coverage: float | None
    interval: Interval | None


def share(outcomes: Outcomes, system: str, columns: Integers | Mask | None = None, weighted: bool = False) -> Share:
    chosen = slice(None) if columns is None else columns
    values, items = outcomes.of(system)[chosen], outcomes.items[chosen]
    yes, no = int((values == YES).sum()), int((values == NO).sum())
    coverage = (yes + no) / len(values) if len(values) else None
    weights = (values != UNDECIDED) * (outcomes.weights[chosen] if weighted else 1.0)
    if not (total := float(weights.sum())):
        return Share(yes, no, len(values) - yes - no, None, coverage, None)
    starts = np.flatnonzero(np.diff(items, prepend=-1))
    passed, asked = np.add.reduceat(weights * (values == YES), starts), np.add.reduceat(weights, starts)
    score = min(1.0, float(passed.sum()) / total)
    # As many independent checkpoints as would vary this much; where nothing varies, an item counts once.
    variance = float(((passed - score * asked) ** 2).sum()) / total**2
    size = score * (1 - score) / variance if variance > 1e-15 else total**2 / float((asked**2).sum())
    return Share(yes, no, len(values) - yes - no, score, coverage, wilson(score, min(size, yes + no)))


def wilson(score: float, size: float) -> Interval:
    centre, spread = score + Z**2 / (2 * size), Z * math.sqrt(score * (1 - score) / size + Z**2 / (4 * size**2))
    low, high = ((centre + sign * spread) / (1 + Z**2 / size) for sign in (-1, 1))
    return min(score, max(0.0, low)), max(score, min(1.0, high))


def macro(shares: Sequence[Share]) -> tuple[float | None, Interval | None]:
    """The mean of the groups that have anything decided. Their intervals' arms add in squares (MOVER)."""
    decided = [(s.score, *s.interval) for s in shares if s.score is not None and s.interval]
    if not decided:
        return None, None
    mean = sum(score for score, _, _ in decided) / len(decided)
    down = math.hypot(*(score - low for score, low, _ in decided)) / len(decided)
    up = math.hypot(*(high - score for score, _, high in decided)) / len(decided)
    return mean, (max(0.0, mean - down), min(1.0, mean + up))


def gap(first: Share, second: Share) -> tuple[float | None, Interval | None]:
    """How far the first of two independent shares lies above the second (Newcombe's interval)."""
    if first.score is None or second.score is None or not first.interval or not second.interval:
        return None, None
    difference = first.score - second.score
    down = math.hypot(first.score - first.interval[0], second.interval[1] - second.score)
    up = math.hypot(first.interval[1] - first.score, second.score - second.interval[0])
    return difference, (difference - down, difference + up)
