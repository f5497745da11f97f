"""The merged cells of an .ods, which calamine does not read."""

from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

Merge = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first and last cell, from 0

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def ods_merges(book: ZipFile) -> dict[str, list[Merge]]:
    """By the sheet's name."""
    xml = book.read("content.xml")
    if b"-spanned" not in xml:
        return {}
    sheets = ElementTree.fromstring(xml).iterfind(f"{{*}}body/{{*}}spreadsheet/{_TABLE}table")
    return {sheet.get(f"{_TABLE}name", ""): list(_merges(sheet)) for sheet in sheets}


def _merges(sheet: ElementTree.Element) -> Iterator[Merge]:
    top = 0
    for row in sheet.iter(f"{_TABLE}table-row"):
        left, repeats = 0, _number(row, "rows-repeated")
        for cell in row:
            # Identical rows are stored once, and a merge within them cannot reach into another row.
            height, width = _number(cell, "rows-spanned"), _number(cell, "columns-spanned")
            if height * width > 1 and len(cell):
                yield from (((at, left), (at + height - 1, left + width - 1)) for at in range(top, top + repeats))
            left += _number(cell, "columns-repeated")
        top += repeats


def _number(element: ElementTree.Element, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))
