"""A table from any kind of file: its header found, its cells text."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from mteval.errors import MtevalError, some
from mteval.files.delimited import HEADER_SEARCH_ROWS, read_delimited
from mteval.files.grid import Grid, Nested, Row
from mteval.files.headers import Headers
from mteval.files.records import frame_grid, read_json, read_json_lines, records_grid
from mteval.files.text import suffix_of
from mteval.messages import Message

if TYPE_CHECKING:
    import pandas as pd

PathLike: TypeAlias = str | os.PathLike[str]
TableSource: TypeAlias = "PathLike | pd.DataFrame"

XML_WORKBOOKS = (".xlsx", ".xlsm")  # those that can be annotated
WORKBOOKS = (*XML_WORKBOOKS, ".xlsb", ".xls", ".ods")
_TABLES = (*WORKBOOKS, ".csv", ".tsv", ".tab", ".jsonl", ".ndjson", ".json")


@dataclass(frozen=True)
class Table:
    """Every row is as wide as the header. Blank rows are gone; the others keep their numbers."""

    name: str
    header: list[str]
    columns: list[str | None]  # what each header means, or None if it is not a known one
    rows: list[Row]
    header_row: int = 0
    sheet: str | None = None
    warnings: tuple[Message, ...] = ()

    def error(self, row: Row, message: str) -> MtevalError:
        return MtevalError(f"{self.name}, row {row.number}: {message}")

    def positions(self, column: str) -> list[int]:
        return [position for position, name in enumerate(self.columns) if name == column]

    def position(self, column: str) -> int | None:
        """Where a column that can only be given once stands."""
        positions = self.positions(column)
        if any(row.cells[position] != row.cells[positions[0]] for position in positions[1:] for row in self.rows):
            headers = some(f"“{self.header[position]}”" for position in positions)
            raise MtevalError(f"{self.name}: the columns {headers} all mean “{column}”. Rename or remove all but one.")
        return positions[0] if positions else None

    def values(self, column: str) -> list[str]:
        """A column's cells, all blank if it is absent."""
        position = self.position(column)
        return [""] * len(self.rows) if position is None else [row.cells[position] for row in self.rows]

    def text(self, row: Row, position: int) -> str:
        """A cell that must hold one text."""
        cell = row.cells[position]
        if isinstance(cell, Nested) and (cell.entries is None or len(cell.entries) > 1):
            raise self.error(row, f"“{self.header[position]}” holds a list or an object. Give one text in each cell.")
        return cell

    def others(self) -> list[int]:
        """The columns that have a header, but not a known one."""
        return [position for position, name in enumerate(self.columns) if name is None and self.header[position]]


def is_table(path: Path) -> bool:
    return suffix_of(path) in _TABLES


def starts_as_table(lines: Sequence[str], headers: Headers) -> bool:
    """Whether text under some other name, as Excel's .txt, has a header row with several known columns."""
    return any(headers.count(line[:5000].replace('"', "").split(mark)) > 1 for line in lines[:5] for mark in "\t,;")


def read_table(source: TableSource, headers: Headers, encoding: str | None = None, sheet: str | None = None) -> Table:
    tables = read_tables(source, headers, encoding, sheet)
    if len(tables) > 1:
        raise MtevalError(
            f"{source}: has several sheets with such a table ({some(table.sheet for table in tables)}). "
            "Choose one with --sheet NAME, or score each test set with --sheet all."
        )
    return tables[0]


def read_tables(
    source: TableSource, headers: Headers, encoding: str | None = None, sheet: str | None = None
) -> list[Table]:
    """One table, or one for each sheet of a workbook that holds such a table."""
    grids = _grids(source, headers, encoding, sheet)
    headed = [(grid, *_find_header(grid, headers)) for grid in grids]
    best = max((known for _, _, known in headed), default=0)
    if not best:
        first = next((row.cells for grid in grids for row in grid.rows if any(row.cells)), None)
        name = grids[0].name if len(grids) == 1 else source
        if first is None:
            raise MtevalError(f"{name}: is empty. Check that it is the right file.")
        raise MtevalError(
            f"{name}: no row names a known column; the first holds {some(cell[:30] for cell in first if cell)}. "
            f"Add a header row with names such as {some(headers.examples, 5)}."
        )
    # One known word on a sheet of notes does not make it a table, when another sheet has more.
    tables = [table_from_grid(grid, headers, at) for grid, at, known in headed if known >= min(best, 2)]
    return [table for table in tables if table.rows] or tables[:1]


