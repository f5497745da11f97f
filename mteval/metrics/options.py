"""What to measure, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from mteval.errors import MtevalError
from mteval.metrics.catalogue import METRICS, parse_metrics
from mteval.metrics.model import Metric


@dataclass(frozen=True)
class MeasureOptions:
    """Wrong ones are refused as they are made, before any work."""

    metrics: str | Sequence[str] | None = None  # as the user gave them; None for the default ones
    jobs: int | None = None  # processes; by default, one for each core if there is enough work
    scheduler: str | None = None  # the address of a Dask cluster to use instead. Neither changes a figure.

    def __post_init__(self) -> None:
        parse_metrics(self.metrics)
        if self.jobs is not None and self.jobs < 1:
            raise MtevalError(f"The number of jobs must be 1 or more, not {self.jobs}. Leave it out to use every core.")

    @property
    def chosen(self) -> dict[str, Metric]:
        return {name: METRICS[name] for name in parse_metrics(self.metrics)}
