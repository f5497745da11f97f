"""How far automatic verdicts agree with people's."""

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
    # It takes 80 MB, so it is imported only once fitting has given its memory back.
    from sklearn.metrics import accuracy_score, cohen_kappa_score, precision_score

    given = list(pairs)
    automatic = [verdict == "yes" for verdict, _ in given if verdict != "undecided"]
    human = [bool(passed) for verdict, passed in given if verdict != "undecided"]

    def precision(side: bool) -> float | None:
        return _rounded(precision_score(human, automatic, pos_label=side)) if side in automatic else None

    return Figures(
        len(given),
        len(automatic),
        _rounded(len(automatic) / len(given)) if given else None,
        _rounded(accuracy_score(human, automatic)) if automatic else None,
        _rounded(cohen_kappa_score(human, automatic)) if len({*human, *automatic}) == 2 else None,
        precision(True),
        precision(False),
    )


def _rounded(value: float) -> float:
    return round(float(value), 4)
