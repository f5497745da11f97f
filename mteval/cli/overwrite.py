"""No command writes over a file that it reads, or writes two things to one file."""

import os
from collections.abc import Iterator
from copy import copy
from itertools import combinations
from pathlib import Path
from typing import Any

import click

from mteval.files.write import refuse_to_overwrite, same_file

# These mean a place to write in every command. Any other argument or path is read.
OUTPUTS = {"--output", "--report", "--annotate", "--junit", "--markdown", "--judging-sheet", "--open", "--segments"}
# The commands carry these over into what they write, so -o may update them in place. Of `score`, only a run.
_UPDATED_IN_PLACE = {("compile", "--checkers"), ("learn", "--checkers"), ("score", "testset/")}


def guarded(command: click.Command) -> click.Command:
    """The command, with its paths checked before it starts."""

    def callback(**values: Any) -> Any:
        _check_paths(click.get_current_context())
        return command.callback and command.callback(**values)

    checked = copy(command)
    checked.callback = callback
    return checked


def _check_paths(ctx: click.Context) -> None:
    given = list(_paths(ctx))
    outputs = [(option, path) for option, path in given if option in OUTPUTS]
    for (option, path), (other_option, other) in combinations(outputs, 2):
        if option != other_option and same_file(path, other):
            raise click.UsageError(f"{option} and {other_option} name the same file, {path}. Give each its own.")
    for option, path in outputs:
        if any(same_file(path.parent, folder) for name, folder in outputs if name == "--output") and _is_of_run(path):
            raise click.UsageError(f"{option} names {path}, which is part of the run. Choose another name.")
    written = [(option, file) for option, path in outputs for file in _files(path) if file.is_file()]
    for option, path in given if written else ():
        kind = f"{option}/" if os.path.isdir(path) else option  # noqa: PTH112 (it need not be a possible path)
        if option not in OUTPUTS:
            read = list(path.rglob("*")) if option in ("--rules", "--templates") else _files(path)
            for output, file in written:
                if output != "--output" or (ctx.command.name, kind) not in _UPDATED_IN_PLACE:
                    refuse_to_overwrite(file, read)


def _paths(ctx: click.Context) -> Iterator[tuple[str, Path]]:
    for parameter in ctx.command.params:
        if isinstance(parameter, click.Argument) or isinstance(parameter.type, click.Path):
            value = ctx.params.get(parameter.name or "")
            for path in value if isinstance(value, tuple) else (value,):
                if isinstance(path, str | os.PathLike):
                    yield max(parameter.opts, key=len), Path(path)


def _files(path: Path) -> list[Path]:
    """The file itself, or those that make up the run in a folder."""
    if not os.path.isdir(path):  # noqa: PTH112 (an argument need not be a possible path)
        return [path]
    from mteval.run.store import RESULTS

    return [path / name for name in RESULTS]


def _is_of_run(path: Path) -> bool:
    from mteval.run.store import RESULTS

    return path.name in RESULTS
