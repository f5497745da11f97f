"""Versions of an engine over several runs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mteval.analysis.outcomes import Outcomes, ranked_outcomes
from mteval.analysis.significance import LEVEL, Draws, Resampled, paired_outcomes
from mteval.analysis.summary import Summary, SystemSummary
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.run.model import Run


@dataclass(frozen=True)
class Step:
    """From one version to the next on the series' measure, where both can be scored on the same sentences."""

    difference: float
    p: float
    direction: Literal["better", "worse", "same"]  # `same` unless the difference is significant


@dataclass(frozen=True)
class Version:
    run: int  # its position among the runs
    system: SystemSummary
    change: float | None  # in the checkpoint score or accuracy since the version before, on what both decided
    p: float | None
    measure: str | None  # the series' measure, if this version has it
    step: Step | None


@dataclass(frozen=True)
class Series:
    name: str
    measure: str | None  # what the latest version is ranked on
    versions: tuple[Version, ...]


def history(runs: Sequence[Run], summaries: Sequence[Summary]) -> tuple[Series, ...]:
    """Systems are followed by name, or directly where each run has one, through the runs of one test set."""
    single = all(len(run.systems) == 1 for run in runs)
    lines: list[list[tuple[int, SystemSummary]]] = []
    for position, summary in enumerate(summaries):
        alike = [_same_task(earlier, runs[position]) for earlier in runs[:position]]
        for system in summary.systems:
            for line in lines:
                run, last = line[-1]
                if run != position and alike[run] and (single or last.name == system.name):
                    line.append((position, system))
                    break
            else:
                lines.append([(position, system)])
    outcomes = [ranked_outcomes(run) for run in runs]
    return tuple(
        _series(line, summaries[line[-1][0]].conclusion.measure, runs, outcomes) for line in lines if len(line) > 1
    )


def _series(
    line: Sequence[tuple[int, SystemSummary]], measure: str | None, runs: Sequence[Run], outcomes: Sequence[Outcomes]
) -> Series:
    versions: list[Version] = []
    for run, system in line:
        own = measure if measure in system.metrics or measure == outcomes[run].measure else None
        change = p = step = None
        if versions:
            last = versions[-1]
            change, p = tested = _change(outcomes[run], system.name, outcomes[last.run], last.system.name)
            if own and last.measure:
                if own in system.metrics:
                    tested = _metric_change(own, runs[run], system.name, runs[last.run], last.system.name)
                step = _step(own, *tested)
        versions.append(Version(run, system, change, p, own, step))
    return Series(" → ".join(dict.fromkeys([line[0][1].name, line[-1][1].name])), measure, tuple(versions))


def _step(measure: str, difference: float | None, p: float | None) -> Step | None:
    if difference is None or p is None:
        return None
    improved = (difference > 0) != (measure in LOWER_IS_BETTER)
    return Step(difference, p, "same" if p >= LEVEL else "better" if improved else "worse")


def _metric_change(metric: str, new: Run, system: str, old: Run, earlier: str) -> tuple[float | None, float | None]:
    """On the segments that have the same id and references in both runs, if both measured them in one way."""

    def segments(run: Run) -> dict[tuple[str, tuple[str, ...]], int]:
        items = (run.testset.items[position] for position in run.measurements.positions)
        return {(item.id, item.references): row for row, item in enumerate(items)}

    now, then = segments(new), segments(old)
    shared = [key for key in now if key in then]
    if not shared or new.measurements.signatures.get(metric) != old.measurements.signatures.get(metric):
        return None, None
    statistics = [
        run.measurements.statistics[metric][run.systems.index(name), [rows[key] for key in shared]]
        for run, name, rows in ((new, system, now), (old, earlier, then))
    ]
    resampled = Resampled(metric, np.stack(statistics), Draws(len(shared), new.seed))
    difference = float(resampled.scores[0] - resampled.scores[1])
    return (None, None) if math.isnan(difference) else (difference, resampled.p(0, 1))


def _same_task(first: Run, second: Run) -> bool:
    """The same pair of languages, and mostly the same sentences."""
    known, other = first.testset.languages.target, second.testset.languages.target
    sentences = [{(item.source, item.references[:1]) for item in run.testset.items} for run in (first, second)]
    shared = len(sentences[0] & sentences[1])
    return (known == other or not (known and other)) and 2 * shared >= min(map(len, sentences))


def _change(new: Outcomes, system: str, old: Outcomes, earlier: str) -> tuple[float | None, float | None]:
    before = {key: column for column, key in enumerate(old.keys)}
    columns = [(column, before[key]) for column, key in enumerate(new.keys) if key in before]
    if not columns or new.measure != old.measure:
        return None, None
    now, then = np.array(columns).T
    return paired_outcomes(new.of(system)[now], old.of(earlier)[then], new.items[now])
