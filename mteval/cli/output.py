"""Printing: results on standard output, progress and notes on standard error."""

import io
import json
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from mteval.files.visible import visible
from mteval.progress import Progress

_PATIENCE_SECONDS = 1.0


def use_utf8() -> None:
    """Windows gives a pipe or a file its ANSI code page, which has no room for most translations."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def print_json(data: Any) -> None:
    # Bytes, so that it is UTF-8 whatever the console's code page.
    click.echo(json.dumps(data, ensure_ascii=False, indent=1, allow_nan=False).encode(errors="backslashreplace"))


def print_rendered(text: str) -> None:
    """Print what a renderer made. Colour is dropped unless the output is a terminal."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


def say(text: str) -> None:
    """Print lines that may hold users' text."""
    print_rendered(visible(text, keep="\n"))


def note(text: str) -> None:
    click.echo(visible(text, keep="\n"), err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        note(f"Warning: {warning}")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar that shows only on a terminal, and only once the work has taken long enough to need one."""
    started = time.monotonic()
    with ExitStack() as stack:
        bars: list[Any] = []

        def show(task: str, done: int, total: int) -> None:
            if not bars and sys.stderr.isatty() and time.monotonic() - started > _PATIENCE_SECONDS:
                from rich import console, progress

                bar = progress.Progress(
                    progress.TextColumn("{task.description}", markup=False),
                    progress.BarColumn(),
                    progress.MofNCompleteColumn(),
                    console=console.Console(stderr=True),
                    transient=True,
                )
                bars.append(stack.enter_context(bar))
                bar.add_task(task)
            for bar in bars:
                bar.update(bar.task_ids[0], description=visible(task), completed=done, total=total)

        yield show
