"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.grid import Grid, Row
from mteval.files.text import read_text, suffix_of
from mteval.messages import Message

HEADER_SEARCH_ROWS = 50
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_WMT_REMARK = re.compile(
    r"\A([^\n]*)\t# Documentation: [^\t\r\n]*"
)  # ends the header of its MQM files, but is no column

csv.field_size_limit(2**31 - 1)  # segments have a limit of their own, with a better message


def read_delimited(path: Path, encoding: str | None, known_headers: Callable[[Sequence[str]], int]) -> Grid:
    """Split on the separator under which some row holds the most known headers."""
    text = read_text(path, encoding)
    if "\n" not in text:
        text = text.replace("\r", "\n")
    text = _WMT_REMARK.sub(r"\1", text, count=1)
    separators = ",;\t|" if suffix_of(path) == ".csv" else "\t,;|"
    separator, (_, width) = max(
        ((mark, _best_header(text, mark, known_headers)) for mark in separators), key=lambda tried: tried[1][0]
    )
    rows = _unquoted_rows(text, width) if separator == "\t" else None
    if rows is None:
        rows = _quoted_rows(text, separator, path)
    return Grid(str(path), rows, separator=separator, warnings=tuple(_swallowed_rows(rows, separator, width, path)))


def _best_header(text: str, separator: str, known_headers: Callable[[Sequence[str]], int]) -> tuple[int, int]:
    headers = [(0, 0)]
    with suppress(csv.Error):
        for cells in islice(csv.reader(io.StringIO(text[:1_000_000]), delimiter=separator), HEADER_SEARCH_ROWS):
            headers.append((known_headers(cells), len(cells)))
    return max(headers, key=lambda header: header[0])


def _unquoted_rows(text: str, width: int) -> list[Row] | None:
    """The rows of a TSV whose quotation marks are only text, or None if they are a spreadsheet's quoting."""
    if '"' not in text or width < 2:
        return None
    rows = [Row(number, line.removesuffix("\r").split("\t")) for number, line in enumerate(text.split("\n"), 1)]
    first = next((n for n, row in enumerate(rows) if len(row.cells) == width), len(rows))
    body = [row.cells for row in rows[first:] if any(row.cells)]
    if not body or any(len(cells) != width for cells in body):
        return None  # some cell runs over several lines
    marked = [cell for cells in body for cell in cells if '"' in cell]
    if not all(_QUOTED.fullmatch(cell) for cell in marked):
        return rows
    # A program quotes every text cell, and so the header too, or only the cells that need it.
    by_program = '"' in "".join(body[0]) or all(re.search('[",;]', cell[1:-1]) for cell in marked)
    return None if by_program else rows


def _quoted_rows(text: str, separator: str, path: Path) -> list[Row]:
    # After `a, "b, c"` the quotes would otherwise be taken for text. Elsewhere a leading space is the user's own.
    padded = separator != "\t" and re.search(rf'(?m)^[^"\n]*{re.escape(separator)} ', text.partition("\n")[0])
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=bool(padded))
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise MtevalError(
            f"{path}, row {line}: a quotation mark or line break is out of place ({error}). "
            'Put the whole cell in quotes and double each quote inside it (""), or save the table as .xlsx.'
        ) from error
    return rows


def _swallowed_rows(rows: list[Row], separator: str, width: int, path: Path) -> list[Message]:
    """Warn where a stray opening quote, closed by another further down, has made one cell of whole rows."""
    warnings = []
    for row in rows:
        for column, cell in enumerate(row.cells):
            if "\n" in cell and width > 1:
                counts = [line.count(separator) for line in cell.split("\n")]
                if counts == [width - 1 - column, *[width - 1] * (len(counts) - 2), column]:
                    warnings.append(Message("input.swallowed_rows", file=str(path), row=row.number, count=len(counts)))
    return warnings[:5]
