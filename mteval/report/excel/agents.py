"""What an agent run adds: the agents' measures, and every dialogue."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from mteval.analysis.summary import Summary
from mteval.report.excel import charts, styles
from mteval.report.excel.book import Book
from mteval.report.excel.sentences import verdict_cells
from mteval.report.excel.sheet import Cell, Column, Sheet, Styled
from mteval.report.excel.styles import COUNT, PERCENT
from mteval.report.excel.summary import name_width
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.run.dialogue import Dialogue

if TYPE_CHECKING:
    from mteval.analysis.agents import AgentMeasures

_SHARES = dict.fromkeys(("accuracy", "detection", "false_asks"), PERCENT)
_COUNTS = dict.fromkeys(("dialogues", "right", "wrong", "undecided", "deviations", "errors"), COUNT)
_COSTS = dict.fromkeys(("guesses", "prompt_tokens", "completion_tokens"), COUNT)
_CONTINUOUS = {
    "runs": COUNT,
    "deviated_runs": COUNT,
    "unfinished_runs": COUNT,
    "decisions": PERCENT,
    "accuracy": PERCENT,
}
_TURN_TAKING = dict.fromkeys(("fragments", "premature_turns", "due", "missed_turns"), COUNT)


def add_sheets(book: Book, run: RunReport) -> None:
    agents = {system.name: system.agent for system in run.summary.ranked if system.agent}
    if agents:
        _measures(book, agents)
        _groups(book, agents)
        _dialogues(book, run.summary, run.dialogues)


def _measures(book: Book, agents: Mapping[str, "AgentMeasures"]) -> None:
    labels = book.labels
    sheet = book.sheet("agents", [40, *[max(16, 48 / len(agents))] * max(3, len(agents))])
    sheet.introduce()
    _side_by_side(sheet, agents, _SHARES | _COUNTS | _COSTS)
    if kinds := list(dict.fromkeys(kind for own in agents.values() for kind in own.deviation_kinds)):
        sheet.heading(labels("excel:agents.deviations"))
        columns = [Column(labels("excel:agents.deviation")), *(Column(name, COUNT) for name in agents)]
        sheet.table(columns, ([kind, *(own.deviation_kinds.get(kind, 0) for own in agents.values())] for kind in kinds))
    for part, fields in (("turn_taking", _TURN_TAKING), ("continuous", _CONTINUOUS)):
        if parts := {name: found for name, own in agents.items() if (found := getattr(own, part))}:
            sheet.heading(labels(f"excel:agents.{part}"))
            _side_by_side(sheet, parts, fields)
    for name, own in agents.items():
        if own.continuous and (curve := own.continuous.curve):
            sheet.heading(labels("excel:agents.curve", system=name))
            columns = [Column(labels(f"excel:agents.{own.continuous.length_unit}"), styles.Style("#,##0"))]
            columns += [Column(labels(f"excel:agents.{field}"), PERCENT) for field in ("decisions", "accuracy")]
            columns.append(Column(labels("excel:agents.dialogues"), COUNT))
            area = sheet.table(columns, ([round(p.prompt_length), p.decisions, p.accuracy, p.dialogues] for p in curve))
            charts.lines(sheet, area, (2, 3), "0%", whole=True)


def _side_by_side(sheet: Sheet, records: Mapping[str, object], fields: Mapping[str, styles.Style]) -> None:
    sheet.table(
        [Column(sheet.labels("measure")), *(Column(name, COUNT) for name in records)],
        (
            [sheet.labels(f"excel:agents.{field}"), *(Styled(getattr(own, field), style) for own in records.values())]
            for field, style in fields.items()
        ),
    )


def _groups(book: Book, agents: Mapping[str, "AgentMeasures"]) -> None:
    labels, fields = book.labels, _SHARES | {"accuracy": styles.HEAT} | _COUNTS
    columns = [
        Column(labels("excel:agents.by"), styles.QUIET, 18),
        Column(labels("excel:agents.group"), width=26),
        Column(labels("system"), width=name_width(agents)),
        *(Column(labels(f"excel:agents.{field}"), style) for field, style in fields.items()),
    ]
    rows = (
        [label, group.name, name, *(getattr(group, field) for field in fields)]
        for by, label in (("ambiguity_kinds", labels("excel:agents.kind")), ("grammar_items", labels("grammar_item")))
        for groups in zip(*(getattr(own, by) for own in agents.values()), strict=True)
        for name, group in zip(agents, groups, strict=True)
    )
    book.listing("agent_groups", columns, rows, frozen=3)


def _dialogues(book: Book, summary: Summary, dialogues: Sequence[Dialogue]) -> None:
    labels, answers = book.labels, verdict_cells(book.labels)
    columns = [
        Column(labels("id"), styles.QUIET, name_width((dialogue.id for dialogue in dialogues), least=8)),
        Column(labels("system"), width=name_width(summary.ranking)),
        *(Column(labels(f"excel:agents.{name}"), styles.CENTRED, 11) for name in ("repeat", "right", "asked")),
        Column(labels("excel:agents.dialogue"), width=70),
        Column(labels("translation"), width=40),
        Column(labels("excel:agents.fault"), styles.QUIET, 28),
    ]

    def rows() -> Iterator[list[Cell]]:
        for own in dialogues:
            asked = None if own.asked is None else labels("yes" if own.asked else "no")
            fault = own.error or own.deviation or (labels("excel:agents.guessed") if own.guessed else None)
            yield [
                own.id,
                own.system,
                own.repeat,
                answers[own.outcome],
                asked,
                _said(own, labels),
                own.translation,
                fault,
            ]

    book.listing("dialogues", columns, rows(), frozen=2, intro=False)


def _said(dialogue: Dialogue, labels: Labels) -> str:
    return "\n".join(
        labels(
            f"excel:agents.{turn.speaker}", text=labels("excel:agents.waited") if turn.act == "waited" else turn.text
        )
        for turn in dialogue.turns
    )
