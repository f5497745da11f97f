"""How far automatic verdicts agree with people's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mteval.analysis.agreement import kappa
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
    cohens = kappa(counts["yes", True], counts["yes", False], counts["no", True], counts["no", False]).kappa
    return Figures(
        counts.total(),
        decided,
        _share(decided, counts.total()),
        _share(right, decided),
        None if cohens is None else round(cohens, 4),
        _share(counts["yes", True], yes),
        _share(counts["no", False], no),
    )


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
