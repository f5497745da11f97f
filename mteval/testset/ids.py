"""Which item an id in a table of judgments names."""

import re
from collections import Counter

from mteval.files.table import Table
from mteval.testset import columns
from mteval.testset.model import Item, TestSet


def named_items(table: Table, testset: TestSet) -> dict[str, Item]:
    """The item that each id of the table names, where there is one."""
    ids = set(map(str.strip, table.values("id")))
    exact = {id: testset.item(id) for id in ids if id in testset.positions}
    if len(exact) == len(ids):
        return exact
    # A spreadsheet turns 007 into 7, and pandas 7 into 7.0. Follow them where only one item can be meant.
    numbers = Counter(map(_whole, testset.positions))
    by_number = {_whole(item.id): item for item in testset.items if numbers[_whole(item.id)] == 1}
    # Where the set's ids are not numbers, a column headed `line` can only count its items.
    if columns.folded(table.header[table.positions("id")[0]]) == "line" and "1" not in testset.positions:
        by_number = {str(line): item for line, item in enumerate(testset.items, 1)}
    return exact | {id: by_number[_whole(id)] for id in ids - exact.keys() if _whole(id) in by_number}


def _whole(id: str) -> str:
    """A whole number without its padding; any other id as it is."""
    return re.sub(r"^0*(\d+)(?:\.0)?$", r"\1", id) if len(id) < 100 else id
