"""All that a writer is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from mteval.report.blocks import Part
from mteval.report.labels import Labels
from mteval.report.model import Report, RunReport
from mteval.report.sections import parts


@dataclass(frozen=True)
class Document:
    labels: Labels
    kind: str  # what sort of document it is, in words
    name: str  # what it is of, unless that is several runs
    parts: Sequence[Part]
    runs: Sequence[RunReport] = ()  # whose sentences a page's viewer holds
    is_whole: bool = False  # its reader has no other format to turn to, so nothing is cut for length

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.name}" if self.name else self.kind


def document(report: Report) -> Document:
    name = report.runs[0].label if len(report.runs) == 1 else ""
    return Document(report.labels, report.labels("report"), name, parts(report), report.runs)
