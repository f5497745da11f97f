"""Known failures that the gate or `check` is to let pass."""

from dataclasses import dataclass
from pathlib import Path

from mteval.errors import MtevalError, excerpt
from mteval.files.table import is_table, read_table
from mteval.files.text import read_lines
from mteval.testset import columns


@dataclass(frozen=True)
class Waiver:
    """What is left blank is not narrowed down."""

    place: str
    id: str = ""
    grammar_item: str = ""
    checkpoint: int | None = None
    system: str = ""


def read_waivers(path: Path, encoding: str | None = None) -> tuple[Waiver, ...]:
    """A table, or plain text with one id a line, where `#` starts a comment."""
    if not is_table(path):
        lines = (f" {line}".partition(" #")[0].strip() for line in read_lines(path, encoding))
        return tuple(Waiver(f"{path}, line {number}", id) for number, id in enumerate(lines, 1) if id)
    table = read_table(path, columns.WAIVERS, encoding)
    if not {"id", "phenomenon"} & set(table.columns):
        raise MtevalError(f"{table.name}: does not say what to waive. Add a column “id”, “rule” or “grammar item”.")
    waivers = []
    for row, *cells in zip(table.rows, *map(table.values, ("id", "phenomenon", "checkpoint", "system")), strict=True):
        id, grammar_item, checkpoint, system = map(str.strip, cells)
        if not (id or grammar_item):
            raise table.error(row, "names neither an id nor a grammar item. Fill one in, or remove the row.")
        number = columns.number(checkpoint)
        if checkpoint and not (number and number.is_integer()):
            raise table.error(row, f"the checkpoint {excerpt(checkpoint)} is not a number. Write 1, 2 or nothing.")
        waivers.append(Waiver(f"{table.name}, row {row.number}", id, grammar_item, int(number or 0) or None, system))
    return tuple(waivers)
