"""Failures in words, for a report and for a vendor's feedback."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from mteval.analysis.failures import Failure, is_general
from mteval.analysis.outcomes import GrammarItem, grammar_item
from mteval.checking.checker import Span
from mteval.messages import Message, Value
from mteval.report.blocks import Cell, Column, Listing, Opens, Text, is_blank
from mteval.report.labels import Labels, label_file, pattern_of, question_language
from mteval.report.model import Languages

Field = tuple[Column, Callable[[Failure], Cell]]
_SURE = 2 / 3
_NO_QUOTATIONS = ("pattern", "question", "rule", "rules", "form")  # of a reason's fields
_JOINED = re.compile(r"[0-9]{2}|[A-Za-zÀ-ӿ]{2}")


@dataclass(frozen=True)
class Wording:
    say: Labels
    languages: Languages

    def fault(self, failure: Failure) -> Text:
        """What kind of failure it is."""
        if failure.is_empty:
            return self.kind_of_error(None)
        name = grammar_item(failure.checkpoint).name
        if is_general(failure.checker) or failure.checkpoint.mined:
            return self.fault_of_rule(name)
        return Text(self.say.name(name), self.languages.grammar_item)

    def kind_of_error(self, kind: GrammarItem | None) -> Text:
        return self.fault_of_rule(kind.name) if kind else Text(self.say.of("faults")("empty"))

    def fault_of_rule(self, name: str) -> Text:
        """Where the grammar item is that of a rule which comes with mteval, what it means to fail it."""
        if name in label_file("faults")["rules"]:
            return Text(self.say.of("faults")(f"rules.{name}"))
        return Text(self.say.name(name), self.languages.grammar_item)

    def severity(self, failure: Failure) -> Cell:
        """A rule that is wrong about as often as it is right must not sound like one that is sure."""
        if failure.severity is None:
            return None
        say = self.say.of("faults")
        if failure.precision is not None and failure.precision < _SURE:
            return Text(say("unsure", severity=say(failure.severity)))
        return Text(say(failure.severity), tone="no" if failure.severity == "major" else None)

    def source(self, failure: Failure) -> Cell:
        return _with_missing(failure.item.source, self.languages.source, failure)

    def translation(self, failure: Failure) -> Cell:
        return Text(failure.verdict.translation, self.languages.target, spans=failure.verdict.spans)

    def reference(self, failure: Failure) -> Cell:
        return _with_missing("".join(failure.item.references[:1]), self.languages.target, failure)

    def reason(self, failure: Failure) -> Cell:
        return Text(self.say.reason(failure.verdict), detail=pattern_of(failure.verdict))

    def question(self, failure: Failure) -> Cell:
        """A built-in rule's reason says all that its question does."""
        if failure.is_empty or (is_general(failure.checker) and failure.verdict.decided_by == "pattern"):
            return None
        question = self.say.question(failure.checkpoint, failure.checker.question)
        return Text(question, question_language(question))


def quotations(value: Value) -> Iterator[str]:
    """The users' words in a reason."""
    if isinstance(value, Message):
        for name, field in value.fields.items():
            if name not in _NO_QUOTATIONS:
                yield from quotations(field)
    elif isinstance(value, tuple):
        yield from chain.from_iterable(map(quotations, value))
    elif isinstance(value, str) and value.strip():
        yield value


def _with_missing(text: str, language: str, failure: Failure) -> Text:
    """What a translation lacks cannot be marked in it, so it is marked where it does stand."""
    verdict = failure.verdict
    marked = {verdict.translation[start:end] for start, end in verdict.spans}
    missing = set(quotations(verdict.evidence)) - marked if verdict.decided_by == "pattern" else ()
    hits = (hit for words in missing for hit in _whole_words(words, text))
    return Text(text, language, spans=tuple(sorted(hits)))


def _whole_words(words: str, text: str) -> Iterator[Span]:
    """Where they first stand, other than within a longer word or number."""
    start = text.find(words)
    while start >= 0:
        end = start + len(words)
        if not any(edge and _JOINED.fullmatch(text[edge - 1 : edge + 1]) for edge in (start, end)):
            yield start, end
            return
        start = text.find(words, start + 1)


def label(failure: Failure) -> str:
    """The id as `review` and a file of waivers take it."""
    return failure.item.id if failure.is_empty else failure.item.label(failure.checkpoint.number)


def listing(
    title: str, fields: Sequence[Field], failures: Sequence[Failure], cases: int, opens: Opens | None = None
) -> Listing:
    """Without the columns that no failure fills, but for one that the reader is to fill."""
    used = [
        (column, cell)
        for column, cell in fields
        if column.kind == "answer" or not all(is_blank(cell(failure)) for failure in failures)
    ]
    return Listing(
        title,
        [column for column, _ in used],
        lambda: ([cell(failure) for _, cell in used] for failure in failures),
        opens,
        cases,
    )
