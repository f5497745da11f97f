"""Reading xlsx, xls and ods."""

import io
import zipfile
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from mteval import limits
from mteval.errors import MtevalError, suggestion
from mteval.files.grid import Grid, Row, cell_text
from mteval.files.text import read_bytes


def read_workbook(path: Path, sheet: str | None = None) -> list[Grid]:
    """The named sheet, or every visible one."""
    content = io.BytesIO(read_bytes(path))
    try:
        _check_size(content, path)
        content.seek(0)
        book = CalamineWorkbook.from_filelike(content)
        sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        names = [about.name for about in sheets if about.visible == SheetVisibleEnum.Visible]
        if sheet is not None:
            names = [about.name for about in sheets if about.name.strip().casefold() == sheet.strip().casefold()]
            if not names:
                raise MtevalError(f"{path}: has no sheet “{sheet}”. {suggestion(sheet, book.sheet_names)}")
        return [
            Grid(f"{path}, sheet “{name}”" if len(sheets) > 1 else str(path), _rows(book.get_sheet_by_name(name)), name)
            for name in names
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise MtevalError(
            f"{path}: is not a workbook that can be read ({error}). Open it and save it as .xlsx, without a password."
        ) from error


def _check_size(content: io.BytesIO, path: Path) -> None:
    if zipfile.is_zipfile(content):
        size = sum(part.file_size for part in zipfile.ZipFile(content).infolist())
        if size > limits.WORKBOOK_UNPACKED_BYTES:
            raise MtevalError(
                f"{path}: unpacks to {size:,} bytes, over the limit of {limits.WORKBOOK_UNPACKED_BYTES:,}. "
                "Save the table as .csv."
            )


def _rows(sheet: CalamineSheet) -> list[Row]:
    cells = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        for row in cells[top : bottom + 1]:
            for column in range(left, min(right + 1, len(row))):
                row[column] = cells[top][left]
    return [Row(number, row) for number, row in enumerate(cells, 1)]
