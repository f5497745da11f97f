"""Dividing a test set's items into buckets, by a column or by length."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import pairwise

from mteval import limits
from mteval.errors import MtevalError, suggestion
from mteval.metrics.tokenisers import word_finder
from mteval.testset import columns
from mteval.testset.groups import NO_LABEL
from mteval.testset.model import TestSet
from mteval.testset.spellings import matching_name, name_key

LENGTH = "length"
_LENGTHS = (0, 10, 20, 30, 40, 50, 60)  # where each bucket starts, in tokens
_LENGTH_NAMES = ("<10", *(f"{start}–{stop - 1}" for start, stop in pairwise(_LENGTHS[1:])), "≥60")
_BATCH = 2000


def settle_columns(testset: TestSet, typed: Sequence[str], systems: Collection[str] = ()) -> tuple[str, ...]:
    """The names as the test set spells them. `systems` are scored, and so hold no labels."""
    known = [LENGTH, *(name for name in testset.systems if name not in systems)]
    known += [name for name in ("category", "phenomenon", "split") if set(_cells(testset, name)) - {"", "open"}]
    by = []
    for name in typed:
        spellings = (name.strip(), columns.TESTSET.column(name) or name)
        if not (column := next(filter(None, (matching_name(spelling, known) for spelling in spellings)), None)):
            raise MtevalError(
                f"{testset.origin or testset.name}: has no column “{name}” to divide by. {suggestion(name, known)}"
            )
        if column != LENGTH and (count := len(set(_cells(testset, column)))) > limits.BUCKETS:
            raise MtevalError(
                f"{testset.origin or testset.name}: “{column}” has {count:,} different values, over the limit of "
                f"{limits.BUCKETS:,} buckets. Choose a coarser column, or write each segment's scores with --segments."
            )
        by.append(column)
    return tuple(dict.fromkeys(by))


def buckets_of(testset: TestSet, by: str) -> dict[str, list[int]]:
    """Each bucket's items, by position. Labels that differ only in case, width or spacing are one."""
    if by == LENGTH:
        by_length: dict[str, list[int]] = {name: [] for name in _LENGTH_NAMES}
        for position, length in enumerate(_lengths(testset)):
            by_length[_LENGTH_NAMES[bisect_right(_LENGTHS, length) - 1]].append(position)
        return {name: positions for name, positions in by_length.items() if positions}
    cells, spellings = _cells(testset, by), dict[str, str]()
    names = {cell: spellings.setdefault(name_key(cell), cell.strip() or NO_LABEL) for cell in dict.fromkeys(cells)}
    buckets: dict[str, list[int]] = {}
    for position, cell in enumerate(cells):
        buckets.setdefault(names[cell], []).append(position)
    return buckets


def _cells(testset: TestSet, column: str) -> Sequence[str]:
    if column in testset.systems:
        return testset.systems[column]
    if column == "split":
        return ["sealed" if item.sealed else "open" for item in testset.items]
    return [getattr(item, column) or "" for item in testset.items]


def _lengths(testset: TestSet) -> list[int]:
    """Of the first reference, or of the source in a set that has none. Neither depends on a system."""
    if any(item.references for item in testset.items):
        texts, language = ["".join(item.references[:1]) for item in testset.items], testset.languages.target
    else:
        texts, language = [item.source for item in testset.items], testset.languages.source
    tokeniser = word_finder(language, texts)
    batches = (tokeniser.number(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH))
    return [length for batch in batches for length in batch.lengths.tolist()]
