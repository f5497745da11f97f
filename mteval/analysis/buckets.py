"""Every score for each domain, document or length, and each system's test against the leader there."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mteval.analysis.outcomes import Outcomes
from mteval.analysis.ranking import Comparison, Conclusion
from mteval.analysis.sealing import Seal
from mteval.analysis.shares import Interval, Share, share
from mteval.analysis.significance import LEVEL, Draws, Resampled, holm, paired_outcomes
from mteval.metrics.model import Integers
from mteval.run.grouping import LENGTH, buckets_of
from mteval.run.model import Run

SEALED = "(sealed)"
_LABEL_CHARACTERS = 40


@dataclass(frozen=True)
class Bucket:
    """One system's figures on some of the items."""

    by: str
    name: str
    items: int
    checkpoints: Share
    metrics: dict[str, float | None]
    intervals: dict[str, Interval | None]


@dataclass(frozen=True)
class BucketComparison(Comparison):
    """`a` is the leader on the whole set. A measure's tests, over all buckets and systems, are one family."""

    by: str
    name: str


def members(run: Run, seal: Seal) -> Iterator[tuple[str, str, Integers]]:
    """Each bucket's column, name and items. A label that may be the text of a sealed item is not shown."""
    for by in run.by:
        hidden = []
        for name, positions in buckets_of(run.testset, by).items():
            only_sealed = all(run.testset.items[position].id in seal.items for position in positions)
            telling = len(positions) == 1 or len(name.encode()) > _LABEL_CHARACTERS
            if by != LENGTH and ((only_sealed and telling) or seal.secrets.quoted_in(name)):
                hidden += positions
            else:
                yield by, name, np.array(positions)
        if hidden:
            yield by, SEALED, np.sort(hidden)


def bucket_scores(
    run: Run, seal: Seal, outcomes: Outcomes, leader: str
) -> tuple[dict[str, tuple[Bucket, ...]], tuple[BucketComparison, ...]]:
    buckets: dict[str, list[Bucket]] = {system: [] for system in run.systems}
    tests: dict[str, list[BucketComparison]] = {}
    measured, first = run.measurements, run.systems.index(leader)
    rivals = [(n, system) for n, system in enumerate(run.systems) if system != leader]
    for by, name, positions in members(run, seal):
        columns, rows = (np.flatnonzero(np.isin(items, positions)) for items in (outcomes.items, measured.positions))
        draws = Draws(len(rows), run.seed)
        metrics = {
            m: Resampled(metric, measured.statistics[m][:, rows], draws) for m, metric in measured.metrics.items()
        }
        intervals = {m: resampled.intervals() for m, resampled in metrics.items()}
        for n, system in enumerate(run.systems):
            scores = {m: _number(resampled.scores[n]) for m, resampled in metrics.items()}
            spans = {m: of_systems[n] for m, of_systems in intervals.items()}
            buckets[system].append(Bucket(by, name, len(positions), share(outcomes, system, columns), scores, spans))
        for n, rival in rivals:
            values = outcomes.values[:, columns]
            results = {str(outcomes.measure): paired_outcomes(values[first], values[n], outcomes.items[columns])}
            results |= {m: (_number(r.scores[first] - r.scores[n]), r.p(first, n)) for m, r in metrics.items()}
            for measure, (difference, p) in results.items():
                if difference is not None:
                    test = BucketComparison(leader, rival, measure, difference, p, p, None, by, name)
                    tests.setdefault(measure, []).append(test)
    return {system: tuple(each) for system, each in buckets.items()}, tuple(_corrected(run, tests))


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def _corrected(run: Run, tests: Mapping[str, Sequence[BucketComparison]]) -> Iterator[BucketComparison]:
    for measure, family in tests.items():
        falling = measure in run.measurements.metrics and run.measurements.metrics[measure].lower_is_better
        for test, p in zip(family, holm([test.p for test in family]), strict=True):
            ahead = test.a if ((test.difference or 0) > 0) != falling else test.b
            yield replace(test, p_corrected=p, better=ahead if p < LEVEL else None)


def notable(tests: Sequence[BucketComparison], conclusion: Conclusion) -> list[BucketComparison]:
    """What a conclusion should add: where the leader is beaten, and where it beats the runner-up if not everywhere."""
    on_measure = [test for test in tests if test.measure == conclusion.measure]
    against = [test for test in on_measure if test.b == conclusion.runner_up]
    uneven = {test.by for test in against if test.better != test.a}
    upsets = [test for test in on_measure if test.better == test.b]
    leads = [test for test in against if test.better == test.a and test.by in uneven]
    return [*upsets, *leads]
