"""The result of measuring: numbers that add up over segments."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Measurements:
    """For each metric, an array of systems × segments × statistics. Any sum over segments gives a score."""

    statistics: Mapping[str, Floats] = field(default_factory=dict)
    positions: Integers = field(default_factory=lambda: np.zeros(0, np.int64))  # the items that have a reference
    signatures: Mapping[str, str] = field(default_factory=dict)
