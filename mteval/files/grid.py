"""A sheet's cells as text, before anything is known about its header."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple


class Row(NamedTuple):
    number: int  # as the user's editor or spreadsheet counts it, from 1
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    name: str  # for messages: the file, and the sheet where there is one
    rows: list[Row]
    sheet: str | None = None
    separator: str | None = None
    warnings: tuple[str, ...] = ()


def cell_text(value: object) -> str:
    """A typed cell as its author saw it: 1500, not 1500.0. A list becomes one entry a line."""
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return format(Decimal(f"{value:.15g}"), "f")
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case list() | tuple():
            return "\n".join(
                ", ".join(map(cell_text, entry)) if isinstance(entry, list | tuple) else cell_text(entry)
                for entry in value
            )
    return str(value)
