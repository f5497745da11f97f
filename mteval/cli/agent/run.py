"""`mteval agent run`."""

from pathlib import Path
from typing import Any, get_args

import click

from mteval.agents.model import DEEPEST_LEVEL, PassUp, Style
from mteval.api.agent_run import STOPPED, run_agents
from mteval.cli import options, server_options
from mteval.cli.output import note, progress_bar
from mteval.cli.results import check_outputs, show
from mteval.errors import MtevalError
from mteval.run.model import DEFAULT_SEED


@click.command("run")
@click.argument("agents", metavar="AGENT...", nargs=-1)
@click.argument("testset")
@options.languages
@click.option(
    "--model", "models", metavar="NAME", multiple=True, help="The model, or set MTEVAL_MODEL. Repeat it to compare."
)
@click.option("-o", "--output", type=options.PATH, metavar="RUN", help="Keep the run in this folder, or resume it.")
@click.option("--continuous", is_flag=True, help="Put 100 of the items in one conversation, five times over.")
@click.option(
    "--repeats", type=click.IntRange(1, 1000), metavar="N", help="Fresh samples.  [default: 1; 5 if continuous]"
)
@click.option("--items", type=click.IntRange(1), metavar="N", help="Use this many items, in the set's proportions.")
@click.option(
    "--style", "styles", type=click.Choice(get_args(Style)), multiple=True, help="Of scenarios. Repeat it to compare."
)
@click.option(
    "--level",
    "levels",
    type=click.IntRange(0, DEEPEST_LEVEL),
    metavar="N",
    multiple=True,
    help="Of BDI agents. Repeat it to compare.",
)
@click.option(
    "--pass-up", type=click.Choice(get_args(PassUp)), multiple=True, help="Between BDI levels. Repeat it to compare."
)
@click.option("--program", metavar="COMMAND", help="Also run this local engine: lines in, lines out, no shell.")
@click.option(
    "--user", type=click.Choice(["scripted", "model"]), default="scripted", help="Who answers the agent's questions."
)
@click.option("--user-model", metavar="NAME", help="The simulated user's model.  [default: the first agent's]")
@click.option("--user-agent", metavar="AGENT", help="A prompt agent that plays the simulated user.")
@server_options.judge
@server_options.server
@click.option("-m", "--metrics", metavar="LIST", help="Of bleu,chrf,nist,wer,per,ter; or none.  [default: all but ter]")
@options.checkers
@options.rules
@options.glossary
@options.human
@options.encoding
@options.sheet
@options.reports
@options.report_language
@click.option("--seed", type=click.IntRange(min=0), default=DEFAULT_SEED, help="Of the items' order and the tests.")
@options.output_format
def command(
    agents: tuple[str, ...],
    testset: str,
    output: Path | None,
    reports: tuple[Path, ...],
    report_language: str,
    output_format: str,
    **settings: Any,
) -> None:
    """Put a test set to agents, and grade them.

    Each AGENT is a YAML file or a bundled name. With -o, every reply is stored as it arrives, and the same command
    again makes only the calls that are still missing.
    """
    if not agents and settings["program"] is None:
        raise click.UsageError("Name an agent and then a test set, as in: mteval agent run clarify en-ja-ambiguity")
    check_outputs(output, reports)
    with progress_bar() as progress:
        result = run_agents(agents, testset, output=output, progress=progress, **settings)
    for path in reports:
        result.report(path, language=report_language)
    show(result, output_format)
    for written in filter(None, [output, *reports]):
        note(f"Wrote {written}")
    # A script must not take a run that was stopped, or in which a system was never heard, for a finished one.
    for warning in result._run.warnings:
        if warning.kind == STOPPED:
            resume = " Mend the cause, and the same command goes on from here." if output else ""
            raise MtevalError(f"{warning}{resume}")
    for system in result._run.systems:
        held = [dialogue for dialogue in result._run.dialogues if dialogue.system == system]
        if all(dialogue.error and dialogue.asked is None for dialogue in held):
            raise MtevalError(f"{system}: the server answered for no item. {held[0].error}")
