"""Each system's translations, in the order of the test set's items."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from mteval.errors import MtevalError, counted, excerpt, some, suggestion
from mteval.files.table import Table, TableSource, is_table, read_tables
from mteval.files.text import read_lines
from mteval.testset import columns
from mteval.testset.load import aligned_lines, check_length
from mteval.testset.model import TestSet, graded_form
from mteval.testset.spellings import one_spelling

Systems: TypeAlias = dict[str, tuple[str, ...]]
TranslationSource: TypeAlias = "TableSource | Mapping[str, Sequence[str]]"


@dataclass(frozen=True)
class Translations:
    systems: Systems
    warnings: tuple[str, ...] = ()


def load_translations(
    testset: TestSet,
    sources: Sequence[TranslationSource] = (),
    *,
    systems: Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
) -> Translations:
    """Read the files, or take the test set's own columns if there are none. `systems` picks among them."""
    found: Systems = {}
    warnings: list[str] = []
    for source, name in zip(sources, _names(sources), strict=True):
        for system, texts in _read(source, name, testset, systems, encoding, sheet, warnings).items():
            if system in found:
                raise MtevalError(f"{name}: the system “{system}” is also in an earlier file. Rename one of them.")
            found[system] = texts
    if not sources:
        found = dict(testset.systems) if systems else _own_columns(testset, warnings)
    elif not systems and testset.systems:
        warnings.append(
            f"{testset.origin}: the columns {some(testset.systems)} were not scored, because files were given. "
            "To score one as well, name every system with --system."
        )
    if systems:
        found = {**testset.systems, **found}
        for name in systems:
            if name not in found:
                raise MtevalError(f"{testset.origin}: there is no system “{name}”. {suggestion(name, found)}")
        found = {name: found[name] for name in systems}
    if not found:
        raise MtevalError(
            f"{testset.origin or testset.name}: there are no translations to score. "
            "Name their files after the test set, or add a column for each system to it."
        )
    for name, texts in found.items():
        for item, text in zip(testset.items, texts, strict=True):
            check_length(text, f"system {name}", item.id)
    return Translations(found, tuple(warnings))


def _own_columns(testset: TestSet, warnings: list[str]) -> Systems:
    """Every spare column is a system, unless it holds only numbers or yes/no where the references hold text."""

    def is_data(texts: Sequence[str]) -> bool:
        cells = [text for text in texts if text.strip()]
        return bool(cells) and all(
            columns.number(cell) is not None or columns.answer(cell) is not None for cell in cells
        )

    references = [text for item in testset.items for text in item.references]
    data = [name for name, texts in testset.systems.items() if is_data(texts)]
    if not data or len(data) == len(testset.systems) or not references or is_data(references):
        return dict(testset.systems)
    warnings.append(
        f"{testset.origin}: {some(data)} holds numbers or marks, not translations; --system scores it anyway."
    )
    return {name: texts for name, texts in testset.systems.items() if name not in data}


def _names(sources: Sequence[TranslationSource]) -> list[str]:
    """A file's stem; where two files share one, as much of the path as tells them apart."""
    paths = [Path(source) if isinstance(source, str | os.PathLike) else Path("translation") for source in sources]
    names = [path.stem for path in paths]
    for longer in (lambda path: f"{path.resolve().parent.name}/{path.stem}", lambda path: path.name, str):
        counts = Counter(names)
        tried = [longer(path) if counts[name] > 1 else name for path, name in zip(paths, names, strict=True)]
        names = tried if len(set(tried)) > len(counts) else names
    return names


def _read(
    source: TranslationSource,
    name: str,
    testset: TestSet,
    picked: Sequence[str],
    encoding: str | None,
    sheet: str | None,
    warnings: list[str],
) -> Systems:
    if isinstance(source, Mapping):
        return {str(system): _listed(system, texts, testset) for system, texts in source.items()}
    if isinstance(source, str | os.PathLike) and not is_table(path := Path(source)):
        try:
            return {name: tuple(aligned_lines(path, testset, encoding))}
        except MtevalError:
            # Excel saves a TSV as .txt. Its header makes it a line too long.
            if not any(
                "id" in map(columns.TRANSLATIONS.column, line.split("\t")) for line in read_lines(path, encoding)[:1]
            ):
                raise
    tables = read_tables(source, columns.TRANSLATIONS, encoding)
    tables = [
        table for table in tables if sheet and columns.folded(table.sheet or "") == columns.folded(sheet)
    ] or tables
    if len(tables) > 1:
        raise MtevalError(
            f"{source}: has several sheets of translations ({some(table.sheet for table in tables)}). "
            "Choose one with --sheet NAME, or save each as its own file."
        )
    return _join(tables[0], name, testset, picked, warnings)


