"""An agent run at a glance, for the terminal."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from mteval.analysis.agents import PLAIN, AgentMeasures
from mteval.analysis.outcomes import grammar_item
from mteval.report.labels import MISSING, percent
from mteval.report.model import RunReport
from mteval.report.terminal import plain, table
from mteval.run.dialogue import Dialogue

_MOST_KINDS = 5  # with more, a column for each would not fit
_MOST_WEAKNESSES = 3
_MOST_CHARACTERS = 100


def agent_tables(measures: Mapping[str, AgentMeasures], ranks: Mapping[str, str]) -> Iterator[RenderableType]:
    """`measures` come best first."""
    yield table(
        ["#", "Agent", "Accuracy", "Right/wrong/?", "Detection", "False asks"],
        [
            (
                ranks[name],
                name,
                percent(own.accuracy),
                f"{own.right}/{own.wrong}/{own.undecided}",
                percent(own.detection, 0),
                percent(own.false_asks, 0),
            )
            for name, own in measures.items()
        ],
        words=(1,),
    )
    for part in (_conduct, _ambiguity, _continuous, _turn_taking):
        yield from part(measures)
    yield plain(
        "Checkpoints and metrics, below, see only the first repeat's final translations, guessed or not.", "dim"
    )


def agent_weaknesses(report: RunReport) -> Iterator[RenderableType]:
    """Each agent's least accurate grammar items, and one dialogue that went wrong in the first of them."""
    groups = {sentence.item.id: grammar_item(sentence.item) for sentence in report.sentences}
    for system in report.summary.ranked:
        weak = [group for group in system.agent.grammar_items if group.wrong] if system.agent else []
        # One more right and one more wrong, so that 0 of 1 does not outrank 3 of 40.
        weak.sort(key=lambda group: (group.right + 1) / (group.right + group.wrong + 2))
        if not weak:
            continue
        first, *others = (
            Text.assemble(
                plain(f"{percent(group.accuracy, 0):>6}", "red"),
                plain(f"  {group.name} ({group.right} of {group.right + group.wrong})"),
            )
            for group in weak[:_MOST_WEAKNESSES]
        )
        failed = [
            dialogue
            for dialogue in report.dialogues
            if (dialogue.system, dialogue.outcome) == (system.name, "no")
            and groups[dialogue.id] == (weak[0].name, weak[0].category)
        ]
        example = _transcript(min(failed, key=lambda dialogue: len(dialogue.turns))) if failed else ()
        shown = (Padding(line, (0, 0, 0, 8), expand=False) for line in example)
        yield Group(plain(f"Weakest in {system.name}", "bold"), first, *shown, *others)


def _transcript(dialogue: Dialogue) -> Iterator[Text]:
    for turn in dialogue.turns:
        if turn.text and turn.act != "opened":
            text = " ".join(turn.text.split())
            text = text if len(text) <= _MOST_CHARACTERS else text[: _MOST_CHARACTERS - 1] + "…"
            yield plain(text, "dim") if turn.speaker == "user" else plain(f"→ {text}")
    why = "translated without asking" if dialogue.guessed else "fails a checkpoint"
    yield plain(f"{dialogue.id}: {why if dialogue.translation else dialogue.deviation}", "dim")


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
        header = ["Continuous", "Deviated", "Unfinished", "Decisions", "Accuracy", "Last prompt"]
        yield Group(
            table(header, rows),
            plain("Right decisions, accuracy and prompt length are of the runs that did not deviate.", "dim"),
        )


def _turn_taking(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    rows = [
        (name, f"{own.premature_turns:,} of {own.fragments:,}", f"{own.missed_turns:,} of {own.due:,}")
        for name, agent in measures.items()
        if (own := agent.turn_taking) and (own.fragments or own.missed_turns)
    ]
    if rows:
        yield table(["Turn-taking", "Premature turns", "Missed turns"], rows)


def _conduct(measures: Mapping[str, AgentMeasures]) -> Iterator[RenderableType]:
    rows = [
        (
            name,
            MISSING if own.prompt_tokens is None else f"{own.prompt_tokens:,.0f}",
            f"{own.errors:,}",
            ", ".join(f"{count:,} {kind}" for kind, count in own.deviation_kinds.items()) or "0",
        )
        for name, own in measures.items()
    ]
    yield table(["Agent", "Prompt tokens", "Errors", "Deviations"], rows, words=(0, 3))
