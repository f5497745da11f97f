"""Native Excel charts. Each comes with the number of rows that it covers."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from xlsxwriter.utility import xl_range_formula

from mteval.files.visible import visible
from mteval.report.axes import axis
from mteval.report.blocks import Chart, Column, Figure, Point, Table
from mteval.report.excel.styles import GREY, LINE, SERIES, number_format
from mteval.report.figures import Scale

Cells: TypeAlias = list[str | int]  # a sheet, then the first and the last cell as row and column
_WORD_JOINER = "\u2060"
_FONT = {"size": 9, "bold": False, "color": f"#{GREY}"}


class Charts:
    def __init__(self, workbook: Any, data_sheet: str) -> None:
        self._workbook, self._data_sheet = workbook, data_sheet
        self._rows = 0

    def bars(self, sheet: str, header: int, table: Table, places: Mapping[int, int]) -> tuple[Any, int]:
        """The drawn columns of a table, from its own cells. `places` says where each column went."""
        chart = self._new({"type": "bar"})
        names = places[next(n for n, column in enumerate(table.columns) if column.kind == "name")]
        drawn = [n for n, column in enumerate(table.columns) if column.drawn]
        for position, colour in zip(drawn, SERIES if drawn[1:] else ["7FA8D6"], strict=False):
            series = {
                "name": [sheet, header, places[position]],
                "categories": [sheet, header + 1, names, header + len(table.rows), names],
                "values": [sheet, header + 1, places[position], header + len(table.rows), places[position]],
            }
            arms = [_arms(row[position]) for row in table.rows]
            errors = {"x_error_bars": self._error_bars(arms)} if any(map(any, arms)) else {}
            chart.add_series({**series, **errors, "fill": {"color": f"#{colour}"}, "gap": 70})
        scale = table.columns[drawn[0]].kind
        whole = {"min": 0, "max": 1} if isinstance(scale, Scale) and scale.kind == "share" else {}
        chart.set_x_axis(_axis(Column("", scale), grid=True) | whole)
        chart.set_y_axis(_axis(Column("")) | {"reverse": True, "interval_unit": 1})  # the first row at the top
        chart.set_legend({"position": "top" if drawn[1:] else "none", "font": _FONT})
        return chart, 4 + round(len(table.rows) * (0.8 + 0.4 * len(drawn)))

    def plot(self, block: Chart) -> tuple[Any, int]:
        joined = {"subtype": "straight_with_markers"} if block.kind == "line" else {}
        chart = self._new({"type": "line"} if block.steps else {"type": "scatter", **joined})
        for (name, points), colour in zip(block.series, SERIES, strict=False):
            if block.steps:
                scores = {point.x: point.y for point in points}
                across, up = self._stored([(step, scores.get(n)) for n, step in enumerate(block.steps)])
            else:
                across, up = self._stored(list(dict.fromkeys((point.x, point.y) for point in points)))
            paint = {"color": f"#{colour}"}
            look: dict[str, object] = {"marker": {"type": "circle", "size": 6, "fill": paint, "border": paint}}
            line = {"line": paint | {"width": 2}} if joined else {}
            if block.brief:
                look["data_labels"] = self._labels(points)
            # A name that is given as it is would be read as a formula if it looked like one.
            chart.add_series({"name": self._stored([(name,)])[0][:3], "categories": across, "values": up} | look | line)
        chart.show_blanks_as("span")
        chart.set_x_axis(_axis(block.x) | {"label_position": "low"})
        ticks = axis((point.y for _, points in block.series for point in points), block.y.kind).ticks
        chart.set_y_axis(_axis(block.y, grid=True) | {"min": ticks[0], "max": ticks[-1]})
        chart.set_legend({"position": "top" if joined or block.brief else "none", "font": _FONT})
        return chart, 16

    def _new(self, options: Mapping[str, str]) -> Any:
        chart = self._workbook.add_chart(options)
        chart.set_title({"none": True})
        chart.set_chartarea({"border": {"none": True}})
        return chart

    def _labels(self, points: Sequence[Point]) -> dict[str, object]:
        names: dict[tuple[float, float], list[str]] = {}
        for point in points:
            names.setdefault((point.x, point.y), []).append(point.label)
        # As with a series' name, a label that looked like a formula would be read as one.
        labels = [{"value": _WORD_JOINER + visible(", ".join(shared))} for shared in names.values()]
        return {"value": True, "custom": labels, "position": "right", "font": _FONT}

    def _error_bars(self, arms: Sequence[tuple[float, float]]) -> dict[str, object]:
        # LibreOffice draws error bars only from cells.
        minus, plus = self._stored(arms)
        return {"type": "custom", "minus_values": _formula(minus), "plus_values": _formula(plus)}

    @cached_property
    def _data(self) -> Any:
        worksheet = self._workbook.add_worksheet(self._data_sheet)
        worksheet.hide()
        return worksheet

    def _stored(self, rows: Sequence[Sequence[str | float | None]]) -> list[Cells]:
        """Put figures that only a chart needs on a hidden sheet, and give the cells of each column."""
        first = self._rows
        for row in rows:
            for position, value in enumerate(row):
                write = self._data.write_string if isinstance(value, str) else self._data.write
                write(self._rows, position, value)
            self._rows += 1
        return [[self._data_sheet, first, position, self._rows - 1, position] for position in range(len(rows[0]))]


def _arms(cell: object) -> tuple[float, float]:
    if isinstance(cell, Figure) and cell.value is not None and cell.interval:
        return cell.value - cell.interval[0], cell.interval[1] - cell.value
    return 0, 0


def _formula(cells: Cells) -> str:
    return f"={xl_range_formula(*cells)}"


def _axis(column: Column, grid: bool = False) -> dict[str, object]:
    options: dict[str, object] = {"name": column.heading or None, "name_font": _FONT, "num_font": _FONT}
    if isinstance(scale := column.kind, Scale):
        options["num_format"] = "0%" if scale.kind == "share" else number_format(scale)
    return options | {"line": {"color": "#BFBFBF"}, "major_gridlines": {"visible": grid, "line": {"color": f"#{LINE}"}}}
