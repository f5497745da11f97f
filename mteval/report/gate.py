"""The gate's findings, for a terminal, a pull request and a CI server."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rich.console import RenderableType
from rich.padding import Padding

from mteval.analysis.gate.model import Change, Gate, GrammarItemChange, SystemDiff
from mteval.files.visible import visible
from mteval.report import markup
from mteval.report.labels import Labels, figure, p_value, percent
from mteval.report.terminal import plain, render, table

_MOST_GROUPS = 20
_MOST_CHANGES = 10
_KINDS = {"broken": "red", "undecided": "yellow", "fixed": "green"}
_MEASURES = ("Measure", "Old", "New", "Change", "Test")
_GROUPS = ("Grammar item", "Passed", "Passes", "Of", "Broken", "Fixed", "Turned undecided")


def _verdict(gate: Gate) -> str:
    return "The gate passed." if gate.passed else "The gate failed."


def _measure_rows(system: SystemDiff) -> Iterator[tuple[str, ...]]:
    for row in system.measures:
        if row.measure == "coverage":
            name, old, new = "Coverage", percent(row.old), percent(row.new)
        else:
            name, old, new = Labels().measure(row.measure), figure(row.measure, row.old), figure(row.measure, row.new)
        change = "" if row.p is None else "same" if row.old == row.new else "worse" if row.worse else "better"
        yield name, old, new, change, p_value(row.p)


def _moved(system: SystemDiff) -> list[GrammarItemChange]:
    changed = {(change.grammar_item, change.category) for change in system.changes}
    return [group for group in system.grammar_items if group.failure or (group.name, group.category) in changed]


def _in_order(system: SystemDiff, group: GrammarItemChange) -> list[Change]:
    return sorted(system.changes_in(group), key=lambda change: list(_KINDS).index(change.kind))


def _lines(change: Change) -> list[str]:
    kind = f"undecided (was {change.was})" if change.kind == "undecided" else change.kind
    id = change.id if change.checkpoint == 1 else f"{change.id} #{change.checkpoint}"
    lines = [f"{kind}{' (waived)' * change.waived} {id}  {change.source}"]
    if change.kind != "fixed":
        lines += [f"  {change.question}"] * bool(change.question)
    if change.old or change.new:
        lines += [f"  - {change.old}", f"  + {change.new}"]
    return lines + [f"  {change.evidence}"] * (bool(change.evidence) and change.kind != "fixed")


def _heading(group: GrammarItemChange) -> str:
    return f"{group.name}: {group.old_yes} → {group.new_yes} of {group.checkpoints} pass"


def gate_text(gate: Gate, width: int) -> str:
    """The verdict comes last, where a CI log is read."""
    parts: list[RenderableType] = []
    for system in gate.systems:
        parts += [plain(system.name, "bold"), table(_MEASURES, _measure_rows(system)), ""]
        moved = _moved(system)
        for group in moved[:_MOST_GROUPS]:
            parts.append(plain(_heading(group), "bold red" if group.failure else "bold"))
            changes = _in_order(system, group)
            for change in changes[:_MOST_CHANGES]:
                first, *rest = _lines(change)
                lines = [plain(first, _KINDS[change.kind]), *map(plain, rest)]
                parts += [Padding(line, (0, 0, 0, 2), expand=False) for line in lines]
            parts += [plain(f"  and {len(changes) - _MOST_CHANGES} more", "dim")] * (len(changes) > _MOST_CHANGES)
            parts.append("")
        if len(moved) > _MOST_GROUPS:
            parts += [plain(f"{len(moved) - _MOST_GROUPS} more grammar items changed; -f json lists all.", "dim"), ""]
    parts += [plain(f"Note: {warning}", "yellow") for warning in gate.warnings]
    parts.append(plain(_verdict(gate), "bold green" if gate.passed else "bold red"))
    parts += [plain(f"  {system.name}: {failure}") for system in gate.systems for failure in system.failures]
    return render(parts, width)


def gate_markdown(gate: Gate) -> str:
    blocks = [f"## {_verdict(gate)}"]
    for system in gate.systems:
        blocks.append(f"### {markup.escape(system.name)}")
        blocks.append("\n".join(f"- {markup.escape(failure)}" for failure in system.failures[:_MOST_GROUPS]))
        blocks.append(markup.table(_MEASURES, list(_measure_rows(system))))
        if moved := _moved(system)[:_MOST_GROUPS]:
            rows = [
                (g.name, *map(str, (g.old_yes, g.new_yes, g.checkpoints, g.broken, g.fixed, g.turned_undecided)))
                for g in moved
            ]
            blocks.append(markup.table(_GROUPS, rows))
        if broken := [c for group in moved for c in system.changes_in(group) if c.kind == "broken"][:_MOST_CHANGES]:
            rows = [(c.id, c.grammar_item, c.source, c.old, c.new) for c in broken]
            blocks.append(markup.table(("Broken", "Grammar item", "Source", "Old", "New"), rows))
    blocks += [f"> {markup.escape(warning)}" for warning in gate.warnings]
    return "\n\n".join(block.strip("\n") for block in blocks if block) + "\n"


def gate_junit(gate: Gate) -> str:
    """A suite for each system, with a test for each grammar item and each measure."""
    root = Element("testsuites", name="mteval")
    for system in gate.systems:
        suite = SubElement(root, "testsuite", name=visible(system.name))
        cases = [
            (
                g.category or "grammar items",
                g.name,
                g.failure,
                "\n".join(visible(line) for change in _in_order(system, g) for line in _lines(change)),
            )
            for g in system.grammar_items
        ]
        for measure, row in zip(system.measures, _measure_rows(system), strict=True):
            cases.append(("measures", measure.measure, measure.failure, f"{row[1]} → {row[2]} ({row[4]})"))
        for group, name, failure, details in cases:
            case = SubElement(suite, "testcase", classname=visible(f"{system.new}.{group}"), name=visible(name))
            if failure:
                SubElement(case, "failure", message=visible(failure)).text = details
            elif details:
                SubElement(case, "system-out").text = details
        SubElement(suite, "system-err").text = "\n".join(map(visible, gate.warnings))
        suite.attrib |= {"tests": str(len(cases)), "failures": str(len(system.failures)), "errors": "0"}
    root.attrib |= {key: str(sum(int(suite.attrib[key]) for suite in root)) for key in ("tests", "failures")}
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"
