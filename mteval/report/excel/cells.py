"""Cells as the XML that a sheet holds. Text is always an inline string, so it can never be a formula or an error."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias
from xml.sax.saxutils import escape

from mteval.files.sheets import CELL_CHARACTERS
from mteval.report.labels import Labels

# XML cannot carry these. Excel's own escape, _x001B_, can, so text that looks like one is escaped too.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class Marked(NamedTuple):
    """Text with some spans in bold and in a colour."""

    text: str
    spans: Sequence[tuple[int, int]]
    colour: str


Value: TypeAlias = str | float | Marked | None


def cell_xml(reference: str, style: int, value: Value, font: str = "") -> str:
    """`font` is the cell's own, as `<rFont/><sz/>`, which the runs of a marked text have to repeat."""
    start = f'<c r="{reference}" s="{style}"'
    if isinstance(value, Marked):
        return f'{start} t="inlineStr"><is>{_runs(value, font)}</is></c>'
    if isinstance(value, str):
        return f'{start} t="inlineStr"><is>{_text(value)}</is></c>' if value else f"{start}/>"
    return f"{start}><v>{value}</v></c>" if value is not None and math.isfinite(value) else f"{start}/>"


def fits(text: str) -> bool:
    """Excel counts in UTF-16."""
    return 2 * len(text) <= CELL_CHARACTERS or len(text.encode("utf-16-le", "surrogatepass")) <= 2 * CELL_CHARACTERS


def cut(text: str, labels: Labels) -> str:
    """As much as a cell holds, ending in a mark that says how long the whole is."""
    mark = labels("excel:cut", characters=f"{len(text):,}")
    units = text.encode("utf-16-le", "surrogatepass")[: 2 * (CELL_CHARACTERS - len(mark))]
    return units.decode("utf-16-le", "ignore") + mark


def _text(text: str) -> str:
    escaped = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(text))
    return f'<t xml:space="preserve">{escaped}</t>'


def _runs(marked: Marked, font: str) -> str:
    plain, strong = f"<rPr>{font}</rPr>", f'<rPr><b/><color rgb="FF{marked.colour}"/>{font}</rPr>'
    runs, done = [], 0
    for start, end in sorted(marked.spans):
        start, end = max(start, done), max(end, done)
        runs += [(plain, marked.text[done:start]), (strong, marked.text[start:end])]
        done = end
    runs.append((plain, marked.text[done:]))
    return "".join(f"<r>{look}{_text(text)}</r>" for look, text in runs if text)
