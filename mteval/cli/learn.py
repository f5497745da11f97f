"""`mteval learn`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.learn import learn
from mteval.checking.learned.model import DEFAULT_PRECISION
from mteval.cli import options
from mteval.cli.backup import save_checkers
from mteval.cli.output import note, print_json, progress_bar, say, warn
from mteval.errors import checkpoint_label, counted, excerpt, some

_PARTS = {"patterns": "patterns", "rules": "then learned rules", "scorer": "then the scorer"}
_CHANGES = {"accept": "accept", "reject": "reject", "except": "stop rejecting"}
_MOST_PROPOSALS = 20


@click.command("learn")
@click.argument("testset")
@click.argument("translations", nargs=-1, type=options.PATH)
@click.option(
    "-o", "--output", type=options.PATH, metavar="CHECKERS.yaml", required=True, help="Write the checkers here."
)
@options.human
@options.checkers
@click.option(
    "--precision",
    type=click.FloatRange(0.5, 0.99),
    metavar="P",
    default=DEFAULT_PRECISION,
    show_default=True,
    help="How sure a learned verdict must be. Higher decides fewer, and errs less.",
)
@click.option("--scorer/--no-scorer", default=True, help="Weigh what no rule hits, or use the rules alone.")
@click.option("--apply", is_flag=True, help="Make the proposed changes to the patterns.")
@click.option("--forget", is_flag=True, help="Forget the verdicts in --checkers that are not given again.")
@click.option("--system", "systems", metavar="COLUMN", multiple=True, help="Take this column as a system.")
@options.languages
@options.rules
@options.glossary
@options.encoding
@options.sheet
@options.output_format
def command(testset: str, translations: tuple[Path, ...], output: Path, output_format: str, **settings: Any) -> None:
    """Learn from human verdicts to settle what the patterns leave undecided, and propose mends where they are wrong.

    TESTSET may be a run's folder. TRANSLATIONS, or a run, are needed only if the judgments name systems.
    To keep your edits and the earlier verdicts, give the same file to --checkers and -o.
    """
    if settings["checkers"] == output and not output.exists():  # the first of many rounds with one command
        settings["checkers"] = None
    with progress_bar() as progress:
        learning = learn(testset, translations, progress=progress, **settings)
    save_checkers(learning.save, output, settings["checkers"])
    data = learning.to_dict()
    if output_format == "json":
        print_json(data)
    else:
        _show_figures(data)
        _show_proposals(data)
        warn(data["warnings"])
    note(f"Wrote {output}. Give it to `mteval score --checkers`.")


def _show_figures(data: dict[str, Any]) -> None:
    verdicts = data["verdicts"]
    say(
        f"Learned {counted(data['rules'], 'rule')}{' and a scorer' if data['scorer'] else ''} from "
        f"{verdicts['yes']:,} yes and {verdicts['no']:,} no on {counted(verdicts['checkpoints'], 'checkpoint')}."
    )
    say(f"\n{'Cross-validated':<20}{'given':>8}{'decided':>9}{'coverage':>10}{'agreement':>11}{'kappa':>7}")
    parts = {label: data["parts"][part] for part, label in _PARTS.items() if part != "scorer" or data["scorer"]}
    for label, row in (parts | {"together": data["cross_validation"]}).items():
        shares = zip(("coverage", "agreement", "kappa"), ("10.1%", "11.3f", "7.2f"), (10, 11, 7), strict=True)
        cells = "".join("-".rjust(width) if row[key] is None else format(row[key], how) for key, how, width in shares)
        say(f"  {label:<18}{row['n']:>8,}{row['decided']:>9,}{cells}")
    if undecided := data["undecided"]:
        say(
            f"\nUndecided in these translations: {undecided['before']:,} before and {undecided['after']:,} now, "
            f"of {undecided['of']:,}."
        )


def _show_proposals(data: dict[str, Any]) -> None:
    proposals, unmended = data["proposals"], data["unmended"]
    if proposals:
        mended = "\nPatterns mended; the figures above are from before these changes:"
        say(mended if data["applied"] else "\nProposed changes to the patterns; --apply makes them:")
    for proposal in proposals[:_MOST_PROPOSALS]:
        changes = " and ".join(f"{_CHANGES[change['kind']]} “{change['form']}”" for change in proposal["changes"])
        first, *more = proposal["mends"]
        mends = (excerpt(first) if first else "a sealed text") + (f" and {len(more):,} more" if more else "")
        checked = counted(proposal["checked_against"], "other text")
        label = checkpoint_label(proposal["id"], proposal["checkpoint"])
        say("  " + " ".join(f"{label}: {changes}. Mends {mends}; checked against {checked}.".split()))
    if len(proposals) > _MOST_PROPOSALS:
        say(f"  and {len(proposals) - _MOST_PROPOSALS:,} more, which -f json lists")
    if unmended:
        ids = some(dict.fromkeys(checkpoint_label(row["id"], row["checkpoint"]) for row in unmended))
        say(f"\nNo safe change was found for {counted(len(unmended), 'verdict')} that the patterns contradict: {ids}.")
