"""`mteval report`."""

from pathlib import Path

import click

from mteval.api.result import load_run, write_report
from mteval.cli import options
from mteval.cli.output import note
from mteval.cli.results import check_outputs


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@click.option(
    "-o", "--output", "outputs", type=options.PATH, metavar="FILE", multiple=True, help="An .html, .xlsx or .md file."
)
@options.report_language
def command(runs: tuple[Path, ...], outputs: tuple[Path, ...], report_language: str) -> None:
    """Write an HTML, Excel or Markdown report of runs.

    Give versions of an engine oldest first to see them over time, or two language pairs that share their sources
    to see which sentences are hard in only one.
    """
    if not outputs:
        raise click.UsageError("Name the report with -o FILE.")
    check_outputs(None, outputs, runs)
    results = [load_run(run) for run in runs]
    for path in outputs:
        write_report(results, path, language=report_language)
        note(f"Wrote {path}")
