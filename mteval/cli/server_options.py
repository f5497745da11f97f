"""The options of every command that calls a chat model."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from mteval.chat.server import Server

_OPTIONS = {
    "base_url": click.option(
        "--base-url",
        metavar="URL",
        help="An OpenAI-compatible server, or set MTEVAL_BASE_URL. Its key, if it needs one, goes in MTEVAL_API_KEY.",
    ),
    "temperature": click.option(
        "--temperature", type=click.FloatRange(0), metavar="T", help="Of sampling.  [default: the server's]"
    ),
    "max_tokens": click.option(
        "--max-tokens", type=click.IntRange(1), metavar="N", help="The longest reply.  [default: the server's]"
    ),
    "concurrency": click.option(
        "--concurrency",
        type=click.IntRange(1, 256),
        default=Server.concurrency,
        metavar="N",
        help=f"Calls in flight at once.  [default: {Server.concurrency}]",
    ),
    "timeout": click.option(
        "--timeout",
        type=click.FloatRange(0, min_open=True),
        default=Server.timeout,
        metavar="SECONDS",
        help=f"The deadline of a call's first attempt.  [default: {Server.timeout:g}]",
    ),
    "retries": click.option(
        "--retries",
        type=click.IntRange(0, 20),
        default=Server.retries,
        metavar="N",
        help=f"Further attempts when the server is busy or down.  [default: {Server.retries}]",
    ),
}

model = click.option("--model", metavar="NAME", help="The model's name on the server, or set MTEVAL_MODEL.")
judge = click.option("--judge", metavar="MODEL", help="A model on the server that settles undecided checkpoints.")


def server(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that say where and how to call, and pass them on as one argument, `server: Server`.

    It names no model, since a command may use several: add `model` or `judge`, and `replace(server, model=...)`.
    """

    @wraps(command)
    def with_server(**arguments: Any) -> None:
        settings = {name: arguments.pop(name) for name in _OPTIONS}
        command(server=Server(**settings), **arguments)

    for option in reversed(_OPTIONS.values()):
        option(with_server)
    return with_server