def _listed(system: str, texts: Sequence[str], testset: TestSet) -> tuple[str, ...]:
    if (
        isinstance(texts, str | Mapping)
        or len(texts) != len(testset.items)
        or not all(isinstance(t, str) for t in texts)
    ):
        raise MtevalError(
            f"system {system}: give a list of {counted(len(testset.items), 'string')}, one for each item."
        )
    return tuple(texts)


def _system_columns(table: Table, name: str, picked: Sequence[str], warnings: list[str]) -> dict[str, int]:
    named = table.positions("translation")
    others = [*table.others(), *(n for n, text in enumerate(table.header) if text in picked and table.columns[n])]
    if len(named) == 1 and (not others or "system" in table.columns or not picked):
        if others and "system" not in table.columns:
            skipped = some(table.header[n] for n in others)
            warnings.append(f"{table.name}: only “{table.header[named[0]]}” was scored; --system picks {skipped}.")
        return {name: named[0]}
    positions = sorted({*named, *others})
    if not positions or "system" in table.columns:
        raise MtevalError(f"{table.name}: needs exactly one column of translations. Head it “translation”.")
    if len({table.header[n] for n in positions}) < len(positions):
        raise MtevalError(f"{table.name}: two columns have the same header. Give each system its own name.")
    return {table.header[n]: n for n in positions}


def _join(table: Table, name: str, testset: TestSet, picked: Sequence[str], warnings: list[str]) -> Systems:
    if "id" not in table.columns:
        raise MtevalError(
            f"{table.name}: has no id column, and tables are never joined by position. "
            "Add the test set's ids, or save the translations as plain text with one line an item."
        )
    if "translation" not in table.columns:  # then `model` or `engine` can only be the name of a system
        table = replace(table, columns=[None if c == "system" and not table.others() else c for c in table.columns])
    respelt = one_spelling(table, "system")
    if _pairs(respelt) == _pairs(table):  # two spellings that translate the same item are two systems
        table = respelt
    wanted = _system_columns(table, name, picked, warnings)
    found: dict[str, dict[str, str]] = {} if "system" in table.columns else {system: {} for system in wanted}
    unknown, moved = [], []
    for row, id, system, source in zip(
        table.rows, map(str.strip, table.values("id")), table.values("system"), table.values("source"), strict=True
    ):
        if id not in testset.positions:
            unknown.append(id or f"(blank, row {row.number})")
            continue
        if "system" in table.columns and not system.strip():
            raise table.error(row, "names no system. Fill in the system on every row.")
        own = testset.item(id).source
        if source.strip() and own.strip() and graded_form(source).split() != graded_form(own).split():
            moved.append(id)
        for column, position in wanted.items():
            texts, text = found.setdefault(system.strip() or column, {}), row.cells[position]
            earlier = texts.get(id, "")
            if earlier.strip() and text.strip() and earlier.strip() != text.strip():
                raise table.error(
                    row, f"id {id} has two different translations, {excerpt(earlier)} and {excerpt(text)}. Keep one."
                )
            texts[id] = earlier if earlier.strip() else text
    if not table.rows:
        raise MtevalError(f"{table.name}: has a header but no translations. Check that it is the right file.")
    if len(unknown) == len(table.rows):
        raise MtevalError(
            f"{table.name}: none of its ids ({some(unknown, 3)}) is in the test set "
            f"({some(testset.positions, 3)}). Ids are text, so 001 is not 1; format the column as text."
        )
    warnings += table.warnings
    if unknown:
        warnings.append(f"{table.name}: skipped {counted(len(unknown), 'row')} with unknown ids: {some(unknown)}.")
    if moved:
        warnings.append(f"{table.name}: the source differs from the test set's for ids {some(moved)}. Check the ids.")
    return {system: tuple(texts.get(item.id, "") for item in testset.items) for system, texts in found.items()}


def _pairs(table: Table) -> int:
    return len(set(zip(table.values("id"), map(str.strip, table.values("system")), strict=True)))
