"""The sources alone, to send to a vendor or an engine."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.localisation import Catalogue, Entry, read_catalogue
from mteval.files.localisation.write import WRITERS
from mteval.files.sheets import write_table
from mteval.files.table import PathLike, TableSource
from mteval.files.write import refuse_to_overwrite, write_text
from mteval.languages import Pair, parse_pair
from mteval.testset.from_catalogue import source_language, testset_from_catalogue
from mteval.testset.load import load_testset
from mteval.testset.model import Item, TestSet


def export(
    testset: TableSource,
    path: PathLike,
    *,
    languages: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> int:
    """Write ids and sources as a table, XLIFF, PO, or text with one source a line. Returns how many."""
    output = Path(path)
    refuse_to_overwrite(output, [testset])
    loaded = _sources(testset, languages, encoding, sheet)
    if not any(item.source.strip() for item in loaded.items):
        raise MtevalError(f"{loaded.origin}: has no sources to export. Add a column “source”.")
    if output.suffix.lower() == ".txt":
        write_text(output, _lines(loaded.items, loaded.origin))
    elif output.suffix.lower() in WRITERS:
        wanted = [item for item in loaded.items if item.source.strip()]
        entries = tuple(Entry(item.id, item.source, "", "untranslated", 0, note=item.context) for item in wanted)
        write_text(output, WRITERS[output.suffix.lower()](Catalogue(output, entries, loaded.languages)))
        return len(entries)
    else:
        write_table(output, ["id", "source", "translation"], [(item.id, item.source, "") for item in loaded.items])
    return len(loaded.items)


def _sources(testset: TableSource, languages: str | None, encoding: str | None, sheet: str | None) -> TestSet:
    """A localisation file of one language, such as en.json, is here the sources and not the references."""
    given = parse_pair(languages) if languages else Pair()
    is_file = isinstance(testset, str | os.PathLike) and Path(testset).is_file()
    catalogue = read_catalogue(Path(str(testset)), given, encoding) if is_file else None
    if catalogue is None or catalogue.bilingual:
        return load_testset(testset, languages=languages, encoding=encoding, sheet=sheet)
    loaded = testset_from_catalogue(catalogue, Pair())
    items = tuple(replace(item, source=item.source or "".join(item.references)) for item in loaded.items)
    return replace(loaded, items=items, languages=given.completed_by(source_language(catalogue)))


def _lines(items: Sequence[Item], origin: str) -> str:
    for item in items:
        if "\n" in item.source.strip():
            raise MtevalError(
                f"{origin}, id {item.id}: the source has a line break, which would put plain text out of step. "
                "Export to .xlsx or .csv instead."
            )
    return "".join(f"{item.source.strip()}\n" for item in items)
