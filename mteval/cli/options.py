"""Options that mean the same in every command."""

from pathlib import Path

import click

# Click's own check that a path exists would exit 2; a missing file is bad input, which exits 1.
PATH = click.Path(path_type=Path, readable=False)

output_format = click.option(
    "-f", "--format", "output_format", type=click.Choice(["text", "json"]), default="text", help="What to print."
)
languages = click.option("-l", "--languages", metavar="PAIR", help="Source and target, as ja-zh or ja_JP-zh_CN.")
encoding = click.option("--encoding", metavar="NAME", help="Of every text file of this call.  [default: UTF-8]")
sheet = click.option("--sheet", metavar="NAME", help="The workbook's sheet.")
checkers = click.option("--checkers", type=PATH, metavar="FILE", help="Checkers written by `compile` or `learn`.")
human = click.option("--human", type=PATH, metavar="FILE", multiple=True, help="Human judgments. May be repeated.")
rules = click.option(
    "--rules", type=PATH, metavar="FOLDER", multiple=True, help="Your own rules and synonyms. May be repeated."
)
glossary = click.option("--glossary", type=PATH, metavar="FILE", help="A table of terms, for the rule `glossary`.")
reports = click.option(
    "--report", "reports", type=PATH, metavar="FILE", multiple=True, help="Also write this .html, .xlsx or .md."
)
report_language = click.option(
    "--report-language", type=click.Choice(["en", "ja", "zh"]), default="en", help="Of the labels in reports."
)


def _prices(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    prices: dict[str, str] = {}
    for entry in given:
        name, _, price = entry.rpartition("=")
        if not name or prices.setdefault(name, price) != price:
            raise click.BadParameter(f"{entry}: give each system one price, as in acme=0.08.")
    return prices


costs = click.option(
    "--cost", "costs", metavar="NAME=PRICE", multiple=True, callback=_prices, help="A system's price. May be repeated."
)
