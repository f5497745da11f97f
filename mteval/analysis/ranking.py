"""Every pair of systems compared, ranks that tie, and the conclusion to draw."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from mteval.analysis.outcomes import Outcomes
from mteval.analysis.significance import LEVEL, Resampled, holm, paired_outcomes


@dataclass(frozen=True)
class Comparison:
    a: str
    b: str
    measure: str
    difference: float | None  # a minus b
    p: float
    p_corrected: float
    better: str | None  # only where the corrected p is significant


@dataclass(frozen=True)
class Preference:
    """A measure that significantly prefers one system to another."""

    measure: str
    system: str
    to: str


@dataclass(frozen=True)
class Conclusion:
    kind: Literal["nothing", "single", "lead", "close", "disagree"]
    measure: str | None = None
    leader: str | None = None
    runner_up: str | None = None
    p_corrected: float | None = None  # of the leader against the runner-up
    tied: tuple[str, ...] = ()  # the systems that the leader does not significantly beat
    preferences: tuple[Preference, ...] = ()  # what other measures say, where the matter is open


def compare_outcomes(outcomes: Outcomes) -> list[Comparison]:
    tests = [paired_outcomes(a, b, outcomes.items) for a, b in combinations(outcomes.values, 2)]
    return corrected(outcomes.measure, outcomes.systems, tests)


def compare_metric(systems: Sequence[str], resampled: Resampled) -> list[Comparison]:
    tests = []
    for a, b in combinations(range(len(systems)), 2):
        difference = float(resampled.scores[a] - resampled.scores[b])
        tests.append((None if math.isnan(difference) else difference, resampled.p(a, b)))
    return corrected(resampled.metric.name, systems, tests, resampled.metric.lower_is_better)


def corrected(
    measure: str, systems: Sequence[str], tests: Sequence[tuple[float | None, float]], lower_is_better: bool = False
) -> list[Comparison]:
    """Each measure's pairs are one family of tests."""
    comparisons = []
    for (a, b), (difference, p), adjusted in zip(
        combinations(systems, 2), tests, holm([p for _, p in tests]), strict=True
    ):
        ahead = a if ((difference or 0) > 0) != lower_is_better else b
        comparisons.append(Comparison(a, b, measure, difference, p, adjusted, ahead if adjusted < LEVEL else None))
    return comparisons


def _wins(comparisons: Sequence[Comparison]) -> list[Preference]:
    return [Preference(c.measure, c.better, c.b if c.better == c.a else c.a) for c in comparisons if c.better]


def ranks(
    measure: str, scores: Mapping[str, float | None], comparisons: Sequence[Comparison], lower_is_better: bool = False
) -> dict[str, int]:
    """Best first. A system shares the rank of the one above, unless the first of that rank significantly beats it."""
    sign = 1 if lower_is_better else -1
    order = sorted((name for name in scores if scores[name] is not None), key=lambda name: sign * (scores[name] or 0))
    wins = {(win.system, win.to) for win in _wins(comparisons) if win.measure == measure}
    ranked: dict[str, int] = {}
    first = 0
    for position, system in enumerate(order):
        # A system that cannot be told from the first of a rank keeps those above it in that rank too.
        if all((order[first], lower) in wins for lower in order[position:]):
            first = position
        ranked[system] = first + 1
    return ranked


def conclude(measure: str | None, ranked: Mapping[str, int], comparisons: Sequence[Comparison]) -> Conclusion:
    if measure is None or not ranked:
        return Conclusion("nothing")
    leader, *rest = ranked
    if not rest:
        return Conclusion("single", measure, leader)
    p = next(c.p_corrected for c in comparisons if c.measure == measure and {c.a, c.b} == {leader, rest[0]})
    wins = _wins(comparisons)
    tied = tuple(system for system in rest if ranked[system] == 1)
    for rival in rest:
        between = [win for win in wins if {win.system, win.to} == {leader, rival}]
        if len({win.system for win in between}) == 2:
            return Conclusion("disagree", measure, leader, rest[0], p, tied, tuple(between))
    if tied:
        between = [win for win in wins if {win.system, win.to} == {leader, rest[0]} and win.measure != measure]
        return Conclusion("close", measure, leader, rest[0], p, tied, tuple(between))
    return Conclusion("lead", measure, leader, rest[0], p)
