"""A new workbook."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cache, cached_property
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from mteval.files.visible import visible
from mteval.files.write import replacing
from mteval.report.blocks import Listing
from mteval.report.excel import styles
from mteval.report.excel.charts import Charts
from mteval.report.excel.sheet import Sheet
from mteval.report.labels import Labels

SHEET_ROWS = 1_048_576
_NAME_CHARACTERS = 31


class Book:
    """Use it in a `with` block; the file appears, whole, when the block ends.

    A `streamed` one sends its rows to disk as they are written, so its size does not weigh on memory. Any other stores
    a repeated text once, which is much quicker.
    """

    def __init__(self, path: Path, say: Labels, streamed: bool = True) -> None:
        self._path, self._say, self._streamed = path, say.of("excel"), streamed

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            draft, folder = stack.enter_context(replacing(self._path)), stack.enter_context(TemporaryDirectory())
            self._workbook = Workbook(draft, {"constant_memory": self._streamed, "tmpdir": folder, "use_zip64": True})
            self._workbook.set_properties({"author": "mteval"})
            stack.callback(self._close)
            self._stack = stack.pop_all()
        font = styles.FONTS[self._say.language]
        self._format = cache(lambda style: self._workbook.add_format(style.properties(font)))
        return self

    def __exit__(self, *error: Any) -> None:
        self._stack.__exit__(*error)

    def sheet(self, title: str, run: str = "") -> Sheet:
        worksheet = self._workbook.add_worksheet(self._name(title, run))
        return Sheet(worksheet, self._format, self._charts, self._say)

    def listing(self, listing: Listing, run: str = "", guide: Sequence[str] = ()) -> Iterator[Sheet]:
        """Past Excel's last row, another sheet begins."""
        rows = iter(listing.rows())
        for first in rows:
            sheet = self.sheet(listing.title, run)
            sheet.listing(listing.columns, chain([first], islice(rows, SHEET_ROWS - len(guide) - 2)), guide)
            yield sheet

    @cached_property
    def _charts(self) -> Charts:
        return Charts(self._workbook, self._say("chart_data"))

    def _close(self) -> None:
        try:
            self._workbook.close()
        except FileCreateError as error:
            raise error.args[0] from error

    def _name(self, title: str, run: str) -> str:
        taken = {worksheet.name.casefold() for worksheet in self._workbook.worksheets()}
        run = re.sub(r"[\\/?*\[\]:'\U00010000-\U0010ffff]", "_", visible(run))

        def name(number: int) -> str:
            end = title if number == 1 else f"{title} {number}"
            room = _NAME_CHARACTERS - len(end) - 3
            # Runs are mostly told apart by how their names end.
            short = run if len(run) <= room else f"…{run[len(run) - room + 1 :]}"
            return f"{short} · {end}" if run else end

        return next(candidate for candidate in map(name, count(1)) if candidate.casefold() not in taken)
