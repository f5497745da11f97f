"""Every figure of a run, worked out once. The JSON result is this, field for field."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from mteval.analysis import profile
from mteval.analysis.agreement import Agreement, Dispute, agreements, disputes, learned_from
from mteval.analysis.blind import blind_answers
from mteval.analysis.buckets import Bucket, BucketComparison, bucket_scores
from mteval.analysis.outcomes import UNDECIDED, Outcomes, accuracy_outcomes, checkpoint_outcomes
from mteval.analysis.prices import Cheapest, cheapest
from mteval.analysis.ranking import Comparison, Conclusion, compare_metric, compare_outcomes, conclude, ranks
from mteval.analysis.ratings import (
    ENOUGH_SYSTEMS,
    Correlation,
    MeanRating,
    RatingLead,
    Scores,
    best_first,
    correlations,
    mean_ratings,
    rating_comparisons,
    rating_leads,
)
from mteval.analysis.sealing import Seal, seal_of
from mteval.analysis.shares import Interval, Share, share
from mteval.analysis.significance import RESAMPLES, SHUFFLES, Draws, Resampled
from mteval.messages import Message
from mteval.run.model import Run
from mteval.testset.dfki import STORED_RATER
from mteval.testset.judgments import human_verdicts
from mteval.testset.model import graded_form

if TYPE_CHECKING:
    from mteval.analysis.agents import AgentMeasures


@dataclass(frozen=True)
class About:
    name: str
    languages: str
    items: int
    checkpoints: int
    grammar_items: int
    sealed: int


@dataclass(frozen=True)
class SystemSummary:
    name: str
    rank: int | None  # on the conclusion's measure
    ranks: dict[str, int]
    common: Share  # on the checkpoints (for agents, the items) decided for every system, which the ranking uses
    checkpoints: profile.CheckpointScores
    grammar_items: tuple[profile.GroupShare, ...]
    categories: tuple[profile.GroupShare, ...]
    metrics: dict[str, float | None]
    intervals: dict[str, Interval | None]
    buckets: tuple[Bucket, ...]
    human: dict[str, float]  # each mean rating, and `checkpoints_human`
    strengths: tuple[profile.Finding, ...]
    weaknesses: tuple[profile.Finding, ...]
    split: profile.Split | None
    agent: "AgentMeasures | None"
    cost: float | None


@dataclass(frozen=True)
class Summary:
    name: str
    created: str
    testset: About
    conclusion: Conclusion
    undecided: float | None  # the share of all verdicts
    ranking: tuple[str, ...]  # every system, best first
    systems: tuple[SystemSummary, ...]  # in the order given
    comparisons: tuple[Comparison, ...]
    bucket_comparisons: tuple[BucketComparison, ...]
    agreement: tuple[Agreement, ...]
    disputes: tuple[Dispute, ...]
    ratings: tuple[MeanRating, ...]
    rating_comparisons: tuple[Comparison, ...]
    rating_leads: tuple[RatingLead, ...]
    cheapest: tuple[Cheapest, ...]  # on the conclusion's measure, and on each rating
    correlation: tuple[Correlation, ...]
    passed_by_all: tuple[str, ...]
    signatures: dict[str, str]
    warnings: tuple[Message, ...]

    @property
    def ranked(self) -> list[SystemSummary]:
        return sorted(self.systems, key=lambda system: self.ranking.index(system.name))


@dataclass(frozen=True)
class Analysed:
    """A run, with what is worked out from it alone."""

    run: Run

    @cached_property
    def seal(self) -> Seal:
        return seal_of(self.run)

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.run, self.seal)


def summarise(run: Run, seal: Seal) -> Summary:
    """The figures are of the whole run. Its examples and warnings hold nothing that the seal hides."""
    outcomes = checkpoint_outcomes(run)
    tested = [kind for kind in (outcomes, accuracy_outcomes(run)) if kind.keys]
    ranked_on = tested[-1] if tested else outcomes
    common = {outcome.measure: _common(outcome) for outcome in tested}
    draws = Draws(len(run.measurements.positions), run.seed)
    comparisons = [comparison for outcome in tested for comparison in compare_outcomes(outcome)]
    metrics, intervals = {}, {}
    for metric, statistics in run.measurements.statistics.items():
        resampled = Resampled(run.measurements.metrics[metric], statistics, draws)
        values = [None if math.isnan(value) else value for value in resampled.scores.tolist()]
        metrics[metric] = dict(zip(run.systems, values, strict=True))
        intervals[metric] = dict(zip(run.systems, resampled.intervals(), strict=True))
        comparisons += compare_metric(run.systems, resampled)
    scores: Scores = {
        str(m): {name: s.score for name, s in by_system.items()} for m, by_system in common.items()
    } | metrics
    falling = {name for name, metric in run.measurements.metrics.items() if metric.lower_is_better}
    ranked = {
        measure: ranks(measure, by_system, comparisons, measure in falling) for measure, by_system in scores.items()
    }
    # An agent that cannot be ranked on its accuracy is not ranked on anything else.
    by_precedence = sorted(metrics, key=lambda name: run.measurements.metrics[name].precedence)
    # Mined checkpoints say what is wrong, but the metrics put systems in people's order more often.
    headlines = [*by_precedence, "checkpoints"] if run.testset.is_mined else ["checkpoints", *by_precedence]
    headlines = ["accuracy"] if run.dialogues else headlines
    headline = next((measure for measure in headlines if ranked.get(measure)), None)
    order = ranked[headline] if headline else {}
    automatic, ratings = checkpoint_outcomes(run, automatic=True), mean_ratings(run)
    humans = _humans(run, ratings)
    agents = _agents(run)
    buckets, bucket_comparisons = bucket_scores(run, seal, outcomes, next(iter(order), run.systems[0]))
    systems = []
    for name in run.systems:
        items = profile.group_shares(outcomes, name, outcomes.by_grammar_item)
        categories = profile.group_shares(outcomes, name, outcomes.by_category)
        strengths, weaknesses = profile.findings(run, seal, outcomes, ranked_on, name, items)
        systems.append(
            SystemSummary(
                name=name,
                rank=order.get(name),
                ranks={measure: by_system[name] for measure, by_system in ranked.items() if name in by_system},
                common=common[ranked_on.measure][name] if tested else share(outcomes, name),
                checkpoints=profile.checkpoint_scores(run, outcomes, name, items, categories),
                grammar_items=items,
                categories=categories,
                metrics={metric: by_system[name] for metric, by_system in metrics.items()},
                intervals={metric: by_system[name] for metric, by_system in intervals.items()},
                buckets=buckets[name],
                human={kind: by_system[name] for kind, by_system in humans.items() if name in by_system},
                strengths=strengths,
                weaknesses=weaknesses,
                split=profile.split(run, ranked_on, name),
                agent=agents.get(name),
                cost=run.costs.get(name),
            )
        )
    correlation = _correlation(metrics, automatic, humans, falling)
    rating_tests = rating_comparisons(run)
    orders = {headline: list(order)} if headline else {}
    orders |= {rating: [mean.system for mean in means] for rating, means in best_first(ratings).items()}
    return Summary(
        name=run.name,
        created=run.created,
        testset=_about(run, outcomes),
        conclusion=conclude(headline, order, comparisons),
        undecided=float((outcomes.values == UNDECIDED).mean()) if outcomes.keys else None,
        ranking=tuple(dict.fromkeys([*order, *run.systems])),
        systems=tuple(systems),
        comparisons=tuple(comparisons),
        bucket_comparisons=bucket_comparisons,
        agreement=tuple(agreements(run, automatic)),
        disputes=tuple(_shown_disputes(run, seal)),
        ratings=tuple(ratings),
        rating_comparisons=tuple(rating_tests),
        rating_leads=tuple(rating_leads(ratings, rating_tests)),
        cheapest=tuple(
            cheapest(measure, names, comparisons + rating_tests, run.costs)
            for measure, names in orders.items()
            if len(names) > 1 and run.costs.keys() & names
        ),
        correlation=tuple(correlation),
        passed_by_all=profile.passed_by_all(run, seal, ranked_on),
        signatures={
            **run.measurements.signatures,
            "statistics": f"shuffles:{SHUFFLES}|resamples:{RESAMPLES}|correction:holm|seed:{run.seed}",
        },
        warnings=(*map(seal.secrets.scrubbed, run.warnings), *_warnings(systems, correlation), *learned_from(run)),
    )


def _about(run: Run, outcomes: Outcomes) -> About:
    testset = run.testset
    counts = len(testset.items), len(outcomes.keys), len(outcomes.by_grammar_item)
    return About(testset.name, str(testset.languages), *counts, sum(item.sealed for item in testset.items))


def _common(outcomes: Outcomes) -> dict[str, Share]:
    decided = (outcomes.values != UNDECIDED).all(axis=0)
    return {system: share(outcomes, system, decided) for system in outcomes.systems}


def _agents(run: Run) -> "dict[str, AgentMeasures]":
    if not run.dialogues:
        return {}
    from mteval.analysis.agents import agent_measures

    return agent_measures(run)


def _humans(run: Run, ratings: Sequence[MeanRating]) -> dict[str, dict[str, float]]:
    humans: dict[str, dict[str, float]] = {}
    for rating in ratings:
        if rating.rater is None:
            humans.setdefault(rating.rating, {})[rating.system] = rating.mean
    # DFKI's stored verdicts are the cases that its patterns could not decide: no fair score can be made of them alone.
    # Nor of the failures that someone picked out of the review page's list.
    answers = list(blind_answers(run.judgments))
    if any(judgment.verdict is not None and judgment.rater != STORED_RATER for judgment in answers):
        people = human_verdicts(answers)
        for system, verdicts in run.verdicts.items():
            keys = ((v.id, v.checkpoint, v.translation) for v in verdicts if v.decided_by == "human")
            if passed := [people[key][0] for key in keys if key in people]:
                humans.setdefault("checkpoints_human", {})[system] = sum(passed) / len(passed)
    return humans


def _correlation(metrics: Scores, automatic: Outcomes, humans: Scores, falling: set[str]) -> list[Correlation]:
    measures = dict(metrics)
    if automatic.keys:
        measures["checkpoints"] = {system: share(automatic, system).score for system in automatic.systems}
    if "checkpoints_human" in humans:
        measures["checkpoints_human"] = humans["checkpoints_human"]
    return correlations(measures, humans, falling)


def _shown_disputes(run: Run, seal: Seal) -> Iterator[Dispute]:
    hidden = {
        (id, graded_form(run.translations[system][run.testset.positions[id]])) for system, id in seal.translations
    }
    for dispute in disputes(run):
        examples = tuple(example for example in dispute.examples if (dispute.id, example.translation) not in hidden)
        if examples and dispute.id not in seal.items:
            yield replace(dispute, examples=examples)


def _warnings(systems: Sequence[SystemSummary], correlation: Sequence[Correlation]) -> Iterator[Message]:
    if correlation and len(systems) > 1 and (rated := max(row.systems for row in correlation)) < ENOUGH_SYSTEMS:
        yield Message("report.few_systems", count=rated, enough=ENOUGH_SYSTEMS)
    for system in systems:
        if system.split and system.split.missing:
            yield Message("sealing.missing", system=system.name)
        elif system.split and system.split.flagged and system.split.gap:
            yield Message("sealing.tuned", system=system.name, points=100 * system.split.gap)
