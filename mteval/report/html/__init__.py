"""The report as one HTML file that needs nothing beside it."""

from pathlib import Path

from mteval.files.write import write_text
from mteval.report.html.page import render
from mteval.report.model import Report


def write(path: Path, report: Report) -> None:
    write_text(path, render(report))
