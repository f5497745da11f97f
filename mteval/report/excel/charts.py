"""Native Excel charts, which follow the cells that they are drawn from."""

from collections.abc import Sequence
from typing import Any

from openpyxl.chart import BarChart, LineChart, Reference, ScatterChart, Series
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.data_source import AxDataSource, NumDataSource, NumRef, StrRef
from openpyxl.chart.error_bar import ErrorBars
from openpyxl.chart.marker import Marker
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Paragraph, ParagraphProperties

from mteval.analysis.shares import Interval
from mteval.report.excel.sheet import Area, Sheet
from mteval.report.excel.styles import GREY, LINE, SERIES

_POINT = 12_700  # in the drawing's units


def ranking(
    sheet: Sheet, area: Area, number_format: str, scores: Sequence[tuple[float | None, Interval | None]]
) -> None:
    """A bar for each system, with its interval. The names are in the second column and the scores in the third."""
    chart = _bars(sheet, area, 2, [3], number_format)
    chart.legend = None
    chart.series[0].graphicalProperties = GraphicalProperties(solidFill="7FA8D6")
    arms = [(score - own[0], own[1] - score) if score is not None and own else (0, 0) for score, own in scores]
    # LibreOffice draws error bars only from cells.
    first = sheet.rows + 2
    minus, plus = (
        NumDataSource(NumRef(str(Reference(sheet.worksheet, column, first, column, first + len(arms) - 1))))
        for column in (1, 2)
    )
    chart.series[0].errBars = ErrorBars(
        errBarType="both", errValType="cust", noEndCap=False, plus=plus, minus=minus, spPr=_line("000000", 1.25)
    )
    sheet.chart(chart, 45 + 20 * len(scores), covered=arms)


def bars_height(rows: int, columns: int) -> int:
    return 60 + rows * (12 + 6 * columns)


def bars(sheet: Sheet, area: Area, columns: Sequence[int]) -> None:
    """For each row, named in the first column, a bar for each of these columns of shares."""
    sheet.chart(_bars(sheet, area, 1, columns, "0%"), bars_height(area.last - area.first + 1, len(columns)))


def lines(sheet: Sheet, area: Area, columns: Sequence[int], number_format: str, whole: bool = False) -> None:
    """A line for each column, over what the first column names. `whole` shows all of 0 to 1, so that charts compare."""
    chart = LineChart()
    _add_columns(chart, sheet, area, 1, columns)
    for series, colour in zip(chart.series, SERIES, strict=False):
        series.graphicalProperties = _line(colour, 2)
        series.marker = _marker(colour, 7)
        series.smooth = False
    chart.display_blanks = "span"
    _finish(chart, number_format)
    if whole:
        chart.y_axis.scaling.min, chart.y_axis.scaling.max = 0, 1
    sheet.chart(chart, 230)


def scatter(sheet: Sheet, data: Sheet, area: Area, columns: tuple[int, int], titles: tuple[str, str]) -> None:
    chart = ScatterChart(scatterStyle="lineMarker")
    x, y = (Reference(data.worksheet, column, area.first, column, area.last) for column in columns)
    series = Series(y, x)
    series.marker = _marker(SERIES[0], 6)
    series.graphicalProperties = GraphicalProperties(ln=LineProperties(noFill=True))
    chart.series.append(series)
    _finish(chart, "0")
    chart.legend = None
    chart.x_axis.tickLblPos = "low"
    chart.x_axis.number_format = "0"
    chart.x_axis.scaling.min = 0
    chart.x_axis.majorGridlines = None
    for axis, text in zip((chart.x_axis, chart.y_axis), titles, strict=True):
        _name_axis(axis, text)
    sheet.chart(chart, 300)


def _name_axis(axis: Any, text: str) -> None:
    axis.title = text
    axis.title.overlay = False
    axis.title.tx.rich.p[0].pPr = _text().p[0].pPr


def _bars(sheet: Sheet, area: Area, names: int, columns: Sequence[int], number_format: str) -> Any:
    chart = BarChart(barDir="bar", gapWidth=70)
    _add_columns(chart, sheet, area, names, columns)
    for series, colour in zip(chart.series, SERIES, strict=False):
        series.graphicalProperties = GraphicalProperties(solidFill=colour)
    _finish(chart, "0%" if "%" in number_format else number_format)
    chart.x_axis.scaling.orientation = "maxMin"  # the first row at the top, as in the table
    chart.x_axis.tickLblSkip = 1
    chart.y_axis.scaling.min = 0
    chart.y_axis.scaling.max = 1 if "%" in number_format else None
    return chart


def _add_columns(chart: Any, sheet: Sheet, area: Area, names: int, columns: Sequence[int]) -> None:
    for column in columns:
        chart.add_data(Reference(sheet.worksheet, column, area.first - 1, column, area.last), titles_from_data=True)
    for series in chart.series:
        series.cat = AxDataSource(strRef=StrRef(str(Reference(sheet.worksheet, names, area.first, names, area.last))))


def _finish(chart: Any, number_format: str) -> None:
    for axis in (chart.x_axis, chart.y_axis):
        axis.delete = False  # left unsaid, Excel hides the axis
        axis.txPr = _text()
        axis.spPr = _line("BFBFBF", 0.75)
    chart.y_axis.number_format = number_format
    chart.y_axis.majorGridlines = ChartLines(_line(LINE, 0.5))
    chart.legend.position = "t"
    chart.legend.overlay = False
    chart.legend.txPr = _text()
    chart.varyColors = False
    chart.roundedCorners = False
    chart.graphical_properties = GraphicalProperties(solidFill="FFFFFF", ln=LineProperties(noFill=True))


def _line(colour: str, points: float) -> GraphicalProperties:
    return GraphicalProperties(ln=LineProperties(solidFill=colour, w=round(points * _POINT)))


def _marker(colour: str, size: int) -> Marker:
    return Marker("circle", size, GraphicalProperties(solidFill=colour, ln=LineProperties(solidFill=colour)))


def _text() -> RichText:
    look = CharacterProperties(sz=900, b=False, solidFill=GREY)
    return RichText(p=[Paragraph(pPr=ParagraphProperties(defRPr=look), endParaRPr=look)])
