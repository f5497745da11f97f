"""A sheet's cells as text, before anything is known about its header."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from mteval.messages import Message


class Row(NamedTuple):
    number: int  # as the user's editor or spreadsheet counts it, from 1
    cells: list[str]


class Nested(str):
    """A cell that held a list or an object. As text, a list has one entry a line."""

    entries: tuple[str, ...] | None = None  # of a list


@dataclass(frozen=True)
class Grid:
    name: str  # for messages: the file, and the sheet where there is one
    rows: list[Row]
    sheet: str | None = None
    separator: str | None = None
    warnings: tuple[Message, ...] = ()


def cell_text(value: object) -> str:
    """A typed cell as its author saw it: 1500, not 1500.0."""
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
        case list() | tuple() | set():
            entries = tuple(
                ", ".join(map(cell_text, entry)) if isinstance(entry, list | tuple) else cell_text(entry)
                for entry in (sorted(value, key=str) if isinstance(value, set) else value)
            )
            cell = Nested("\n".join(entries))
            cell.entries = None if any(isinstance(entry, dict) for entry in value) else entries
            return cell
        case dict():
            return Nested(value)
        case _ if getattr(value, "ndim", 0):  # an array, as a DataFrame read from Parquet holds
            return cell_text(list(value))  # type: ignore[call-overload]
    return str(value)
