"""Writing tables in which text stays text."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.errors import MtevalError
from mteval.files.write import replacing

if TYPE_CHECKING:
    from openpyxl.cell.cell import Cell

CELL_CHARACTERS = 32_767
_SHEET_ROWS = 1_048_576
# XML cannot carry these. Excel's own escape, _x001B_, can, so text that looks like one is escaped too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

Value = str | float | None


def put(cell: "Cell | Any", value: Value) -> None:
    """Fill an openpyxl cell. Text is never taken for a formula or an error; text too long for a cell ends in `…`."""
    if not isinstance(value, str):
        cell.value = value
        return
    text = _escaped(value)
    cell.value = text if len(text) <= CELL_CHARACTERS else text[: CELL_CHARACTERS - 1] + "…"
    cell.data_type = "s"


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def check_table_name(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv", ".tsv", ".jsonl"):
        raise MtevalError(f"{path}: a table cannot be written in this form. End the name in .xlsx, .csv or .jsonl.")


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Value]]) -> None:
    """Write .xlsx, .csv, .tsv or .jsonl so that `read_table` gives the same cells back."""
    check_table_name(path)
    suffix = path.suffix.lower()
    with replacing(path) as draft:
        if suffix == ".xlsx":
            _write_workbook(draft, path, header, list(rows))
        elif suffix == ".jsonl":
            lines = (json.dumps(dict(zip(header, row, strict=True)), ensure_ascii=False) + "\n" for row in rows)
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines(lines)
        else:
            # Without the byte-order mark, Excel reads UTF-8 as the local code page.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file, delimiter="," if suffix == ".csv" else "\t").writerows(chain([header], rows))


def _write_workbook(draft: Path, path: Path, header: Sequence[str], rows: list[Sequence[Value]]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    if len(rows) >= _SHEET_ROWS:
        raise MtevalError(f"{path}: {len(rows):,} rows do not fit on an Excel sheet. Write .csv or .jsonl instead.")
    book = Workbook()
    sheet = book.worksheets[0]
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate([header, *rows], 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str) and len(_escaped(value)) > CELL_CHARACTERS:
                raise MtevalError(
                    f"{path}, row {number}: an Excel cell holds {CELL_CHARACTERS:,} characters at most. "
                    "Write .csv or .jsonl instead."
                )
            cell = sheet.cell(number, column)
            put(cell, None if value == "" else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.number_format = "@"  # so that Excel leaves what is typed here as text, too
    for column, name in enumerate(header, 1):
        sheet.cell(1, column).font = Font(bold=True)
        longest = max((len(str(row[column - 1] or "").encode()) for row in rows[:200]), default=0)
        width = min(60, max(longest or 40, len(name)) + 2)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    book.save(draft)
