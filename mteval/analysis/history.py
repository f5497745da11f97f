"""Versions of an engine over several runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

import numpy as np

from mteval.analysis.alignment import Alignment, Shift
from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.significance import LEVEL, holm
from mteval.analysis.summary import Summary, SystemSummary
from mteval.run.model import Run
from mteval.testset.spellings import matching_name

Direction: TypeAlias = Literal["better", "worse", "same"]  # `same` unless the difference is significant


@dataclass(frozen=True)
class Step:
    """From one version to a later one on the series' measure, where both can be scored on the same sentences."""

    difference: float
    p: float
    direction: Direction


@dataclass(frozen=True)
class Version:
    run: int  # its position among the runs
    system: SystemSummary
    change: float | None  # in the checkpoint score or accuracy since the version before, on what both decided
    p: float | None
    measure: str | None  # the series' measure, if this version has it
    step: Step | None


@dataclass(frozen=True)
class Move:
    group: GrammarItem
    shift: Shift
    p_corrected: float  # for having tested every grammar item that moved

    @property
    def direction(self) -> Direction:
        return _direction(self.shift, self.p_corrected)


@dataclass(frozen=True)
class Change:
    """From an earlier version to the latest."""

    since: int  # its position among the runs
    step: Step | None
    moved: tuple[Move, ...]  # the surest drop first, and the surest gain last


@dataclass(frozen=True)
class Series:
    name: str
    measure: str | None  # what the latest version is ranked on
    versions: tuple[Version, ...]
    changes: tuple[Change, ...]  # since the first version, and if there are more than two, since the one before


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
                if run == position or not alike[run]:
                    continue
                if single or matching_name(last.name, runs[position].systems) == system.name:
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
    latest, changes = versions[-1], []
    for earlier in [versions[0], *versions[1:-1][-1:]]:
        alignment, names = aligned(earlier.run, latest.run), (earlier.system.name, latest.system.name)
        shift = alignment.shift(latest.measure, *names) if latest.measure and earlier.measure else None
        changes.append(Change(earlier.run, _step(shift), _moved(alignment, *names)))
    name = " → ".join(dict.fromkeys([versions[0].system.name, latest.system.name]))
    return Series(name, measure, tuple(versions), tuple(changes))


def _moved(alignment: Alignment, old: str, new: str) -> tuple[Move, ...]:
    outcomes, shifts = alignment.outcomes[1], {}
    for group, columns in outcomes.by_grammar_item.items():
        shift = alignment.outcome_shift(old, new, np.isin(np.arange(len(outcomes.keys)), columns))
        if shift and shift.difference:
            shifts[group] = shift
    moves = map(Move, shifts, shifts.values(), holm([shift.p for shift in shifts.values()]))
    return tuple(sorted(moves, key=lambda m: (m.shift.p - 2 if m.shift.worse else 2 - m.shift.p, m.shift.difference)))


def _step(shift: Shift | None) -> Step | None:
    return Step(shift.difference, shift.p, _direction(shift, shift.p)) if shift else None


def _direction(shift: Shift, p: float) -> Direction:
    return "same" if p >= LEVEL else "worse" if shift.worse else "better"


def _same_task(alignment: Alignment) -> bool:
    """The same target language, and mostly the same sentences."""
    old, new = alignment.old.testset, alignment.new.testset
    paired = [(earlier, new.item(id)) for id, earlier in alignment.items.items()]
    if old.languages.target and new.languages.target:
        shared = len(paired) if old.languages.target == new.languages.target else 0
    else:  # only the references can tell the languages apart
        shared = sum(earlier.references[:1] == item.references[:1] for earlier, item in paired)
    return 2 * shared >= min(len(old.items), len(new.items))
