"""Adding outside scores to a run, and settling which way is better for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mteval.errors import MtevalError, suggestion
from mteval.files.table import TableSource
from mteval.messages import Message
from mteval.metrics.catalogue import METRICS
from mteval.metrics.model import Measurements
from mteval.metrics.outside import known_direction, sounds_like_faults, with_outside
from mteval.run.model import Run
from mteval.testset.model import TestSet
from mteval.testset.scores import OutsideScores, Scored, load_scores
from mteval.testset.spellings import matching_name

# What else stands beside the metrics in results, tables and floors.
_TAKEN = (
    *METRICS,
    *("checkpoints", "checkpoints_human", "accuracy", "adequacy", "fluency", "score", "coverage", "grammar_item"),
    *("statistics", "rank", "yes", "no", "undecided", "items", "by", "name"),
)
_CLEARLY = 0.1  # a correlation over segments. People's error counts follow chrF hardly more closely.
_STANDARD_ERRORS = 3


@dataclass(frozen=True)
class ScoreFiles:
    sources: Sequence[TableSource]
    lower_is_better: Sequence[str] = ()  # names of measures
    higher_is_better: Sequence[str] = ()


@dataclass(frozen=True)
class Outside:
    measures: Sequence[OutsideScores]
    stated: dict[str, bool]  # whether lower is better, where the user has said
    warnings: Sequence[Message]


def read_outside(
    files: ScoreFiles, testset: TestSet, translations: Mapping[str, Sequence[str]], encoding: str | None
) -> Outside:
    measures, warnings = load_scores(Scored(testset, translations), files.sources, _TAKEN, encoding)
    names, stated = [measure.name for measure in measures], dict[str, bool]()
    for lower, given in ((True, files.lower_is_better), (False, files.higher_is_better)):
        for typed in given:
            if (name := matching_name(typed, names)) is None:
                remedy = suggestion(typed, names) if names else "Name its file with --scores."
                raise MtevalError(f"There is no outside measure “{typed}”. {remedy}")
            if stated.setdefault(name, lower) != lower:
                raise MtevalError(f"{name} cannot be better both lower and higher. Leave one out.")
    return Outside(measures, stated, warnings)


def with_scores(run: Run, outside: Outside) -> Run:
    """A measure that the run has already is replaced."""
    names = [measure.name for measure in outside.measures]
    kept = [w for w in run.warnings if not (w.kind.startswith("scores.") and w.fields.get("measure") in names)]
    measurements, warnings = run.measurements, [*kept, *outside.warnings]
    for measure in outside.measures:
        lower = outside.stated.get(measure.name)
        if lower is None:
            known = known_direction(measure.name)
            lower = _counts_faults(measure) if known is None else known
            _check_direction(measure, lower, run.measurements)
            if known is None:
                warnings.append(Message("scores.lower" if lower else "scores.higher", measure=measure.name))
        measurements = with_outside(measurements, measure.name, lower, measure.values)
    return replace(run, measurements=measurements, warnings=tuple(dict.fromkeys(warnings)))


def _counts_faults(measure: OutsideScores) -> bool:
    """MQM is given as a penalty, as its negative, or out of 100. Only as a penalty does it start from 0."""
    return sounds_like_faults(measure.name) or ("mqm" in measure.name.lower() and not np.nanmin(measure.values))


def _check_direction(measure: OutsideScores, lower_is_better: bool, measured: Measurements) -> None:
    """Refuse to take a direction from a name where the scores speak against it. WMT, for one, negates MetricX."""
    ours = [metric for metric in measured.metrics.values() if metric.name in METRICS]
    if not ours:
        return
    metric = min(ours, key=lambda metric: metric.precedence)
    sides = np.stack([measure.values[:, measured.positions], metric.segment_scores(measured.statistics[metric.name])])
    sides = sides[..., np.isfinite(sides).all(axis=(0, 1))]
    if sides.shape[2] < 2:
        return
    # Within each system: the measures may well disagree about which system is better.
    theirs, mine = (sides - sides.mean(axis=2, keepdims=True)).reshape(2, -1)
    if min(theirs.std(), mine.std()) < 1e-9:
        return
    agreement = np.corrcoef(theirs, mine)[0, 1] * (1 if lower_is_better == metric.lower_is_better else -1)
    if agreement < -max(_CLEARLY, _STANDARD_ERRORS / np.sqrt(sides.shape[2])):
        assumed, other = ("lower", "higher") if lower_is_better else ("higher", "lower")
        raise MtevalError(
            f"{measure.file}: {measure.name} is {other} where {metric.label} is better, so {assumed} cannot be taken "
            f"for better. Say which it is: --{other}-is-better {measure.name} or --{assumed}-is-better {measure.name}."
        )
