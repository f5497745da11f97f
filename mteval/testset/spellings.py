"""Names that people typed in more than one way, and letters that were saved in pieces."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import filterfalse

from mteval.files.grid import Row
from mteval.files.table import Table
from mteval.messages import Message
from mteval.testset.columns import folded

# Of all lines, and of those that could have decomposed letters. Fewer are strays, left as sacrebleu leaves them.
_DECOMPOSED_SHARE_OF_ALL, _DECOMPOSED_SHARE = 0.01, 0.2
# Indic vowel signs are typed either way, and composing them takes other letters apart.
_COMBINING = re.compile("[\u0300-\u036f\u1161-\u11c2\u3099\u309a]")


def name_key(name: str) -> str:
    """The same for names that differ only in case, width, spacing or a final full stop."""
    return " ".join(folded(name).split()).rstrip(".。")


def matching_name(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that is meant. Where two differ only as `name_key` allows, it takes the exact spelling."""
    if name in names:
        return name
    alike = [known for known in names if name_key(known) == name_key(name)]
    return alike[0] if len(alike) == 1 else None


def one_spelling(table: Table, column: str) -> Table:
    """Give each name of a column its commonest spelling, and say so."""
    position = table.position(column)
    if position is None:
        return table
    first: dict[str, str] = {}
    usual = {
        name: first.setdefault(name_key(name), name)
        for name, _ in Counter(map(str.strip, table.values(column))).most_common()
        if name
    }
    odd = {name: spelling for name, spelling in usual.items() if name != spelling}
    if not odd:
        return table
    rows = [
        Row(number, [odd.get(cell.strip(), cell) if n == position else cell for n, cell in enumerate(cells)])
        for number, cells in table.rows
    ]
    names = tuple(Message("input.read_as", typed=name, read=spelling) for name, spelling in odd.items())
    warning = Message("input.respelt", file=table.name, names=names)
    return replace(table, rows=rows, warnings=(*table.warnings, warning))


def composed(texts: Sequence[str]) -> dict[str, str]:
    """The NFC form of each text that was saved in NFD, in which か and ゛ match no が. Empty if there are few."""
    forms = {
        text: unicodedata.normalize("NFC", text) for text in filter(_COMBINING.search, filterfalse(str.isascii, texts))
    }
    shorter = {text: form for text, form in forms.items() if len(form) < len(text)}
    if not shorter or sum(text in shorter for text in texts) <= _DECOMPOSED_SHARE_OF_ALL * len(texts):
        return {}
    whole = {text for text in texts if not unicodedata.is_normalized("NFD", text)}
    return shorter if len(shorter) >= _DECOMPOSED_SHARE * len(whole | shorter.keys()) else {}
