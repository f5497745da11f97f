"""Versions of an engine over several runs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mteval.analysis.outcomes import Outcomes, ranked_outcomes
from mteval.analysis.significance import paired_outcomes
from mteval.analysis.summary import Summary, SystemSummary
from mteval.run.model import Run


@dataclass(frozen=True)
class Version:
    run: int  # its position among the runs
    system: SystemSummary
    change: float | None  # in the ranked score since the version before, on what both decided
    p: float | None


@dataclass(frozen=True)
class Series:
    name: str
    versions: tuple[Version, ...]


def history(runs: Sequence[Run], summaries: Sequence[Summary]) -> tuple[Series, ...]:
    """Systems are followed by name, or directly where each run has one, through the runs of one test set."""
    single = all(len(run.systems) == 1 for run in runs)
    outcomes = [ranked_outcomes(run) for run in runs]
    lines: list[list[Version]] = []
    for position, summary in enumerate(summaries):
        for system in summary.systems:
            for line in lines:
                last = line[-1]
                same = single or last.system.name == system.name
                if same and last.run != position and _same_task(runs[last.run], runs[position]):
                    change = _change(outcomes[position], system.name, outcomes[last.run], last.system.name)
                    line.append(Version(position, system, *change))
                    break
            else:
                lines.append([Version(position, system, None, None)])
    return tuple(
        Series(" → ".join(dict.fromkeys([line[0].system.name, line[-1].system.name])), tuple(line))
        for line in lines
        if len(line) > 1
    )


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
