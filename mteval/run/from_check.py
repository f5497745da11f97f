"""A checked delivery as a run: each entry is an item, and each rule that has something to check a checkpoint."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

from mteval.checking.checker import Checker, Checkers, Decision
from mteval.checking.file_rules import (
    ADDITIONS,
    CONSISTENCY,
    FILE_RULES,
    MAX_LENGTH,
    MISSING_KEY,
    TIMING,
    UNFINISHED,
    FileRule,
)
from mteval.checking.findings import GLOSSARY, Checked, Finding
from mteval.checking.grading import Verdict
from mteval.checking.rules import rule as rules
from mteval.checking.rules.rule import Rule, Segment, in_one
from mteval.checking.texts import plural_of
from mteval.errors import MtevalError
from mteval.files.localisation import Entry
from mteval.languages import Pair, pair_of
from mteval.messages import Message
from mteval.run.model import Run
from mteval.run.scoring import RunOptions, build_run
from mteval.testset.delivery.model import Delivered
from mteval.testset.delivery.systems import Document
from mteval.testset.model import Checkpoint, Item, Key, TestSet

_NOT_DELIVERED = Decision("undecided", "none", Message("check.not_delivered"))


@dataclass
class _Row:
    """One message, as each system delivered it."""

    entries: dict[str, Entry] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def first(self) -> Entry:
        return next(iter(self.entries.values()))


def run_of(
    documents: Sequence[Document],
    checked: Mapping[Delivered, Checked],
    names: Sequence[str],
    options: RunOptions,
    warnings: Sequence[Message],
) -> Run:
    """`names` are the rules that were applied."""
    pairs = [file.languages for file in checked]
    languages = _shared(pairs)
    translations: dict[str, list[str]] = {system: [] for document in documents for system in document.by_system}
    systems = {file: system for document in documents for system, file in document.by_system.items()}
    items: dict[str, Item] = {}
    checkers: dict[Key, Checker] = {}
    faults: dict[tuple[str, Key], list[Finding]] = {}  # of a system, on a checkpoint
    for document in documents:
        first = checked[next(iter(document.by_system.values()))]
        pair = first.file.languages
        rows = _rows(document, checked)
        uses = Counter((source, plural_of(row.first)) for (_, source), row in rows.items())
        for (_, source), row in rows.items():
            entry = row.first
            id = _unused(_id(document, entry), items)
            item = Item(id, source, context=entry.context, plural=plural_of(entry))
            if (pair.source_locale, pair.target_locale) != (languages.source_locale, languages.target_locale):
                item = replace(item, languages=pair)
            checkpoints = []
            asked = _asked(row, Segment.of(item, languages), first, names, is_repeated=uses[source, item.plural] > 1)
            for number, (rule, findings) in enumerate(asked, 1):
                checkpoints.append(
                    Checkpoint(id, number, rule.category, rule.grammar_item, (rule.question,), rule.name)
                )
                checkers[id, number] = _checker(checkpoints[-1], rule)
                for finding in findings:
                    faults.setdefault((systems[finding.file], (id, number)), []).append(finding)
            if checkpoints:
                items[id] = replace(item, checkpoints=tuple(checkpoints))
                for system, texts in translations.items():
                    texts.append(row.entries[system].target if system in row.entries else "")
        for entry in _untranslated(document, rows):
            id = _unused(_id(document, entry), items)
            items[id] = Item(id, entry.source)
            for texts in translations.values():
                texts.append("")
    if not checkers:
        raise MtevalError(
            "Nothing is translated yet, so there is no run or report to write. Leave out -o and --report."
        )
    testset = TestSet(options.name or "check", tuple(items.values()), languages)

    def from_the_file(verdict: Verdict) -> Verdict:
        """Grading goes by the text alone, but what a file shows is true only of the system that delivered it."""
        key = verdict.id, verdict.checkpoint
        if verdict.translation and checkers[key].origin != "file":
            return verdict
        findings = faults.get((verdict.system, key), ())
        decision = _decision(findings) if findings or verdict.translation else _NOT_DELIVERED
        answer, decider = decision.verdict, decision.decided_by
        return Verdict(
            *key,
            verdict.system,
            verdict.translation,
            answer,
            decider,
            decision.evidence,
            decision.spans,
            answer,
            decider,
        )

    run = build_run(testset, Checkers(checkers).for_testset(testset), translations, options, warnings=warnings)
    return replace(
        run,
        verdicts={system: tuple(map(from_the_file, given)) for system, given in run.verdicts.items()},
        warnings=tuple(
            Message("check.no_text", **warning.fields) if warning.kind == "sanity.empty" else warning
            for warning in run.warnings
        ),
    )


def _shared(pairs: Sequence[Pair]) -> Pair:
    sources, targets = {pair.source_locale for pair in pairs}, {pair.target_locale for pair in pairs}
    return pair_of(sources.pop() if len(sources) == 1 else None, targets.pop() if len(targets) == 1 else None)


def _rows(document: Document, checked: Mapping[Delivered, Checked]) -> dict[tuple[str, str], _Row]:
    rows: dict[tuple[str, str], _Row] = {}
    for system, file in document.by_system.items():
        for entry in file.entries:
            if entry.state == "translated":
                rows.setdefault((entry.id, entry.source), _Row()).entries[system] = entry
        for finding in checked[file].findings:
            row = rows.setdefault((finding.entry.id, finding.entry.source), _Row())
            row.entries[system] = finding.entry
            row.findings.append(finding)
    return rows


def _untranslated(document: Document, rows: Mapping[tuple[str, str], _Row]) -> list[Entry]:
    """They stay in the run, so that `diff` can tell a translation that was wiped from a key that was retired."""
    entries = {(entry.id, entry.source): entry for file in document.by_system.values() for entry in file.entries}
    return [entry for key, entry in entries.items() if key not in rows and entry.source]


def _id(document: Document, entry: Entry) -> str:
    return f"{document.label}: {entry.label}" if document.label else entry.label


def _unused(id: str, items: Mapping[str, Item]) -> str:
    return next(name for name in chain([id], (f"{id} ({n})" for n in count(2))) if name not in items)


def _asked(
    row: _Row, segment: Segment, checked: Checked, names: Sequence[str], is_repeated: bool
) -> Iterator[tuple[Rule | FileRule, list[Finding]]]:
    """What is asked goes by the source, not by what was found, so that a redelivery is asked the same."""
    by_rule: dict[str, list[Finding]] = {}
    for finding in row.findings:
        if not finding.waived:
            by_rule.setdefault(finding.rule.name, []).append(finding)
    waived = {finding.rule.name for finding in row.findings} - by_rule.keys()
    entries, file = row.entries.values(), checked.file
    is_translated = bool(segment.source) and any(entry.state == "translated" for entry in entries)
    if is_translated and checked.rules:
        added: list[Finding] = []
        for rule in checked.rules:
            if not rule.applies(segment):
                added += by_rule.get(rule.name, [])
            elif rule.name not in waived:
                yield rule, by_rule.get(rule.name, [])
        yield ADDITIONS, added
    called_for = {
        MISSING_KEY: bool(file.originals and segment.source),
        MAX_LENGTH: is_translated and any(entry.max_length for entry in entries),
        TIMING: is_translated and file.timed,
        CONSISTENCY: is_translated and is_repeated and not file.timed,
        UNFINISHED: bool(segment.source) and any(entry.line for entry in entries),
    }
    for name, file_rule in FILE_RULES.items():
        if name in by_rule or (called_for.get(file_rule) and name in names and name not in waived):
            yield file_rule, by_rule.get(name, [])


def _checker(checkpoint: Checkpoint, rule: Rule | FileRule) -> Checker:
    """One without a rule of its own leaves the verdict to the findings."""
    # Grading trims a text, and so cannot see a space or a line break that was lost at its ends.
    if isinstance(rule, FileRule) or rule.name in (GLOSSARY, "whitespace"):
        return Checker(*checkpoint.key, rule.question, "file", rule.name)
    return Checker(*checkpoint.key, rule.question, "rule", rule.name, builtin=(rule.name,))


def _decision(findings: Sequence[Finding]) -> Decision:
    if not findings:
        return Decision("yes", "pattern", Message("check.nothing_found"))
    text = unicodedata.normalize("NFC", findings[0].entry.target)
    shift, end = len(text) - len(text.lstrip()), len(text.strip())
    spans = {(max(0, f.span[0] - shift), min(end, f.span[1] - shift)) for f in findings if f.span}
    messages = dict.fromkeys(finding.message for finding in findings)
    reason = in_one([rules.Finding(message) for message in messages])
    return Decision("no", "pattern", reason, tuple(sorted(span for span in spans if span[0] < span[1])))
