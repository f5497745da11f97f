"""A metric, and the result of measuring: numbers that add up over segments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mteval.messages import Message

if TYPE_CHECKING:
    from mteval.metrics.settings import Settings
    from mteval.metrics.texts import Texts

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Statistics: TypeAlias = NDArray[Any]  # floats, or int16 where they are all small counts


@dataclass(frozen=True)
class Limit:
    """The longest text that a metric takes, in its own tokens."""

    tokens: int
    count: "Callable[[str, Settings], int]"


@dataclass(frozen=True, kw_only=True)
class Metric:
    """How the statistics of segments make a score, whoever made the statistics."""

    name: str  # in options, the JSON and a run's files
    label: str  # in reports, whatever their language
    lower_is_better: bool = False
    scale: int | None  # 100 for a percentage and 1 for a fraction, which an error rate may pass; None if it has none
    decimals: int
    formula: Callable[[Floats], Floats]  # from summed statistics, which are its first axis
    segment_formula: Callable[[Floats], Floats] | None = None  # where one segment is scored in another way
    precedence: int  # a set without checkpoints is ranked on the metric with the lowest
    weighed: bool = False  # by all references of the corpus, so that a change to one changes every segment
    caveat: Callable[[Floats, Sequence[str]], Message | None] | None = None  # from its statistics and the systems

    def shown(self, value: float) -> str:
        return f"{value:.{self.decimals}f}"

    def score(self, totals: Floats) -> Floats:
        """Scores for summed statistics of shape (..., k); nan where nothing was summed."""
        return _applied(self.formula, totals)

    def segment_scores(self, statistics: Floats) -> Floats:
        return _applied(self.segment_formula or self.formula, statistics)


@dataclass(frozen=True, kw_only=True)
class TextMetric(Metric):
    """One that mteval measures itself. catalogue.py lists them."""

    statistics: "Callable[[Texts], Floats]"  # systems × segments × statistics
    settings: "Callable[[Settings], str]"  # the signature, between the number of references and the version
    sacrebleu: bool = False  # whether the figure is sacrebleu's, whose version then signs it
    default: bool = True
    words: bool = True  # whether it reads the tokeniser's tokens
    limit: Limit | None = None
    microseconds: float = 0.0  # for each character, roughly, besides tokenising: to decide how to share out the work


def _applied(formula: Callable[[Floats], Floats], statistics: Floats) -> Floats:
    # With the statistics first, a formula runs over contiguous numbers, however many resamples there are.
    columns = np.ascontiguousarray(statistics.transpose(-1, *range(statistics.ndim - 1)), dtype=np.float64)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(formula(columns))


@dataclass(frozen=True, eq=False)
class Measurements:
    """For each metric, an array of systems × segments × statistics. Any sum over segments gives a score."""

    statistics: Mapping[str, Statistics] = field(default_factory=dict)
    positions: Integers = field(default_factory=lambda: np.zeros(0, np.int64))  # the items that are measured
    signatures: Mapping[str, str] = field(default_factory=dict)
    metrics: Mapping[str, Metric] = field(default_factory=dict)

    def caveats(self, systems: Sequence[str]) -> list[Message]:
        """Warnings of scores that do not mean what they seem to."""
        return [
            caveat
            for name, metric in self.metrics.items()
            if metric.caveat and (caveat := metric.caveat(self.statistics[name], systems))
        ]
