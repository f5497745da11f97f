"""Printing: results on standard output, progress and notes on standard error."""

import io
import json
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from mteval.files.visible import visible
from mteval.progress import Progress, silent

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
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import console, progress

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    row = bar.add_task("", total=None, visible=False)

    def show(task: str, done: int, total: int) -> None:
        bar.update(row, description=visible(task), completed=done, total=total, visible=True)
        bar.tasks[0].finished_time = None  # or the clock would stop at the end of the first task

    # A timer, since a slow model's first step may take minutes, and nothing reports until then.
    timer = threading.Timer(_PATIENCE_SECONDS, bar.start)
    timer.start()
    try:
        yield show
    finally:
        timer.cancel()
        timer.join()
        if bar.live.is_started:
            bar.stop()
