"""Two language pairs that share their sources."""

from collections.abc import Iterator

from mteval.analysis.pairs import PairComparison, SentenceScores
from mteval.report.blocks import Block, Chart, Column, Figure, Group, Listing, Opens, Paragraph, Point, Row, Table, Text
from mteval.report.figures import DECIMAL
from mteval.report.labels import Labels
from mteval.report.model import Report, RunReport

ORDER = 14
_HARDEST = 10


def of_runs(report: Report, say: Labels) -> Iterator[Block]:
    if report.pairs:
        yield Paragraph(say("lead"))
    for pair in report.pairs:
        first, second = report.runs[pair.first], report.runs[pair.second]
        blocks = [*_ratios(pair, first, second, say), *_sentences(pair, first, second, say)]
        yield Group(say("against", first=first.label, second=second.label), blocks)


def _ratios(pair: PairComparison, first: RunReport, second: RunReport, say: Labels) -> Iterator[Block]:
    rows: list[Row] = []
    for row in pair.ratios:
        measure = first.measure(row.measure)
        rows.append([measure.heading, *(Figure(n, scale=measure.scale) for n in (row.first, row.second)), row.ratio])
    if rows:
        headings = first.label, second.label, say("ratio")
        yield Table([Column(say("measure"), "name"), *(Column(name, DECIMAL) for name in headings)], rows, brief=True)
        yield Paragraph(say("note"), "note")


def _sentences(pair: PairComparison, first: RunReport, second: RunReport, say: Labels) -> Iterator[Block]:
    if not pair.sentences:
        return
    difference = Column(say("difference", first=first.label, second=second.label), DECIMAL.change)
    columns = [Column(say("source"), "sentence"), Column(say("grammar_item"))]
    columns += [Column(first.label, DECIMAL), Column(second.label, DECIMAL), difference]

    def row(s: SentenceScores) -> Row:
        harder = second if s.difference > 0 else first
        source = Text(s.source, first.languages.source, opens=Opens(harder.position, search=s.source))
        return [source, say.name(s.grammar_item), s.first, s.second, s.difference]

    yield Paragraph(
        say.sentences([say("rated" if pair.rated else "unrated"), say("dots", a=first.label, b=second.label)])
    )
    points = [Point(s.total, s.difference, s.source) for s in pair.sentences]
    yield Chart("scatter", Column(say("total"), DECIMAL), difference, [("", points)])
    for run, sign in ((first, -1), (second, 1)):
        if harder := [sentence for sentence in pair.sentences if sign * sentence.difference > 0]:
            title = f"{say('harder', run=run.label)} ({len(harder):,})"
            yield Table(columns, [row(sentence) for sentence in harder[:_HARDEST]], title=title)
    yield Listing(say("every"), columns, lambda: map(row, pair.sentences), Opens(first.position))
