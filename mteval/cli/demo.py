"""`mteval demo`."""

from pathlib import Path

import click

from mteval.api.demo import demo
from mteval.cli import options
from mteval.cli.output import note
from mteval.cli.results import check_outputs, show


@click.command("demo")
@click.option(
    "-o", "--output", type=options.PATH, metavar="RUN", default="mteval-demo", show_default=True, help="Where to write."
)
@options.report_language
@options.output_format
def command(output: Path, report_language: str, output_format: str) -> None:
    """Do the whole job on bundled data.

    Scores three model-written example systems on Japanese-Chinese sentences, and writes the run with an HTML
    and an Excel report inside it.
    """
    reports = [output / "report.html", output / "report.xlsx"]
    check_outputs(output, reports)
    result = demo()
    result.save(output)
    for path in reports:
        result.report(path, language=report_language)
    show(result, output_format)
    note(f"\nOpen {reports[0]} or {reports[1]}")
