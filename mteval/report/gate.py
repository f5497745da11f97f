"""The gate's findings, for a terminal, a pull request and a CI server."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from rich.console import RenderableType
from rich.padding import Padding

from mteval.analysis.gate.model import Change, Gate, GrammarItemChange, MeasureChange, SystemDiff
from mteval.errors import checkpoint_label
from mteval.files.visible import visible
from mteval.metrics.model import Metric
from mteval.report import markup
from mteval.report.figures import MISSING, p_value, percent
from mteval.report.junit import junit_text
from mteval.report.terminal import plain, render, table

_MOST_GROUPS = 20
_MOST_CHANGES = 10
_KINDS = {"broken": "red", "undecided": "yellow", "fixed": "green"}
_MEASURES = ("Measure", "Old", "New", "Change", "Test")
_GROUPS = ("Grammar item", "Passed", "Passes", "Of", "Broken", "Fixed", "Turned undecided")


class _Row(NamedTuple):
    measure: str
    old: str
    new: str
    change: str
    test: str


def _verdict(gate: Gate) -> str:
    return "The gate passed." if gate.passed else "The gate failed."


def _row(measure: MeasureChange, metrics: Mapping[str, Metric]) -> _Row:
    if metric := metrics.get(measure.measure):
        name = metric.label
        old, new = (MISSING if value is None else metric.shown(value) for value in (measure.old, measure.new))
    else:
        name, old, new = measure.measure.capitalize(), percent(measure.old), percent(measure.new)
    change = (
        "" if measure.p is None else "same" if measure.old == measure.new else "worse" if measure.worse else "better"
    )
    return _Row(name, old, new, change, p_value(measure.p))


def _moved(system: SystemDiff) -> list[GrammarItemChange]:
    changed = {(change.grammar_item, change.category) for change in system.changes}
    return [group for group in system.grammar_items if group.failure or (group.name, group.category) in changed]


def _in_order(system: SystemDiff, group: GrammarItemChange) -> list[Change]:
    return sorted(system.changes_in(group), key=lambda change: list(_KINDS).index(change.kind))


def _label(change: Change) -> str:
    return checkpoint_label(change.id, change.checkpoint)


def _lines(change: Change) -> Iterator[str]:
    kind = f"undecided (was {change.was})" if change.kind == "undecided" else change.kind
    yield f"{kind}{' (waived)' if change.waived else ''} {_label(change)}  {change.source}"
    if change.question and change.kind != "fixed":
        yield f"  {change.question}"
    if change.old or change.new:
        yield f"  - {change.old}"
        yield f"  + {change.new}"
    if change.evidence and change.kind != "fixed":
        yield f"  {change.evidence}"


def _fall_lines(system: SystemDiff) -> Iterator[str]:
    for fall in system.falls:
        yield from (f"{fall.id}  {fall.source}", f"  - {fall.old}", f"  + {fall.new}")


def _group_text(system: SystemDiff, group: GrammarItemChange) -> Iterator[RenderableType]:
    heading = f"{group.name}: {group.old_yes} → {group.new_yes} of {group.checkpoints} pass"
    yield plain(heading, "bold red" if group.failure else "bold")
    changes = _in_order(system, group)
    for change in changes[:_MOST_CHANGES]:
        first, *rest = _lines(change)
        for line in (plain(first, _KINDS[change.kind]), *map(plain, rest)):
            yield Padding(line, (0, 0, 0, 2), expand=False)
    if len(changes) > _MOST_CHANGES:
        yield plain(f"  and {len(changes) - _MOST_CHANGES} more", "dim")
    yield ""


def gate_text(gate: Gate, metrics: Mapping[str, Metric], width: int) -> str:
    """The verdict comes last, where a CI log is read."""
    parts: list[RenderableType] = []
    for system in gate.systems:
        parts += [plain(system.name, "bold"), table(_MEASURES, [_row(m, metrics) for m in system.measures]), ""]
        if system.falls:
            lines = (Padding(plain(line), (0, 0, 0, 2), expand=False) for line in _fall_lines(system))
            parts += [plain("The sentences that fell most", "bold red"), *lines, ""]
        moved = _moved(system)
        for group in moved[:_MOST_GROUPS]:
            parts += _group_text(system, group)
        if len(moved) > _MOST_GROUPS:
            parts += [plain(f"{len(moved) - _MOST_GROUPS} more grammar items changed; -f json lists all.", "dim"), ""]
    parts += [plain(f"Note: {warning}", "yellow") for warning in gate.warnings]
    parts.append(plain(_verdict(gate), "bold green" if gate.passed else "bold red"))
    parts += [plain(f"  {system.name}: {failure}") for system in gate.systems for failure in system.failures]
    return render(parts, width)


def gate_markdown(gate: Gate, metrics: Mapping[str, Metric]) -> str:
    blocks = [f"## {_verdict(gate)}"]
    for system in gate.systems:
        blocks.append(f"### {markup.escape(system.name)}")
        blocks.append("\n".join(f"- {markup.escape(failure)}" for failure in system.failures[:_MOST_GROUPS]))
        blocks.append(markup.table(_MEASURES, [_row(measure, metrics) for measure in system.measures]))
        if moved := _moved(system)[:_MOST_GROUPS]:
            rows = [
                (g.name, *map(str, (g.old_yes, g.new_yes, g.checkpoints, g.broken, g.fixed, g.turned_undecided)))
                for g in moved
            ]
            blocks.append(markup.table(_GROUPS, rows))
        if broken := [c for group in moved for c in system.changes_in(group) if c.kind == "broken"][:_MOST_CHANGES]:
            rows = [(_label(c), c.grammar_item, c.source, c.old, c.new, c.evidence) for c in broken]
            blocks.append(markup.table(("Broken", "Grammar item", "Source", "Old", "New", "Why"), rows))
        if system.falls:
            rows = [(fall.id, fall.source, fall.old, fall.new) for fall in system.falls]
            blocks.append(markup.table(("Fell most", "Source", "Old", "New"), rows))
    blocks += [f"> {markup.escape(warning)}" for warning in gate.warnings]
    return "\n\n".join(block.strip("\n") for block in blocks if block) + "\n"


def gate_junit(gate: Gate, metrics: Mapping[str, Metric]) -> str:
    """A suite for each system, with a test for each grammar item and each measure."""
    # Some readers require a time. The gate only compares stored runs, so no case has one of its own.
    root = Element("testsuites", name="mteval", time="0")
    for system in gate.systems:
        suite = SubElement(root, "testsuite", name=visible(system.name), time="0")
        for group in system.grammar_items:
            lines = [line for change in _in_order(system, group) for line in _lines(change)]
            _add_case(suite, f"{system.new}.{group.category or 'grammar items'}", group.name, group.failure, lines)
        for measure in system.measures:
            row = _row(measure, metrics)
            lines = [f"{row.old} → {row.new} ({row.test})"]
            if measure.failure and measure.measure in metrics:
                lines += _fall_lines(system)
            _add_case(suite, f"{system.new}.measures", measure.measure, measure.failure, lines)
        suite.attrib |= {"tests": str(len(suite)), "failures": str(len(system.failures)), "errors": "0"}
        SubElement(suite, "system-err").text = "\n".join(map(visible, gate.warnings))
    return junit_text(root)


def _add_case(suite: Element, group: str, name: str, failure: str | None, lines: list[str]) -> None:
    case = SubElement(suite, "testcase", classname=visible(group), name=visible(name), time="0")
    if failure:
        # Some CI servers show a failure's text and not its message.
        SubElement(case, "failure", message=visible(failure)).text = "\n".join(map(visible, [failure, *lines]))
    elif lines:
        SubElement(case, "system-out").text = "\n".join(map(visible, lines))
