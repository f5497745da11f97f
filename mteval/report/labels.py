"""The words of reports in English, Japanese and Chinese."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from mteval import bundled
from mteval.checking.grading import Verdict
from mteval.errors import MtevalError, suggestion
from mteval.languages import language_by_script
from mteval.messages import VERBATIM, Message, verbatim
from mteval.testset.dfki import STORED_RATER
from mteval.testset.model import Checkpoint

LANGUAGES = ("en", "ja", "zh")
_QUOTED = re.compile('"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|[(（][^)）]*[)）]')
# From the root of a path up to the name of its file, in words that are not ours or were stored as English.
_FOLDERS = re.compile(
    r"(?<![^\s(（“「：、。])(?:/|[A-Za-z]:[/\\]|\\\\|~/|\.\.[/\\])(?:(?:(?!: |, )[^\n“”：、])*?[/\\])?"
    r"(?=(?:(?!: |, )[^/\\\n])+\.[A-Za-z]\w{1,9}(?![\w/\\-]|\.\w*[/\\]))",
    re.ASCII,
)


@cache
def label_file(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled.TEMPLATES / "labels" / f"{name}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Labels:
    """Called with a key, it gives the label from its own file in reports/templates/labels, or else the common one."""

    language: str = "en"
    file: str = "common"

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise MtevalError(f"Reports have no labels in “{self.language}”. {suggestion(self.language, LANGUAGES)}")

    def of(self, file: str) -> "Labels":
        return replace(self, file=file)

    def __call__(self, key: str, /, **values: object) -> str:
        first, *steps = key.split(".")
        entry = label_file(self.file).get(first) or label_file("common")[first]
        for step in steps:
            entry = entry[step]
        return str(entry[self.language]).format(**values)

    def name(self, english: str | None) -> str:
        """A category, a grammar item or a kind of something. Only those that come with mteval have other languages."""
        return str(label_file("names").get((english or "").replace("-", " "), {}).get(self.language, english or ""))

    def listed(self, names: Sequence[str]) -> str:
        return self("last_separator").join(filter(None, [self("separator").join(names[:-1]), names[-1]]))

    def sentences(self, sentences: Sequence[str]) -> str:
        return (" " if self.language == "en" else "").join(sentences)

    def message(self, message: str) -> str:
        """A report goes to people who have no business with the layout of its author's disk."""
        return _without_folders(message if isinstance(message, Message) else verbatim(message)).in_language(
            self.language
        )

    def reason(self, verdict: Verdict) -> str:
        """A pattern is for the few who maintain it, so it is left out. `pattern_of` gives it."""
        evidence = verdict.evidence
        if evidence.fields.get("raters") in (STORED_RATER, (STORED_RATER,)):
            return self("stored_verdict")
        if rule := _learned_rule(evidence):
            evidence = Message(rule.kind.replace("learned", "grading"), found=(rule.fields["found"],))
        if (kind := evidence.kind.removeprefix("grading.")) in label_file("common")["reasons"]:
            return self(f"reasons.{kind}")
        words = str(evidence) if self.language == "en" else evidence.in_language(self.language)
        return f"{self('deciders.judge')}: {words}" if verdict.decided_by == "judge" else words

    def question(self, checkpoint: Checkpoint, asked: str) -> str:
        """`asked` is the checker's question. If a file of checkers has reworded it, it has no other languages."""
        wanted = "" if self.language == "en" else self.language
        given = checkpoint.questions if asked in checkpoint.questions else ()
        chosen = next((question for question in given if question_language(question) == wanted), asked)
        if not (wanted and checkpoint.rule):
            return chosen
        from mteval.checking.rules.library import question_in

        return question_in(self.language, chosen, checkpoint.rule)


def pattern_of(verdict: Verdict) -> str:
    """The pattern that decided it, if one did."""
    return str((_learned_rule(verdict.evidence) or verdict.evidence).fields.get("pattern", ""))


def _learned_rule(evidence: Message) -> Message | None:
    reason = evidence.fields["reason"] if evidence.kind == "learned.with_figures" else evidence
    return reason if isinstance(reason, Message) and reason.kind in ("learned.matched", "learned.rejected") else None


def _without_folders(message: Message) -> Message:
    fields = dict(message.fields)
    for name, value in fields.items():
        if isinstance(value, Message):
            fields[name] = _without_folders(value)
        elif isinstance(value, str) and name in ("file", "path"):
            fields[name] = PureWindowsPath(value).name or value  # which takes either kind of slash
        elif isinstance(value, str) and message.kind == VERBATIM:
            fields[name] = _FOLDERS.sub("", value)
    return Message(message.kind, **fields)


@cache
def question_language(question: str) -> str:
    """`ja`, `zh` or the like, going by what the question does not quote; nothing for the Latin script."""
    return "" if question.isascii() else language_by_script([_QUOTED.sub("", question)]) or ""
