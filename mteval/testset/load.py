"""A test set from a path, a bundled name or a DataFrame."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval import bundled, limits
from mteval.errors import MtevalError, counted, some
from mteval.files.localisation import read_catalogue
from mteval.files.plain import read_segments
from mteval.files.records import parse_json, read_json, records_grid
from mteval.files.table import (
    PathLike,
    TableSource,
    is_table,
    read_table,
    read_tables,
    starts_as_table,
    table_from_grid,
)
from mteval.files.text import read_bytes, read_lines, stem_of, suffix_of
from mteval.languages import Pair, language_by_script, parse_pair
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.dfki import is_dfki, testset_from_dfki
from mteval.testset.from_catalogue import (
    about_fuzzy,
    check_languages,
    joined,
    source_language,
    source_texts,
    testset_from_catalogue,
)
from mteval.testset.from_table import testset_from_table
from mteval.testset.model import Item, TestSet
from mteval.testset.spellings import composed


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
    """Read a test set, add references and sources to it, and settle its languages."""
    given = parse_pair(languages) if languages else Pair()
    loaded = testset if isinstance(testset, TestSet) else _read(testset, given, systems, encoding, sheet)
    loaded = replace(loaded, languages=given.completed_by(loaded.languages))
    if source is not None:  # first, since references may be joined by their sources
        loaded = _with_sources(loaded, Path(source), encoding)
    for path in references:
        loaded = _with_references(loaded, Path(path), encoding)
    for item in loaded.items:
        for text in (item.source, *item.references):
            check_length(text, loaded.origin, item.id)
    target = loaded.languages.target or language_by_script([t for item in loaded.items for t in item.references[:1]])
    guess = language_by_script([item.source for item in loaded.items])
    # Japanese terms written in kanji alone look like Chinese.
    pair = loaded.languages.completed_by(Pair(guess if guess != target else None, target))
    return _composed(replace(loaded, languages=pair))


def _with_sources(testset: TestSet, path: Path, encoding: str | None) -> TestSet:
    if catalogue := read_catalogue(path, testset.languages, encoding):
        texts = source_texts(catalogue, testset)
        testset = replace(testset, languages=testset.languages.completed_by(source_language(catalogue)))
    else:
        texts = aligned_lines(path, _segments(path, encoding), testset)
    items = (replace(item, source=text) for item, text in zip(testset.items, texts, strict=True))
    return replace(testset, items=tuple(items))


def _with_references(testset: TestSet, path: Path, encoding: str | None) -> TestSet:
    warnings: list[Message] = []
    if catalogue := read_catalogue(path, testset.languages, encoding):
        check_languages(catalogue, testset.languages)
        entries, warnings = joined(catalogue, testset)
        warnings += about_fuzzy("input.fuzzy_references", catalogue, entries)
        texts = [entry.target if entry and entry.state == "translated" else "" for entry in entries]
    else:
        texts = aligned_lines(path, _segments(path, encoding), testset)
    items = (
        replace(item, references=(*item.references, text)) if text.strip() else item
        for item, text in zip(testset.items, texts, strict=True)
    )
    return replace(testset, items=tuple(items), warnings=(*testset.warnings, *warnings))


def _composed(testset: TestSet) -> TestSet:
    forms = composed([item.source for item in testset.items])
    forms |= composed([text for item in testset.items for text in item.references])
    if not forms:
        return testset
    items = (
        replace(
            item, source=forms.get(item.source, item.source), references=tuple(forms.get(t, t) for t in item.references)
        )
        for item in testset.items
    )
    warning = Message("input.composed_testset", file=testset.origin, count=len(forms))
    return replace(testset, items=tuple(items), warnings=(*testset.warnings, warning))


def _segments(path: Path, encoding: str | None) -> list[str]:
    if is_table(path):
        raise MtevalError(
            f"{path}: is a table. Give plain text with one line an item, or add a column to the test set."
        )
    return read_segments(path, encoding)


def aligned_lines(path: Path, lines: list[str], testset: TestSet) -> list[str]:
    """A text file's lines, of which there must be exactly one for each item."""
    items = testset.items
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


def _read(
    source: TableSource, languages: Pair, systems: Sequence[str], encoding: str | None, sheet: str | None
) -> TestSet:
    if not isinstance(source, str | os.PathLike):
        return testset_from_table(read_table(source, columns.TESTSET), "test set", systems)
    path = Path(source)
    if not path.is_file() and str(source) in bundled_testsets():
        return _bundled(str(source))
    if not path.exists():
        raise MtevalError(
            f"{path}: there is no such file. Check the path, or name a bundled set: {some(bundled_testsets())}."
        )
    if catalogue := read_catalogue(path, languages, encoding):
        return testset_from_catalogue(catalogue, languages)
    if is_wmt(path):
        from mteval.testset.from_wmt import testset_from_wmt

        return testset_from_wmt(path)
    if suffix_of(path) == ".json":
        return _from_json(path, systems, encoding)
    if not is_table(path):
        return _from_lines(path, systems, encoding)
    table = read_table(path, columns.TESTSET, encoding, sheet)
    return testset_from_table(
        table, f"{stem_of(path)} ({table.sheet})" if sheet and table.sheet else stem_of(path), systems
    )


def is_wmt(path: Path) -> bool:
    return suffix_of(path) == ".xml" and path.is_file() and b"<dataset" in read_bytes(path, 4096)


def _from_json(path: Path, systems: Sequence[str], encoding: str | None) -> TestSet:
    data = read_json(path, encoding)
    records = data.get("items") if isinstance(data, dict) else data
    if not isinstance(records, list) or not records:
        raise MtevalError(f'{path}: holds no items. A JSON test set is a list of objects, or {{"items": [...]}}.')
    if is_dfki(records):
        return testset_from_dfki(records, path)
    table = table_from_grid(records_grid(str(path), enumerate(records, 1)), columns.TESTSET)
    return testset_from_table(table, stem_of(path), systems)


def _from_lines(path: Path, systems: Sequence[str], encoding: str | None) -> TestSet:
    lines = read_segments(path, encoding)
    if not any(map(str.strip, lines)):
        raise MtevalError(f"{path}: is empty. Check that it is the right file.")
    if starts_as_table(lines, columns.TESTSET):
        return testset_from_table(read_table(path, columns.TESTSET, encoding), stem_of(path), systems)
    items = tuple(Item(str(n), references=(line,) if line.strip() else ()) for n, line in enumerate(lines, 1))
    return TestSet(stem_of(path), items, origin=str(path))


def _bundled(name: str) -> TestSet:
    """A bundled set is the JSON Lines files of one folder, and its name starts with its language pair."""
    parts = sorted((bundled.TESTSETS / name / "items").glob("*.jsonl"))
    records = [parse_json(line, part) for part in parts for line in read_lines(part)]
    table = table_from_grid(records_grid(name, enumerate(records, 1)), columns.TESTSET)
    return replace(testset_from_table(table, name), languages=parse_pair(name[:5]))
