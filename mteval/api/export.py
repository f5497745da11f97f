"""The sources alone, to send to a vendor or an engine."""

from collections.abc import Sequence
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.sheets import write_table
from mteval.files.table import PathLike, TableSource
from mteval.files.write import refuse_to_overwrite, write_text
from mteval.testset.load import load_testset
from mteval.testset.model import Item


def export(testset: TableSource, path: PathLike, *, encoding: str | None = None, sheet: str | None = None) -> int:
    """Write ids, sources and a blank column for the translations (in .txt, one source a line). Returns how many."""
    output = Path(path)
    refuse_to_overwrite(output, [testset])
    loaded = load_testset(testset, encoding=encoding, sheet=sheet)
    if not any(item.source.strip() for item in loaded.items):
        raise MtevalError(f"{loaded.origin}: has no sources to export. Add a column “source”.")
    if output.suffix.lower() == ".txt":
        write_text(output, _lines(loaded.items, loaded.origin))
    else:
        write_table(output, ["id", "source", "translation"], [(item.id, item.source, "") for item in loaded.items])
    return len(loaded.items)


def _lines(items: Sequence[Item], origin: str) -> str:
    for item in items:
        if "\n" in item.source.strip():
            raise MtevalError(
                f"{origin}, id {item.id}: the source has a line break, which would put plain text out of step. "
                "Export to .xlsx or .csv instead."
            )
    return "".join(f"{item.source.strip()}\n" for item in items)
