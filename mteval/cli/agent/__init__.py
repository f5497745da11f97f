"""`mteval agent`. Each subcommand is one file here."""

import click

from mteval.cli.lazy import LazyGroup

# Listed here so that `--help` imports none of them.
COMMANDS = {
    "run": "Put a test set to agents, and grade them.",
    "chat": "Talk to an agent.",
    "draft": "Build an agent from an example dialogue.",
    "rehearse": "Let a partner talk to an agent, and check the dialogues.",
}


@click.group("agent", cls=LazyGroup, package=__name__, summaries=COMMANDS)
def command() -> None:
    """Run, talk to, draft and rehearse translation agents: chat models that may ask before they translate.

    An AGENT is a YAML file, or a name from `mteval list`.
    """
