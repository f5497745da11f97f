"""`mteval export`."""

from pathlib import Path

import click

from mteval.api.export import export
from mteval.cli import options
from mteval.cli.output import print_json, say
from mteval.errors import counted


@click.command("export")
@click.argument("testset")
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE", required=True, help="An .xlsx, .csv, .xlf, .po or .txt file."
)
@options.languages
@options.encoding
@options.sheet
@options.output_format
def command(
    testset: str, output: Path, languages: str | None, encoding: str | None, sheet: str | None, output_format: str
) -> None:
    """Write the ids and sources, to send to a vendor or an engine.

    References and questions stay with you. Score the reply with `mteval score TESTSET REPLY`.
    """
    items = export(testset, output, languages=languages, encoding=encoding, sheet=sheet)
    if output_format == "json":
        print_json({"output": str(output), "items": items})
    else:
        say(f"Wrote {counted(items, 'source')} to {output}")
