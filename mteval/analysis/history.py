"""Versions of an engine over several runs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from mteval.analysis.alignment import Alignment, Shift
from mteval.analysis.outcomes import GrammarItem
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
    moved: tuple[tuple[GrammarItem, Shift], ...]  # in the latest step, the largest drop first


def history(runs: Sequence[Run], summaries: Sequence[Summary]) -> tuple[Series, ...]:
    """Systems are followed by name, or directly where each run has one, through the runs of one test set."""
    aligned = cache(lambda old, new: Alignment(runs[old], runs[new]))
    single = all(len(run.systems) == 1 for run in runs)
    lines: list[list[tuple[int, SystemSummary]]] = []
    for position, summary in enumerate(summaries):
        alike = [_same_task(aligned(earlier, position)) for earlier in range(position)]
        for system in summary.systems:
            for line in lines:
                run, last = line[-1]
                if run != position and alike[run] and (single or last.name == system.name):
                    line.append((position, system))
                    break
            else:
                lines.append([(position, system)])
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
    (before, old), (latest, new) = line[-2:]
    moved = sorted(_moved(aligned(before, latest), old.name, new.name), key=lambda entry: entry[1].difference)
    return Series(" → ".join(dict.fromkeys([line[0][1].name, new.name])), measure, tuple(versions), tuple(moved))


def _moved(alignment: Alignment, old: str, new: str) -> Iterator[tuple[GrammarItem, Shift]]:
    outcomes = alignment.outcomes[1]
    for group, columns in outcomes.by_grammar_item.items():
        shift = alignment.outcome_shift(old, new, np.isin(np.arange(len(outcomes.keys)), columns))
        if shift and shift.difference:
            yield group, shift


def _step(shift: Shift | None) -> Step | None:
    if shift is None:
        return None
    return Step(shift.difference, shift.p, "same" if shift.p >= LEVEL else "worse" if shift.worse else "better")


def _same_task(alignment: Alignment) -> bool:
    """The same target language, and mostly the same sentences."""
    old, new = alignment.old.testset, alignment.new.testset
    paired = [(earlier, new.item(id)) for id, earlier in alignment.items.items()]
    if old.languages.target and new.languages.target:
        shared = len(paired) if old.languages.target == new.languages.target else 0
    else:  # only the references can tell the languages apart
        shared = sum(earlier.references[:1] == item.references[:1] for earlier, item in paired)
    return 2 * shared >= min(len(old.items), len(new.items))
