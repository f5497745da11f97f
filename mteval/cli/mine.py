"""`mteval mine`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.mine import mine
from mteval.cli import options
from mteval.cli.output import print_json, progress_bar, say, warn
from mteval.errors import counted
from mteval.languages import Pair


@click.command("mine")
@click.argument("reference")
@click.option("--source", type=options.PATH, metavar="FILE", help="The sources, line-aligned with REFERENCE.")
@click.option(
    "--ref",
    "references",
    type=options.PATH,
    metavar="FILE",
    multiple=True,
    help="A further reference. May be repeated.",
)
@click.option("-o", "--output", type=options.PATH, metavar="FILE", required=True, help="An .xlsx, .csv or .jsonl file.")
@options.languages
@options.rules
@options.glossary
@click.option("--only", metavar="RULE", multiple=True, help="Use this rule and no others. May be repeated.")
@click.option("--strict", is_flag=True, help="Only the rules whose failures are errors nine times in ten.")
@click.option(
    "--panel",
    type=options.PATH,
    metavar="FILE",
    multiple=True,
    help="Another translation of the same text, which makes the checkpoints fairer and finer. May be repeated.",
)
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Keep N items, balanced across grammar items.")
@click.option("--seed", type=int, default=0, show_default=True, help="Of the sample.")
@options.encoding
@options.sheet
@options.output_format
def command(reference: str, output: Path, output_format: str, **settings: Any) -> None:
    """Make a test set from parallel text: line-aligned files, a spreadsheet, or a localisation file.

    Each item gets checkpoints for what its source obliges: names, numbers, negation, nothing left out or added.
    Every segment is kept, in order, so that line-aligned translations score against the set.
    """
    with progress_bar() as progress:
        mined = mine(reference, progress=progress, **settings)
    mined.save(output)
    data = mined.to_dict()
    if output_format == "json":
        print_json(data | {"output": str(output)})
        return
    for row in data["grammar_items"]:
        say(f"{row['checkpoints']:>7,}  {row['name'] or '(no grammar item)'}")
    say(
        f"Wrote {counted(data['items'], 'item')} ({Pair(**data['languages'])}) to {output}, "
        f"with {counted(data['checkpoints'], 'checkpoint')} on {data['items_with_checkpoints']:,} of them."
    )
    if settings["sample"]:
        say("A sample is not line-aligned with the original files; `mteval export` writes its sources.")
    warn(data["warnings"])
