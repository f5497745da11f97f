"""The `mteval` command. Each subcommand is one file here, and a thin call into the Python API."""

import atexit
import gc
import os
from typing import Any

import click

from mteval.cli.lazy import LazyGroup
from mteval.cli.output import use_utf8
from mteval.errors import MtevalError
from mteval.version import __version__

# Listed here so that `--help` imports none of them.
COMMANDS = {
    "demo": "Do the whole job on bundled data.",
    "check": "Find faults in translated files, with no reference.",
    "score": "Grade, measure and compare translations.",
    "report": "Write an HTML, Excel or Markdown report of runs.",
    "diff": "Fail if a new run is worse than an old one.",
    "list": "Show the bundled test sets, rules and agents.",
    "export": "Write the ids and sources, to send to a vendor.",
    "compile": "Turn a test set's questions into checkers.",
    "mine": "Make a test set from parallel text.",
    "split": "Seal part of a test set against tuning.",
    "review": "Judge translations on a local page.",
    "learn": "Learn checker rules from human verdicts.",
    "agent": "Run, talk to, draft and rehearse translation agents.",
}


class _Commands(LazyGroup):
    def main(self, *arguments: Any, **options: Any) -> Any:
        use_utf8()
        return super().main(*arguments, **options)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Our matrix products are small: starting a pool of BLAS threads costs more than it saves.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Nearly all that a command builds lives to its end, so frequent searches for garbage only cost time.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)  # which spares the last search
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MtevalError as error:
            from mteval.files.visible import visible

            raise click.ClickException(visible(str(error), keep="\n")) from error


@click.group(
    cls=_Commands,
    package=__name__,
    summaries=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="mteval", message="%(prog)s %(version)s")
def main() -> None:
    """Find out what a machine translation system gets wrong, by grammar item.

    Start with `mteval demo`. Exit codes: 0 done, 1 bad input or a failed check, 2 usage, 3 findings or a failed gate.
    """
