"""The findings of `check`, as a linter prints them and as JUnit XML."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement

from mteval.checking.findings import Checked, Finding
from mteval.errors import counted
from mteval.files.visible import visible
from mteval.report.junit import junit_text

_SHOWN = 200  # characters of a text


def check_text(files: Sequence[Checked]) -> str:
    lines = []
    for checked in files:
        open_findings = [finding for finding in checked.findings if not finding.waived]
        for finding, following in zip(open_findings, [*open_findings[1:], None], strict=False):
            lines.append(_headline(finding))
            if following is None or following.entry != finding.entry:
                lines += _texts(finding)
    return "\n".join(map(visible, [*lines, *([""] if lines else []), *_summary(files)]))


def _headline(finding: Finding) -> str:
    file, entry = finding.file, finding.entry
    place = f"{file.path}:{entry.line}" if entry.line else str(file.path)
    # One file may hold several sheets, columns or languages.
    part = " ".join(filter(None, (file.sheet, file.column, file.languages.target_locale if file.is_shared else "")))
    key = f"{entry.label} ({part})" if part else entry.label
    return f"{place}: {key}: {finding.message} [{finding.rule.name}, {finding.rule.severity}]"


def _texts(finding: Finding) -> Iterator[str]:
    start = max(0, (finding.span or (0, 0))[0] - _SHOWN // 2) if len(finding.entry.target) > _SHOWN else 0
    for text, at in ((finding.entry.source, 0), (finding.entry.target, start)):
        if text.strip():
            yield f"    {'…' if at else ''}{text[at : at + _SHOWN]}{'…' if text[at + _SHOWN :] else ''}"


def _summary(files: Sequence[Checked]) -> Iterator[str]:
    findings = [finding for checked in files for finding in checked.findings]
    by_rule = Counter(finding.rule.name for finding in findings if not finding.waived)
    translated = sum(checked.messages["translated"] for checked in files)
    paths = len({checked.file.path for checked in files})
    pairs = list(dict.fromkeys(checked.file.languages.written() or str(checked.file.languages) for checked in files))
    languages = ", ".join(pairs) if len(pairs) < 4 else counted(len(pairs), "language")
    outcome = counted(by_rule.total(), "finding") if by_rule else "No findings"
    yield f"{outcome} in {counted(translated, 'translated message')} ({counted(paths, 'file')}, {languages})."
    if len(by_rule) > 1 and by_rule.total() > 10:
        yield "By rule: " + ", ".join(f"{name} {count:,}" for name, count in by_rule.most_common()) + "."
    apart = {state: sum(checked.messages[state] for checked in files) for state in ("untranslated", "fuzzy")}
    if any(apart.values()):
        yield "Not checked: " + ", ".join(f"{count:,} {state}" for state, count in apart.items() if count) + "."
    if waived := len(findings) - by_rule.total():
        yield f"Waived: {waived:,}."


def check_junit(files: Sequence[Checked]) -> str:
    """A suite for each file, with a test for each finding, or one that passes."""
    root = Element("testsuites", name="mteval check", time="0")
    for checked in files:
        file = checked.file
        parts = (str(file.path), file.sheet, file.column, file.languages.target_locale if file.is_shared else "")
        name = visible(" ".join(filter(None, parts)))
        suite = SubElement(root, "testsuite", name=name, time="0")
        by_case: dict[tuple[str, bool], list[Finding]] = {}  # CI servers merge tests of the same name
        for finding in checked.findings:
            by_case.setdefault((f"{finding.entry.label} [{finding.rule.name}]", finding.waived), []).append(finding)
        for (title, waived), findings in by_case.items():
            case = SubElement(suite, "testcase", classname=name, name=visible(title), time="0")
            case.attrib |= {"file": visible(str(file.path)), "line": str(findings[0].entry.line or 1)}
            outcome = SubElement(case, "skipped" if waived else "failure", message=visible(findings[0].message))
            lines = [*(_headline(finding) for finding in findings), *_texts(findings[0])]
            outcome.text = "\n".join(map(visible, lines))
        if not by_case:
            SubElement(suite, "testcase", classname=name, name="no findings", time="0")
        skipped = sum(waived for _, waived in by_case)
        counts = {"tests": len(suite), "failures": len(by_case) - skipped, "errors": 0, "skipped": skipped}
        suite.attrib |= {key: str(count) for key, count in counts.items()}
    return junit_text(root)
