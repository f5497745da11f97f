"""The result in words. Every claim that one is better gives its test."""

from collections.abc import Iterator, Sequence

from mteval.analysis.buckets import BucketComparison, notable
from mteval.analysis.history import Change, Series
from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.prices import Cheapest
from mteval.report.blocks import Block, Column, Headline, Row, Table, Terms, Warnings
from mteval.report.failures import Wording
from mteval.report.figures import COUNT, WHOLE_SHARE, p_value, percent, price_scale
from mteval.report.labels import Labels
from mteval.report.model import Report, RunReport, ranked_on
from mteval.report.tables import tally
from mteval.run.grouping import LENGTH

ORDER = 10
_MOST_NAMED = 4  # systems in a sentence
_WEAKEST = 3
_RATED = {"score": "rated_overall", "mqm": "rated_penalty"}


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    headline, *support = _sentences(run, say)
    yield Headline(headline, support, _commonest(run, say) if run.routine else _weakest(run, say))
    if run.warnings:
        yield Warnings(say("warnings"), run.warnings)


def of_runs(report: Report, say: Labels) -> Iterator[Block]:
    if len(report.runs) == 1:
        return
    headlines = [(run.label, next(_sentences(run, say))) for run in report.runs]
    sentences = [*_steps(report, say), *_pairs(report, say)]
    yield Headline(sentences[0] if sentences else say("unrelated"), sentences[1:])
    yield Terms(headlines)


def _sentences(run: RunReport, say: Labels) -> Iterator[str]:
    summary = run.summary
    if run.routine and len(summary.systems) == 1:  # a share of nearly 100% would say little
        (system,) = summary.systems
        scores = system.checkpoints
        yield say("fails", system=system.name, failed=f"{scores.no:,}", all=f"{scores.yes + scores.no:,}")
    yield from _ranking(run, say)
    yield from _buckets(run, say)
    if run.mined and len(summary.systems) > 1 and summary.conclusion.measure not in (None, "accuracy"):
        yield say("mined_alone" if summary.conclusion.measure == "checkpoints" else "mined")
    for lead in summary.rating_leads:
        facts = {"measure": run.measure(lead.rating).in_sentence, "p": p_value(lead.p_corrected)}
        if lead.tied:
            yield say("rated_close", **facts, systems=_named(say, [lead.leader, *lead.tied]))
        else:
            yield say(_RATED.get(lead.rating, "rated"), **facts, system=lead.leader)
    for choice in summary.cheapest:
        yield _cheapest(run, say, choice)
    if summary.undecided == 0:
        yield say("decided")
    elif summary.undecided:
        yield say("some_undecided", share=percent(summary.undecided))
        if summary.conclusion.measure == "checkpoints" and len(summary.systems) > 1:
            common = summary.systems[0].common
            yield say("common", common=f"{common.yes + common.no:,}", all=f"{summary.testset.checkpoints:,}")


def _ranking(run: RunReport, say: Labels) -> list[str]:
    conclusion, systems = run.summary.conclusion, {system.name: system for system in run.summary.systems}
    if conclusion.measure is None or conclusion.leader is None:
        return [say("nothing")]
    measure = run.measure(conclusion.measure)

    def score(system: str) -> str:
        return measure.scale.text(ranked_on(systems[system], measure.name).value)

    facts = {"leader": conclusion.leader, "measure": measure.in_sentence, "score": score(conclusion.leader)}
    sentences = [say(conclusion.kind, **facts, systems=_named(say, [conclusion.leader, *conclusion.tied]))]
    preferred: dict[tuple[str, str], list[str]] = {}
    for preference in conclusion.preferences:
        preferred.setdefault((preference.system, preference.to), []).append(preference.measure)
    for (better, worse), names in preferred.items():
        tests = [c.p_corrected for c in run.summary.comparisons if {c.a, c.b} == {better, worse} and c.measure in names]
        measures = say.listed([run.measure(name).in_sentence for name in names])
        p = p_value(max(tests)).replace("=", "≤") if len(tests) > 1 else p_value(tests[0])
        sentences.append(say("prefers", system=better, other=worse, measures=measures, p=p))
    if other := conclusion.runner_up:
        margin = say("margin", **facts, other=other, other_score=score(other), p=p_value(conclusion.p_corrected))
        # What bears out the headline comes straight after it.
        sentences.insert(len(sentences) if conclusion.kind == "disagree" else 1, margin)
    return sentences


