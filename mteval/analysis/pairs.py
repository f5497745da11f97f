"""Two language pairs that share their sources: which sentences are hard in only one of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from mteval.analysis.outcomes import grammar_item
from mteval.analysis.ratings import item_ratings
from mteval.analysis.summary import Summary
from mteval.run.model import Run
from mteval.testset.judgments import SCALES
from mteval.testset.model import Item

_CHECKPOINT_POINTS = 5  # puts the checkpoint score on the scale of a rating


@dataclass(frozen=True)
class Ratio:
    """A measure's mean over each run's systems. The checkpoint score is taken on the shared sentences alone."""

    measure: str
    first: float
    second: float
    ratio: float | None  # first / second


@dataclass(frozen=True)
class SentenceScores:
    id: str
    source: str
    grammar_item: str
    first: float
    second: float
    total: float
    difference: float  # first minus second


@dataclass(frozen=True)
class PairComparison:
    first: int  # positions among the runs
    second: int
    rated: bool  # a sentence's score is adequacy + fluency + 5 × checkpoint score, and not the last alone
    ratios: tuple[Ratio, ...]
    sentences: tuple[SentenceScores, ...]  # the largest difference first; none that is sealed


def compare_pairs(runs: Sequence[Run], summaries: Sequence[Summary]) -> tuple[PairComparison, ...]:
    return tuple(
        _comparison(a, b, runs, summaries, shared)
        for a, b in combinations(range(len(runs)), 2)
        if (shared := _shared(runs[a], runs[b]))
    )


def _shared(first: Run, second: Run) -> list[tuple[Item, Item]]:
    """The items with the same source, if the two runs translate it into different languages."""
    by_source = {item.source.strip(): item for item in second.testset.items if item.source.strip()}
    by_id = {(item.id, item.source.strip()): item for item in second.testset.items}
    shared = [
        (item, by_id.get((item.id, source), by_source[source]))
        for item in first.testset.items
        if (source := item.source.strip()) in by_source
    ]
    targets = first.testset.languages.target, second.testset.languages.target
    if all(targets):
        return shared if targets[0] != targets[1] else []
    return shared if 2 * sum(a.references[:1] != b.references[:1] for a, b in shared) > len(shared) else []


def _comparison(
    a: int, b: int, runs: Sequence[Run], summaries: Sequence[Summary], shared: Sequence[tuple[Item, Item]]
) -> PairComparison:
    passed = _checkpoint_scores(runs[a]), _checkpoint_scores(runs[b])
    points = _rating_points(runs[a]), _rating_points(runs[b])
    scored = [(x, y) for x, y in shared if x.id in passed[0] and y.id in passed[1]]
    rated = [(x, y) for x, y in scored if x.id in points[0] and y.id in points[1]]
    sentences = []
    for items in rated or scored:
        first, second = (
            _CHECKPOINT_POINTS * passed[side][item.id] + (points[side][item.id] if rated else 0)
            for side, item in enumerate(items)
        )
        if not any(item.sealed for item in items):
            about = items[0].id, items[0].source, grammar_item(items[0]).name
            sentences.append(SentenceScores(*about, first, second, first + second, first - second))
    means = _means(summaries[a]), _means(summaries[b])
    sides = {measure: (mean, means[1][measure]) for measure, mean in means[0].items() if measure in means[1]}
    if scored:
        on_shared = fmean(passed[0][x.id] for x, _ in scored), fmean(passed[1][y.id] for _, y in scored)
        sides = {"checkpoints": on_shared, **sides}
    ratios = tuple(Ratio(measure, x, y, x / y if y else None) for measure, (x, y) in sides.items())
    return PairComparison(a, b, bool(rated), ratios, tuple(sorted(sentences, key=lambda s: -abs(s.difference))))


def _checkpoint_scores(run: Run) -> dict[str, float]:
    passed: dict[str, list[bool]] = {}
    for verdict in (v for verdicts in run.verdicts.values() for v in verdicts if v.verdict != "undecided"):
        passed.setdefault(verdict.id, []).append(verdict.verdict == "yes")
    return {id: fmean(passes) for id, passes in passed.items()}


def _rating_points(run: Run) -> dict[str, float]:
    """Adequacy plus fluency, each the mean over the systems, for the items that have both."""
    given: dict[str, dict[str, list[float]]] = {}
    for (_, rating, rater), items in item_ratings(run).items():
        for id, value in items.items() if rater is None and rating in SCALES else ():
            given.setdefault(id, {}).setdefault(rating, []).append(value)
    return {id: sum(map(fmean, ratings.values())) for id, ratings in given.items() if len(ratings) == len(SCALES)}


def _means(summary: Summary) -> dict[str, float]:
    values: dict[str, list[float]] = {}
    for system in summary.systems:
        for measure, value in {**system.metrics, **system.human}.items():
            if value is not None:
                values.setdefault(measure, []).append(value)
    return {measure: fmean(scores) for measure, scores in values.items()}
