"""JSON, JSON Lines and DataFrames: tables whose rows name their own columns."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.errors import MtevalError
from mteval.files.grid import Grid, Row, cell_text
from mteval.files.text import read_lines, read_text

if TYPE_CHECKING:
    import pandas as pd

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    """Numbers come back as they were typed, so that the id 1.10 stays 1.10."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(record := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            raise ValueError(f"the key “{max(keys, key=keys.count)}” is given twice")
        return record

    try:
        data = json.loads(
            text, parse_float=str, parse_int=str, parse_constant=lambda _: None, object_pairs_hook=without_repeats
        )
        if _SURROGATE_ESCAPE.search(text):
            json.dumps(data, ensure_ascii=False).encode()  # half of a surrogate pair could never be written again
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        problem = getattr(error, "msg", None) or getattr(error, "reason", error)
        raise MtevalError(f"{path}, line {line}: is not valid JSON ({problem}). Mend that line.") from error
    return data


def read_json(path: Path, encoding: str | None = None) -> Any:
    if not (text := read_text(path, encoding)).strip():
        raise MtevalError(f"{path}: is empty. Check that it is the right file.")
    return parse_json(text, path)


def read_json_lines(path: Path, encoding: str | None = None) -> Grid:
    lines = enumerate(read_lines(path, encoding), 1)
    return records_grid(str(path), ((n, parse_json(line, path, n)) for n, line in lines if line.strip()))


def records_grid(name: str, records: Iterable[tuple[int, Any]]) -> Grid:
    """A grid whose first row, numbered 0, holds every key."""
    columns: dict[str, int] = {}
    rows = []
    for number, record in records:
        if not isinstance(record, dict):
            raise MtevalError(f'{name}, row {number}: is not an object. Write each row as {{"id": "1", ...}}.')
        for key in record:
            columns.setdefault(key, len(columns))
        rows.append(Row(number, [cell_text(record.get(key)) for key in columns]))
    return Grid(name, [Row(0, list(columns)), *rows])


def frame_grid(frame: "pd.DataFrame") -> Grid:
    if frame.index.name is not None and frame.index.name not in frame.columns:
        frame = frame.reset_index()
    values = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    rows = [Row(number, [cell_text(value) for value in row]) for number, row in enumerate(values, 1)]
    return Grid("the DataFrame", [Row(0, [str(column) for column in frame.columns]), *rows])
