"""Styles for the added cells, made from the user's own so that the new columns look like the table."""

from copy import deepcopy

from mteval.checking.checker import Answer
from mteval.report.excel.annotate.package import Element, Package, make
from mteval.report.excel.styles import VERDICTS

_AFTER_COLOUR = ("sz", "u", "vertAlign", "name", "family", "charset", "scheme")


class Looks:
    def __init__(self, package: Package) -> None:
        # A workbook that a program wrote may have no styles, and then gets none.
        parts = list(package.related(package.workbook, "styles").values())
        self._root = package.open(parts[0]) if parts else None
        self._made: dict[tuple[int, str | None, bool, Answer | None], int] = {}

    def like(self, style: int, align: str | None = None, wrap: bool = False, verdict: Answer | None = None) -> int:
        """The number of a style that is the user's but for these, and has the verdict's colours if there is one."""
        key = style, align, wrap, verdict
        if key not in self._made:
            styles = [] if self._root is None else self._root.findall("{*}cellXfs/{*}xf")
            self._made[key] = self._add("cellXfs", self._changed(deepcopy(styles[style]), *key[1:])) if styles else 0
        return self._made[key]

    def _changed(self, style: Element, align: str | None, wrap: bool, verdict: Answer | None) -> Element:
        if (alignment := style.find("{*}alignment")) is None:
            style.insert(0, alignment := make(style, "<alignment/>"))
        style.attrib.update({"numFmtId": "0", "applyAlignment": "1"})
        if wrap:
            alignment.set("wrapText", "1")
        if align:
            alignment.set("horizontal", align)
        if verdict:
            look = VERDICTS[verdict]
            fill = make(
                style, f'<fill><patternFill patternType="solid"><fgColor rgb="FF{look.fill}"/></patternFill></fill>'
            )
            font = self._coloured(int(style.get("fontId", 0)), look.colour)
            style.attrib.update({"fillId": str(self._add("fills", fill)), "fontId": str(self._add("fonts", font))})
            style.attrib.update({"applyFill": "1", "applyFont": "1"})
        return style

    def _coloured(self, number: int, colour: str) -> Element:
        font = deepcopy(self._list("fonts")[number])
        new = make(font, f'<color rgb="FF{colour}"/>')
        if (old := font.find("{*}color")) is not None:
            font.replace(old, new)
        else:
            font.insert(sum(child.tag.rpartition("}")[2] not in _AFTER_COLOUR for child in font), new)
        return font

    def _add(self, kind: str, entry: Element) -> int:
        entries = self._list(kind)
        entries.append(entry)
        entries.set("count", str(len(entries)))
        return len(entries) - 1

    def _list(self, kind: str) -> Element:
        if self._root is None or (element := self._root.find(f"{{*}}{kind}")) is None:
            raise LookupError(f"it has no {kind}")
        return element
