"""Versions of an engine, from run to run."""

from collections.abc import Iterator, Sequence

from mteval.analysis.history import Series
from mteval.report.blocks import (
    Block,
    Chart,
    Column,
    Figure,
    Group,
    Paragraph,
    Point,
    Row,
    Table,
    filled,
)
from mteval.report.figures import SHARE, WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import Report, ranked_on
from mteval.report.tables import heat_map

ORDER = 12
_MOST_LINES = 8
_MOST_MOVED = 8  # each way


def of_runs(report: Report, say: Labels) -> Iterator[Block]:
    if not report.history:
        return
    yield Paragraph(say("lead"))
    # One chart for each measure that runs are ranked on, since the measures share no scale.
    for measure in dict.fromkeys(series.measure for series in report.history if series.measure):
        yield _chart(report, say, [series for series in report.history if series.measure == measure], measure)
    for place, series in enumerate(report.history):
        blocks: list[Block] = [_versions(report, say, series)]
        if moved := _moved(report, say, series):
            blocks.append(moved)
        runs = [(report.runs[version.run], version.system) for version in series.versions]
        if (heat := heat_map(say, [(run.label, run, system) for run, system in runs])).rows:
            blocks.append(Group(say("by_item"), [heat], "folded"))
        yield Group(series.name, blocks, "folded" if place else "open")


def _chart(report: Report, say: Labels, lines: Sequence[Series], name: str) -> Chart:
    measure = report.runs[lines[0].versions[-1].run].measure(name)

    runs = sorted({version.run for series in lines for version in series.versions})

    def points(series: Series) -> list[Point]:
        scores = {runs.index(v.run): ranked_on(v.system, name) for v in series.versions if v.measure}
        return [Point(step, f.value, interval=f.interval) for step, f in scores.items() if f.value is not None]

    series = [(line.name, points(line)) for line in lines[:_MOST_LINES]]
    steps = [report.runs[run].label for run in runs]
    return Chart("line", Column(say("run")), Column(measure.heading, measure.scale), series, steps)


def _versions(report: Report, say: Labels, series: Series) -> Table:
    others = {
        name: report.runs[version.run].measure(name)
        for version in series.versions
        for name in (*version.system.metrics, *version.system.human)
        if name != series.measure
    }
    measure = report.runs[series.versions[-1].run].measure(series.measure or "checkpoints")
    rows: list[Row] = []
    for version in series.versions:
        system, step = version.system, version.step
        score = ranked_on(system, version.measure) if version.measure else None
        change = Figure(step.difference, p=step.p, tone=step.direction) if step else None
        figures = (Figure(system.metrics.get(name, system.human.get(name))) for name in others)
        rows.append([report.runs[version.run].label, score, change, *figures])
    columns = [Column(say("run"), "name"), Column(measure.heading, measure.scale)]
    columns += [Column(say("change"), measure.scale.change), *(Column(m.heading, m.scale) for m in others.values())]
    return Table(*filled(columns, rows), brief=True)


def _moved(report: Report, say: Labels, series: Series) -> Table | None:
    """The largest drops and the largest gains. The heat map has the rest."""
    latest = series.versions[-1]
    run = report.runs[latest.run]
    rows: list[Row] = [
        [run.named(group.name), shift.old, shift.new, Figure(shift.difference, opens=run.opens(latest.system, group))]
        for group, shift in (*series.moved[:_MOST_MOVED], *series.moved[_MOST_MOVED:][-_MOST_MOVED:])
    ]
    columns = [Column(say("grammar_item"), "name"), Column(say("old"), WHOLE_SHARE), Column(say("new"), WHOLE_SHARE)]
    return Table([*columns, Column(say("change"), SHARE.change)], rows, title=say("moved")) if rows else None
