"""A workbook that is written row by row.

openpyxl makes everything but the rows. It takes several times as long over a cell as `cells.py` does, so the rows
are written there and put into its empty sheets at the end.
"""

import io
import re
import shutil
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Self
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from mteval.files.visible import visible
from mteval.files.write import replacing
from mteval.report.excel.sheet import Cell, Column, Sheet
from mteval.report.labels import Labels

SHEET_ROWS = 1_048_576
_NAME_CHARACTERS = 31
_PLAIN_ZIP_BYTES = 2_000_000_000
_ROWS = re.compile(rb"<sheetData ?/>|<sheetData>.*</sheetData>", re.DOTALL)
_DIMENSION = re.compile(rb'(?<=<dimension ref=")[^"]*')


class Book:
    """Use it in a `with` block; the file appears, whole, when the block ends."""

    def __init__(self, path: Path, labels: Labels) -> None:
        self.labels = labels
        self.sheets: list[Sheet] = []
        self._path = path
        self._part = ""
        self._workbook = Workbook()
        self._workbook.remove(self._workbook.worksheets[0])
        self._workbook.properties.creator = "mteval"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        try:
            if error is None:
                with replacing(self._path) as draft:
                    self._save(draft)
        finally:
            for sheet in self.sheets:
                sheet.body.close()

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

    def _save(self, draft: Path) -> None:
        for sheet in self.sheets:
            sheet.finish()
        frame = io.BytesIO()
        self._workbook.save(frame)
        sheets = {sheet.worksheet.path.lstrip("/"): sheet for sheet in self.sheets}
        with ZipFile(frame) as parts, ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            for name in parts.namelist():
                if name not in sheets:
                    archive.writestr(name, parts.read(name))
                    continue
                sheet = sheets[name]
                head, tail = _ROWS.split(parts.read(name))
                # Some readers take the 64-bit form for damage, so it is used only where it has to be.
                with archive.open(name, "w", force_zip64=sheet.body.tell() > _PLAIN_ZIP_BYTES) as part:
                    part.write(_DIMENSION.sub(sheet.dimension.encode(), head) + b"<sheetData>")
                    sheet.body.seek(0)
                    shutil.copyfileobj(sheet.body, part)
                    part.write(b"</sheetData>" + tail)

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
