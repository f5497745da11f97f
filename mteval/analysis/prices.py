"""The cheapest system that is not significantly worse than the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mteval.analysis.ranking import Comparison


@dataclass(frozen=True)
class Cheapest:
    measure: str
    best: str
    system: str | None  # None where every system that has a price is significantly worse than the best
    p_corrected: float | None  # of that system against the best, unless it is the best


def against(best: str, measure: str, comparisons: Sequence[Comparison]) -> dict[str, Comparison]:
    """Each other system's test against this one. A pair that has nothing in common has had none."""
    tests = (test for test in comparisons if test.measure == measure and test.difference is not None)
    return {test.b if test.a == best else test.a: test for test in tests if best in (test.a, test.b)}


def cheapest(
    measure: str, order: Sequence[str], comparisons: Sequence[Comparison], costs: Mapping[str, float]
) -> Cheapest:
    """`order` is best first, so of two at one price the better is named."""
    best = order[0]
    tests = against(best, measure, comparisons)
    as_good = [name for name in order if name == best or (name in tests and tests[name].better != best)]
    system = min((name for name in as_good if name in costs), key=costs.__getitem__, default=None)
    return Cheapest(measure, best, system, tests[system].p_corrected if system in tests else None)
