"""`mteval list`."""

from pathlib import Path

import click

from mteval.api.catalogue import catalogue
from mteval.cli import options
from mteval.cli.output import print_json, print_rendered
from mteval.cli.results import width
from mteval.report.terminal import render, table


@click.command("list")
@options.rules
@options.output_format
def command(rules: tuple[Path, ...], output_format: str) -> None:
    """Show the bundled test sets, checker rules and agents."""
    listing = catalogue(rules)
    if output_format == "json":
        print_json(listing)
        return
    names: dict[str, list[str]] = {}
    for rule in listing["rules"]:
        names.setdefault(rule["language"], []).append(rule["name"])
    testsets = [(row["name"], str(row["items"]), str(row["grammar_items"])) for row in listing["testsets"]]
    parts = [
        table(["Test set (model-written)", "Items", "Grammar items"], testsets),
        table(
            ["Target", "Rules"],
            [(language, ", ".join(rule_names)) for language, rule_names in names.items()],
            words=(0, 1),
        ),
        table(["Agent", "Kind"], [(row["name"], row["kind"]) for row in listing["agents"]], words=(0, 1)),
    ]
    print_rendered("\n\n".join(render([part], width()) for part in parts))
