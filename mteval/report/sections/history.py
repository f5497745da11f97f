"""Versions of an engine, from run to run."""

from collections.abc import Iterator

from mteval.analysis.history import Change, Series
from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.summary import SystemSummary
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
_MOST_DRAWN = 6  # grammar items
_MOST_MOVED = 8  # each way


def of_runs(report: Report, say: Labels) -> Iterator[Block]:
    if not report.history:
        return
    yield Paragraph(say("lead"))
    if charts := list(_charts(report, say)):
        yield Group(say("measures"), charts)
    for place, series in enumerate(report.history):
        blocks: list[Block] = [_versions(report, say, series)]
        if moves := _moves_chart(report, say, series):
            blocks.append(moves)
        blocks += [_moved(report, say, series, change) for change in series.changes if change.moved]
        runs = [(report.runs[version.run], version.system) for version in series.versions]
        if (heat := heat_map(say, [(run.label, run, system) for run, system in runs])).rows:
            blocks.append(Group(say("by_item"), [heat], "folded"))
        yield Group(series.name, blocks, "folded" if place else "open")


def _charts(report: Report, say: Labels) -> Iterator[Chart]:
    """One for each measure, since the measures share no scale."""
    lines = report.history[:_MOST_LINES]
    runs = sorted({version.run for series in lines for version in series.versions})
    scores = {(series.name, v.run): _scores(v.system) for series in lines for v in series.versions}
    ranked = [series.measure for series in lines if series.measure]
    for name in dict.fromkeys([*ranked, *(name for figures in scores.values() for name in figures)]):
        points: dict[str, list[Point]] = {}
        for (line, run), figures in scores.items():
            if (figure := figures.get(name)) and figure.value is not None:
                points.setdefault(line, []).append(Point(runs.index(run), figure.value, interval=figure.interval))
                measure = report.runs[run].measure(name)
        if any(len(line) > 1 for line in points.values()):
            steps = [report.runs[run].label for run in runs]
            yield Chart("line", Column(say("run")), Column(measure.heading, measure.scale), list(points.items()), steps)


def _scores(system: SystemSummary) -> dict[str, Figure]:
    names = ("accuracy" if system.agent else "checkpoints", *system.metrics)
    return {name: ranked_on(system, name) for name in names} | {name: Figure(v) for name, v in system.human.items()}


def _moves_chart(report: Report, say: Labels, series: Series) -> Chart | None:
    """The grammar items that moved most surely, through every version. Between two versions, a table says as much."""
    moves = sorted((move for change in series.changes for move in change.moved), key=lambda move: move.shift.p)
    # The gains of a training run would otherwise crowd out every drop.
    moves = [*[move for move in moves if move.shift.worse][: _MOST_DRAWN // 2], *moves]
    if not moves or len(series.versions) < 3:
        return None
    lines = {group: list[Point]() for group in list(dict.fromkeys(move.group for move in moves))[:_MOST_DRAWN]}
    for step, version in enumerate(series.versions):
        for share in version.system.grammar_items:
            if (group := GrammarItem(share.name, share.category)) in lines and share.score is not None:
                lines[group].append(Point(step, share.score))
    named = [(say.name(group.name), points) for group, points in lines.items() if points]
    steps = [report.runs[version.run].label for version in series.versions]
    return Chart("line", Column(say("run")), Column(say("moved_most"), WHOLE_SHARE), named, steps)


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
    if (overall := series.changes[0].step) and len(series.versions) > 2:
        change = Figure(overall.difference, p=overall.p, tone=overall.direction)
        rows.append([say("overall"), "", change, *("" for _ in others)])
    columns = [Column(say("run"), "name"), Column(measure.heading, measure.scale)]
    columns += [Column(say("change"), measure.scale.change), *(Column(m.heading, m.scale) for m in others.values())]
    return Table(*filled(columns, rows), brief=True)


def _moved(report: Report, say: Labels, series: Series, change: Change) -> Table:
    """The surest drops and the surest gains. The heat map has the rest."""
    latest = series.versions[-1]
    old, new = report.runs[change.since], report.runs[latest.run]
    rows: list[Row] = []
    for move in (*change.moved[:_MOST_MOVED], *change.moved[_MOST_MOVED:][-_MOST_MOVED:]):
        opens = new.opens(latest.system, move.group)
        size = Figure(move.shift.difference, p=move.p_corrected, tone=move.direction, opens=opens)
        rows.append([new.named(move.group.name), move.shift.old, move.shift.new, size])
    columns = [Column(say("grammar_item"), "name"), Column(old.label, WHOLE_SHARE), Column(new.label, WHOLE_SHARE)]
    return Table(
        [*columns, Column(say("change"), SHARE.change)], rows, title=say("moved", old=old.label, new=new.label)
    )
