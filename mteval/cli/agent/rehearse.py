"""`mteval agent rehearse`."""

import shutil
from typing import Any

import click

from mteval.agents.workshop.rehearsing import REHEARSALS, TURNS
from mteval.api.rehearse import Stage, rehearse_agent
from mteval.chat.server import Server
from mteval.cli import options
from mteval.cli.agent import workshop_options
from mteval.cli.output import note, print_json, print_rendered, progress_bar, say, warn
from mteval.errors import counted
from mteval.report import terminal

_NOT_ON_THE_PAGE = ("rehearsals", "partner", "checklist", "redo", "say", "fresh")


@click.command("rehearse")
@click.argument("agent")
@click.option("-o", "--output", type=options.PATH, metavar="FOLDER", help="For an agent that has no workshop yet.")
@click.option(
    "-n", "--rehearsals", type=click.IntRange(1, 1000), metavar="N", help=f"How many.  [default: {REHEARSALS}]"
)
@click.option(
    "--turns", type=click.IntRange(2), default=TURNS, metavar="N", help=f"At most, in each.  [default: {TURNS}]"
)
@click.option("--partner", metavar="AGENT", help="In place of the drafted one.")
@click.option("--checklist", type=options.PATH, metavar="FILE", help="In place of the drafted one.")
@click.option(
    "--redo", type=workshop_options.Numbers(":", 1), metavar="REHEARSAL:TURN", help="Play on anew from this turn."
)
@click.option("--say", metavar="TEXT", help="Your own words for the turn that --redo names.")
@click.option("--fresh", is_flag=True, help="Play every rehearsal anew.")
@click.option("--show", is_flag=True, help="Also print the dialogues.")
@options.languages
@click.option("--partner-model", metavar="MODEL", help="Plays the partner.  [default: the agent's]")
@click.option("--judge", metavar="MODEL", help="Grades the questions without a pattern.  [default: the agent's]")
@workshop_options.shared
def command(
    agent: str,
    show: bool,
    page: workshop_options.Page | None,
    server: Server,
    output_format: str,
    **settings: Any,
) -> None:
    """Let a partner talk to an agent, and grade the dialogues by a checklist.

    AGENT is a folder made by `draft`, or any agent's file or bundled name. A partner and a checklist are drafted if
    there are none. The same command again plays only what is missing or out of date.
    """
    if page:
        if given := [name for name in _NOT_ON_THE_PAGE if settings.pop(name)]:
            raise click.UsageError(f"--{given[0]} has no effect with --page.")
        page.serve(Stage(agent, server, **settings))
        return
    with progress_bar() as progress:
        rehearsed = rehearse_agent(agent, server=server, progress=progress, **settings)
    if output_format == "json":
        print_json(rehearsed.to_dict())
        return
    # Without a folder, this is the only place to read them.
    if show or not rehearsed.folder:
        _show_dialogues(rehearsed.to_dict())
    _show_checklist(rehearsed.to_dict())
    warn(rehearsed.warnings)
    if rehearsed.folder:
        note(f"The dialogues are in {rehearsed.folder / 'rehearsals.yaml'}, and the reasons in results.json.")
    else:
        note("Nothing was saved. With -o FOLDER, the partner and the checklist are kept for you to edit.")


def _show_dialogues(results: dict[str, Any]) -> None:
    for rehearsal in results["rehearsals"]:
        say(f"Rehearsal {rehearsal['number']} ({rehearsal['ending']})")
        for number, turn in enumerate(rehearsal["turns"], 1):
            text = turn["text"].replace("\n", "\n" + " " * 13)
            say(f"{number:3} {turn['speaker']:>7}: {text}" + (f" [{turn['deviation']}]" if turn["deviation"] else ""))
        say("")


def _show_checklist(results: dict[str, Any]) -> None:
    questions = list(enumerate(results["questions"], 1))
    played = counted(len(results["rehearsals"]), "rehearsal")
    say(f"{results['agent']}: {played}, {counted(len(questions), 'question')}\n")
    rows = [
        [str(number), " ".join(row["question"].split()), row["graded_by"]]
        + [str(row[count]) for count in ("yes", "no", "undecided")]
        + ["-" if row["pass_rate"] is None else f"{row['pass_rate']:.0%}"]
        for number, row in questions
    ]
    table = terminal.table(["", "question", "by", "yes", "no", "undecided", "pass rate"], rows, words=(1,))
    print_rendered(terminal.render([table], shutil.get_terminal_size((120, 24)).columns))
    failures = [(n, verdict) for n, row in questions for verdict in row["verdicts"] if verdict["verdict"] == "no"]
    if failures:
        say("\nThe first failure of each question:")
    for number, verdict in sorted(dict(reversed(failures)).items()):
        say(f"  {number}, in rehearsal {verdict['rehearsal']}: {verdict['reason']}")
