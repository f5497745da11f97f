"""An agent run at a glance, for the terminal."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType

from mteval.analysis.agents import PLAIN, AgentMeasures
from mteval.report.labels import MISSING, percent
from mteval.report.terminal import plain, table

_MOST_KINDS = 5  # with more, a column for each would not fit


def agent_tables(measures: Mapping[str, AgentMeasures], ranks: Mapping[str, str]) -> Iterator[RenderableType]:
    """`measures` come best first."""
    yield table(
        ["#", "Agent", "Accuracy", "Right/wrong/?", "Detection", "False asks", "Deviations", "Errors", "Prompt tokens"],
        [
            (
                ranks[name],
                name,
                percent(own.accuracy),
                f"{own.right}/{own.wrong}/{own.undecided}",
                percent(own.detection, 0),
                percent(own.false_asks, 0),
                f"{own.deviations:,}",
                f"{own.errors:,}",
                MISSING if own.prompt_tokens is None else f"{own.prompt_tokens:,.0f}",
            )
            for name, own in measures.items()
        ],
        words=(1,),
    )
    for part in (_ambiguity, _continuous, _turn_taking, _deviations):
        yield from part(measures)


def _ambiguity(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    kinds = sorted((group.name or "" for group in next(iter(measures.values())).ambiguity_kinds), key=PLAIN.__eq__)
    if not 1 < len(kinds) <= _MOST_KINDS:
        return
    rows = []
    for name, own in measures.items():
        groups = {group.name: group for group in own.ambiguity_kinds}
        asked = {kind: g.false_asks if g.detection is None else g.detection for kind, g in groups.items()}
        rows.append([name, *(f"{percent(asked[k], 0)} / {percent(groups[k].accuracy, 0):>4}" for k in kinds)])
    yield table(["Asked / right", *("ambiguous" if kind == "yes" else kind for kind in kinds)], rows)


def _continuous(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    rows = [
        (
            name,
            f"{own.deviated_runs} of {own.runs}",
            str(own.unfinished_runs),
            percent(own.decisions),
            percent(own.accuracy),
            f"{own.curve[-1].prompt_length:,.0f} {own.length_unit}" if own.curve else MISSING,
        )
        for name, agent in measures.items()
        if (own := agent.continuous)
    ]
    if rows:
        header = ["Continuous", "Runs deviated", "Unfinished", "Right decisions", "Accuracy", "Prompt at the end"]
        yield Group(table(header, rows), plain("The last three are over the runs that did not deviate.", "dim"))


def _turn_taking(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    rows = [
        (name, f"{own.premature_turns:,} of {own.fragments:,}", f"{own.missed_turns:,} of {own.due:,}")
        for name, agent in measures.items()
        if (own := agent.turn_taking)
    ]
    if rows:
        yield table(["Turn-taking", "Premature turns", "Missed turns"], rows)


def _deviations(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    rows = [
        (name, ", ".join(f"{count:,} {kind}" for kind, count in own.deviation_kinds.items()))
        for name, own in measures.items()
        if own.deviations
    ]
    if rows:
        yield table(["Agent", "Deviations"], rows, words=(0, 1))
