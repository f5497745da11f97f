"""The systems in order, each on its interval."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mteval.analysis.summary import SystemSummary
from mteval.report.blocks import (
    Block,
    Column,
    Paragraph,
    Row,
    Table,
    filled,
)
from mteval.report.figures import MISSING
from mteval.report.labels import Labels
from mteval.report.model import RunReport, ranked_on

ORDER = 20


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    if summary.conclusion.measure is None:
        return
    measure, several = run.measure(summary.conclusion.measure), len(summary.systems) > 1
    holders = Counter(system.rank for system in summary.systems)

    def row(system: SystemSummary) -> Row:
        rank = MISSING if system.rank is None else f"={system.rank}" if holders[system.rank] > 1 else str(system.rank)
        score = replace(ranked_on(system, measure.name), tone="best" if system.rank == 1 else None)
        return [rank if several else None, system.name, score]

    columns = [Column(say("rank"), "rank"), Column(say("system"), "name")]
    columns.append(Column(measure.heading, measure.scale, drawn=True))
    if several:
        yield Paragraph(say("lead"))
    yield Table(*filled(columns, map(row, summary.ranked)), brief=True)
    if any(system.agent and system.agent.accuracy != system.common.score for system in summary.systems):
        yield Paragraph(say("agents"), "note")
