"""`mteval report`."""

from pathlib import Path

import click

from mteval.api.order import in_natural_order
from mteval.api.result import load_run, write_report
from mteval.cli import options
from mteval.cli.output import note, warn
from mteval.cli.results import check_outputs


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@click.option(
    "-o", "--output", "outputs", type=options.PATH, metavar="FILE", multiple=True, help="An .html, .xlsx or .md file."
)
@click.option(
    "--system",
    "systems",
    metavar="NAME",
    multiple=True,  # to refuse a second, which would silently take the place of the first
    help="Write this system's feedback: its own failures, and nothing of others.",
)
@click.option("--judging-sheet", type=options.PATH, metavar="FILE", help="An .xlsx for people to fill in.")
@click.option("--ratings", is_flag=True, help="The judging sheet also asks for adequacy and fluency.")
@click.option("--undecided", is_flag=True, help="The judging sheet asks only what is undecided.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="The judging sheet takes N items at random.")
@options.costs
@options.report_language
def command(
    runs: tuple[Path, ...],
    outputs: tuple[Path, ...],
    systems: tuple[str, ...],
    judging_sheet: Path | None,
    ratings: bool,
    undecided: bool,
    sample: int | None,
    costs: dict[str, str],
    report_language: str,
) -> None:
    """Write an HTML, Excel or Markdown report of runs, a vendor's feedback, or a judging sheet.

    Give versions of an engine oldest first to see them over time, or two language pairs that share their sources
    to see which sentences are hard in only one. Runs whose names differ only in a number, as a shell lists them
    for step-*, are put in the order of that number.

    A judging sheet hides the systems' names. Once it is filled in, give it to `mteval score --human`.
    """
    if not outputs and not judging_sheet:
        raise click.UsageError("Name the report with -o FILE, or ask for --judging-sheet FILE.")
    if not judging_sheet and (ratings or undecided or sample):
        raise click.UsageError("--ratings, --undecided and --sample have no effect without --judging-sheet FILE.")
    if judging_sheet and len(runs) > 1:
        raise click.UsageError("A judging sheet is made of one run. Score the systems together, or name one run.")
    if len(systems) > 1:
        raise click.UsageError("Feedback is for one system. Give the command once for each, with a file of its own.")
    if judging_sheet and systems:
        raise click.UsageError("A judging sheet holds every system's translations. Leave out --system.")
    check_outputs(None, outputs)
    results = [load_run(run) for run in in_natural_order(runs, str)]
    if judging_sheet:
        left_out = results[0].judging_sheet(
            judging_sheet, ratings=ratings, undecided=undecided, sample=sample, language=report_language
        )
        warn(left_out)
        note(f"Wrote {judging_sheet}. Once it is filled in, score again with --human and its name.")
    for path in outputs:
        write_report(results, path, language=report_language, system=systems[0] if systems else None, costs=costs)
        note(f"Wrote {path}")
