"""The columns of test sets, translations and judgments, and how their cells are read."""

import math
import re
import tomllib
import unicodedata
from dataclasses import replace
from pathlib import Path

from mteval.files.grid import Row
from mteval.files.headers import Headers
from mteval.files.table import Table
from mteval.messages import Message

_DATA = tomllib.loads(Path(__file__).with_name("columns.toml").read_text(encoding="utf-8"))
_ANSWERS = dict.fromkeys(_DATA["answers"]["yes"], True) | dict.fromkeys(_DATA["answers"]["no"], False)

TESTSET = Headers(_DATA["shared"] | _DATA["testset"], ("reference", "question", "note"), _DATA["remarks"])
# A vendor may send the whole test set back with a column added, so its columns are known here too.
TRANSLATIONS = Headers(
    {"id": []} | _DATA["translations"] | _DATA["shared"] | _DATA["testset"], TESTSET.numbered, _DATA["remarks"]
)
JUDGMENTS = Headers({"id": []} | _DATA["translations"] | _DATA["judgments"] | {"id": _DATA["shared"]["id"]})
WAIVERS = Headers(
    {
        "id": _DATA["shared"]["id"] + _DATA["metadata"]["keys"],
        "phenomenon": [*_DATA["shared"]["phenomenon"], "rule", *_DATA["testset"]["rule"]],
        "system": [*_DATA["translations"]["system"], "file", "ファイル", "文件"],
        "checkpoint": [],
        "note": _DATA["shared"]["note"],
    }
)
DELIVERY = Headers({"key": _DATA["metadata"]["keys"]} | _DATA["delivery"])
KEYS = Headers({"key": _DATA["metadata"]["keys"]})
_METADATA = Headers({"metadata": _DATA["metadata"]["keys"] + _DATA["metadata"]["headers"]})
_METADATA_ENDING = re.compile(rf"(?<![a-z])(?:{'|'.join(_DATA['metadata']['endings'])})$")


def names_metadata(header: str) -> bool:
    return bool(_METADATA.column(header) or _METADATA_ENDING.search(folded(header)))


def with_id(table: Table, distinct: bool) -> Table:
    """In a table without ids, a full column of keys serves for them; if `distinct`, only where none repeats."""
    for position in () if "id" in table.columns else table.others():
        if KEYS.column(table.header[position]):
            keys = [row.cells[position].strip() for row in table.rows]
            if all(keys) and not (distinct and len(set(keys)) < len(keys)):
                return replace(table, columns=[*table.columns[:position], "id", *table.columns[position + 1 :]])
    return table


def shown_id(id: str, row: Row) -> str:
    """An unknown id as a warning may give it. One that could be a sentence, perhaps a sealed one, becomes its row."""
    return id if re.fullmatch(r"[\w.:/#\[\]-]{1,60}", id, re.ASCII) else Message("input.row", row=row.number)


def folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").strip().casefold()


def answer(cell: str) -> bool | None:
    """True or False for any spelling of yes or no; None for anything else."""
    return _ANSWERS.get(folded(cell).removesuffix(".0"))


def number(cell: str) -> float | None:
    """A finite number, with a decimal point or a decimal comma; None for anything else."""
    text = folded(cell).replace("−", "-")
    # 1,000 is a thousand to some and one to others, so it is left unread.
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) or not re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", text):
        return None
    value = float(text.replace(",", "."))
    return value if math.isfinite(value) else None


def lines(cell: str) -> tuple[str, ...]:
    """A cell's entries, one a line, each with its own outer spaces."""
    return tuple(line for line in re.split(r"\r*\n", cell) if line.strip()) if cell else ()
