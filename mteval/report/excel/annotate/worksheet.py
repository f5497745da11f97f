"""Adding columns to the table on one of the user's sheets."""

import re
from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import chain, islice, repeat

from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange
from rich.cells import cell_len

from mteval.errors import MtevalError
from mteval.files.table import Table
from mteval.report.excel.annotate.looks import Looks
from mteval.report.excel.annotate.notes import Note, NoteColumn
from mteval.report.excel.annotate.package import Element, Package, make
from mteval.report.excel.cells import cut, fits
from mteval.report.labels import Labels

_LAST_COLUMN = 16_384
# XML cannot carry these. Excel's own escape, _x001B_, can, so text that looks like one is escaped too.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class _Grid:
    """A sheet's cells by their numbers, which the XML may leave to be counted."""

    def __init__(self, root: Element) -> None:
        self.rows: dict[int, Element] = {}
        self.cells: dict[int, dict[int, Element]] = {}
        self.merges = {merge: CellRange(merge.get("ref")) for merge in root.iterfind("{*}mergeCells/{*}mergeCell")}
        self._merged: dict[int, list[CellRange]] = {}
        number = 0
        for row in root.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), 0
            self.rows[number], self.cells[number] = row, {}
            for cell in row.iterfind("{*}c"):
                column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
                cell.set("r", f"{get_column_letter(column)}{number}")
                self.cells[number][column] = cell
        for area in self.merges.values():
            for covered in range(area.min_row, min(area.max_row, number) + 1):
                self._merged.setdefault(covered, []).append(area)

    def right_edge(self, first: int, last: int) -> int:
        """The last column that holds anything in these rows."""
        rows = [number for number in self.rows if first <= number <= last]
        filled = (column for row in rows for column, cell in self.cells[row].items() if len(cell))
        return max([*filled, *(area.max_col for row in rows for area in self._merged.get(row, ()))])

    def style(self, row: int, column: int) -> int:
        for area in self._merged.get(row, ()):
            if area.min_col <= column <= area.max_col:
                row, column = area.min_row, area.min_col
        cell = self.cells.get(row, {}).get(column)
        return 0 if cell is None else int(cell.get("s", 0))

    def put(self, row: int, column: int, style: int, text: str) -> None:
        if row not in self.rows:  # it has no cell of its own, and so no checkpoint either
            return
        element, cells = self.rows[row], self.cells[row]
        cell = make(element, f'<c r="{get_column_letter(column)}{row}" s="{style}"/>')
        if text:  # an inline string can never be a formula or an error
            cell.set("t", "inlineStr")
            cell.append(make(element, '<is><t xml:space="preserve"/></is>'))
            cell[0][0].text = _UNWRITABLE.sub(lambda character: f"_x{ord(character[0]):04X}_", text)
        if column in cells:
            element.replace(cells[column], cell)
        else:
            element.insert(sum(other < column for other in cells), cell)
        cells[column] = cell
        element.attrib.pop("spans", None)


def add_columns(package: Package, looks: Looks, table: Table, columns: Sequence[NoteColumn], labels: Labels) -> None:
    """Columns that an earlier annotation added are filled again."""
    part = package.sheet(table.sheet)
    root = package.open(part)
    grid, top, bottom = _Grid(root), table.header_row, table.rows[-1].number
    edge = grid.right_edge(top, bottom)
    earlier = {header: number for number, header in enumerate(table.header, 1) if header}
    new = [column.header for column in columns if column.header not in earlier]
    places = earlier | {header: number for number, header in enumerate(new, edge + 1)}
    if edge + len(new) > _LAST_COLUMN:
        raise MtevalError(f"{table.name}: has no free column on its right. Unmerge or clear the cells there.")
    ours = {column.header for column in columns}
    model = max(number for header, number in earlier.items() if header not in ours)
    headers = [top, *_repeated_headers(grid, table)]
    for column in columns:
        at = places[column.header]
        for row in headers:
            grid.put(row, at, looks.like(grid.style(row, model)), column.header)
        for row in (table_row.number for table_row in table.rows):
            text, verdict = column.notes.get(row, Note(""))
            style = looks.like(grid.style(row, model), "center" if verdict else "left", "\n" in text, verdict)
            grid.put(row, at, style, text if fits(text) else cut(text, labels))
        if column.header in new:
            _set_width(root, at, max(column.width, cell_len(column.header) + 4))
    if new:
        _widen_banners(grid, table, edge + len(new))
        _widen_lists(package, grid, table, [*islice(chain(table.header, repeat("")), edge), *new], labels)


