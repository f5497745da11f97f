"""The settings of each metric and test."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Paragraph, Terms
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.version import __version__

ORDER = 95


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    yield Paragraph(say("lead", version=__version__), "note")
    yield Terms([(say.name(name), text) for name, text in run.summary.signatures.items()], "settings", brief=True)
