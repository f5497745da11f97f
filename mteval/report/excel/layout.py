"""A table's columns as a sheet's: the small print of a figure gets columns of its own, so that numbers stay numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len

from mteval.report.blocks import Cell, Column, Figure, Row, Text
from mteval.report.excel import styles
from mteval.report.excel.styles import Style
from mteval.report.figures import P, Scale
from mteval.report.labels import Labels


@dataclass(frozen=True)
class Field:
    """One column of a sheet."""

    heading: str
    position: int  # of the table's column
    style: Style
    width: float
    detail: Callable[[Any], Cell] | None = None  # takes it from a figure or a text
    folded: bool = False  # it is hidden until the reader asks for it


def fields(columns: Sequence[Column], rows: Sequence[Row], say: Labels) -> list[Field]:
    return [field for n, column in enumerate(columns) for field in _fields(column, n, [row[n] for row in rows], say)]


def _fields(column: Column, position: int, cells: Sequence[Any], say: Labels) -> Iterator[Field]:
    heading = max(map(cell_len, column.heading.split()), default=0) + 3
    if not isinstance(column.kind, Scale):
        lengths = sorted(cell_len(cell.text if isinstance(cell, Text) else str(cell or "")) for cell in cells) or [0]
        # Wide enough that a typical sentence takes about four lines, within reason.
        sentence = min(70, max(min(40, lengths[-1] + 2), lengths[len(lengths) * 3 // 4] // 4))
        width = sentence if column.kind == "sentence" else min(34, lengths[-1] + 3)
        if column.kind == "answer":
            yield Field(column.heading, position, *((styles.BLANK, 12) if column.choices else (styles.REPLY, 40)))
        else:
            style = styles.NAME if column.kind == "name" else styles.TEXT
            yield Field(column.heading, position, style, max(width, min(heading, 16)))
        if any(isinstance(cell, Text) and cell.detail for cell in cells):
            yield Field(say("pattern"), position, styles.PATTERN, 30, lambda text: text.detail, folded=True)
        return
    style = Style(styles.number_format(column.kind), "center")
    yield Field(column.heading, position, style, min(20, max(11, heading)))
    figures = [cell for cell in cells if isinstance(cell, Figure)]
    quiet = styles.QUIET._replace(number_format=style.number_format)
    if any(figure.counts for figure in figures):
        yield Field(say("counts"), position, styles.QUIET, 11, lambda figure: figure.counts and str(figure.counts))
    if any(figure.interval for figure in figures):
        yield Field(say("low"), position, quiet, 9, lambda figure: figure.interval and figure.interval[0])
        yield Field(say("high"), position, quiet, 9, lambda figure: figure.interval and figure.interval[1])
    if any(figure.p is not None for figure in figures):
        yield Field("p", position, quiet._replace(number_format=styles.number_format(P)), 8, lambda figure: figure.p)
