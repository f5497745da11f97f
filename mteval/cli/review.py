"""`mteval review`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.review import MODES, Review, open_review
from mteval.cli import options, serving
from mteval.cli.output import note, shell_word, warn


@click.command("review")
@click.argument("run", type=options.PATH)
@click.option("--rater", metavar="NAME", help="Who is judging.  [default: the page asks]")
@click.option(
    "--mode",
    type=click.Choice(MODES),
    help="Start with the undecided, a random sample of the decided, or ratings alone.  [default: the first with work]",
)
@click.option("--ratings", is_flag=True, help="Offer adequacy and fluency with each yes or no.")
@click.option("--judgments", type=options.PATH, metavar="FILE", help="Of answers.  [default: RUN.judgments.jsonl]")
@click.option("--checkers", type=options.PATH, metavar="FILE", help="Of edited checkers.  [default: RUN.checkers.yaml]")
@serving.port
@serving.browser
def command(run: Path, browser: bool, **settings: Any) -> None:
    """Judge a run's translations, and mend its checkers, on a local page.

    Each answer is saved as it is given, in a file for `score --human` and `learn --human`. The run is not changed.
    """
    review = open_review(run, **settings)
    warn(review.warnings)
    note(f"Answers are saved in {review.judgments}, and edited checkers in {review.checkers}.")
    serving.serve(review, "The review page is", browser)
    _say_what_next(run, review)


def _say_what_next(run: Path, review: Review) -> None:
    files = {"--human": review.judgments, "--checkers": review.checkers}
    if saved := " ".join(f"{option} {shell_word(path)}" for option, path in files.items() if path.exists()):
        note(f"\nTo count this work, score again with {saved}")
    if review.judgments.exists():
        note(f"To learn from it: mteval learn {shell_word(run)} {saved} -o {shell_word(review.checkers)}")
