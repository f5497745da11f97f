"""A test set that `mine` or `split` made, ready to be counted, saved or scored."""

import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.authoring.split import subset
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource, is_table, read_table
from mteval.testset import columns
from mteval.testset.model import Key, TestSet
from mteval.testset.to_table import not_written, testset_table, write_testset

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 1


class AuthoredSet:
    """A test set that `mine` or `split` made."""

    def __init__(self, testset: TestSet, notes: Mapping[Key, str]) -> None:
        self._testset, self._notes = testset, notes

    @property
    def open(self) -> "AuthoredSet":
        """To hand to whoever tunes a system: without the sealed items, or the columns of other systems."""
        ids = (item.id for item in self._testset.items if not item.sealed)
        return AuthoredSet(replace(subset(self._testset, ids), systems={}), self._notes)

    @property
    def warnings(self) -> list[str]:
        return [*self._testset.warnings, *not_written(self._testset)]

    def save(self, path: PathLike) -> None:
        """Write it as .xlsx, .csv, .tsv or .jsonl."""
        write_testset(Path(path), self._testset, self._notes)

    def to_frame(self) -> "pd.DataFrame":
        """The table that `save` writes. `mteval.score` takes it as a test set."""
        import pandas as pd

        header, rows = testset_table(self._testset, self._notes)
        return pd.DataFrame(rows, columns=header)

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        testset = self._testset
        checkpoints = Counter((c.category, c.phenomenon) for c in testset.checkpoints)
        sealed = Counter((c.category, c.phenomenon) for c in testset.checkpoints if testset.item(c.id).sealed)
        return {
            "format": FORMAT,
            "languages": {"source": testset.languages.source, "target": testset.languages.target},
            "items": len(testset.items),
            "sealed_items": sum(item.sealed for item in testset.items),
            "items_with_checkpoints": sum(bool(item.checkpoints) for item in testset.items),
            "checkpoints": len(testset.checkpoints),
            "grammar_items": [
                {"name": name, "category": category, "checkpoints": count, "sealed": sealed[category, name]}
                for (category, name), count in checkpoints.most_common()
            ],
            "warnings": self.warnings,
        }


def read_notes(source: TableSource, testset: TestSet, encoding: str | None, sheet: str | None) -> dict[Key, str]:
    """A table's notes, which are no part of a test set but are its author's work. Number 0 is the item's own."""
    if isinstance(source, str | os.PathLike) and not is_table(Path(source)):
        return {}
    try:
        table = read_table(source, columns.TESTSET, encoding, sheet)
    except MtevalError:  # a DFKI file, or columns headed by their languages alone: neither has notes
        return {}
    by_row = {checkpoint.row: checkpoint.key for checkpoint in testset.checkpoints}
    one_row_each = len(table.rows) == len(testset.items)
    notes: dict[Key, str] = {}
    for position, (row, id) in enumerate(zip(table.rows, table.values("id"), strict=True)):
        note = "\n".join(row.cells[n] for n in table.positions("note") if row.cells[n].strip())
        key = by_row.get(row.number) or (testset.items[position].id if one_row_each else id.strip(), 0)
        if note:
            notes[key] = f"{notes[key]}\n{note}" if key in notes else note
    return notes
