"""The options that `draft` and `rehearse` share."""

import re
from typing import Any

import click

from mteval.cli import options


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
