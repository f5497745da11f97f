"""The terms that the report uses, in plain words."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Terms
from mteval.report.labels import Labels
from mteval.report.model import Report

ORDER = 90


def of_runs(report: Report, say: Labels) -> Iterator[Block]:
    summaries = [run.summary for run in report.runs]
    graded = any(summary.testset.checkpoints for summary in summaries)
    topics = {
        "checkpoint": graded,
        "undecided": graded,
        "interval": True,
        "significant": report.history or any(summary.comparisons for summary in summaries),
        "metrics": any(summary.systems[0].metrics for summary in summaries),
        "limits": True,
    }
    yield Terms([(say(topic), say(f"{topic}_text")) for topic, used in topics.items() if used])
