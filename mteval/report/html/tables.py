"""The summary's figures, arranged in the rows and columns of the page."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from mteval.analysis.agents import Group
from mteval.analysis.agreement import GrammarItemKappa
from mteval.analysis.history import Series
from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.pairs import PairComparison, SentenceScores
from mteval.analysis.ranking import Comparison
from mteval.analysis.ratings import Correlation, MeanRating
from mteval.analysis.shares import Interval, Share
from mteval.analysis.summary import Summary, SystemSummary
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.labels import Labels
from mteval.report.model import Report, RunReport, Sentence, headline_score
from mteval.run.dialogue import AgentInfo
from mteval.testset.model import Key

G = TypeVar("G", Group, GrammarItemKappa)

SHADES = (0.25, 0.5, 0.7, 0.85, 0.95)  # where the heat map's colour changes


@dataclass(frozen=True)
class HeatRow:
    name: str
    category: str | None
    heading: bool  # the row of a whole category
    cells: tuple[Share | None, ...]


class Column(NamedTuple):
    """A column of a heat map, and whose sentences its cells open."""

    heading: str
    run: int
    place: int  # in that run's ranking


def shade(score: float | None) -> str:
    """By the figure as the cell shows it, so that two cells that read 85% have one colour."""
    return "none" if score is None else f"h{bisect_right(SHADES, round(score, 2))}"


def heat_rows(systems: Sequence[SystemSummary]) -> list[HeatRow]:
    """Each category and then its grammar items. The systems may be of different runs, and so lack some."""
    items = [{GrammarItem(g.name, g.category): g for g in system.grammar_items} for system in systems]
    categories = [{g.name: g for g in system.categories} for system in systems]
    grouped: dict[str | None, list[GrammarItem]] = {None: []}
    for item in dict.fromkeys(item for own in items for item in own):
        grouped.setdefault(item.category, []).append(item)
    rows = []
    for category, members in grouped.items():
        if category is not None:
            rows.append(HeatRow(category, category, True, tuple(own.get(category) for own in categories)))
        if [member.name for member in members] != [category]:
            rows += [HeatRow(m.name, category, False, tuple(own.get(m) for own in items)) for m in members]
    return rows


def rank(summary: Summary, system: SystemSummary) -> str | None:
    tied = sum(other.rank == system.rank for other in summary.systems) > 1
    return None if system.rank is None else f"{'=' * tied}{system.rank}"


def headline_interval(system: SystemSummary, measure: str | None) -> Interval | None:
    return system.intervals.get(measure or "", system.common.interval)


def extent(systems: Iterable[SystemSummary], measure: str) -> list[float | None]:
    """Every value that the drawing of these systems' scores has to hold."""
    return [value for s in systems for value in (headline_score(s, measure), *(headline_interval(s, measure) or ()))]


def headings(labels: Labels, measures: Iterable[str]) -> list[str]:
    return [labels.measure(name) + " ↓" * (name in LOWER_IS_BETTER) for name in measures]


def has_findings(summary: Summary) -> bool:
    """With one grammar item there is nothing to be weaker or stronger in."""
    return summary.testset.grammar_items > 1 and any(s.strengths or s.weaknesses for s in summary.systems)


def system_columns(summary: Summary, run: int) -> list[Column]:
    return [Column(name, run, place) for place, name in enumerate(summary.ranking)]


def version_columns(report: Report, series: Series) -> list[Column]:
    runs = [(report.runs[version.run], version) for version in series.versions]
    return [Column(run.label, own.run, run.summary.ranking.index(own.system.name)) for run, own in runs]


def side_by_side(columns: Sequence[Sequence[G]]) -> dict[tuple[str | None, str | None], list[G | None]]:
    """A row for each name and category that any of the columns has."""
    keyed = [{(group.name, group.category): group for group in column} for column in columns]
    return {key: [own.get(key) for own in keyed] for column in keyed for key in column}


def ratings(summary: Summary) -> dict[str, dict[str | None, dict[str, MeanRating]]]:
    """By kind of rating, rater (None for all) and system."""
    found: dict[str, dict[str | None, dict[str, MeanRating]]] = {}
    for own in summary.ratings:
        found.setdefault(own.rating, {}).setdefault(own.rater, {})[own.system] = own
    return found


def rating_extent(means: Iterable[MeanRating]) -> list[float]:
    return [value for own in means for value in own.interval or (own.mean,)]


def correlations(summary: Summary) -> dict[str, dict[str, Correlation]]:
    """By the people's measure, and then the one that is set against it."""
    found: dict[str, dict[str, Correlation]] = {}
    for own in summary.correlation:
        found.setdefault(own.human, {})[own.measure] = own
    return found


def comparisons(summary: Summary) -> dict[str, dict[tuple[str, str], Comparison]]:
    """For each measure, the conclusion's first, every pair of systems from both sides."""
    found: dict[str, dict[tuple[str, str], Comparison]] = {}
    for own in sorted(summary.comparisons, key=lambda own: own.measure != summary.conclusion.measure):
        turned = replace(own, a=own.b, b=own.a, difference=own.difference and -own.difference)
        found.setdefault(own.measure, {}).update({(own.a, own.b): own, (own.b, own.a): turned})
    return found


def sentences_by_key(run: RunReport) -> dict[Key, Sentence]:
    return {sentence.checker.key: sentence for sentence in run.sentences if sentence.checker}


def human_measures(systems: Sequence[SystemSummary]) -> list[str]:
    return list(dict.fromkeys(name for system in systems for name in system.human))


def metrics(systems: Sequence[SystemSummary]) -> list[str]:
    return list(dict.fromkeys(name for system in systems for name in system.metrics))


def dots(pair: PairComparison) -> list[tuple[tuple[float, float], list[SentenceScores]]]:
    """The sentences on each spot of the plot. The fullest come first, so that they cover no other."""
    found: dict[tuple[float, float], list[SentenceScores]] = {}
    for sentence in pair.sentences:
        found.setdefault((round(sentence.total, 1), round(sentence.difference, 1)), []).append(sentence)
    return sorted(found.items(), key=lambda dot: -len(dot[1]))


def scenarios(run: RunReport) -> list[list[AgentInfo]]:
    """The agents that share each scenario, so that one run in three styles draws it once."""
    found: dict[object, list[AgentInfo]] = {}
    for agent in run.agents:
        if agent.states:
            found.setdefault((agent.states, agent.transitions), []).append(agent)
    return list(found.values())
