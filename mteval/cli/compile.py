"""`mteval compile`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.compile import compile_checkers
from mteval.chat.server import Server
from mteval.cli import options, server_options
from mteval.cli.backup import save_checkers
from mteval.cli.output import note, print_json, progress_bar, say, warn
from mteval.errors import MtevalError, checkpoint_label, counted, excerpt

_ORIGINS = {
    "compiled": "compiled from the question",
    "examples": "from examples",
    "written": "with written patterns",
    "rule": "from a rule",
    "model-drafted": "model-drafted",
}
_MOST_LINES = 50
_MOST_CHECKPOINTS = 1000


@click.command("compile")
@click.argument("testset")
@click.option("-o", "--output", type=options.PATH, metavar="CHECKERS.yaml", help="Write the checkers here.")
@click.option("--check", is_flag=True, help="Fail if a checker gets a reference or an example wrong.")
@options.languages
@options.checkers
@options.rules
@options.glossary
@options.encoding
@options.sheet
@click.option("--draft", metavar="MODEL", help="A model on the server that drafts the patterns that are missing.")
@server_options.server
@click.option(
    "--report-language",
    type=click.Choice(["en", "ja", "zh"]),
    help="Of what is said of each checkpoint.  [default: its question's; en with -f json]",
)
@options.output_format
def command(
    testset: str,
    output: Path | None,
    check: bool,
    draft: str | None,
    server: Server,
    report_language: str | None,
    output_format: str,
    **settings: Any,
) -> None:
    """Turn a test set's questions into checkers, and say how each was understood.

    To keep your edits when the test set grows, give the same file to --checkers and -o.
    """
    if server.base_url and not draft:
        raise click.UsageError("--base-url has no effect without --draft MODEL.")
    with progress_bar() as progress:
        compilation = compile_checkers(
            testset, draft=draft, server=server if draft else None, progress=progress, **settings
        )
    if output:
        save_checkers(compilation.save, output, settings["checkers"])
    data = compilation.to_dict(report_language or ("en" if output_format == "json" else None))
    if output_format == "json":
        print_json(data)
    else:
        _show(data, check)
    if output:
        note(f"Wrote {output}")
    elif draft:
        note("The drafts were not saved. Give -o to keep them.")
    if check and not compilation.passed:
        ids = ", ".join(list(dict.fromkeys(fault["id"] for fault in data["faults"]))[:_MOST_LINES])
        raise MtevalError(f"{testset}: the check failed for {ids}. Mend the patterns, the synonyms or the examples.")


def _show(data: dict[str, Any], check: bool) -> None:
    needed, faults = data["need_a_pattern"], data["faults"]
    if not check:
        _checkpoints("Understood", data["understood"], "as")
    _checkpoints("Need a pattern", needed, "reason")
    counts = [f"{data['origins'].get('compiled', 0):,} {_ORIGINS['compiled']}"]
    counts += [f"{n:,} {_ORIGINS.get(origin, origin)}" for origin, n in data["origins"].items() if origin != "compiled"]
    say(f"{counted(data['checkpoints'], 'checkpoint')}: {', '.join(counts)}, {len(needed):,} in need of a pattern.")
    if check:
        _listing("Faults", [_fault(fault) for fault in faults])
    if faults and not check:
        say(f"--check finds {counted(len(faults), 'fault')}.")
    elif check and not faults:
        say("The check passed.")
    warn(data["warnings"])


def _fault(row: dict[str, Any]) -> str:
    label = checkpoint_label(row["id"], row["checkpoint"])
    return f"{label} {row['problem']}: {excerpt(row['text'], 100)} {row['evidence']}"


def _checkpoints(title: str, rows: list[dict[str, Any]], key: str) -> None:
    if not rows:
        return
    lines = [f"{title}:"]
    for row in rows[:_MOST_CHECKPOINTS]:
        label = checkpoint_label(row["id"], row["checkpoint"])
        lines += [f"  {label}: {' '.join(row['question'].split())}", f"      {' '.join(row[key].split())}"]
    if rows[_MOST_CHECKPOINTS:]:
        lines.append(f"  and {len(rows) - _MOST_CHECKPOINTS:,} more, which -f json lists")
    say("\n".join(lines) + "\n")


def _listing(title: str, lines: list[str]) -> None:
    rest = [f"and {len(lines) - _MOST_LINES:,} more, which -f json lists"] if len(lines) > _MOST_LINES else []
    if lines:
        say(f"\n{title}:")
    for line in (*lines[:_MOST_LINES], *rest):
        say("  " + " ".join(line.split()))
