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
    for theirs, own, systems in pairs:
        cells[theirs, own] += systems
    found = kappa(cells[True, True], cells[True, False], cells[False, True], cells[False, False])
    if found.kappa is None or found.interval is None:
        return Running(len(pairs), found.agreement, None, None)
    # One answer that counts three times is not three answers: widen the interval to Kish's effective sample size.
    design_effect = sum(systems**2 for _, _, systems in pairs) / found.n
    reach = max(abs(end - found.kappa) for end in found.interval) * math.sqrt(design_effect)
    interval = max(-1.0, found.kappa - reach), min(1.0, found.kappa + reach)
    return Running(len(pairs), found.agreement, found.kappa, interval)
