"""Quality against price."""

from collections.abc import Iterator

from mteval.analysis.prices import Cheapest, against
from mteval.analysis.ratings import best_first
from mteval.report.blocks import Block, Chart, Column, Direction, Figure, Paragraph, Point, Row, Table, Text
from mteval.report.figures import price_scale
from mteval.report.labels import Labels
from mteval.report.model import RunReport, ranked_on

ORDER = 22


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    if not run.summary.cheapest:
        return
    yield Paragraph(say("lead"))
    for choice in run.summary.cheapest:
        yield from _of_measure(run, say, choice)
    if unpriced := [system.name for system in run.summary.ranked if system.cost is None]:
        yield Paragraph(say("unpriced", systems=say.listed(unpriced)), "note")


def _of_measure(run: RunReport, say: Labels, choice: Cheapest) -> Iterator[Block]:
    summary, measure = run.summary, run.measure(choice.measure)
    prices = {system.name: system.cost for system in summary.ranked if system.cost is not None}
    if means := best_first(summary.ratings).get(measure.name):
        scores = {mean.system: Figure(mean.mean, mean.interval) for mean in means}
    else:
        scores = {system.name: ranked_on(system, measure.name) for system in summary.ranked}
    tests = against(choice.best, measure.name, summary.comparisons + summary.rating_comparisons)
    rows: list[Row] = []
    points: dict[str, list[Point]] = {"as_good": [], "worse": []}
    for name in sorted(prices, key=prices.__getitem__):
        score, test = scores.get(name), tests.get(name)
        if score is None or score.value is None:
            continue
        gap = None
        tone: Direction = "same"
        if test and test.difference is not None:
            tone = "same" if test.better is None else "worse" if test.better == choice.best else "better"
            gap = Figure(test.difference if test.a == name else -test.difference, p=test.p_corrected, tone=tone)
        remark = (
            Text(say("choice"), tone="yes") if name == choice.system else say("best") if name == choice.best else None
        )
        rows.append([name, prices[name], score, gap, remark])
        points["worse" if tone == "worse" else "as_good"].append(Point(prices[name], score.value, name, score.interval))
    price, quality = Column(say("price"), price_scale(prices.values())), Column(measure.heading, measure.scale)
    columns = [
        Column(say("system"), "name"),
        price,
        quality,
        Column(say("gap", best=choice.best), measure.scale.change),
    ]
    yield Table([*columns, Column(say("remark"))], rows, title=measure.label, brief=True)
    series = [(say(kind, best=choice.best), members) for kind, members in points.items() if members]
    yield Chart("scatter", price, quality, series, brief=True)