def _cheapest(run: RunReport, say: Labels, choice: Cheapest) -> str:
    facts = {"measure": run.measure(choice.measure).in_sentence, "best": choice.best}
    prices = {system.name: system.cost for system in run.summary.systems if system.cost is not None}
    if choice.system is None:
        return say("none_cheaper", **facts)
    price = price_scale(prices.values()).text(prices[choice.system])
    if choice.system == choice.best:
        return say(
            "best_is_cheapest" if min(prices.values()) == prices[choice.best] else "best_is_worth_it",
            **facts,
            price=price,
        )
    return say("cheapest", **facts, system=choice.system, price=price, p=p_value(choice.p_corrected))


def _buckets(run: RunReport, say: Labels) -> Iterator[str]:
    wins: dict[tuple[str, str, str], list[BucketComparison]] = {}
    for test in notable(run.summary.bucket_comparisons, run.summary.conclusion):
        better, worse = (test.a, test.b) if test.better == test.a else (test.b, test.a)
        wins.setdefault((test.by, better, worse), []).append(test)
    for (by, better, worse), tests in list(wins.items())[:_MOST_NAMED]:
        names = [say.name(test.name) for test in tests[:_MOST_NAMED]]
        if tests[_MOST_NAMED:]:
            names.append(say("more_buckets", count=len(tests) - _MOST_NAMED))
        p = p_value(max(test.p_corrected for test in tests))
        facts = {"system": better, "other": worse, "p": p.replace("=", "≤") if len(tests) > 1 else p}
        yield say("in_buckets", **facts, by=say("length") if by == LENGTH else by, buckets=say.listed(names))


def _named(say: Labels, systems: Sequence[str]) -> str:
    if len(systems) > _MOST_NAMED + 1:
        systems = [*systems[:_MOST_NAMED], say("more_systems", count=len(systems) - _MOST_NAMED)]
    return say.listed(systems)


def _commonest(run: RunReport, say: Labels) -> Table | None:
    leader, words = run.summary.ranked[0], Wording(say, run.languages)
    commonest = run.errors[leader.name].most_common(_WEAKEST)
    rows: list[Row] = [[words.kind_of_error(kind), run.error_count(leader, kind)] for kind, _ in commonest]
    columns = [Column(say("kind"), "name"), Column(say("no"), COUNT)]
    return Table(columns, rows, title=say("commonest", system=leader.name)) if rows else None


def _weakest(run: RunReport, say: Labels) -> Table | None:
    summary, leader = run.summary, run.summary.ranked[0]
    if not (summary.conclusion.measure and leader.weaknesses) or leader.agent or summary.testset.grammar_items < 2:
        return None
    rows: list[Row] = [
        [run.named(finding.name), tally(finding, run.opens(leader, GrammarItem(finding.name, finding.category)))]
        for finding in leader.weaknesses[:_WEAKEST]
    ]
    columns = [Column(say("grammar_item"), "name"), Column(say("score"), WHOLE_SHARE)]
    return Table(columns, rows, title=say("weakest", system=leader.name))


def _steps(report: Report, say: Labels) -> list[str]:
    """Each engine's change from first to last and in its latest step, real changes first, with what fell."""
    changes = [(series, change) for series in report.history for change in series.changes]
    changes.sort(key=lambda entry: not entry[1].step or entry[1].step.direction == "same")
    told = [list(_change(report, say, series, change)) for series, change in changes]
    return [
        sentence
        for place, sentences in enumerate(told)
        for sentence in (sentences if place < _MOST_NAMED else sentences[:1])
    ]


def _change(report: Report, say: Labels, series: Series, change: Change) -> Iterator[str]:
    old, new = report.runs[change.since], report.runs[series.versions[-1].run]
    facts = {"system": series.versions[-1].system.name, "old": old.label, "new": new.label}
    if (step := change.step) and series.measure:
        measure = new.measure(series.measure)
        size = measure.scale.change.text(step.difference)
        if measure.scale.kind == "share":
            size = say("points", change=size)
        yield say(step.direction, **facts, measure=measure.in_sentence, change=size, p=p_value(step.p))
    fallen = [move for move in change.moved if move.shift.worse]
    if surely := [move for move in fallen if move.direction == "worse"]:
        fallen = surely
    names = [
        say("from_to", name=say.name(move.group.name), old=percent(move.shift.old, 0), new=percent(move.shift.new, 0))
        for move in fallen[:_MOST_NAMED]
    ]
    if fallen[_MOST_NAMED:]:
        names.append(say("more_items", count=len(fallen) - _MOST_NAMED))
    if names:
        yield say("fell" if surely else "slipped", items=say.listed(names), old=old.label)


def _pairs(report: Report, say: Labels) -> Iterator[str]:
    for pair in report.pairs:
        if pair.ratios and (row := pair.ratios[0]).measure == "checkpoints":
            first, second = report.runs[pair.first].label, report.runs[pair.second].label
            yield say("pairs", first=first, second=second, a=percent(row.first), b=percent(row.second))
