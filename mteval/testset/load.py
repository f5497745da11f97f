"""A test set from a path, a bundled name or a DataFrame."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval import bundled, limits
from mteval.errors import MtevalError, counted, some
from mteval.files.records import parse_json, read_json, records_grid
from mteval.files.table import PathLike, TableSource, is_table, read_table, read_tables, table_from_grid
from mteval.files.text import read_lines
from mteval.languages import Pair, language_by_script, parse_pair
from mteval.testset import columns
from mteval.testset.dfki import is_dfki, testset_from_dfki
from mteval.testset.from_table import testset_from_table
from mteval.testset.model import Item, TestSet


def bundled_testsets() -> list[str]:
    return sorted(folder.parent.name for folder in bundled.TESTSETS.glob("*/items"))


def testset_sheets(path: PathLike) -> list[str | None]:
    """The sheets of a workbook that hold a test set."""
    return [table.sheet for table in read_tables(path, columns.TESTSET)]


def load_testset(
    testset: "TableSource | TestSet",
    *,
    languages: str | None = None,
    references: Sequence[PathLike] = (),
    source: PathLike | None = None,
    systems: Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
) -> TestSet:
    """Read a test set, add line-aligned references and sources to it, and settle its languages."""
    found = testset if isinstance(testset, TestSet) else _read(testset, systems, encoding, sheet)
    items = found.items
    for path in references:
        texts = aligned_lines(Path(path), found, encoding)
        items = tuple(
            replace(item, references=(*item.references, text)) if text.strip() else item
            for item, text in zip(items, texts, strict=True)
        )
    if source is not None:
        texts = aligned_lines(Path(source), found, encoding)
        items = tuple(replace(item, source=text) for item, text in zip(items, texts, strict=True))
    for item in items:
        for text in (item.source, *item.references):
            check_length(text, found.origin, item.id)
    pair = parse_pair(languages).completed_by(found.languages) if languages else found.languages
    target = pair.target or language_by_script([text for item in items for text in item.references[:1]])
    guess = language_by_script([item.source for item in items])
    # Japanese terms written in kanji alone look like Chinese.
    return replace(found, items=items, languages=pair.completed_by(Pair(guess if guess != target else None, target)))


def aligned_lines(path: Path, testset: TestSet, encoding: str | None) -> list[str]:
    """A text file with exactly one line for each item."""
    if is_table(path):
        raise MtevalError(
            f"{path}: is a table. Give plain text with one line an item, or add a column to the test set."
        )
    lines, items = read_lines(path, encoding), testset.items
    # Editors leave blank lines at the end. They are no translations, and the lines above them are in step.
    if len(lines) >= len(items) and not "".join(lines[len(items) :]).strip():
        return lines[: len(items)]
    rest = items[len(lines) :]
    remedy = (
        f"Remove the blank lines at the end of {testset.origin}."
        if rest and not any(item.source or item.references or item.checkpoints for item in rest)
        else "Give exactly one line an item, blank where there is none, or use a table with an id column."
    )
    raise MtevalError(
        f"{path}: has {counted(len(lines), 'line')}, but {testset.origin or testset.name} has "
        f"{counted(len(items), 'item')}. {remedy}"
    )


def check_length(text: str, origin: object, id: str) -> None:
    if len(text) > limits.SEGMENT_CHARACTERS:
        raise MtevalError(
            f"{origin}, id {id}: a segment has {len(text):,} characters, over the limit of "
            f"{limits.SEGMENT_CHARACTERS:,}. Split it into sentences or paragraphs."
        )


def _read(source: TableSource, systems: Sequence[str], encoding: str | None, sheet: str | None) -> TestSet:
    if not isinstance(source, str | os.PathLike):
        return testset_from_table(read_table(source, columns.TESTSET), "test set", systems)
    path = Path(source)
    if not path.is_file() and str(source) in bundled_testsets():
        return _bundled(str(source))
    if not path.exists():
        raise MtevalError(
            f"{path}: there is no such file. Check the path, or name a bundled set: {some(bundled_testsets())}."
        )
    if path.suffix.lower() == ".json":
        return _from_json(path, systems, encoding)
    if not is_table(path):
        return _from_lines(path, systems, encoding)
    table = read_table(path, columns.TESTSET, encoding, sheet)
    return testset_from_table(table, f"{path.stem} ({table.sheet})" if sheet and table.sheet else path.stem, systems)


def _from_json(path: Path, systems: Sequence[str], encoding: str | None) -> TestSet:
    data = read_json(path, encoding)
    records = data.get("items") if isinstance(data, dict) else data
    if not isinstance(records, list) or not records:
        raise MtevalError(f'{path}: holds no items. A JSON test set is a list of objects, or {{"items": [...]}}.')
    if is_dfki(records):
        return testset_from_dfki(records, path)
    table = table_from_grid(records_grid(str(path), enumerate(records, 1)), columns.TESTSET)
    return testset_from_table(table, path.stem, systems)


def _from_lines(path: Path, systems: Sequence[str], encoding: str | None) -> TestSet:
    lines = read_lines(path, encoding)
    if not any(map(str.strip, lines)):
        raise MtevalError(f"{path}: is empty. Check that it is the right file.")
    if any(columns.TESTSET.count(line.split("\t")) > 1 for line in lines[:5]):  # Excel saves a TSV as .txt
        return testset_from_table(read_table(path, columns.TESTSET, encoding), path.stem, systems)
    items = tuple(Item(str(n), references=(line,) if line.strip() else ()) for n, line in enumerate(lines, 1))
    return TestSet(path.stem, items, origin=str(path))


def _bundled(name: str) -> TestSet:
    """A bundled set is the JSON Lines files of one folder, and its name starts with its language pair."""
    parts = sorted((bundled.TESTSETS / name / "items").glob("*.jsonl"))
    records = [parse_json(line, part) for part in parts for line in read_lines(part)]
    table = table_from_grid(records_grid(name, enumerate(records, 1)), columns.TESTSET)
    return replace(testset_from_table(table, name), languages=parse_pair(name[:5]))
