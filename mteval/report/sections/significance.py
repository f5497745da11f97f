"""Every pair of systems, tested on each measure."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Column, Direction, Figure, Group, HeatMap, Paragraph, Row
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 45


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    differences: dict[str, dict[tuple[str, str], Figure]] = {}
    for test in sorted(summary.comparisons, key=lambda test: test.measure != summary.conclusion.measure):
        for row, column, sign in ((test.a, test.b, 1), (test.b, test.a, -1)):
            tone: Direction = "same" if test.better is None else "better" if test.better == row else "worse"
            difference = Figure(test.difference and sign * test.difference, p=test.p_corrected, tone=tone)
            differences.setdefault(test.measure, {})[row, column] = difference
    if not differences:
        return
    yield Paragraph(say("lead"))
    for name, pairs in differences.items():
        measure = run.measure(name)
        columns = [Column(say("system"), "name"), *(Column(other, measure.scale.change) for other in summary.ranking)]
        rows: list[Row] = [[a, *(pairs.get((a, b), "") for b in summary.ranking)] for a in summary.ranking]
        yield Group(measure.heading, [HeatMap(columns, rows)], "tab")
    yield Paragraph(say("key"), "note")
