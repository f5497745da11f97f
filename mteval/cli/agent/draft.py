"""`mteval agent draft`."""

from pathlib import Path
from typing import Any

import click

from mteval.agents.workshop.drafting import STEPS
from mteval.api.draft import Draft, DraftedStep, draft_agent
from mteval.api.rehearse import Stage
from mteval.chat.server import Server
from mteval.cli import options
from mteval.cli.agent import workshop_options
from mteval.cli.output import print_json, progress_bar, say, warn
from mteval.files.shell import shell_word

_RANGE = workshop_options.Numbers("-")
_ON_THE_PAGE = ("comment", "span", "profile", "redo", "until")


@click.command("draft")
@click.argument("folder", type=options.PATH)
@click.option("--role", metavar="TEXT", help="Who the agent is, as in “a customer at a travel agency”.")
@click.option("--partner-role", metavar="TEXT", help="Who it talks with.")
@click.option("--start", metavar="TEXT", help="How the dialogue starts.")
@click.option("--end", metavar="TEXT", help="How it ends.")
@click.option("-c", "--condition", "conditions", metavar="TEXT", multiple=True, help="Add one. May be repeated.")
@click.option("-l", "--languages", metavar="PAIR", help="Of an agent that translates, as en-ja.")
@click.option("--phases", type=_RANGE, metavar="MIN-MAX", help="Of the example.  [default: 3-5]")
@click.option("--utterances", type=_RANGE, metavar="MIN-MAX", help="In each phase.  [default: 2-6]")
@click.option("--comment", metavar="TEXT", help="How the span should change; without one, the whole example.")
@click.option("--span", metavar="WORDS", help="Words of the example to have rewritten.")
@click.option("--lines", type=_RANGE, metavar="FIRST-LAST", help="Utterances to have rewritten, counted from 1.")
@click.option("--profile", type=click.IntRange(1), metavar="N", help="Choose this candidate.")
@click.option("--redo", type=click.Choice(STEPS), metavar="STEP", multiple=True, help="Draft only this step, anew.")
@click.option("--until", type=click.Choice(["settings", *STEPS]), metavar="STEP", help="Stop after this step.")
@click.option("--copy-templates", is_flag=True, help="Copy the templates to --templates, or to FOLDER/templates.")
@workshop_options.shared
def command(
    folder: Path,
    lines: tuple[int, int] | None,
    page: workshop_options.Page | None,
    server: Server,
    output_format: str,
    **settings: Any,
) -> None:
    """Build an agent from roles and conditions, by way of an example dialogue.

    The steps are example, background, profile, scenario, flow, agent, partner and checklist. Each writes one file in
    FOLDER. Edit any and run the command again: what follows from it is drafted anew, unless you edited that too.
    """
    if lines and settings["span"] is not None:
        raise click.UsageError("Give --span or --lines, not both.")
    settings["span"] = lines or settings["span"]
    if page:
        if any(settings[name] for name in _ON_THE_PAGE):
            raise click.UsageError("With --page, comment, choose and redo on the page.")
        if any(settings.values()):
            settings["until"] = "settings"
            draft_agent(folder, **settings)
        page.serve(Stage(folder, server))
        return
    with progress_bar() as progress:
        draft = draft_agent(folder, server=server, progress=progress, **settings)
    if output_format == "json":
        print_json(draft.to_dict())
    else:
        _show(draft, folder)


def _show(draft: Draft, folder: Path) -> None:
    width = max(len(step.file) for step in draft.steps)
    for step in draft.steps:
        say(f"{step.file:{width}}  {_standing(step)}")
    if all(step.state != "missing" for step in draft.steps):
        say(f"\nNext: mteval agent rehearse {shell_word(folder)}")
    warn(draft.warnings)


def _standing(step: DraftedStep) -> str:
    if step.written or step.state == "missing":
        return "written" if step.written else "not drafted yet"
    if step.state == "edited":
        return "kept with your edits" + (f", though out of date (--redo {step.step})" if step.outdated else "")
    return "out of date" if step.outdated else "up to date"
