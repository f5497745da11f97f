"""How far automatic verdicts agree with people's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mteval.checking.checker import Answer


@dataclass(frozen=True, slots=True)
class Figures:
    """Agreement and kappa are over the decided. What is undefined is None."""

    n: int
    decided: int
    coverage: float | None
    agreement: float | None
    kappa: float | None
    precision_yes: float | None
    precision_no: float | None


def figures(pairs: Iterable[tuple[Answer, bool]]) -> Figures:
    """From each automatic verdict and whether people passed that text."""
    counts = Counter(pairs)
    yes, no = counts["yes", True] + counts["yes", False], counts["no", True] + counts["no", False]
    decided, right = yes + no, counts["yes", True] + counts["no", False]
    passed = counts["yes", True] + counts["no", True]
    by_chance = yes * passed + no * (decided - passed)
    return Figures(
        counts.total(),
        decided,
        _share(decided, counts.total()),
        _share(right, decided),
        _share(right * decided - by_chance, decided * decided - by_chance),
        _share(counts["yes", True], yes),
        _share(counts["no", False], no),
    )


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
