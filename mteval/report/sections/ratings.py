"""People's mean ratings of each system."""

from collections.abc import Iterator

from mteval.analysis.ratings import MeanRating, best_first
from mteval.report.blocks import (
    Block,
    Column,
    Figure,
    Group,
    Paragraph,
    Row,
    Table,
)
from mteval.report.figures import COUNT
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 62


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    ratings: dict[str, dict[str | None, dict[str, MeanRating]]] = {}
    for mean in run.summary.ratings:
        ratings.setdefault(mean.rating, {}).setdefault(mean.rater, {})[mean.system] = mean
    if ratings:
        yield Paragraph(say("lead"))
    for rating, raters in ratings.items():
        measure, means = run.measure(rating), best_first(run.summary.ratings)[rating]
        del raters[None]
        columns = [Column(say("system"), "name"), Column(measure.heading, measure.scale, drawn=True)]
        rows: list[Row] = [[mean.system, Figure(mean.mean, mean.interval), mean.items] for mean in means]
        yield Table([*columns, Column(say("sentences"), COUNT)], rows, title=measure.label)
        if measure.lower_is_better:
            yield Paragraph(say(rating), "note")
        if len(raters) > 1:
            columns = [Column(say("rater"), "name"), *(Column(mean.system, measure.scale) for mean in means)]
            rows = [
                [
                    rater,
                    *(Figure(m.mean, m.interval) if m else None for m in (given.get(mean.system) for mean in means)),
                ]
                for rater, given in raters.items()
            ]
            yield Group(say("by_rater"), [Table(columns, rows)], "folded")
