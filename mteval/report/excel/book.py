"""A workbook that is written row by row, so that its size costs no memory."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Self

from openpyxl import Workbook

from mteval.files.visible import visible
from mteval.files.write import replacing
from mteval.report.excel.sheet import Cell, Column, Sheet
from mteval.report.labels import Labels

SHEET_ROWS = 1_048_576
_NAME_CHARACTERS = 31


class Book:
    """Use it in a `with` block; the file appears, whole, when the block ends."""

    def __init__(self, path: Path, labels: Labels) -> None:
        self.labels = labels
        self.sheets: list[Sheet] = []
        self._path = path
        self._part = ""
        self._workbook = Workbook(write_only=True)
        self._workbook.properties.creator = "mteval"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        for sheet in self.sheets:
            sheet.close()
        if error is None:
            with replacing(self._path) as draft:
                self._workbook.save(draft)

    def start_part(self, label: str) -> None:
        """The sheets that follow belong to this run, and carry its name."""
        self._part = label

    def sheet(self, key: str, widths: Sequence[float], frozen: str | None = None) -> Sheet:
        """`key` is the sheet's entry in the labels, which gives its name and says what it holds."""
        worksheet = self._workbook.create_sheet(self._name(self.labels(f"excel:sheets.{key}")))
        self.sheets.append(Sheet(worksheet, key, self.labels, widths, frozen))
        return self.sheets[-1]

    def listing(
        self, key: str, columns: Sequence[Column], rows: Iterable[Sequence[Cell]], frozen: int = 0, intro: bool = True
    ) -> None:
        """One table with filters and a frozen header, if it has any rows. Past Excel's last row, a new sheet begins."""
        sheet = None
        for row in rows:
            if sheet is None or sheet.rows == SHEET_ROWS:
                sheet = self.sheet(key, [c.width for c in columns], f"{chr(ord('A') + frozen)}{4 if intro else 2}")
                if intro:
                    sheet.introduce()
                sheet.start_listing(columns)
            sheet.record(columns, row)

    def _name(self, title: str) -> str:
        taken = {sheet.name.casefold() for sheet in self.sheets}
        part = re.sub(r"[\\/?*\[\]:'\U00010000-\U0010ffff]", "_", visible(self._part))

        def name(number: int) -> str:
            end = title if number == 1 else f"{title} {number}"
            room = _NAME_CHARACTERS - len(end) - 3
            # Runs are mostly told apart by how their names end.
            short = part if len(part) <= room else f"…{part[len(part) - room + 1 :]}"
            return f"{short} · {end}" if part else end

        return next(own for own in map(name, count(1)) if own.casefold() not in taken)
