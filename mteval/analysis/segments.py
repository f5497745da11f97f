"""Each segment's scores, and the segments on which two systems differ most."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mteval.analysis.outcomes import UNDECIDED, YES, checkpoint_outcomes
from mteval.analysis.sealing import Seal
from mteval.metrics.model import Floats, Integers
from mteval.run.model import Run
from mteval.testset.model import Item


def segment_scores(run: Run) -> dict[str, Floats]:
    """For each measure, systems × items; nan where an item has no reference, or no decided checkpoint."""
    count, measured, scores = len(run.testset.items), run.measurements, {}
    if (outcomes := checkpoint_outcomes(run)).keys:
        passed, decided = (
            np.array([np.bincount(outcomes.items, row, count) for row in flags])
            for flags in (outcomes.values == YES, outcomes.values != UNDECIDED)
        )
        scores["checkpoints"] = np.divide(passed, decided, out=np.full(passed.shape, np.nan), where=decided > 0)
    for name, metric in measured.metrics.items():
        scores[name] = np.full((len(run.systems), count), np.nan)
        for row, statistics in zip(scores[name], measured.statistics[name], strict=True):
            row[measured.positions] = metric.segment_scores(statistics)
    return scores


def segment_table(run: Run) -> tuple[list[str], Iterator[list[str | float | None]]]:
    """A row for each system and item. It holds no text, so the sealed items have rows too."""
    scores = segment_scores(run)

    def rows() -> Iterator[list[str | float | None]]:
        for n, system in enumerate(run.systems):
            columns = [np.where(np.isnan(values[n]), np.array(None), values[n]).tolist() for values in scores.values()]
            yield from ([item.id, system, *cells] for item, *cells in zip(run.testset.items, *columns, strict=True))

    return ["id", "system", *scores], rows()


@dataclass(frozen=True, eq=False)
class OpenSegments:
    """The items that may be shown with every system's translation. Examples and word counts come from these alone."""

    positions: Integers  # in the whole test set
    items: Sequence[Item]
    translations: Mapping[str, Sequence[str]]
    measure: str | None  # the one that best tells two translations of a sentence apart
    scores: Mapping[str, Floats]  # each system's, on that measure
    lower_is_better: bool
    language: str | None

    def furthest_ahead(self, system: str, other: str) -> Integers:
        """The segments where `system` scores better than `other`, by how much."""
        lead = (self.scores[system] - self.scores[other]) * (-1 if self.lower_is_better else 1)
        ahead = np.flatnonzero(lead > 1e-9)
        return ahead[np.argsort(-lead[ahead], kind="stable")]

    def worst(self, system: str) -> Integers:
        scores = self.scores[system] * (-1 if self.lower_is_better else 1)
        return np.argsort(scores, kind="stable")[: np.count_nonzero(~np.isnan(scores))]


def open_segments(run: Run, seal: Seal) -> OpenSegments:
    hidden = seal.items | {id for _, id in seal.translations}
    kept = [position for position, item in enumerate(run.testset.items) if item.id not in hidden]
    scores, metrics = segment_scores(run), run.measurements.metrics
    measure = min(metrics, key=lambda name: metrics[name].precedence) if metrics else next(iter(scores), None)
    values = scores[measure][:, kept] if measure else np.full((len(run.systems), len(kept)), np.nan)
    return OpenSegments(
        np.array(kept, np.int64),
        [run.testset.items[position] for position in kept],
        {system: [texts[position] for position in kept] for system, texts in run.translations.items()},
        measure,
        dict(zip(run.systems, values, strict=True)),
        any(metric.lower_is_better for name, metric in metrics.items() if name == measure),
        run.testset.languages.target,
    )
