"""When a loss is clear. docs/gate.md gives the reasons."""

from dataclasses import dataclass

import numpy as np

from mteval.analysis.outcomes import Mask
from mteval.analysis.significance import LEVEL, paired_outcomes
from mteval.metrics.model import Integers

FEWEST = 3
_BY_ITSELF = 0.02
COVERAGE_LOSS = 0.05
# Of a metric's old value. On a large set a test finds falls far too small to matter.
METRIC_LOSS = 0.01


@dataclass(frozen=True)
class Loss:
    """Of some good property, such as passing or being decided, among `size` checkpoints."""

    size: int
    had: int
    has: int
    p: float

    @property
    def net(self) -> int:
        return self.had - self.has

    def is_clear(self, tests: int = 1) -> bool:
        """Small groups go by the size of the loss, large ones by a test corrected for the number of groups."""
        large = self.net >= max(FEWEST, self.size / 4) and (self.net >= self.had / 2 or self.p < _BY_ITSELF)
        return large or (self.net > 0 and self.p * tests < LEVEL)


def loss(before: Mask, after: Mask, items: Integers) -> Loss:
    _, p = paired_outcomes(before.astype(np.int8), after.astype(np.int8), items)
    return Loss(len(before), int(before.sum()), int(after.sum()), p)
