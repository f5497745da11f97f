"""The sentences on which two systems differ most."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Examples, Group, Paragraph
from mteval.report.labels import Labels
from mteval.report.model import RunReport

ORDER = 76
REPORT_ONLY = True
_SHOWN = 5


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    if len(summary.systems) < 2 or not summary.conclusion.measure or run.sealed == summary.testset.items:
        return
    yield Paragraph(say("lead"))
    from mteval.report.contrasts import rivals, side_by_side

    leader = summary.ranking[0]
    for rival in rivals(run):
        blocks: list[Block] = []
        for ahead, behind in ((leader, rival), (rival, leader)):
            if len(segments := run.segments.furthest_ahead(ahead, behind)):
                title = say("ahead", system=ahead, count=f"{len(segments):,}", total=f"{len(run.segments.items):,}")
                blocks.append(Examples(*side_by_side(run, say, [ahead, behind], segments[:_SHOWN]), title=title))
        yield Group(say("against", a=leader, b=rival), blocks or [Paragraph(say("alike"), "note")], "tab")
