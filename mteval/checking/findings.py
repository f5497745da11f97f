"""All that is wrong in a delivery: which rules to apply, what they find, and what of it is waived."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from mteval.checking.file_rules import ADDITIONS, FILE_RULES, UNFINISHED, FileRule, file_faults
from mteval.checking.rules.inspection import source_rules
from mteval.checking.rules.library import load_library, rule_names
from mteval.checking.rules.rule import Rule, Span
from mteval.checking.texts import text_faults
from mteval.errors import MtevalError, suggestion
from mteval.files.localisation import Entry
from mteval.files.table import read_table
from mteval.messages import Message
from mteval.progress import Progress
from mteval.testset import columns
from mteval.testset.delivery.model import Delivered
from mteval.testset.sides import SideHeaders
from mteval.testset.waivers import Waiver

GLOSSARY = "glossary"


@dataclass(frozen=True, slots=True)
class Finding:
    file: Delivered
    entry: Entry
    rule: Rule | FileRule
    message: Message
    span: Span | None  # in the translation, in NFC
    waived: bool = False


@dataclass(frozen=True)
class Checked:
    """One file's outcome."""

    file: Delivered
    system: str
    rules: tuple[Rule, ...]  # those that read one translation
    findings: tuple[Finding, ...]  # in the order of the file, waived ones too

    @cached_property
    def messages(self) -> Counter[str]:
        """By state. A plural counts once, and is translated if any of its forms is."""
        states = {entry.key: entry.state for entry in self.file.entries}
        states |= {entry.key: entry.state for entry in self.file.entries if entry.state == "translated"}
        return Counter(map(str, states.values()))


def chosen_rules(only: Sequence[str], skip: Sequence[str], *, has_glossary: bool, complete: bool) -> list[str]:
    known = [
        name for name in (*(rule.name for rule in source_rules()), GLOSSARY, *FILE_RULES) if name != ADDITIONS.name
    ]

    def named(cells: Sequence[str]) -> set[str]:
        names = [name.lower().replace("_", "-").replace(" ", "-") for cell in cells for name in rule_names(cell)]
        for name in names:
            if name not in known:
                raise MtevalError(f"There is no rule “{name}” to check with. {suggestion(name, known)}")
        return set(names)

    wanted = named(only) or set(known) - {GLOSSARY, UNFINISHED.name}
    if GLOSSARY in wanted and not has_glossary:
        raise MtevalError("The rule “glossary” needs your table of terms. Name it with --glossary FILE.")
    if has_glossary and not only:
        wanted.add(GLOSSARY)
    if complete:
        wanted.add(UNFINISHED.name)
    if not (wanted := wanted - named(skip)):
        raise MtevalError("--skip leaves no rule to check with. Name fewer.")
    return [name for name in known if name in wanted]


def glossary_rules(
    path: Path, files: Sequence[Delivered], encoding: str | None, warnings: list[Message]
) -> dict[str | None, Rule]:
    """By target locale. With several languages, the terms must say which they are for."""
    pairs = {file.languages.target_locale: file.languages for file in files}
    several = len({pair.target for pair in pairs.values()}) > 1
    rules = {}
    for locale, pair in pairs.items():
        headers = SideHeaders(columns.TRANSLATIONS, pair)
        if not several or pair.target in map(headers.language, read_table(path, headers, encoding).header):
            library = load_library(pair, glossary=path, encoding=encoding)
            rules[locale] = library.rule(GLOSSARY)
            warnings += library.glossary.warnings if library.glossary else ()
    if not rules:
        raise MtevalError(
            f"{path}: does not say which language its terms are in, and the files are in several. "
            "Head each column with its language, as “en” and “ja”, or choose one language with -l."
        )
    if without := tuple(str(locale) for locale in pairs if locale not in rules):
        warnings.append(Message("check.no_terms", file=str(path), names=without))
    return rules


def check_files(
    systems: Mapping[Delivered, str], names: Sequence[str], glossaries: Mapping[str | None, Rule], progress: Progress
) -> list[Checked]:
    """`systems` says whose each file is, and `names` which rules to apply."""
    rules = {}
    for file in systems:
        available = {rule.name: rule for rule in source_rules()} | {
            GLOSSARY: glossaries.get(file.languages.target_locale)
        }
        rules[file] = tuple(rule for name in names if (rule := available.get(name)))
    checked = []
    for file, faults in text_faults(rules, progress).items():
        findings = [Finding(file, entry, fault.rule, fault.message, fault.span) for entry, fault in faults]
        faulty = {entry.id for entry, fault in faults if fault.rule.severity == "major"}
        findings += [
            Finding(file, fault.entry, fault.rule, fault.message, fault.span)
            for fault in file_faults(file, faulty)
            if fault.rule.name in names
        ]
        findings.sort(key=lambda finding: (not finding.entry.line, finding.entry.line))
        checked.append(Checked(file, systems[file], rules[file], tuple(findings)))
    return checked


def with_waivers(files: Sequence[Checked], waivers: Sequence[Waiver]) -> tuple[list[Checked], list[Waiver]]:
    """The files with their waived findings marked, and the waivers that cover none."""
    by_id: dict[str, list[Waiver]] = {}
    for waiver in waivers:
        by_id.setdefault(waiver.id, []).append(waiver)
    used: set[Waiver] = set()

    def marked(finding: Finding, system: str) -> Finding:
        entry = finding.entry
        names = {"", entry.id.strip(), entry.key.strip(), entry.source.strip(), entry.label}
        covering = [w for name in names for w in by_id.get(name, ()) if _covers(w, finding, system)]
        used.update(covering)
        return replace(finding, waived=True) if covering else finding

    checked = [replace(one, findings=tuple(marked(f, one.system) for f in one.findings)) for one in files]
    return checked, [waiver for waiver in waivers if waiver not in used]


def _covers(waiver: Waiver, finding: Finding, system: str) -> bool:
    path, rule = finding.file.path.as_posix(), finding.rule
    return waiver.grammar_item.lower() in ("", rule.name, rule.grammar_item.lower()) and (
        waiver.system in ("", system, finding.file.languages.target_locale)
        or fnmatchcase(f"/{path}", f"*/{waiver.system.removeprefix('./').lstrip('/')}")
    )
