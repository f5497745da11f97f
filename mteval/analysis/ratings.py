"""Human ratings of systems, and how well each measure follows them."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, stdev

from mteval.analysis.shares import Interval
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.run.model import Run
from mteval.testset.judgments import RATINGS
from mteval.testset.model import graded_form

ENOUGH_SYSTEMS = 8
Scores = Mapping[str, Mapping[str, float | None]]  # for each measure, each system's score


@dataclass(frozen=True)
class MeanRating:
    system: str
    rating: str
    rater: str | None  # None for all raters together
    mean: float
    items: int
    interval: Interval | None  # None where the items' ratings do not vary, which says nothing of their spread


@dataclass(frozen=True)
class Correlation:
    measure: str
    human: str
    systems: int
    pearson: float | None
    interval: Interval | None
    kendall: float | None
    pairwise_accuracy: float | None  # of the pairs that people put in an order, the share ordered alike


def _given(run: Run) -> Iterator[tuple[str, str, str, str, float]]:
    """System, rating, rater, id and value. A rating of a text that the system no longer gives does not count."""
    for judgment in (judgment for judgment in run.judgments if judgment.ratings):
        position = run.testset.positions[judgment.id]
        for system in run.systems if judgment.system is None else {judgment.system} & set(run.systems):
            if graded_form(run.translations[system][position]) == judgment.translation:
                yield from ((system, name, judgment.rater, judgment.id, value) for name, value in judgment.ratings)


def item_ratings(run: Run) -> dict[tuple[str, str, str | None], dict[str, float]]:
    """For each system, kind of rating and rater (None for all), the mean rating of each item."""
    values: dict[tuple[str, str, str | None], dict[str, list[float]]] = {}
    for system, name, rater, id, value in _given(run):
        for who in (None, rater):
            values.setdefault((system, name, who), {}).setdefault(id, []).append(value)
    return {key: {id: fmean(given) for id, given in items.items()} for key, items in values.items()}


def mean_ratings(run: Run) -> list[MeanRating]:
    means = [
        MeanRating(*key, fmean(items.values()), len(items), _interval(items.values()))
        for key, items in item_ratings(run).items()
    ]
    return sorted(means, key=lambda m: (RATINGS.index(m.rating), m.rater or "", run.systems.index(m.system)))


def _interval(values: Collection[float]) -> Interval | None:
    if len(set(values)) < 2:
        return None
    from scipy.special import stdtrit

    arm = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / math.sqrt(len(values))
    return fmean(values) - arm, fmean(values) + arm


def correlations(measures: Scores, humans: Scores) -> list[Correlation]:
    found = []
    for human, rated in humans.items():
        for measure, scores in measures.items():
            pairs = [
                (1 - score if measure in LOWER_IS_BETTER else score, rating)
                for system, score in scores.items()
                if score is not None and (rating := rated.get(system)) is not None
            ]
            if measure != human:
                found.append(_correlation(measure, human, pairs))
    return found


def _correlation(measure: str, human: str, pairs: list[tuple[float, float]]) -> Correlation:
    ordered = [(a[0] - b[0]) * (a[1] - b[1]) > 0 for a, b in combinations(pairs, 2) if a[1] != b[1]]
    accuracy = fmean(ordered) if ordered else None
    scores, ratings = [score for score, _ in pairs], [rating for _, rating in pairs]
    # Any two points lie on a line.
    if len(pairs) < 3 or min(max(side) - min(side) for side in (scores, ratings)) < 1e-12:
        return Correlation(measure, human, len(pairs), None, None, None, accuracy)
    from scipy.stats import kendalltau, pearsonr

    pearson = pearsonr(scores, ratings)
    # Fisher's interval needs four points.
    low, high = map(float, pearson.confidence_interval()) if len(pairs) > 3 else (-1.0, 1.0)
    tau = float(kendalltau(scores, ratings).statistic)
    return Correlation(measure, human, len(pairs), float(pearson.statistic), (low, high), tau, accuracy)
