"""One sheet, filled from the top down with blocks."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest
from typing import Any

from rich.cells import cell_len
from xlsxwriter.utility import quote_sheetname

from mteval.files.sheets import CELL_CHARACTERS
from mteval.report import blocks
from mteval.report.blocks import (
    Block,
    Cell,
    Chart,
    Column,
    Figure,
    Group,
    Headline,
    HeatMap,
    Paragraph,
    Row,
    Section,
    Table,
    Terms,
    Text,
    Warnings,
)
from mteval.report.excel import styles
from mteval.report.excel.cells import cut, fits
from mteval.report.excel.charts import Charts
from mteval.report.excel.layout import Field, fields
from mteval.report.excel.styles import Style
from mteval.report.figures import COUNT, Scale
from mteval.report.labels import Labels

_LOWEST_ROW, _TALLEST_ROW = 17.0, 409.0  # points
_PAGE = 110  # characters: the width of a paragraph, and the most that prints upright
_SAMPLE = 2_000  # rows of a listing that its widths go by
_SURELY_FITS = CELL_CHARACTERS // 2
_LONG_TABLE = 30  # rows
_UNSEEN = 10_000  # the width that a folded column counts as, so that it makes no row higher


class Sheet:
    def __init__(self, worksheet: Any, formats: Callable[[Style], Any], charts: Charts, say: Labels) -> None:
        self.worksheet, self.name, self.say = worksheet, str(worksheet.name), say
        self.cut = 0  # cells whose text was too long for Excel
        self._format, self._charts = formats, charts
        self._row, self._height = 0, _LOWEST_ROW
        self._widths: list[float] = []
        worksheet.hide_gridlines(2)
        worksheet.set_paper(9)  # A4
        worksheet.fit_to_pages(1, 0)
        worksheet.set_margins(0.5, 0.5, 0.5)
        worksheet.set_footer("&L&A&R&P / &N")

    def fit(self, content: Iterable[Block]) -> None:
        """The tables of a sheet share its columns, so each column is as wide as any of them needs."""
        tables = (block for block in blocks.flattened(content) if isinstance(block, Table))
        needs = ([field.width for field in fields(table.columns, table.rows, self.say)] for table in tables)
        widths = [max(column) for column in zip_longest(*needs, fillvalue=0)] or [24]
        self._set_widths([*widths, *[12] * math.ceil((_PAGE - sum(widths)) / 12)])

    def section(self, section: Section) -> None:
        self.heading(section.title)
        for block in blocks.flattened(section.blocks):
            self._block(block)

    def heading(self, text: str, style: Style = styles.HEADING) -> None:
        self._row += bool(self._row)
        self.paragraph(text, style)

    def paragraph(self, text: str, style: Style, start: int = 0) -> None:
        end, width = start, self._widths[start]
        while end + 1 < len(self._widths) and width < _PAGE:
            end += 1
            width += self._widths[end]
        if end > start:
            self.worksheet.merge_range(self._row, start, self._row, end, "", self._format(style))
        self._text(start, text, style, width)
        self._end_row()

    def link(self, target: "Sheet", holds: str) -> None:
        """A line of the table of contents."""
        start = next(n for n in range(1, len(self._widths)) if sum(self._widths[:n]) > 20)
        if start > 1:
            self.worksheet.merge_range(self._row, 0, self._row, start - 1, "", self._format(styles.LINK))
        place = f"internal:{quote_sheetname(target.name)}!A1"
        self.worksheet.write_url(self._row, 0, place, self._format(styles.LINK), target.name)
        self.paragraph(holds, styles.NOTE._replace(size=10), start)

    def listing(self, columns: Sequence[Column], rows: Iterable[Row], guide: Sequence[str]) -> None:
        """The table that takes the whole sheet, under a frozen header with filters."""
        rest = iter(rows)
        sample = list(islice(rest, _SAMPLE))
        layout = fields(columns, sample, self.say)
        self._set_widths([field.width + 2 for field in layout])  # with room for the filter buttons
        for position, field in enumerate(layout):
            if field.folded:
                self.worksheet.set_column(position, position, field.width, None, {"level": 1, "hidden": True})
                self._widths[position] = _UNSEEN
        for position, line in enumerate(guide):
            self.paragraph(line, styles.SUPPORT._replace(bold=not position, size=10))
        top = self._row
        self._rows(columns, layout, chain(sample, rest))
        self.worksheet.autofilter(top, 0, self._row - 1, len(layout) - 1)
        self.worksheet.freeze_panes(top + 1, 0 if guide else 1)
        self.worksheet.repeat_rows(top)
        for position, field in enumerate(layout):
            if choices := columns[field.position].choices:
                self._offer((top + 1, position, self._row - 1, position), choices)

    def _block(self, block: Block) -> None:
        if isinstance(block, Table | Group | Warnings) and block.title:
            self.heading(block.title, styles.SUBHEADING)
        match block:
            case Headline():
                self.paragraph(block.text, styles.HEADLINE)
                lines = list(block.support)
                if points := block.points:
                    named = (" ".join(map(Column.written, points.columns, row)) for row in points.rows)
                    lines.append(f"{points.title}: {self.say('separator').join(named)}")
                for line in lines:
                    self.paragraph(line, styles.SUPPORT)
            case Paragraph():
                self.paragraph(block.text, styles.NOTE)
            case Warnings():
                for line in block.lines:
                    self.paragraph(line, styles.WARNING)
            case Terms():
                for term, text in block.entries:
                    self._text(0, term, styles.NAME)
                    self.paragraph(text, styles.TEXT, 1)
            case Table():
                self._table(block)
            case Chart():
                self._place(*self._charts.plot(block))

    def _table(self, table: Table) -> None:
        layout, top = fields(table.columns, table.rows, self.say), self._row
        self._rows(table.columns, layout, table.rows, table.headings if isinstance(table, HeatMap) else frozenset())
        figures = {n: table.columns[field.position] for n, field in enumerate(layout) if not field.detail}
        if isinstance(table, HeatMap):
            for position, column in figures.items():
                if isinstance(column.kind, Scale) and column.kind.kind == "share" and not column.kind.signed:
                    self.worksheet.conditional_format(
                        top + 1, position, self._row - 1, position, dict(styles.COLOUR_SCALE)
                    )
            if table.columns[-1].kind == COUNT:
                last = self._row - 1 - len(table.headings)  # the sums come last
                self.worksheet.conditional_format(top + 1, 1, last, len(layout) - 1, dict(styles.COUNT_SCALE))
            if len(table.rows) > _LONG_TABLE and top < _LONG_TABLE // 4:
                self.worksheet.freeze_panes(top + 1, 1)
        if len(table.rows) > 1 and any(column.drawn for column in table.columns):
            places = {layout[position].position: position for position in figures}
            self._place(*self._charts.bars(self.name, top, table, places))

    def _rows(
        self,
        columns: Sequence[Column],
        layout: Sequence[Field],
        rows: Iterable[Row],
        sums: frozenset[int] | None = None,
    ) -> None:
        """`sums` are the rows in bold. Where there are some, the others' names are not."""
        for position, field in enumerate(layout):
            self._text(position, field.heading, styles.HEADER._replace(align=field.style.align, bold=not field.detail))
        self._end_row()
        plain = [self._format(field.style) for field in layout]
        for number, row in enumerate(rows):
            for position, field in enumerate(layout):
                cell, style = row[field.position], field.style
                # Most cells of a long list are short, plain text, and are worth a short way.
                if type(cell) is str and 0 < len(cell) < _SURELY_FITS and not (sums or field.detail):
                    self._height = max(self._height, _height(cell, self._widths[position], style.size))
                    self.worksheet.write_string(self._row, position, cell, plain[position])
                    continue
                if sums:
                    style = style._replace(bold=number in sums)
                if isinstance(cell, Figure) and cell.scale and not field.detail:
                    style = style._replace(number_format=styles.number_format(cell.scale))
                if field.detail:
                    cell = field.detail(cell) if isinstance(cell, Figure | Text) else None
                if cell or not field.folded:
                    self._cell(position, cell, style, columns[field.position])
            self._end_row()

    def _cell(self, position: int, cell: Cell, style: Style, column: Column) -> None:
        if isinstance(cell, Figure | Text) and cell.tone and column.kind != "sentence":
            style = styles.toned(style, cell.tone)
        value = cell.value if isinstance(cell, Figure) else cell
        if isinstance(value, Text):
            self._marked(position, value, style)
        elif isinstance(value, str):
            not_asked = column.kind == "answer" and not value
            self._text(position, value, styles.VERDICTS["undecided"] if not_asked else style)
        elif value is None or not math.isfinite(value):
            self.worksheet.write_blank(self._row, position, None, self._format(style))
        else:
            self.worksheet.write_number(self._row, position, value, self._format(style))

    def _marked(self, position: int, text: Text, style: Style) -> None:
        pieces = blocks.shortened(text, len(text.text)) if text.spans and fits(text.text) else []
        strong = styles.marked(style, text.tone or "no")
        if len(pieces) < 2:
            self._text(position, text.text, strong if pieces and pieces[0][1] else style)
            return
        self._make_room(text.text, self._widths[position], style)
        runs = [part for piece, marked in pieces for part in (self._format(strong if marked else style), piece)]
        self.worksheet.write_rich_string(self._row, position, *runs, self._format(style))

    def _text(self, position: int, text: str, style: Style, width: float = 0) -> None:
        """Always a string, so never a formula, a link or an error."""
        if not fits(text):
            self.cut += 1
            text = cut(text, self.say)
        if text:
            self._make_room(text, width or self._widths[position], style)
            self.worksheet.write_string(self._row, position, text, self._format(style))
        else:
            self.worksheet.write_blank(self._row, position, None, self._format(style))

    def _make_room(self, text: str, width: float, style: Style) -> None:
        """A row is made as high as its text needs, since Excel fits no merged cell and many viewers fit nothing."""
        self._height = max(self._height, _height(text, width, style.size))

    def _end_row(self) -> None:
        self.worksheet.set_row(self._row, min(self._height, _TALLEST_ROW))
        self._row, self._height = self._row + 1, _LOWEST_ROW

    def _offer(self, cells: tuple[int, int, int, int], choices: Sequence[str]) -> None:
        """A drop-down that takes nothing but these, and colours for a yes and a no."""
        error = self.say("choose", choices=self.say("separator").join(choices))
        self.worksheet.data_validation(*cells, {"validate": "list", "source": list(choices), "error_message": error})
        for answer, look in styles.VERDICTS.items():
            if self.say(answer) in choices:
                rule = {"type": "cell", "criteria": "==", "value": f'"{self.say(answer)}"'}
                self.worksheet.conditional_format(*cells, rule | {"format": self._format(look)})

    def _place(self, chart: Any, rows: int) -> None:
        chart.set_size({"width": 7 * _PAGE, "height": 20 * rows})
        self.worksheet.insert_chart(self._row + 1, 0, chart)
        self._row += rows + 2

    def _set_widths(self, widths: list[float]) -> None:
        self._widths = widths
        for position, width in enumerate(widths):
            self.worksheet.set_column(position, position, width)
        if sum(widths) > 1.2 * _PAGE:
            self.worksheet.set_landscape()


@lru_cache(maxsize=4096)  # a sentence is repeated for each system
def _height(text: str, width: float, size: int) -> float:
    """In points. A column's width counts digits at 11 points, and wrapping wastes a little of each line."""
    lines = sum(math.ceil(cell_len(line) * size / 10.5 / (width - 1)) or 1 for line in text.split("\n"))
    # The fonts of Japanese and Chinese are set more openly.
    return lines * size * (1.3 if cell_len(text) == len(text) else 1.6) + 4
