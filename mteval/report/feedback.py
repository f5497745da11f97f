"""What is sent to one vendor: its own failures, and a column for its answers.

The document is made of those failures alone and never of a summary, so no figure or name of a rival can reach it.
Nor do the names of the run and the test set, the warnings, the references, the contexts or the patterns.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mteval.analysis.failures import Failure, failures
from mteval.analysis.sealing import Seal
from mteval.checking.rules.standing import AGREED_WORDS, TERMS
from mteval.errors import MtevalError, excerpt, suggestion
from mteval.messages import Message
from mteval.report.blocks import Block, Cell, Column, Headline, Paragraph, Part, Section, Table, Text
from mteval.report.document import Document
from mteval.report.failures import Field, Wording, listing, quotations
from mteval.report.figures import COUNT
from mteval.report.labels import Labels, label_file
from mteval.report.model import Languages
from mteval.run.model import Run
from mteval.testset.spellings import matching_name


def feedback(run: Run, seal: Seal, name: str, labels: Labels) -> Document:
    if (system := matching_name(name, run.systems)) is None:
        raise MtevalError(f"{run.name}: has no system {excerpt(name)}. {suggestion(name, run.systems)}")
    if not run.testset.checkpoints:
        raise MtevalError(
            f"{run.name}: has no checkpoints, so there are no failures to send. "
            "Make some with `mteval mine`, or use `mteval check`."
        )
    say, pair, failed = labels.of("feedback"), run.testset.languages, failures(run, seal, [system])
    words = Wording(say, Languages(pair.source or "", pair.target or "", ""))
    sections = [Section("summary", say("summary"), say("summary"), list(_summary(failed, words)), front=True)]
    if failed:
        rows = listing(say("failures"), _fields(words), failed, cases=len(failed))
        sections.append(
            Section("failures", say("failures"), say("failures"), [Paragraph(say("how")), rows], front=False)
        )
    facts = [(say("languages"), str(pair))] if pair.source and pair.target else []
    facts.append((say("date"), run.created[:10]))
    return Document(labels, say("title"), system, [Part(sections, facts=facts)], is_whole=True)


def refuse_answered(path: Path) -> None:
    """The vendor's copy may have come back under the same name."""
    if path.suffix.lower() != ".xlsx" or not path.is_file():
        return
    from mteval.files.workbook import read_workbook

    headings = set(label_file("feedback")["answer"].values())
    try:
        sheets = [grid.rows for grid in read_workbook(path) if grid.rows]
    except MtevalError:
        return
    for header, *rows in sheets:
        columns = [position for position, heading in enumerate(header.cells) if heading in headings]
        if any(cell.strip() for row in rows for position in columns for cell in row.cells[position : position + 1]):
            raise MtevalError(f"{path}: holds a vendor's answers, which would be lost. Give another name.")


def _summary(failed: Sequence[Failure], words: Wording) -> Iterator[Block]:
    say = words.say
    if not failed:
        yield Headline(say("none"))
        return
    sentences = len({failure.item.id for failure in failed})
    yield Headline(say("counts", failures=f"{len(failed):,}", sentences=f"{sentences:,}"), [say("answers")])
    kinds = Counter(map(words.fault, failed))
    yield Table([Column(say("kind"), "name"), Column(say("count"), COUNT)], kinds.most_common())
    if any(failure.verdict.decided_by != "human" for failure in failed):
        yield Paragraph(say("automatic"), "note")


def _without_panel(failure: Failure) -> Message:
    """A mined word's first wording is the reference's. The rest were taken from other translations."""
    evidence = failure.verdict.evidence
    if failure.checker.rule not in (TERMS, AGREED_WORDS) or "expected" not in evidence.fields:
        return evidence
    first = tuple(quotations(evidence.fields["expected"]))[:1]
    return Message(evidence.kind, **{**evidence.fields, "expected": Message("expecting.such_as", forms=first)})


def _fields(words: Wording) -> list[Field]:
    say = words.say

    def reason(failure: Failure) -> Cell:
        """A person's verdict names the rater or the file, and a learned one quotes others' translations."""
        if not failure.is_empty and failure.verdict.decided_by in ("human", "learned"):
            return Text(say(failure.verdict.decided_by))
        return Text(say.reason(replace(failure.verdict, evidence=_without_panel(failure))))

    def question(failure: Failure) -> Cell:
        """A mined word's question counts the other translations that have it."""
        return None if failure.checker.rule in (TERMS, AGREED_WORDS) else words.question(failure)

    return [
        (Column(say("id")), lambda failure: failure.item.id),
        (Column(say("kind"), "name"), words.fault),
        (Column(say("severity")), words.severity),
        (Column(say("source"), "sentence"), words.source),
        (Column(say("translation"), "sentence"), words.translation),
        (Column(say("question"), "sentence"), question),
        (Column(say("reason"), "sentence"), reason),
        (Column(say("answer"), "answer"), lambda _: None),
    ]