def _repeated_headers(grid: _Grid, table: Table) -> list[int]:
    """Where the header is given again, as at the top of each printed page."""

    def content(row: int) -> list[str]:
        return [text for cell in grid.cells[row].values() if (text := "".join(cell.itertext()))]

    body = {row.number for row in table.rows}
    between = (row for row in grid.rows if row > table.header_row and row not in body)
    return [row for row in between if content(row) == content(table.header_row)]


def _widen_banners(grid: _Grid, table: Table, edge: int) -> None:
    """A heading merged across the table goes on spanning it; if it did not, it would be read as a sentence."""
    named = [number for number, header in enumerate(table.header, 1) if header]
    body = {row.number for row in table.rows}
    for element, area in grid.merges.items():
        within = area.min_row > table.header_row and area.min_row not in body
        if within and area.min_col <= named[0] and named[-1] <= area.max_col:
            beyond = (grid.cells.get(row, {}) for row in range(area.min_row, area.max_row + 1))
            filled = any(len(cell) for cells in beyond for column, cell in cells.items() if column > area.max_col)
            if not filled and not _obstacle(area, edge, grid.merges.values()):
                _widen(element, edge)


def _widen_lists(package: Package, grid: _Grid, table: Table, headers: Sequence[str], labels: Labels) -> None:
    """A filter or an Excel table takes in the new columns. If it did not, sorting would part rows from verdicts.

    `headers` are those of all the sheet's columns, up to the last new one.
    """
    part, top, last = package.sheet(table.sheet), table.header_row, len(headers)
    root, first = package.open(part), next(number for number, header in enumerate(headers, 1) if header)
    lists = {
        listed: CellRange(listed.get("ref")) for listed in map(package.open, package.related(part, "table").values())
    }

    def widen(element: Element, others: Iterable[CellRange]) -> None:
        if obstacle := _obstacle(CellRange(element.get("ref")), last, others):
            raise MtevalError(
                f"{table.name}: the cells {obstacle} stand between the table and its verdicts, which sorting would "
                "then part. Move them below the table or to another sheet."
            )
        _widen(element, last)

    _widen(root.find("{*}dimension"), last)
    if (filtered := root.find("{*}autoFilter")) is not None and CellRange(filtered.get("ref")).min_row <= top:
        widen(filtered, lists.values())
        # The workbook holds the range a second time, and LibreOffice goes by that one.
        if (named := package.filter_name(table.sheet)) is not None:
            named.text = f"{quote_sheetname(table.sheet or '')}!{absolute_coordinate(filtered.get('ref'))}"
    for listed, area in lists.items():
        ours = area.min_row == top and area.min_col <= first <= area.max_col
        if ours and listed.get("tableType", "worksheet") == "worksheet":
            widen(listed, [*lists.values(), *grid.merges.values()])
            _widen(listed.find("{*}autoFilter"), last)
            names = listed.find("{*}tableColumns")
            for column in range(area.max_col + 1, last + 1):
                # Remarks beside the table come into it, and every column of an Excel table needs its own header.
                name = headers[column - 1]
                if not name or name.casefold() in (other.get("name").casefold() for other in names):
                    name = labels.of("judging")("annotate.header", what=f"{name} {get_column_letter(column)}".strip())
                grid.put(top, column, grid.style(top, last), name)
                names.append(make(names, f'<tableColumn id="{max(int(other.get("id")) for other in names) + 1}"/>'))
                names[-1].set("name", name)
            names.set("count", str(len(names)))


def _obstacle(area: CellRange, last: int, others: Iterable[CellRange]) -> CellRange | None:
    """A range that this one would run into on its way to the last column."""
    if area.max_col >= last:
        return None
    gained = CellRange(min_col=area.max_col + 1, min_row=area.min_row, max_col=last, max_row=area.max_row)
    return next((other for other in others if not other.isdisjoint(gained)), None)


def _widen(element: Element | None, column: int) -> None:
    if element is not None:
        area = CellRange(element.get("ref"))
        area.max_col = max(area.max_col, column)
        element.set("ref", area.coord)


def _set_width(root: Element, column: int, width: float) -> None:
    if (widths := root.find("{*}cols")) is None:
        root.find("{*}sheetData").addprevious(widths := make(root, "<cols/>"))
    entries = [make(root, f'<col min="{column}" max="{column}" width="{width}" customWidth="1"/>')]
    # One entry may cover, and even hide, every column to the right of the table.
    for entry in widths:
        first, last = int(entry.get("min")), int(entry.get("max"))
        for start, end in ((first, min(last, column - 1)), (max(first, column + 1), last)):
            if start <= end:
                entries.append(deepcopy(entry))
                entries[-1].attrib.update({"min": str(start), "max": str(end)})
    widths[:] = sorted(entries, key=lambda entry: int(entry.get("min")))
