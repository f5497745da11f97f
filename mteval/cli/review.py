"""`mteval review`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.review import MODES, open_review
from mteval.cli import options, serving
from mteval.cli.output import note, warn
from mteval.report.labels import LANGUAGES


@click.command("review")
@click.argument("run", type=options.PATH)
@click.option("--rater", metavar="NAME", help="Who is judging.  [default: the page asks]")
@click.option(
    "--mode",
    type=click.Choice(MODES),
    help="Start with the list of all verdicts, the undecided, a blind random sample, or ratings.  [default: list]",
)
@click.option("--ratings", is_flag=True, help="Offer adequacy and fluency with each yes or no.")
@click.option("--judgments", type=options.PATH, metavar="FILE", help="Of answers.  [default: RUN.judgments.jsonl]")
@click.option("--checkers", type=options.PATH, metavar="FILE", help="Of edited checkers.  [default: RUN.checkers.yaml]")
@click.option("--language", type=click.Choice(LANGUAGES), help="Of the page.  [default: the browser's]")
@serving.port
@serving.browser
def command(run: Path, browser: bool, **settings: Any) -> None:
    """Go through a run's failures, overrule them and mend its checkers, on a local page.

    Answers and mends are saved as they are given. The run is not changed: the page ends with the command for that.
    """
    review = open_review(run, **settings)
    warn(review.warnings)
    note(f"Answers are saved in {review.judgments}, and edited checkers in {review.checkers}.")
    serving.serve(review, "The review page is", browser)
    for step in review.commands:
        lines = (f"  {line}" if not shell else f"  In {shell}: {line}" for shell, line in step.lines.items())
        note("\n".join(["", step.purpose, *lines]))
