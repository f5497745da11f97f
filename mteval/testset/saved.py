"""The file that `mteval review` saves: JSON Lines in UTF-8, to which rows are only ever added."""

import json
import re
from pathlib import Path
from typing import Any

from mteval.errors import MtevalError
from mteval.files.grid import Grid
from mteval.files.records import parse_json, records_grid
from mteval.files.table import Table, table_from_grid
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.model import Judgment

FORMAT = 1
SUFFIXES = (".jsonl", ".ndjson")

_START = b'{"format": '  # of every row, and of nothing inside one, where a quotation mark would be escaped
_ROW_STARTS = re.compile(b"(?=" + re.escape(_START) + b")")
_BOM = b"\xef\xbb\xbf"
_PADDING = b" \t\r\0"  # a power cut can leave zeros where the last write was to go


def saved_line(judgment: Judgment) -> str:
    row: dict[str, Any] = {
        "format": FORMAT,
        "id": judgment.id,
        "checkpoint": judgment.checkpoint,
        "translation": judgment.translation,
        "rater": judgment.rater,
        "verdict": {True: "yes", False: "no", None: None}[judgment.verdict],
    }
    row |= {name: int(value) if value == int(value) else value for name, value in judgment.ratings}
    row |= {"sampled": True} if judgment.sampled else {}
    row |= {"automatic": judgment.automatic} if judgment.automatic else {}
    row |= {"automatic_by": judgment.automatic_by} if judgment.automatic_by else {}
    row |= {"seen": True} if judgment.seen else {}
    row |= {"in_sample": "yes" if judgment.in_sample else "no"} if judgment.in_sample is not None else {}
    # JSON allows these line breaks in a string, but many readers would end the line there.
    return re.sub("[\x85\u2028\u2029]", lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(row, ensure_ascii=False))


def is_saved(data: bytes) -> bool:
    """Whether it starts as a saved file does, even one that was cut short within its first row."""
    first = data.removeprefix(_BOM).lstrip(_PADDING + b"\n").partition(b"\n")[0].rstrip(_PADDING)
    return _START.startswith(first) or b'"format":' in first


def saved_table(path: Path, data: bytes, first_line: int = 1) -> Table:
    """The rows that are whole. One that was cut short was never acknowledged, so it is left out with a warning."""
    records, torn = [], []
    for number, line in enumerate(data.removeprefix(_BOM).split(b"\n"), first_line):
        for row in filter(None, (part.strip(_PADDING) for part in _ROW_STARTS.split(line))):
            if _is_torn(row):
                torn.append(number)
            else:
                records.append((number, _record(row, path, number)))
    warning = Message("input.torn_rows", file=str(path), count=len(torn), lines=tuple(torn))
    grid = records_grid(str(path), records or [(1, dict.fromkeys(("id", "translation", "verdict")))])
    return table_from_grid(Grid(grid.name, grid.rows, warnings=(warning,) if torn else ()), columns.JUDGMENTS)


def _record(row: bytes, path: Path, number: int) -> Any:
    try:
        record = parse_json(row.decode(), path, number)
    except UnicodeDecodeError as error:
        raise MtevalError(f"{path}, line {number}: is not UTF-8 text. Save the file as UTF-8.") from error
    # In a table, a missing text could not be told from an empty one.
    if row.startswith(_START) and record.get("translation") is None and not record.get("system"):
        raise MtevalError(f"{path}, line {number}: has no “translation”. Restore it, or remove the line.")
    return record


def _is_torn(row: bytes) -> bool:
    """True of the beginning of a row. A row that is wrong in any other way was edited, and is an error."""
    if not row.startswith(b"{"):
        return False
    if not row.endswith(b"}"):
        return True
    try:
        json.loads(row)
    except (ValueError, RecursionError) as error:  # the brace may be part of the translation
        return getattr(error, "msg", "").startswith("Unterminated string")
    return False
