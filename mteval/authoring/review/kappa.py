"""A rater's agreement with the checkers so far."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mteval.analysis.agreement import kappa
from mteval.analysis.shares import Interval


@dataclass(frozen=True)
class Running:
    answers: int
    agreement: float | None
    kappa: float | None
    interval: Interval | None


def running_kappa(pairs: Sequence[tuple[bool, bool, int]]) -> Running:
    """From two verdicts on each text and the number of systems that give it, by which reports weigh it too."""
    cells: Counter[tuple[bool, bool]] = Counter()
    for checkers, raters, systems in pairs:
        cells[checkers, raters] += systems
    overall = kappa(cells[True, True], cells[True, False], cells[False, True], cells[False, False])
    if overall.kappa is None or overall.interval is None:
        return Running(len(pairs), overall.agreement, None, None)
    # One answer that counts three times is not three answers: widen the interval to Kish's effective sample size.
    design_effect = sum(systems**2 for _, _, systems in pairs) / overall.n
    reach = max(abs(end - overall.kappa) for end in overall.interval) * math.sqrt(design_effect)
    interval = max(-1.0, overall.kappa - reach), min(1.0, overall.kappa + reach)
    return Running(len(pairs), overall.agreement, overall.kappa, interval)
