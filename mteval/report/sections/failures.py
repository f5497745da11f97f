"""The failures themselves, worst first."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Column, Opens, Paragraph
from mteval.report.failures import Field, Wording, label, listing
from mteval.report.figures import WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 32
_CASES = 10


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    if not run.failures:
        return
    words, separator = Wording(say, run.languages), say("separator")
    precision = Column(say("precision"), WHOLE_SHARE)
    fields: list[Field] = [
        (Column(say("id")), label),
        (Column(say("kind"), "name"), words.fault),
        (Column(say("severity")), words.severity),
        (Column(say("system")), lambda failure: separator.join(failure.systems)),
        (Column(say("reason"), "sentence"), words.reason),
        (Column(say("source"), "sentence"), words.source),
        (Column(say("translation"), "sentence"), words.translation),
        (Column(say("reference"), "sentence"), words.reference),
        (Column(say("question"), "sentence"), words.question),
        (precision, lambda failure: failure.precision),
    ]
    yield Paragraph(say("lead", count=f"{len(run.failures):,}"))
    yield (cases := listing(say("tab"), fields, run.failures, _CASES, Opens(run.position, show="no")))
    if precision in cases.columns:
        yield Paragraph(say("measured"), "note")
