"""What to measure, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from mteval.errors import MtevalError
from mteval.metrics.catalogue import METRICS, parse_metrics
from mteval.metrics.model import TextMetric
from mteval.metrics.tokenisers import check_tokeniser


@dataclass(frozen=True)
class MeasureOptions:
    """Wrong ones are refused as they are made, before any work."""

    metrics: str | Sequence[str] | None = None  # as the user gave them; None for the default ones
    jobs: int | None = None  # processes; by default, one for each core if there is enough work
    scheduler: str | None = None  # the address of a Dask cluster to use instead. Neither changes a figure.
    tokenize: str | None = None  # sacrebleu's name of a tokeniser, in place of the language's own
    lowercase: bool = False  # as in sacrebleu, this leaves chrF as it is
    chrf_lowercase: bool = False

    def __post_init__(self) -> None:
        parse_metrics(self.metrics)
        if self.tokenize is not None:
            check_tokeniser(self.tokenize)
        if self.jobs is not None and self.jobs < 1:
            raise MtevalError(f"The number of jobs must be 1 or more, not {self.jobs}. Leave it out to use every core.")

    @property
    def chosen(self) -> dict[str, TextMetric]:
        return {name: METRICS[name] for name in parse_metrics(self.metrics)}
