"""What `draft` and `rehearse` share: their options, and the way to the workshop's page."""

import re
import time
import webbrowser
from contextlib import AbstractContextManager, suppress
from typing import Any

import click

from mteval.cli import options
from mteval.cli.output import say


class Numbers(click.ParamType):  # type: ignore[type-arg]
    """Two numbers from 1 with a mark between them. Without `second`, one alone stands for both."""

    name = "numbers"

    def __init__(self, mark: str, second: int | None = None) -> None:
        self.mark, self.second = mark, second

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[int, int]:
        if not (found := re.fullmatch(rf"([1-9]\d{{0,5}})(?:{self.mark}([1-9]\d{{0,5}}))?", value.strip())):
            self.fail(f"write one number or two, as in 2{self.mark}5.", param, ctx)
        return int(found[1]), int(found[2] or self.second or found[1])


templates = click.option(
    "--templates", type=options.PATH, metavar="FOLDER", help="Your own instructions for the model. It is remembered."
)
page = click.option("--page", is_flag=True, help="Do the work on a local page instead.")
port = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Of the page.  [default: any]"
)
no_browser = click.option("--no-browser", is_flag=True, help="Print the page's address without opening it.")


def serve(workshop: AbstractContextManager[str], no_browser: bool) -> None:
    with workshop as url, suppress(KeyboardInterrupt):
        say(f"The workshop is at {url} (Ctrl+C stops it).")
        if not no_browser:
            webbrowser.open(url)
        while True:
            time.sleep(0.5)
