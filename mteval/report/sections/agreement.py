"""How well the checkers agree with people, and people with each other."""

from collections.abc import Iterator, Sequence

from mteval.analysis.agreement import Agreement
from mteval.report.blocks import (
    Block,
    Column,
    Counts,
    Examples,
    Figure,
    Group,
    Opens,
    Paragraph,
    Row,
    Table,
    Text,
    filled,
)
from mteval.report.figures import COUNT, DECIMAL, SHARE, WHOLE_SHARE, P
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.testset.dfki import STORED_RATER

ORDER = 60
_MOST_BY_ITEM = 6  # pairs of judges


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    pairs = run.summary.agreement
    if not pairs:
        return
    answers = say("yes"), say("no")
    columns = [Column(say("judges"), "name"), Column("κ", DECIMAL), Column("p", P), Column(say("raw"), SHARE)]
    columns += [Column(say("compared"), COUNT), *(Column(f"{a}/{b}", COUNT) for a in answers for b in answers)]
    rows: list[Row] = [
        [
            *(_judges(pair, say), Figure(pair.kappa, pair.interval), pair.p, pair.agreement, pair.n),
            *(pair.yes_yes, pair.yes_no, pair.no_yes, pair.no_no, pair.undecided),
        ]
        for pair in pairs
    ]
    yield Paragraph(say("lead"))
    yield Table([*columns, Column(say("undecided"), COUNT)], rows, brief=True)
    yield Paragraph(say("counts"), "note")
    if any(pair.rater == STORED_RATER for pair in pairs):
        yield Paragraph(say("stored_note"), "note")
    yield from _by_item(run, say, pairs[:_MOST_BY_ITEM])
    if run.summary.disputes:
        yield Group(say("disputes"), [_disputes(run, say)], "folded")


def _judges(pair: Agreement, say: Labels) -> str:
    def person(name: str) -> str:
        return say("stored") if name == STORED_RATER else name

    second = say("sample", rater=pair.rater) if pair.sampled else person(pair.rater)
    return f"{say(pair.a) if pair.automatic else person(pair.a)} × {second}"


def _by_item(run: RunReport, say: Labels, pairs: Sequence[Agreement]) -> Iterator[Block]:
    figures = [
        {
            (g.name, g.category): Figure(g.kappa, g.interval, counts=Counts(g.yes_yes + g.no_no, g.yes_no + g.no_yes))
            for g in pair.grammar_items
        }
        for pair in pairs
    ]
    groups = dict.fromkeys(group for column in figures for group in column)
    if len(groups) > 1:
        columns = [Column(say("grammar_item"), "name"), *(Column(f"κ: {_judges(p, say)}", DECIMAL) for p in pairs)]
        rows: list[Row] = [[run.named(group[0]), *(column.get(group) for column in figures)] for group in groups]
        yield Group(say("by_item"), [Table(columns, rows)], "folded")


def _disputes(run: RunReport, say: Labels) -> Examples:
    rows: list[Row] = []
    for dispute in run.summary.disputes:
        sentence = run.sentence((dispute.id, dispute.checkpoint))
        counts, opens = Counts(dispute.overruled, dispute.judged - dispute.overruled), f"id:{dispute.id}"
        share = Figure(counts.yes / dispute.judged, counts=counts, opens=Opens(run.position, search=opens))
        rows += [
            [
                *(sentence.item.label(dispute.checkpoint), share),
                *(Text(sentence.item.source, run.languages.source), sentence.question),
                Text(example.translation, run.languages.target),
                say("sides", automatic=say(example.automatic), human=say(example.human)),
            ]
            for example in dispute.examples
        ]
    columns = [Column(say("id"), "name"), Column(say("overruled"), WHOLE_SHARE)]
    columns += [Column(say(key), "sentence") for key in ("source", "question", "translation", "verdict")]
    return Examples(*filled(columns, rows))
