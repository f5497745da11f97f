"""What an .xlsx holds that calamine would pass over in silence, or run out of memory on."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

_CELL = rb'<c r="([A-Z]+\d+)"'
_ERROR = re.compile(_CELL + rb'[^>]* t="e"')
# A program that writes a formula leaves its value to be worked out when the file is next opened.
_NOT_WORKED_OUT = re.compile(_CELL + rb'(?![^>]* t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_FAR_COLUMN = re.compile(rb'<c r="([A-Z]{2,3})\d+"[^>]*(?<!/)>')
_FILLED_ROW = re.compile(rb'<c r="[A-Z]+(\d+)"[^>]*(?<!/)>')


@dataclass(frozen=True)
class Survey:
    valueless: tuple[str, ...] = ()  # cells that hold an error such as #N/A, or a formula with no value
    corner: str = ""  # where the last filled column and row meet, if that column is past Z
    cells: int = 0  # from A1 to that corner


def survey(book: ZipFile, sheet: str) -> Survey:
    part = _part(book, sheet)
    if part is None:
        return Survey()
    xml = book.read(part)
    cells = [*(_ERROR.findall(xml) if b't="e"' in xml else ()), *(_NOT_WORKED_OUT.findall(xml) if b"<f" in xml else ())]
    valueless = tuple(cell.decode() for cell in cells)
    column = max(_FAR_COLUMN.findall(xml), key=lambda letters: (len(letters), letters), default=b"")
    if not column:
        return Survey(valueless)
    row = max(map(int, _FILLED_ROW.findall(xml)))
    width = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(column)))
    return Survey(valueless, f"{column.decode()}{row}", width * row)


def _part(book: ZipFile, sheet: str) -> str | None:
    """The file in the archive that holds the sheet; None in other kinds of workbook."""
    parts = set(book.namelist())
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parts:
        return None
    links = {
        link.get("Id"): str(PurePosixPath("/xl", link.get("Target", ""))).lstrip("/")
        for link in ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    }
    for entry in ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        if entry.get("name") == sheet:
            part = links.get(next((value for key, value in entry.items() if key.endswith("}id")), None))
            return part if part in parts else None
    return None
