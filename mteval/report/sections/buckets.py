"""Every score for each domain, document or length."""

from collections.abc import Iterator, Sequence

import numpy as np

from mteval.analysis.buckets import SEALED, Bucket, BucketComparison
from mteval.report.blocks import Block, Column, Counts, Direction, Examples, Figure, Group, Paragraph, Row, Table, Text
from mteval.report.figures import COUNT
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.run.grouping import LENGTH
from mteval.testset.groups import NO_LABEL

ORDER = 42
_MOST_EXAMPLES = 12


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    leader = summary.ranked[0]
    if not leader.buckets:
        return
    yield Paragraph(say("lead", leader=leader.name) if len(summary.systems) > 1 else say("lead_alone"))
    measures = ["checkpoints", *leader.metrics] if summary.testset.checkpoints else list(leader.metrics)
    measures.sort(key=lambda name: name != summary.conclusion.measure)
    for by in dict.fromkeys(bucket.by for bucket in leader.buckets):
        tabs = [
            Group(run.measure(name).heading, [_table(run, say, by, name, brief=name == measures[0])], "tab")
            for name in measures
        ]
        yield Group(say("by_length") if by == LENGTH else say("by", column=by), [*tabs, *_examples(run, say, by)])
    if len(summary.systems) > 1:
        yield Paragraph(say("key"), "note")


def _name(run: RunReport, say: Labels, name: str) -> Text:
    return run.named({SEALED: say("sealed"), NO_LABEL: say("unlabelled")}.get(name, name))


def _table(run: RunReport, say: Labels, by: str, name: str, brief: bool) -> Table:
    summary, measure = run.summary, run.measure(name)
    tests = {(test.name, test.b): test for test in summary.bucket_comparisons if (test.by, test.measure) == (by, name)}

    def row(buckets: Sequence[Bucket]) -> Row:
        figures = (_figure(b, name, tests.get((b.name, s))) for s, b in zip(summary.ranking, buckets, strict=True))
        return [_name(run, say, buckets[0].name), buckets[0].items, *figures]

    rows = [row(each) for each in zip(*(system.buckets for system in summary.ranked), strict=True) if each[0].by == by]
    columns = [Column(say("tokens") if by == LENGTH else by, "name"), Column(say("sentences"), COUNT)]
    columns += [Column(system, measure.scale) for system in summary.ranking]
    title = say("against", measure=measure.heading, leader=summary.ranking[0]) if tests else measure.heading
    return Table(columns, rows, title=title, brief=brief)


def _figure(bucket: Bucket, measure: str, test: BucketComparison | None) -> Figure:
    tone: Direction | None = None
    if test:
        tone = "same" if test.better is None else "better" if test.better == test.b else "worse"
    p = test.p_corrected if test else None
    if measure in bucket.metrics:
        return Figure(bucket.metrics[measure], bucket.intervals[measure], p=p, tone=tone)
    share = bucket.checkpoints
    return Figure(share.score, share.interval, counts=Counts(share.yes, share.no, share.undecided), p=p, tone=tone)


def _examples(run: RunReport, say: Labels, by: str) -> Iterator[Block]:
    """Where the first two systems differ most, either way; for a single system, its worst sentence."""
    from mteval.report.contrasts import side_by_side

    shown, systems = run.segments, run.summary.ranking[:2]
    if len(systems) == 1:
        order = shown.worst(systems[0])
    else:
        gaps = np.abs(shown.scores[systems[0]] - shown.scores[systems[1]])
        order = np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps > 0)]
    largest = sorted(run.bucket_members[by].items(), key=lambda bucket: -len(bucket[1]))[:_MOST_EXAMPLES]
    examples = {name: order[np.isin(shown.positions[order], positions)][:1] for name, positions in largest}
    names = [name for name in run.bucket_members[by] if len(examples.get(name, ()))]
    if names:
        table = side_by_side(run, say, systems, [examples[n][0] for n in names], [_name(run, say, n) for n in names])
        title = say("worst") if len(systems) == 1 else say("furthest", a=systems[0], b=systems[1])
        yield Group(title, [Examples(*table)], "folded")
