"""Whether the test set still tells anything: its sealed part, and the items that every system passes."""

from collections.abc import Iterator

from mteval.analysis.profile import Split
from mteval.report.blocks import Block, Column, Figure, Listing, Opens, Paragraph, Row, Table, Text
from mteval.report.figures import SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport, group_of
from mteval.report.tables import by_system

ORDER = 50


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    if any(system.split for system in summary.systems):
        columns = [Column(say("open_part"), SHARE), Column(say("sealed_part"), SHARE)]
        columns += [Column(say("gap"), SHARE.change), Column(say("reading"))]
        yield Paragraph(say("sealed"))
        yield Table(*by_system(run, say, columns, lambda system: _split(system.split, say)), brief=True)
    if run.withheld:
        counts = [f"{system} ({run.withheld[system]:,})" for system in summary.ranking if system in run.withheld]
        yield Paragraph(say("strays", counts=say.listed(counts)), "note")
    # Most sentences of ordinary text have no error to find, and that is no sign of wear.
    if not run.routine and (passed := set(summary.passed_by_all)):

        def rows() -> Iterator[Row]:
            shown = (sentence for sentence in run.sentences if sentence.item.id in passed)
            return ([s.item.id, say.name(group_of(s).name), s.item.source, s.question] for s in shown)

        columns = [Column(say("id")), Column(say("grammar_item"), "name")]
        columns += [Column(say("source"), "sentence"), Column(say("question"), "sentence")]
        yield Paragraph(say("passed", count=f"{len(passed):,}", all=f"{summary.testset.items - run.sealed:,}"))
        yield Listing(say("passed_by_all"), columns, rows, Opens(run.position, show="passed"))


def _split(split: Split | None, say: Labels) -> Row:
    if split is None:
        return [None] * 4
    opened = Figure(split.open.score, split.open.interval)
    if split.missing:
        return [opened, None, None, Text(say("missing"), tone="undecided")]
    reading = Text(say("flagged"), tone="no") if split.flagged else None if split.gap is None else say("clear")
    return [opened, Figure(split.sealed.score, split.sealed.interval), Figure(split.gap, split.interval), reading]
