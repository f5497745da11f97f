"""Whether each agent asks when it should, gets the translation right and keeps to its scenario."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mteval.analysis.agents import AgentMeasures, deviation_message
from mteval.analysis.agents import Group as AgentGroup
from mteval.analysis.outcomes import GrammarItem, grammar_item
from mteval.report.blocks import (
    Block,
    Chart,
    Column,
    Counts,
    Examples,
    Figure,
    Group,
    Opens,
    Paragraph,
    Point,
    Row,
    Table,
    filled,
)
from mteval.report.figures import COUNT, SHARE, WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.report.tables import fault, transcript

ORDER = 25
_WEAKEST = 3
_SHARES = ("measures.accuracy", "detection", "false_asks")


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    agents = {system.name: system.agent for system in run.summary.ranked if system.agent}
    if not agents:
        return
    yield Paragraph(say("lead"))
    yield from _measures(run, say, agents)
    yield Paragraph(say("note"), "note")
    kinds = _groups(say, say("by_kind"), {name: agent.ambiguity_kinds for name, agent in agents.items()})
    if len(agents) < len(kinds.rows):
        yield replace(kinds, title=say("by_kind"), brief=True)
    items = _groups(say, say("grammar_item"), {name: agent.grammar_items for name, agent in agents.items()})
    if len(agents) < len(items.rows):
        yield Group(say("by_item"), [items], "folded")
    if weakest := [table for name, agent in agents.items() if (table := _weakest(run, say, name, agent)).rows]:
        yield Group(say("weakest_items"), weakest)
    yield from _continuous(say, agents)
    yield from _turn_taking(say, agents)


def _measures(run: RunReport, say: Labels, agents: Mapping[str, AgentMeasures]) -> Iterator[Table]:
    infos = {info.name: " · ".join(filter(None, (info.kind, info.style, info.model))) for info in run.agents}
    results: list[Row] = []
    costs: list[Row] = []
    for name, agent in agents.items():
        place = run.summary.ranking.index(name)
        faults = {"guessed": agent.guesses, "deviated": agent.deviations, "error": agent.errors}
        counts = (Figure(n, opens=Opens(run.position, place, show=show) if n else None) for show, n in faults.items())
        results.append([name, _accuracy(agent), agent.detection, agent.false_asks, *counts])
        kinds = say("separator").join(
            f"{say.message(deviation_message(kind))} {n:,}" for kind, n in agent.deviation_kinds.items()
        )
        costs.append([name, infos.get(name), agent.prompt_tokens, agent.completion_tokens, kinds])
    columns = [Column(say("system"), "name"), *(Column(say(key), SHARE) for key in _SHARES)]
    columns += [Column(say(key), COUNT) for key in ("guesses", "deviations", "errors")]
    yield Table(columns, results, brief=True)
    columns = [Column(say("system"), "name"), Column(say("kind"))]
    columns += [Column(say("prompt_tokens"), COUNT), Column(say("completion_tokens"), COUNT), Column(say("deviation"))]
    yield Table(*filled(columns, costs), brief=True)


def _accuracy(of: AgentMeasures | AgentGroup) -> Figure:
    return Figure(of.accuracy, counts=Counts(of.right, of.wrong, of.undecided))


def _groups(say: Labels, heading: str, groups: Mapping[str, Sequence[AgentGroup]]) -> Table:
    rows: list[Row] = [
        [
            say("ambiguous") if group.name == "yes" else say.name(group.name),
            *(name, _accuracy(group), group.detection, group.false_asks, group.deviations, group.errors),
        ]
        for same in zip(*groups.values(), strict=True)
        for name, group in zip(groups, same, strict=True)
    ]
    columns = [Column(heading, "name"), Column(say("system")), *(Column(say(key), WHOLE_SHARE) for key in _SHARES)]
    return Table(*filled([*columns, Column(say("deviations"), COUNT), Column(say("errors"), COUNT)], rows))


def _weakest(run: RunReport, say: Labels, name: str, agent: AgentMeasures) -> Examples:
    """The least accurate grammar items, each with its shortest dialogue that went wrong."""
    groups = {sentence.item.id: grammar_item(sentence.item) for sentence in run.sentences}
    failed = [d for d in run.dialogues if (d.system, d.outcome) == (name, "no") and d.turns]
    shortest = {groups[d.id]: d for d in sorted(failed, key=lambda dialogue: len(dialogue.turns))[::-1]}
    # One more right and one more wrong, so that 0 of 1 does not outrank 3 of 40.
    weak = sorted((g for g in agent.grammar_items if g.wrong), key=lambda g: (g.right + 1) / (g.right + g.wrong + 2))
    rows: list[Row] = []
    for group in weak[:_WEAKEST]:
        d = shortest.get(GrammarItem(group.name or "", group.category))
        example = (d.id, transcript(d, say), fault(d, say) or say("fails")) if d else (None, None, None)
        rows.append([say.name(group.name), _accuracy(group), *example])
    columns = [Column(say("grammar_item"), "name"), Column(say("measures.accuracy"), WHOLE_SHARE), Column(say("id"))]
    columns += [Column(say("dialogue"), "sentence"), Column(say("fault"), "sentence")]
    return Examples(*filled(columns, rows), title=say("weakest", system=name), brief=True)


def _continuous(say: Labels, agents: Mapping[str, AgentMeasures]) -> Iterator[Block]:
    talks = {name: agent.continuous for name, agent in agents.items() if agent.continuous}
    if not talks:
        return
    decisions, accuracy = Column(say("decisions"), SHARE), Column(say("measures.accuracy"), SHARE)
    columns = [Column(say("system"), "name")]
    columns += [Column(say(key), COUNT) for key in ("runs", "deviated_runs", "unfinished_runs")]
    rows: list[Row] = [
        [n, t.runs, t.deviated_runs, t.unfinished_runs, t.decisions, t.accuracy] for n, t in talks.items()
    ]
    yield Table([*columns, decisions, accuracy], rows, title=say("continuous"), brief=True)
    yield Paragraph(say("continuous_lead"), "note")
    for unit in dict.fromkeys(talk.length_unit for talk in talks.values() if talk.curve):
        length = Column(say(f"length_{unit}"), COUNT)
        curves = {name: talk.curve for name, talk in talks.items() if talk.curve and talk.length_unit == unit}
        series = [(name, [Point(p.prompt_length, p.decisions) for p in curve]) for name, curve in curves.items()]
        yield Chart("line", length, decisions, series)
        rows = [[name, p.prompt_length, p.decisions, p.accuracy] for name, curve in curves.items() for p in curve]
        yield Group(length.heading, [Table([columns[0], length, decisions, accuracy], rows)], "folded")


def _turn_taking(say: Labels, agents: Mapping[str, AgentMeasures]) -> Iterator[Block]:
    def share(count: int, chances: int) -> Figure | None:
        return Figure(count / chances, counts=Counts(count, chances - count)) if chances else None

    rows: list[Row] = [
        [name, share(turns.premature_turns, turns.fragments), share(turns.missed_turns, turns.due)]
        for name, agent in agents.items()
        if (turns := agent.turn_taking)
    ]
    if rows:
        columns = [Column(say("system"), "name"), Column(say("premature"), SHARE), Column(say("missed"), SHARE)]
        yield Table(columns, rows, title=say("turn_taking"), brief=True)
        yield Paragraph(say("turn_taking_lead"), "note")
