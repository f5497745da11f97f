"""Versions of an engine over several runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from mteval.analysis.alignment import Alignment, Shift
from mteval.analysis.significance import LEVEL
from mteval.analysis.summary import Summary, SystemSummary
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
    aligned = cache(lambda old, new: Alignment(runs[old], runs[new]))
    return tuple(_series(line, summaries[line[-1][0]].conclusion.measure, aligned) for line in lines if len(line) > 1)


def _series(
    line: Sequence[tuple[int, SystemSummary]], measure: str | None, aligned: Callable[[int, int], Alignment]
) -> Series:
    versions: list[Version] = []
    for run, system in line:
        ranked_on = "accuracy" if system.agent else "checkpoints"
        measured = measure if measure in (*system.metrics, ranked_on) else None
        change = step = None
        if versions:
            last = versions[-1]
            alignment = aligned(last.run, run)
            change = alignment.shift(ranked_on, last.system.name, system.name)
            if measured and last.measure:
                step = _step(alignment.shift(measured, last.system.name, system.name))
        difference, p = (change.difference, change.p) if change else (None, None)
        versions.append(Version(run, system, difference, p, measured, step))
    return Series(" → ".join(dict.fromkeys([line[0][1].name, line[-1][1].name])), measure, tuple(versions))


def _step(shift: Shift | None) -> Step | None:
    if shift is None:
        return None
    return Step(shift.difference, shift.p, "same" if shift.p >= LEVEL else "worse" if shift.worse else "better")


def _same_task(first: Run, second: Run) -> bool:
    """The same pair of languages, and mostly the same sentences."""
    known, other = first.testset.languages.target, second.testset.languages.target
    sentences = [{(item.source, item.references[:1]) for item in run.testset.items} for run in (first, second)]
    shared = len(sentences[0] & sentences[1])
    return (known == other or not (known and other)) and 2 * shared >= min(map(len, sentences))
