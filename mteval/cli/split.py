"""`mteval split`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.split import split
from mteval.cli import options
from mteval.cli.output import print_json, say, warn
from mteval.errors import counted


@click.command("split")
@click.argument("testset")
@click.option("-o", "--output", type=options.PATH, metavar="FILE", required=True, help="The whole set, marked.")
@click.option(
    "--sealed",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.3,
    show_default=True,
    metavar="SHARE",
    help="The share of each grammar item to seal.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Whoever has the set and this can redo the split.")
@click.option("--open", "open_part", type=options.PATH, metavar="FILE", help="Also write the part to hand out.")
@options.languages
@options.encoding
@options.sheet
@options.output_format
def command(testset: str, output: Path, open_part: Path | None, output_format: str, **settings: Any) -> None:
    """Seal part of a test set against tuning.

    Reports give the sealed part's scores without its sentences, and flag a gap between it and the open part.
    """
    marked = split(testset, **settings)
    marked.save(output)
    if open_part:
        marked.open.save(open_part)
    data = marked.to_dict()
    if output_format == "json":
        print_json(data | {"output": str(output), "open": open_part and str(open_part)})
        return
    items, sealed = data["items"], data["sealed_items"]
    say(f"Wrote {counted(items, 'item')} to {output}: {items - sealed:,} open, {sealed:,} sealed.")
    if open_part:
        say(f"Wrote the open part to {open_part}.")
    warn(data["warnings"])
