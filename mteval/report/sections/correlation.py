"""How closely each measure follows people."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Column, Figure, Paragraph, Row, Table, filled
from mteval.report.figures import COEFFICIENT, COUNT, DECIMAL, WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 64


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    tables: dict[str, list[Row]] = {}
    for row in run.summary.correlation:
        if row.pairwise_accuracy is not None:
            measure = run.measure(row.measure)
            name = f"1 − {measure.label}" if measure.lower_is_better else measure.label
            figures = Figure(row.pearson, row.interval), row.kendall, row.pairwise_accuracy, row.systems
            tables.setdefault(row.human, []).append([name, *figures])
    if tables:
        yield Paragraph(say("lead"))
    columns = [Column(say("measure"), "name"), Column(say("pearson"), COEFFICIENT), Column(say("kendall"), DECIMAL)]
    columns += [Column(say("pairwise"), WHOLE_SHARE), Column(say("systems"), COUNT)]
    for human, rows in tables.items():
        yield Table(*filled(columns, rows), title=run.measure(human).label, brief=True)
