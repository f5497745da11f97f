"""One sheet, filled from the top down with paragraphs, tables and charts."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple, TypeAlias

from openpyxl.cell import WriteOnlyCell
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.properties import PageSetupProperties
from rich.cells import cell_len

from mteval.report.excel import styles
from mteval.report.excel.cells import Marked, Value, cell_xml, cut, fits
from mteval.report.excel.styles import Style
from mteval.report.labels import Labels

_TALLEST_ROW = 409  # points
_CHART_ROW = 15
_MEASURED = 5_000  # characters, which fill the tallest row
_WORD = re.compile(r"[^\s\u2e80-\uffef]+ ?|.")  # a line may break at any Han character or kana
_BYTES_IN_MEMORY = 2**24
_PORTRAIT_WIDTH = 135  # characters; anything wider prints in landscape


class Styled(NamedTuple):
    """A value that does not look like the rest of its column."""

    value: Value
    style: Style


Cell: TypeAlias = Value | Styled


@dataclass(frozen=True)
class Column:
    header: str
    style: Style = styles.TEXT
    width: float = 12  # in a listing; other tables share their sheet's widths
    span: int = 1  # how many of the sheet's columns it takes


class Area(NamedTuple):
    """A table's rows, without its header."""

    first: int
    last: int


def text_width(texts: Iterable[str], least: int = 36) -> float:
    """Wide enough that a typical one of these takes about four lines, within reason."""
    lengths = sorted(map(cell_len, texts))
    return min(70, max(least, lengths[len(lengths) * 3 // 4] // 4)) if lengths else least


def without_empty(columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> tuple[list[Column], list[list[Cell]]]:
    body = list(rows)
    used = [n for n in range(len(columns)) if any(row[n] not in (None, "") for row in body)]
    return [columns[n] for n in used], [[row[n] for n in used] for row in body]


class Sheet:
    def __init__(self, worksheet: Any, key: str, labels: Labels, widths: Sequence[float], frozen: str | None) -> None:
        self.worksheet = worksheet
        self.key = key
        self.labels = labels
        self.rows = 0
        self.subject = ""  # tells it from other sheets of its kind
        self.cut = 0  # cells whose text was too long for Excel
        self._widths = widths
        self.body = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 (the book closes it)
        self._letters = [get_column_letter(number) for number in range(1, len(widths) + 1)]
        self._font = styles.FONTS[labels.language]
        self._style_ids: dict[Style, int] = {}
        self._listing: tuple[int, Sequence[Column]] | None = None
        for letter, width in zip(self._letters, widths, strict=True):
            worksheet.column_dimensions[letter].width = width
        worksheet.freeze_panes = frozen
        worksheet.sheet_view.showGridLines = False
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.orientation = "landscape" if sum(widths) > _PORTRAIT_WIDTH else "portrait"
        worksheet.page_setup.paperSize = 9  # A4
        worksheet.page_setup.fitToHeight = 0
        worksheet.page_margins.left = worksheet.page_margins.right = worksheet.page_margins.top = 0.5
        worksheet.oddFooter.left.text = "&A"
        worksheet.oddFooter.right.text = "&P / &N"

    @property
    def name(self) -> str:
        return str(self.worksheet.title)

    @property
    def dimension(self) -> str:
        return f"A1:{self._letters[-1]}{self.rows}"

    def introduce(self) -> None:
        self.paragraph(self.labels(f"excel:sheets.{self.key}"), styles.HEADING)
        self.note(self.labels(f"excel:about.{self.key}"))

    def heading(self, text: str) -> None:
        self.gap(8)
        self.paragraph(text, styles.HEADING)

    def note(self, text: str) -> None:
        self.paragraph(text, styles.NOTE)

    def paragraph(self, text: str, style: Style, padding: float = 0) -> None:
        self.record([Column("", style, span=len(self._widths))], [text], padding)

    def gap(self, height: float) -> None:
        self._append([], height)

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> Area:
        self._header(columns)
        first = self.rows + 1
        for row in rows:
            self.record(columns, row)
        self._shade(columns, first)
        return Area(first, self.rows)

    def start_listing(self, columns: Sequence[Column]) -> None:
        """The table that takes the rest of the sheet. Its header leaves room below for the filter buttons."""
        self._header(columns, padding=16)
        self._listing = self.rows, columns
        self.worksheet.print_title_rows = f"{self.rows}:{self.rows}"

    def link(self, target: "Sheet", span: int) -> None:
        """A line of the table of contents."""
        columns = [Column("", styles.LINK, span=span), Column("", styles.QUIET, span=len(self._widths) - span)]
        holds = self.labels(f"excel:contents.{target.key}")
        self.record(columns, [target.name, f"{holds} ({target.subject})" if target.subject else holds])
        place = f"{quote_sheetname(target.name)}!A1"
        self.worksheet.cell(self.rows, 1).hyperlink = Hyperlink(ref="", location=place)

    def chart(self, chart: Any, height: float, covered: Sequence[Sequence[float]] = ()) -> None:
        """A chart as wide as the sheet, on rows of its own. `height` is in points.

        `covered` are rows of figures that only the chart needs. They lie unseen behind it, after a row of space.
        """
        self.gap(6)
        rows = max(math.ceil(height / _CHART_ROW), len(covered))
        corners = AnchorMarker(col=0, row=self.rows), AnchorMarker(col=len(self._widths), row=self.rows + rows)
        self.worksheet.add_chart(chart, TwoCellAnchor("oneCell", *corners))
        for figures in [*covered, *[()] * (rows - len(covered))]:
            self._append([self._cell(n, figure, styles.UNSEEN) for n, figure in enumerate(figures)], _CHART_ROW)

    def area_below(self, chart_height: float, rows: int) -> Area:
        """Where a table will stand if it follows a chart that is yet to be added."""
        header = self.rows + math.ceil(chart_height / _CHART_ROW) + 2
        return Area(header + 1, header + rows)

    def record(self, columns: Sequence[Column], values: Sequence[Cell], padding: float = 0) -> None:
        """Add a row, as high as its text needs. Excel fits no merged cell, and many viewers fit nothing."""
        cells: list[str] = []
        height = 0.0
        for column, given in zip(columns, values, strict=True):
            value, style = given if isinstance(given, Styled) else (given, column.style)
            start = len(cells)
            cells.append(self._cell(start, value, style))
            if column.span > 1:
                cells += [self._cell(start + n, None, style) for n in range(1, column.span)]
                row = self.rows + 1
                self.worksheet.merged_cells.add(f"{self._letters[start]}{row}:{self._letters[len(cells) - 1]}{row}")
            text = value.text if isinstance(value, Marked) else value if isinstance(value, str) else ""
            width = sum(self._widths[start : len(cells)])
            height = max(height, _height(text, width - style.indent, style.size, style.bold, self.labels.language))
        self._append(cells, height + padding)

    def finish(self) -> None:
        if self._listing:
            header, columns = self._listing
            self.worksheet.auto_filter.ref = f"A{header}:{get_column_letter(len(columns))}{self.rows}"
            self._shade(columns, header + 1)

    def _header(self, columns: Sequence[Column], padding: float = 4) -> None:
        look = styles.HEADER._replace(vertical="top") if padding > 4 else styles.HEADER
        self.record(
            columns,
            [Styled(c.header, look._replace(align=c.style.align, indent=c.style.indent)) for c in columns],
            padding,
        )

    def _shade(self, columns: Sequence[Column], first: int) -> None:
        starts = [
            1 + sum(column.span for column in columns[:n]) for n, c in enumerate(columns) if c.style == styles.HEAT
        ]
        if starts and first <= self.rows:
            cells = f"{get_column_letter(starts[0])}{first}:{get_column_letter(starts[-1])}{self.rows}"
            self.worksheet.conditional_formatting.add(cells, styles.colour_scale())

    def _cell(self, position: int, value: Value, style: Style) -> str:
        if (id := self._style_ids.get(style)) is None:
            sample = WriteOnlyCell(self.worksheet)
            style.apply(sample, self._font)
            id = self._style_ids[style] = sample.style_id
        text, font = value, ""
        if isinstance(value, Marked):
            text, font = value.text, f'<sz val="{style.size}"/><rFont val="{self._font}"/>'
        if isinstance(text, str) and not fits(text):
            self.cut += 1
            value = cut(text, self.labels)
        return cell_xml(f"{self._letters[position]}{self.rows + 1}", id, value, font)

    def _append(self, cells: list[str], height: float) -> None:
        self.rows += 1
        size = f' ht="{min(height, _TALLEST_ROW):.1f}" customHeight="1"'
        self.body.write(f'<row r="{self.rows}"{size}>{"".join(cells)}</row>'.encode(errors="backslashreplace"))


@lru_cache(maxsize=4096)  # a sentence is repeated for each system
def _height(text: str, width: float, size: int, bold: bool, language: str) -> float:
    """In points. A column's width counts digits at 11 points."""
    room = max(2, width * 11 / size * (0.93 if bold else 1) - 1)
    lines = 0
    for line in text[:_MEASURED].split("\n"):
        used, lines = 0.0, lines + 1
        for word in _WORD.findall(line):
            length = cell_len(word)
            if used and used + length - word.endswith(" ") > room:
                used, lines = 0, lines + 1
            more, used = divmod(used + length, room + 1)
            lines += int(more)
    # The fonts of Japanese and Chinese are set more openly.
    return lines * size * (1.3 if language == "en" and cell_len(text) == len(text) else 1.6) + 4
