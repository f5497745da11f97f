"""How often each system makes each kind of error, where the checkpoints are the same rules on every sentence."""

from collections.abc import Iterator

from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.profile import GroupShare
from mteval.analysis.summary import SystemSummary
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

    def count(system: SystemSummary, group: GroupShare) -> Figure:
        opens = run.opens(system, GrammarItem(group.name, group.category))._replace(show="no")
        return Figure(group.no, opens=opens if group.no else None)

    groups = sorted(
        zip(*(system.grammar_items for system in systems), strict=True),
        key=lambda shares: -sum(share.no for share in shares),
    )
    failed = [shares for shares in groups if any(share.no for share in shares)]
    if failed:
        rows: list[Row] = [[words.fault_of_rule(shares[0].name), *map(count, systems, shares)] for shares in failed]
        totals = [Figure(system.checkpoints.no) for system in systems]
        columns = [Column(say("kind"), "name"), *(Column(system.name, COUNT) for system in systems)]
        yield Paragraph(say("lead"))
        yield HeatMap(columns, [*rows, [say("total"), *totals]], frozenset({len(rows)}), brief=True)
    if clean := [say.name(shares[0].name) for shares in groups[len(failed) :]]:
        yield Paragraph(say("clean", names=say("separator").join(clean)), "note")
