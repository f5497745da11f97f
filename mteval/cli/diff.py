"""`mteval diff`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.diff import diff
from mteval.cli import options
from mteval.cli.output import print_json, print_rendered
from mteval.cli.results import width
from mteval.report.gate import gate_text

_GATE_FAILED = 3


def _floors(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    floors = {}
    for text in given:
        measure, _, value = text.rpartition("=")
        measure = measure.strip().lower().replace("-", "_")
        try:
            floor = float(value.removesuffix("%")) / (100 if value.endswith("%") else 1)
        except ValueError:
            raise click.BadParameter(f"write MEASURE=VALUE, as score=0.8 or bleu=30, not {text!r}.") from None
        floors[measure or "score"] = floor
    return floors


@click.command("diff")
@click.argument("old", metavar="OLD_RUN", type=options.PATH)
@click.argument("new", metavar="NEW_RUN", type=options.PATH)
@click.option("--strict", is_flag=True, help="Fail on any lost pass, and on any significant fall in a metric.")
@click.option(
    "--max-drop", type=click.FloatRange(0, 1), metavar="SHARE", help="The most that one grammar item may lose."
)
@click.option(
    "--floor",
    "floors",
    metavar="MEASURE=VALUE",
    multiple=True,
    callback=_floors,
    help="The least allowed score, coverage, grammar_item score or metric. May be repeated.",
)
@click.option("--waive", type=options.PATH, metavar="FILE", help="Known failures to leave out.")
@click.option("--junit", type=options.PATH, metavar="FILE", help="Write JUnit XML, with a test a grammar item.")
@click.option("--markdown", type=options.PATH, metavar="FILE", help="Write a pull-request comment.")
@options.checkers
@options.human
@options.encoding
@options.output_format
def command(old: Path, new: Path, junit: Path | None, markdown: Path | None, output_format: str, **policy: Any) -> None:
    """List what broke and what was fixed, and exit 3 if the new run is worse.

    It fails when the checkpoint score, any one grammar item, the coverage or a metric clearly drops.
    With --checkers or --human, both runs are first graded again with them; their folders stay as they are.
    """
    compared = diff(old, new, **policy)
    if junit:
        compared.write_junit(junit)
    if markdown:
        compared.write_markdown(markdown)
    if output_format == "json":
        print_json(compared.to_dict())
    else:
        print_rendered(gate_text(compared._gate, compared._metrics, width()))
    if not compared.passed:
        raise SystemExit(_GATE_FAILED)
