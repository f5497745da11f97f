"""The options that `draft` and `rehearse` share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

import click

from mteval.api.rehearse import Stage, open_workshop
from mteval.chat.server import Server
from mteval.cli import options, server_options, serving


class Numbers(click.ParamType):  # type: ignore[type-arg]
    """Two numbers from 1 with a mark between them. Without `second`, one alone stands for both."""

    name = "numbers"

    def __init__(self, mark: str, second: int | None = None) -> None:
        self.mark, self.second = mark, second

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[int, int]:
        if not (numbers := re.fullmatch(rf"([1-9]\d{{0,5}})(?:{self.mark}([1-9]\d{{0,5}}))?", value.strip())):
            self.fail(f"write one number or two, as in 2{self.mark}5.", param, ctx)
        return int(numbers[1]), int(numbers[2] or self.second or numbers[1])


_SHARED = (
    click.option(
        "--templates",
        type=options.PATH,
        metavar="FOLDER",
        help="Your own instructions for the model. It is remembered.",
    ),
    click.option("--page", is_flag=True, help="Do the work on a local page instead."),
    serving.port,
    serving.browser,
    server_options.model,
    options.output_format,
)


@dataclass(frozen=True)
class Page:
    port: int
    browser: bool

    def serve(self, stage: Stage) -> None:
        with open_workshop(stage, self.port) as local:
            serving.serve(local, "The workshop is", self.browser)


def shared(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and pass on `server: Server`, with its model, and `page: Page | None`."""

    @wraps(command)
    def with_shared(page: bool, port: int, browser: bool, model: str | None, server: Server, **arguments: Any) -> None:
        command(page=Page(port, browser) if page else None, server=replace(server, model=model), **arguments)

    for option in reversed(_SHARED):
        option(with_shared)
    return server_options.server(with_shared)
