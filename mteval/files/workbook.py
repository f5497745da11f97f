"""Reading xlsx, xls and ods."""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from mteval import limits
from mteval.errors import MtevalError, suggestion
from mteval.files.grid import Grid, Row, cell_text
from mteval.files.ods_merges import Merge, ods_merges
from mteval.files.text import read_bytes
from mteval.files.xlsx_survey import Survey, survey
from mteval.messages import Message


def read_workbook(path: Path, sheet: str | None = None) -> list[Grid]:
    """The named sheet, or every visible one."""
    content = read_bytes(path)
    try:
        archive = _archive(content, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        names = [about.name for about in sheets if about.visible == SheetVisibleEnum.Visible]
        if sheet is not None:
            names = [about.name for about in sheets if about.name.strip().casefold() == sheet.strip().casefold()]
            if not names:
                raise MtevalError(f"{path}: has no sheet “{sheet}”. {suggestion(sheet, book.sheet_names)}")
        merges = ods_merges(archive) if archive and "content.xml" in archive.namelist() else None
        return [
            _grid(
                book,
                name,
                Message("input.sheet", file=str(path), sheet=name) if len(sheets) > 1 else str(path),
                archive,
                merges,
            )
            for name in names
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, NotImplementedError) as error:
        raise MtevalError(
            f"{path}: is not a workbook that can be read ({error}). Open it and save it as .xlsx, without a password."
        ) from error


def _archive(content: bytes, path: Path) -> zipfile.ZipFile | None:
    if not content.startswith(b"PK"):
        return None
    archive = zipfile.ZipFile(io.BytesIO(content))
    size = sum(part.file_size for part in archive.infolist())
    if size > limits.WORKBOOK_UNPACKED_BYTES:
        raise MtevalError(
            f"{path}: unpacks to {size:,} bytes, over the limit of {limits.WORKBOOK_UNPACKED_BYTES:,}. "
            "Save the table as .csv."
        )
    return archive


def _grid(
    book: CalamineWorkbook,
    sheet: str,
    name: str,
    archive: zipfile.ZipFile | None,
    merges: dict[str, list[Merge]] | None,
) -> Grid:
    surveyed = survey(archive, sheet) if archive else Survey()
    if surveyed.cells > limits.SHEET_CELLS:
        raise MtevalError(
            f"{name}: reaches as far as {surveyed.corner}, which makes over {limits.SHEET_CELLS:,} cells. "
            "Delete the stray cells outside the table, or save it as .csv."
        )
    warning = Message("input.valueless_cells", file=name, cells=tuple(surveyed.valueless))
    cells = book.get_sheet_by_name(sheet, load_merged_cells=merges is None)
    rows = _rows(cells, cells.merged_cell_ranges if merges is None else merges.get(sheet, []))
    return Grid(name, rows, sheet, warnings=(warning,) if surveyed.valueless else ())


def _rows(sheet: CalamineSheet, merges: list[Merge]) -> list[Row]:
    cells = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, right) in merges:
        for row in cells[top : bottom + 1]:
            for column in range(left, min(right + 1, len(row))):
                row[column] = cells[top][left]
    return [Row(number, row) for number, row in enumerate(cells, 1)]
