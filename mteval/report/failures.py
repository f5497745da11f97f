"""Failures in words, for a report and for a vendor's feedback."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mteval.analysis.failures import Failure
from mteval.analysis.outcomes import grammar_item
from mteval.checking.rules.standing import precision
from mteval.report.blocks import Cell, Column, Listing, Opens, Text, is_blank
from mteval.report.figures import WHOLE_SHARE
from mteval.report.labels import Labels, label_file, pattern_of, question_language
from mteval.report.model import Languages

Field = tuple[Column, Callable[[Failure], Cell]]


@dataclass(frozen=True)
class Wording:
    say: Labels
    languages: Languages

    def fault(self, failure: Failure) -> Text:
        """What kind of failure it is."""
        if failure.is_empty:
            return Text(self.say.of("faults")("empty"))
        name = grammar_item(failure.checkpoint).name
        if failure.checker.builtin or failure.checkpoint.mined:
            return self.fault_of_rule(name)
        return Text(self.say.name(name), self.languages.grammar_item)

    def fault_of_rule(self, name: str) -> Text:
        """Where the grammar item is that of a rule which comes with mteval, what it means to fail it."""
        if name in label_file("faults")["rules"]:
            return Text(self.say.of("faults")(f"rules.{name}"))
        return Text(self.say.name(name), self.languages.grammar_item)

    def severity(self, failure: Failure) -> Cell:
        if failure.severity is None:
            return None
        return Text(self.say.of("faults")(failure.severity), tone="no" if failure.severity == "major" else None)

    def source(self, failure: Failure) -> Cell:
        return Text(failure.item.source, self.languages.source)

    def translation(self, failure: Failure) -> Cell:
        return Text(failure.verdict.translation, self.languages.target, spans=failure.verdict.spans)

    def reference(self, failure: Failure) -> Cell:
        return Text("".join(failure.item.references[:1]), self.languages.target)

    def reason(self, failure: Failure) -> Cell:
        return Text(self.say.reason(failure.verdict), detail=pattern_of(failure.verdict))

    def question(self, failure: Failure) -> Cell:
        """A built-in rule's reason says all that its question does."""
        if failure.is_empty or (failure.checker.builtin and failure.verdict.decided_by == "pattern"):
            return None
        question = self.say.question(failure.checkpoint, failure.checker.question)
        return Text(question, question_language(question))

    def sureness(self) -> Field:
        def measured(failure: Failure) -> Cell:
            return precision(failure.checker.rule or "") if failure.verdict.decided_by == "pattern" else None

        return Column(self.say.of("faults")("precision"), WHOLE_SHARE), measured


def label(failure: Failure) -> str:
    """The id as `review` and a file of waivers take it."""
    if failure.item.is_numbered and not failure.is_empty:
        return f"{failure.item.id} #{failure.checkpoint.number}"
    return failure.item.id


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
