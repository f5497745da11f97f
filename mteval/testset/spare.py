"""Which of a table's spare columns hold translations, and which hold keys, labels, dates or remarks."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from rapidfuzz.distance import Indel

from mteval.files.grid import Nested
from mteval.testset import columns
from mteval.testset.model import Item

_SAMPLE = 200
_DATUM = re.compile(
    r"""[\d\s%$€£¥:./,年月日TZ+-]+       # a date, a time or an amount
      | \w+://\S+ | \S+@\S+\.\w+      # an address
      | [A-Za-z\d]+(?:[_./:\\#]+[A-Za-z\d-]+)+ | [A-Za-z]+-?\d+   # a key or a path""",
    re.VERBOSE,
)


def metadata_columns(spare: Mapping[str, Sequence[str]], items: Sequence[Item]) -> list[str]:
    """A column that resembles the references is a system under any header. Otherwise its header or cells decide."""
    unlike = [header for header, cells in spare.items() if not _resembles_references(cells, items)]
    named = [header for header in unlike if columns.names_metadata(header)]
    suspected = [header for header in unlike if header in named or _holds_data(spare[header], items)]
    systems = [cells for header, cells in spare.items() if header not in suspected]
    if not systems:  # some column must be one, however little it looks it
        return named
    return [header for header in suspected if header in named or not _agrees(spare[header], systems)]


def _agrees(cells: Sequence[str], systems: Sequence[Sequence[str]]) -> bool:
    """Whether a column often holds just what a system does, as another system of short translations will."""
    same = sum(bool(cell.strip()) and cell in others for cell, *others in zip(cells, *systems, strict=True))
    return same >= len(cells) / 4


def _resembles_references(cells: Sequence[str], items: Sequence[Item]) -> bool:
    pairs = [(cell, item.references[0]) for cell, item in zip(cells, items, strict=True) if cell and item.references]
    pairs = pairs[:: max(1, len(pairs) // _SAMPLE)]
    if not pairs or any(isinstance(cell, Nested) for cell, _ in pairs):
        return False

    def likeness(shift: int) -> float:
        return fmean(
            Indel.normalized_similarity(cell[:200], pairs[position - shift][1][:200])
            for position, (cell, _) in enumerate(pairs)
        )

    # Any two sentences of one language are somewhat alike, so another item's reference is the yardstick.
    return likeness(0) >= min(0.5, likeness(len(pairs) // 2) + 0.15)


def _holds_data(cells: Sequence[str], items: Sequence[Item]) -> bool:
    filled = [(cell, item) for cell, item in zip(cells, items, strict=True) if cell.strip()]
    distinct = {cell for cell, _ in filled}
    if filled and all(map(_is_datum, distinct)):
        return True
    # A few short values, over many different sentences, are labels.
    sentences = {item.source or item.references for _, item in filled}
    return len(sentences) >= 4 and 2 * len(distinct) <= len(sentences) and max(map(len, distinct)) <= 30


def _is_datum(cell: str) -> bool:
    return (
        isinstance(cell, Nested)
        or columns.number(cell) is not None
        or columns.answer(cell) is not None
        or (len(cell) < 500 and bool(_DATUM.fullmatch(cell.strip())))
    )
