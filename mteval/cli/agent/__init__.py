"""`mteval agent`. Each subcommand is one file here."""

from importlib import import_module

import click

# Listed here so that `--help` imports none of them.
COMMANDS = {
    "run": "Put a test set to agents, and grade them.",
    "chat": "Talk to an agent.",
    "draft": "Build an agent from an example dialogue.",
    "rehearse": "Let a partner talk to an agent, and check the dialogues.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"mteval.cli.agent.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group("agent", cls=_Commands)
def command() -> None:
    """Run, talk to, draft and rehearse translation agents: chat models that may ask before they translate.

    An AGENT is a YAML file, or a name from `mteval list`.
    """
