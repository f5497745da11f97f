"""The parts of an .xlsx file. Those that nobody opens are copied byte for byte."""

import io
import posixpath
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

# The standard library's parser renames and drops namespace prefixes, which Excel takes for damage.
from lxml import etree

from mteval.files.text import read_bytes
from mteval.files.write import replacing

Element: TypeAlias = Any


class Package:
    def __init__(self, path: Path) -> None:
        self._archive = ZipFile(io.BytesIO(read_bytes(path)))
        self._opened: dict[str, Element] = {}
        self.workbook = next(iter(self.related("", "officeDocument").values()), "xl/workbook.xml")

    def open(self, part: str) -> Element:
        """The part's root. Changes to it go into the copy."""
        if part not in self._opened:
            self._opened[part] = parse(self._archive.read(part))
        return self._opened[part]

    def related(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that a part refers to, by the id of the reference."""
        folder, name = posixpath.split(part)
        links = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.get("Id"): posixpath.normpath(posixpath.join(folder, unquote(link.get("Target")))).lstrip("/")
            for link in (parse(self._archive.read(links)) if links in self._archive.namelist() else ())
            if link.get("Type", "").endswith(f"/{kind}")
        }

    def sheet(self, name: str | None) -> str:
        sheets = parse(self._archive.read(self.workbook)).iterfind("{*}sheets/{*}sheet")
        ids = {element.get("name"): id for element in sheets for key, id in element.items() if key.endswith("}id")}
        return self.related(self.workbook, "worksheet")[ids[name]]

    def filter_name(self, sheet: str | None) -> Element | None:
        root = self.open(self.workbook)
        position = [element.get("name") for element in root.iterfind("{*}sheets/{*}sheet")].index(sheet)
        return root.find(f"{{*}}definedNames/*[@name='_xlnm._FilterDatabase'][@localSheetId='{position}']")

    def save(self, path: Path) -> None:
        with replacing(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as copy:
            for part in dict.fromkeys(self._archive.namelist()):
                if part in self._opened:
                    data = etree.tostring(self._opened[part], encoding="UTF-8", xml_declaration=True, standalone=True)
                else:
                    data = self._archive.read(part)
                copy.writestr(part, data)


def parse(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def make(beside: Element, xml: str) -> Element:
    """A new element in the namespace of another."""
    namespace = etree.QName(beside).namespace
    return parse(f'<x xmlns="{namespace}">{xml}</x>'.encode(errors="backslashreplace"))[0]
