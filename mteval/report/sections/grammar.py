"""Each system's score on each grammar item."""

from collections.abc import Iterator, Sequence

from mteval.analysis.shares import Share
from mteval.report.blocks import Block, Column, Group, HeatMap, Paragraph, Row
from mteval.report.figures import WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.report.tables import heat_map, tally

ORDER = 30
# More bars than this cannot be read.
_HARDEST = 10
_DRAWN_SYSTEMS = 5


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    systems = run.summary.ranked
    if run.routine or not run.summary.testset.checkpoints:
        return
    yield Paragraph(say.sentences([say("lead"), say("agents")]) if run.dialogues else say("lead"))
    yield heat_map(say, [(system.name, run, system) for system in systems])
    groups = zip(*(system.grammar_items for system in systems), strict=True)
    scored = sorted((shares for shares in groups if any(share.score is not None for share in shares)), key=_ease)
    if len(scored) > 1:
        columns = [Column(say("grammar_item"), "name")]
        columns += [Column(s.name, WHOLE_SHARE, drawn=n < _DRAWN_SYSTEMS) for n, s in enumerate(systems)]
        rows: list[Row] = [[run.named(shares[0].name), *map(tally, shares)] for shares in scored[:_HARDEST]]
        yield Group(say("hardest"), [HeatMap(columns, rows)], "folded")


def _ease(shares: Sequence[Share]) -> float:
    """With one more pass and one more failure, so that 0 of 1 does not outrank 3 of 40."""
    return (sum(share.yes for share in shares) + 1) / (sum(share.yes + share.no for share in shares) + 2)
