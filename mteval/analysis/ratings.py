"""Human ratings of systems, and how well each measure follows them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, stdev

from mteval.analysis.ranking import Comparison, corrected
from mteval.analysis.shares import Interval
from mteval.run.model import Run
from mteval.testset.judgments import PENALTIES, RATINGS
from mteval.testset.model import graded_form

ENOUGH_SYSTEMS = 8
# Files do not state their scale, so it is taken to be the first of these that holds all the ratings of a kind.
_SCALES = ((1, 5), (0, 1), (0, 5), (1, 10), (0, 10), (0, 100), (0, math.inf), (-math.inf, 0), (-math.inf, math.inf))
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
class RatingLead:
    """The system with the best mean rating. It is rated best only if nothing is `tied`."""

    rating: str
    leader: str
    runner_up: str
    p_corrected: float  # of the leader against the runner-up
    tied: tuple[str, ...]  # the systems that it does not significantly beat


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
    given: dict[str, list[float]] = {}
    for judgment in run.judgments:
        for rating, value in judgment.ratings:
            given.setdefault(rating, []).append(value)
    scales = {rating: (0.0, math.inf) if rating in PENALTIES else _scale(values) for rating, values in given.items()}
    means = [
        MeanRating(*key, fmean(items.values()), len(items), _interval(items.values(), scales[key[1]]))
        for key, items in item_ratings(run).items()
    ]
    return sorted(means, key=lambda m: (RATINGS.index(m.rating), m.rater or "", run.systems.index(m.system)))


def _scale(values: Collection[float]) -> Interval:
    return next((float(low), float(high)) for low, high in _SCALES if low <= min(values) and max(values) <= high)


def _interval(values: Collection[float], scale: Interval) -> Interval | None:
    if len(set(values)) < 2:
        return None
    from scipy.special import stdtrit

    arm = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / math.sqrt(len(values))
    return max(scale[0], fmean(values) - arm), min(scale[1], fmean(values) + arm)


def rating_comparisons(run: Run) -> list[Comparison]:
    """For each kind of rating, every pair of systems on the items that both are rated on."""
    rated, comparisons = item_ratings(run), []
    for rating in RATINGS:
        items = {system: rated[system, rating, None] for system in run.systems if (system, rating, None) in rated}
        differences = (
            [value - b[id] for id, value in a.items() if id in b] for a, b in combinations(items.values(), 2)
        )
        tests = [(fmean(pair) if pair else None, _paired_p(pair)) for pair in differences]
        comparisons += corrected(rating, list(items), tests, rating in PENALTIES)
    return comparisons


def best_first(ratings: Sequence[MeanRating]) -> dict[str, list[MeanRating]]:
    """For each kind of rating, the systems' means over all raters."""
    means: dict[str, list[MeanRating]] = {}
    for mean in ratings:
        if mean.rater is None:
            means.setdefault(mean.rating, []).append(mean)
    return {
        rating: sorted(systems, key=lambda mean: mean.mean, reverse=rating not in PENALTIES)
        for rating, systems in means.items()
    }


def rating_leads(ratings: Sequence[MeanRating], comparisons: Sequence[Comparison]) -> list[RatingLead]:
    """For each kind of rating that two systems have."""
    tests = {(test.measure, frozenset((test.a, test.b))): test for test in comparisons}
    leads = []
    for rating, means in best_first(ratings).items():
        leader, *rest = (mean.system for mean in means)
        against = {other: tests[rating, frozenset((leader, other))] for other in rest}
        if rest:
            tied = tuple(other for other in rest if against[other].better != leader)
            leads.append(RatingLead(rating, leader, rest[0], against[rest[0]].p_corrected, tied))
    return leads


def _paired_p(differences: Collection[float]) -> float:
    """Student's paired test, but never less than the chance that all the differences have one sign.

    On a few ratings that hardly vary, the test alone is far too sure.
    """
    unequal = sum(abs(difference) > 1e-9 for difference in differences)
    if unequal < 2:
        return 1.0
    from scipy.special import stdtr

    error = stdev(differences) / math.sqrt(len(differences))
    p = 2 * float(stdtr(len(differences) - 1, -abs(fmean(differences)) / error)) if error else 0.0
    return max(p, 0.5 ** (unequal - 1))


def correlations(measures: Scores, humans: Scores, lower_is_better: Collection[str]) -> list[Correlation]:
    """What is better when lower is turned round, on either side, so that a positive figure always means agreement."""
    rows = []
    for human, rated in humans.items():
        for measure, scores in measures.items():
            pairs = [
                (1 - score if measure in lower_is_better else score, -rating if human in PENALTIES else rating)
                for system, score in scores.items()
                if score is not None and (rating := rated.get(system)) is not None
            ]
            if measure != human:
                rows.append(_correlation(measure, human, pairs))
    return rows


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
