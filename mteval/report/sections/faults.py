"""How often each system makes each kind of error, where the checkpoints are the same rules on every sentence."""

from collections import Counter
from collections.abc import Iterator

from mteval.analysis.outcomes import GrammarItem
from mteval.report.blocks import Block, Column, Figure, HeatMap, Paragraph, Row
from mteval.report.failures import Wording
from mteval.report.figures import COUNT
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 18


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    if not run.routine:
        return
    systems, words = run.summary.ranked, Wording(say, run.languages)
    groups = [GrammarItem(group.name, group.category) for group in systems[0].grammar_items]
    totals = sum(run.errors.values(), Counter[GrammarItem | None]())
    if kinds := sorted((kind for kind in (None, *groups) if totals[kind]), key=lambda kind: -totals[kind]):
        rows: list[Row] = [
            [words.kind_of_error(kind), *(run.error_count(system, kind) for system in systems)] for kind in kinds
        ]
        in_all = [Figure(run.errors[system.name].total()) for system in systems]
        columns = [Column(say("kind"), "name"), *(Column(system.name, COUNT) for system in systems)]
        yield Paragraph(say("lead"))
        yield HeatMap(columns, [*rows, [say("total"), *in_all]], frozenset({len(rows)}), brief=True)
    if clean := [say.name(group.name) for group in groups if not totals[group]]:
        yield Paragraph(say("clean", names=say("separator").join(clean)), "note")
