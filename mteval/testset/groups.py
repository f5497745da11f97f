"""Categories and grammar items that are written only on the first row of their group."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from mteval.testset.model import Checkpoint, Item

NO_LABEL = "(none)"
LABELS = ("category", "phenomenon")

_Labelled = TypeVar("_Labelled", Item, Checkpoint)


def grouped_columns(items: Sequence[Item]) -> list[str]:
    """The columns of `LABELS` whose blanks mean "as above": the first item has a label, and none repeats the last."""
    columns = []
    for column in LABELS:
        # A new category may start with the grammar item that the last one ended with.
        written = [(item.category, getattr(item, column)) for item in items if getattr(item, column)]
        repeats = any(
            label == last and category in (None, last_category)
            for (last_category, last), (category, label) in pairwise(written)
        )
        # In a set with checkpoints, it is they that are counted by label.
        labelled = [checkpoint for item in items for checkpoint in item.checkpoints] or items
        if getattr(items[0], column) and not repeats and not all(getattr(part, column) for part in labelled):
            columns.append(column)
    return columns


def filled_down(items: Sequence[Item], columns: Sequence[str]) -> list[Item]:
    """Each item with the labels above it, in these columns. A new category ends a grammar item's group."""
    filled = []
    category = phenomenon = None
    for item in items:
        if "phenomenon" not in columns or item.category not in (None, category):
            phenomenon = None
        category = item.category or (category if "category" in columns else None)
        phenomenon = item.phenomenon or phenomenon
        checkpoints = tuple(
            replace(point, category=point.category or category, phenomenon=point.phenomenon or phenomenon)
            for point in item.checkpoints
        )
        filled.append(replace(item, checkpoints=checkpoints, category=category, phenomenon=phenomenon))
    return filled


def without_placeholders(item: Item) -> Item:
    return replace(_cleared(item), checkpoints=tuple(map(_cleared, item.checkpoints)))


def _cleared(part: _Labelled) -> _Labelled:
    category, phenomenon = (None if label == NO_LABEL else label for label in (part.category, part.phenomenon))
    return replace(part, category=category, phenomenon=phenomenon)