def _grids(source: TableSource, headers: Headers, encoding: str | None, sheet: str | None) -> list[Grid]:
    if not isinstance(source, str | os.PathLike):
        return [frame_grid(source)]
    path = Path(source)
    suffix = suffix_of(path)
    if path.suffix.lower() in WORKBOOKS:
        from mteval.files.workbook import read_workbook

        return read_workbook(path, sheet)
    if suffix in (".jsonl", ".ndjson"):
        return [read_json_lines(path, encoding)]
    if suffix == ".json":
        data = read_json(path, encoding)
        return [records_grid(str(path), enumerate(data if isinstance(data, list) else [data], 1))]
    return [read_delimited(path, encoding, headers.count)]


def _find_header(grid: Grid, headers: Headers) -> tuple[int, int]:
    """The index of the first row that names the most known columns, and how many it names."""
    keyed = bool(grid.rows) and grid.rows[0].number == 0
    counts = [headers.count(row.cells) for row in grid.rows[: 1 if keyed else HEADER_SEARCH_ROWS]] or [0]
    return counts.index(max(counts)), max(counts)


def _header(grid: Grid, at: int, headers: Headers) -> tuple[list[str], int]:
    """The header and the index of its last row. Group headings may stand above it, or the groups' members below."""
    header = [cell.strip() for cell in grid.rows[at].cells]
    known = [position for position, cell in enumerate(header) if headers.column(cell)]
    if at:
        for position, cell in enumerate(grid.rows[at - 1].cells[: len(header)]):
            if not header[position] and headers.column(cell):
                header[position] = cell.strip()
    if grid.rows[at].number and at + 1 < len(grid.rows):
        below = [cell.strip() for cell in grid.rows[at + 1].cells[: len(header)]]
        below += [""] * (len(header) - len(below))
        # A heading over several columns is repeated where cells are merged, and followed by blanks where not.
        grouped = {n for n in range(1, len(header)) if below[n] and header[n] in ("", header[n - 1])}
        grouped |= {n - 1 for n in grouped}
        alone = [n for n in known if n not in grouped]
        repeated = len(known) > 1 and all(below[n] == header[n] for n in known)
        if repeated or (grouped and alone and all(below[n] in ("", header[n]) for n in alone)):
            return [_member(upper, lower, headers) for upper, lower in zip(header, below, strict=True)], at + 1
    return header, at


def _member(heading: str, member: str, headers: Headers) -> str:
    """`設問` over `日本語` is still the question; `Translation` over `A` is the system A."""
    return heading if not member or headers.column(heading) in headers.numbered else member


def table_from_grid(grid: Grid, headers: Headers, at: int = 0) -> Table:
    """The table whose header is the grid's row `at`, counted from 0."""
    header, at = _header(grid, at, headers)
    columns = [headers.column(cell) for cell in header]
    named = [position for position, cell in enumerate(header) if cell]
    rows, short = [], []
    unnamed: set[int] = set()
    for row in grid.rows[at + 1 :]:
        cells = row.cells
        if not any(map(str.strip, cells)):
            continue
        if len(cells) > len(header) and any(map(str.strip, cells[len(header) :])):
            raise MtevalError(
                f"{grid.name}, row {row.number}: has {len(cells)} cells, but the header has {len(header)}. "
                f"Put quotes around any cell that holds {grid.separator!r}, or give the extra column a header."
            )
        if len(cells) != len(header):
            if grid.separator and len(cells) <= max(named, default=0):
                short.append(row.number)
            cells = (cells + [""] * len(header))[: len(header)]
        if len(named) < len(header):
            unnamed.update(n + 1 for n, cell in enumerate(cells) if cell.strip() and not header[n])
        if not _is_furniture([cells[n].strip() for n in named], [header[n] for n in named], merges=bool(grid.sheet)):
            rows.append(Row(row.number, cells))
    warnings = list(grid.warnings)
    if short:
        warnings.append(Message("input.short_rows", file=grid.name, count=len(short), rows=tuple(short)))
    if unnamed:
        warnings.append(Message("input.unnamed_columns", file=grid.name, columns=tuple(sorted(unnamed))))
    return Table(grid.name, header, columns, rows, grid.rows[at].number, grid.sheet, tuple(warnings))


def _is_furniture(cells: list[str], header: list[str], merges: bool) -> bool:
    """A repeat of the header, a row with nothing under any header, or a banner merged across the table."""
    banner = merges and len(cells) > 3 and len(set(cells)) == 1
    return banner or not any(cells) or (len(header) > 1 and cells == header)
