"""The one model that every report renders. Nothing of a sealed item's text gets into it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mteval.analysis.history import Series, history
from mteval.analysis.outcomes import GrammarItem, grammar_item
from mteval.analysis.pairs import PairComparison, compare_pairs
from mteval.analysis.summary import Summary, SystemSummary
from mteval.checking.checker import Checker
from mteval.checking.grading import Verdict
from mteval.report.labels import MISSING, Labels, figure, p_value, percent
from mteval.report.sealed import sealed_in_all
from mteval.run.dialogue import AgentInfo, Dialogue
from mteval.run.model import Run
from mteval.testset.judgments import RATINGS
from mteval.testset.model import Item, graded_form

_MOST_NAMED = 4  # systems in a headline


@dataclass(frozen=True, slots=True)
class Sentence:
    """One checkpoint of an item, or an item that has none. The tuples follow the order of `summary.systems`."""

    item: Item
    translations: tuple[str, ...]
    checker: Checker | None = None
    grammar_item: GrammarItem | None = None
    verdicts: tuple[Verdict, ...] = ()


class RunReport:
    def __init__(self, run: Run, summary: Summary, label: str, labels: Labels) -> None:
        self._run = run
        self.summary = summary
        self.label = label  # tells it from the report's other runs
        self.conclusion = _conclusion(summary, labels)  # the headline, then the sentences that support it
        self.languages = run.testset.languages
        self.agents: tuple[AgentInfo, ...] = run.agents

    @cached_property
    def sentences(self) -> list[Sentence]:
        run, sentences = self._run, []
        verdicts = iter(zip(*run.verdicts.values(), strict=True))
        for item, texts in zip(run.testset.items, zip(*run.translations.values(), strict=True), strict=True):
            texts = tuple(map(graded_form, texts))
            own = [
                Sentence(item, texts, run.checkers.by_key[checkpoint.key], grammar_item(checkpoint), next(verdicts))
                for checkpoint in item.checkpoints
            ]
            sentences += [] if item.sealed else own or [Sentence(item, texts)]
        return sentences

    @cached_property
    def dialogues(self) -> list[Dialogue]:
        return [dialogue for dialogue in self._run.dialogues if not self._run.testset.item(dialogue.id).sealed]


@dataclass(frozen=True)
class Report:
    labels: Labels
    runs: tuple[RunReport, ...]
    history: tuple[Series, ...]
    pairs: tuple[PairComparison, ...]

    @property
    def conclusion(self) -> tuple[str, ...]:
        """What several runs show together: each engine's latest step, real changes first; then how the pairs differ."""
        labels, names = self.labels, [run.label for run in self.runs]
        sentences: list[str] = []
        unchanged: list[str] = []
        for series in self.history:
            before, latest = series.versions[-2:]
            if (step := latest.step) and series.measure:
                facts = {"system": latest.system.name, "old": names[before.run], "new": names[latest.run]}
                facts |= {"measure": labels.measure(series.measure, in_sentence=True), "p": p_value(step.p)}
                change = signed(series.measure, step.difference)
                if figure(series.measure, 0).endswith("%"):
                    change = labels("html:history.points", change=change)
                said = labels(f"html:history.{step.direction}", **facts, change=change)
                (unchanged if step.direction == "same" else sentences).append(said)
        sentences += unchanged
        for pair in self.pairs:
            if pair.ratios and (row := pair.ratios[0]).measure == "checkpoints":
                facts = {"first": names[pair.first], "second": names[pair.second]}
                sentences.append(labels("html:pairs.conclusion", **facts, a=percent(row.first), b=percent(row.second)))
        return tuple(sentences)


def build_report(runs: Sequence[Run], summaries: Sequence[Summary], language: str = "en") -> Report:
    labels, uses = Labels(language), Counter(run.name for run in runs)
    if len(runs) > 1:
        runs, summaries = sealed_in_all(runs, summaries)
    reports = tuple(
        RunReport(run, summary, run.name if uses[run.name] == 1 else f"{run.name} ({number})", labels)
        for number, (run, summary) in enumerate(zip(runs, summaries, strict=True), 1)
    )
    if len(runs) == 1:
        return Report(labels, reports, (), ())
    return Report(labels, reports, history(runs, summaries), compare_pairs(runs, summaries))


def headline_score(system: SystemSummary, measure: str | None) -> float | None:
    """The figure that the system is ranked on."""
    return system.metrics.get(measure or "", system.common.score)


def signed(measure: str, difference: float | None) -> str:
    """A difference with its sign. That of two shares is in percentage points."""
    if difference is None:
        return MISSING
    size = figure(measure, abs(difference)).removesuffix("%")
    return ("" if not size.strip("0.") else "+" if difference > 0 else "−") + size


def _conclusion(summary: Summary, labels: Labels) -> tuple[str, ...]:
    conclusion, systems = summary.conclusion, {system.name: system for system in summary.systems}

    def say(key: str, **values: object) -> str:
        return labels(f"conclusions.{key}", **values)

    def listed(names: Sequence[str]) -> str:
        return say("last_separator").join(filter(None, [say("separator").join(names[:-1]), names[-1]]))

    if conclusion.measure is None or conclusion.leader is None:
        return (say("nothing"), *_undecided(summary, labels))
    measure, first = conclusion.measure, [conclusion.leader, *conclusion.tied]
    if len(first) > _MOST_NAMED + 1:
        first[_MOST_NAMED:] = [say("more", count=len(first) - _MOST_NAMED)]
    facts = {
        "leader": conclusion.leader,
        "systems": listed(first),
        "measure": labels.measure(measure, in_sentence=True),
        "score": figure(measure, headline_score(systems[conclusion.leader], measure)),
    }
    sentences = [say(conclusion.kind, **facts)]
    preferred: dict[tuple[str, str], list[str]] = {}
    for preference in conclusion.preferences:
        preferred.setdefault((preference.system, preference.to), []).append(labels.measure(preference.measure, True))
    sentences += [say("prefers", system=a, other=b, measures=listed(by)) for (a, b), by in preferred.items()]
    if other := conclusion.runner_up:
        behind = figure(measure, headline_score(systems[other], measure))
        margin = say("margin", **facts, other=other, other_score=behind, p=p_value(conclusion.p_corrected))
        # What bears out the headline comes straight after it.
        sentences.insert(len(sentences) if conclusion.kind == "disagree" else 1, margin)
    favourites: dict[str, list[str]] = {}
    for rating in RATINGS:
        rated = {name: system.human[rating] for name, system in systems.items() if rating in system.human}
        if len(set(rated.values())) > 1:
            best = listed([name for name, mean in rated.items() if mean == max(rated.values())])
            favourites.setdefault(best, []).append(rating)
    for best, ratings in favourites.items():
        kinds = listed([labels.measure(rating, in_sentence=True) for rating in ratings])
        sentences.append(say("rated_overall" if ratings == ["score"] else "rated", measure=kinds, system=best))
    return (*sentences, *_undecided(summary, labels))


def _undecided(summary: Summary, labels: Labels) -> list[str]:
    if not summary.undecided:
        return [] if summary.undecided is None else [labels("conclusions.decided")]
    sentences = [labels("conclusions.undecided", share=percent(summary.undecided))]
    if summary.conclusion.measure == "checkpoints" and len(summary.systems) > 1:
        common = summary.systems[0].common
        counts = {"common": f"{common.yes + common.no:,}", "all": f"{summary.testset.checkpoints:,}"}
        sentences.append(labels("conclusions.common", **counts))
    return sentences
