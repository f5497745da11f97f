"""Names that people typed in more than one way."""

from collections import Counter
from dataclasses import replace

from mteval.errors import some
from mteval.files.grid import Row
from mteval.files.table import Table
from mteval.testset.columns import folded


def one_spelling(table: Table, column: str) -> Table:
    """Give names that differ only in case, width, spacing or a final full stop their commonest spelling, and say so."""
    position = table.position(column)
    if position is None:
        return table
    first: dict[str, str] = {}
    usual = {
        name: first.setdefault(" ".join(folded(name).split()).rstrip(".。"), name)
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
    read = some(f"“{name}” as “{spelling}”" for name, spelling in odd.items())
    return replace(table, rows=rows, warnings=(*table.warnings, f"{table.name}: read {read}."))
