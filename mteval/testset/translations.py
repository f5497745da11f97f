"""Each system's translations, in the order of the test set's items."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from mteval import spool
from mteval.errors import MtevalError, counted, excerpt, some, suggestion
from mteval.files.grid import Nested
from mteval.files.localisation import Catalogue, read_catalogue
from mteval.files.plain import read_segments
from mteval.files.table import Table, TableSource, is_table, read_tables, starts_as_table
from mteval.files.text import STDIN, stem_of
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.from_catalogue import about_fuzzy, joined
from mteval.testset.load import aligned_lines, check_length, is_wmt
from mteval.testset.model import TestSet, same_text
from mteval.testset.spare import metadata_columns
from mteval.testset.spellings import composed, matching_name, one_spelling

_PIPE = Path("-")

Systems: TypeAlias = dict[str, Sequence[str]]
TranslationSource: TypeAlias = "TableSource | Mapping[str, Sequence[str]]"


@dataclass(frozen=True)
class Translations:
    systems: Systems
    warnings: tuple[Message, ...] = ()


def load_translations(
    testset: TestSet,
    sources: Sequence[TranslationSource] = (),
    *,
    systems: Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
) -> Translations:
    """Read the files, or take the test set's own columns if there are none. `systems` picks among them."""
    given: Systems = {}
    warnings: list[Message] = []
    for source, name in zip(sources, _names(sources), strict=True):
        for system, texts in _read(source, name, testset, systems, encoding, sheet, warnings).items():
            if system in given:
                raise MtevalError(f"{name}: the system “{system}” is also in an earlier file. Rename one of them.")
            given[system] = texts
    if systems:
        given = _picked({**testset.systems, **given}, systems, testset.origin)
    elif not sources:
        given = without_metadata(testset.systems, testset, testset.origin, warnings)
    elif unscored := tuple(without_metadata(testset.systems, testset, testset.origin, [])):
        warnings.append(Message("input.unscored_columns", file=testset.origin, columns=unscored))
    if not given:
        raise MtevalError(
            f"{testset.origin or testset.name}: there are no translations to score. "
            "Name their files after the test set, or add a column for each system to it."
        )
    for name, texts in given.items():
        _check_texts(name, texts, testset)
        if forms := composed(texts):
            given[name] = spool.kept([forms.get(text, text) for text in texts])
            warnings.append(Message("input.composed_translations", system=name, count=sum(t in forms for t in texts)))
    return Translations(given, tuple(warnings))


def _check_texts(system: str, texts: Sequence[str], testset: TestSet) -> None:
    origin = f"system {system}"
    for item, text in zip(testset.items, texts, strict=True):
        check_length(text, origin, item.id)
        if isinstance(text, Nested) and (text.entries is None or len(text.entries) > 1):
            raise MtevalError(f"{origin}, id {item.id}: is a list or an object. Give one translation.")


def _picked(available: Systems, names: Sequence[str], origin: str) -> Systems:
    picked = {}
    for name in names:
        if (system := matching_name(name, available)) is None:
            raise MtevalError(f"{origin}: there is no system “{name}”. {suggestion(name, available)}")
        picked[system] = available[system]
    return picked


def without_metadata(
    spare: Mapping[str, Sequence[str]], testset: TestSet, file: str, warnings: list[Message]
) -> Systems:
    if metadata := tuple(metadata_columns(spare, testset.items)):
        warnings.append(Message("input.not_translations", file=file, columns=metadata))
    return {name: texts for name, texts in spare.items() if name not in metadata}


def _names(sources: Sequence[TranslationSource]) -> list[str]:
    """A file's stem; where two files share one, as much of the path as tells them apart."""
    paths = [Path(source) if isinstance(source, str | os.PathLike) else Path("translation") for source in sources]
    if paths.count(_PIPE) > 1:
        raise MtevalError("Standard input can be read only once. Give - for one system, and files for the others.")
    names = ["stdin" if path == _PIPE else stem_of(path) for path in paths]
    resolved = [path.parent.resolve() / path.name for path in paths]

    def by_folders(path: Path) -> str:
        """`acme/django` for acme/ja/LC_MESSAGES/django.po. The folders that all share would name the machine."""
        namesakes = [set(other.parent.parts) for other in resolved if stem_of(other) == stem_of(path)]
        shared = set.intersection(*namesakes)
        return "/".join([*(folder for folder in path.parent.parts if folder not in shared), stem_of(path)])

    ways: tuple[Callable[[Path], str], ...] = (
        lambda path: f"{path.parent.name}/{stem_of(path)}",
        lambda path: path.name,
        by_folders,
        lambda path: by_folders(path) + path.suffix,
    )
    for longer in ways:
        counts = Counter(names)
        tried = [longer(path) if counts[name] > 1 else name for path, name in zip(resolved, names, strict=True)]
        names = tried if len(set(tried)) > len(counts) else names
    return names


def _read(
    source: TranslationSource,
    name: str,
    testset: TestSet,
    picked: Sequence[str],
    encoding: str | None,
    sheet: str | None,
    warnings: list[Message],
) -> Systems:
    if isinstance(source, Mapping):
        return {str(system): _listed(system, texts, testset) for system, texts in source.items()}
    if isinstance(source, str | os.PathLike):
        path = Path(source)
        if path == _PIPE:
            return {name: _piped(testset, encoding)}
        if is_wmt(path):
            from mteval.testset.from_wmt import translations_from_wmt

            return {**translations_from_wmt(path, testset)}
        if catalogue := read_catalogue(path, testset.languages, encoding):
            return {name: _from_catalogue(catalogue, testset, warnings)}
        if not is_table(path) and not _has_header(lines := read_segments(path, encoding)):
            return {name: spool.kept(aligned_lines(path, lines, testset))}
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


def _piped(testset: TestSet, encoding: str | None) -> Sequence[str]:
    if sys.stdin.isatty():
        raise MtevalError("- reads a system from standard input, but nothing is piped in. Put a command and | before.")
    if _has_header(lines := read_segments(STDIN, encoding)):
        raise MtevalError(f"{STDIN}: is a table. Pipe in plain text with one line an item, or name the table's file.")
    return spool.kept(aligned_lines(STDIN, lines, testset))


def _has_header(lines: Sequence[str]) -> bool:
    """Excel saves a TSV as .txt."""
    first = lines[0].split("\t") if lines else []
    has_ids = len(first) > 1 and "id" in map(columns.TRANSLATIONS.column, first)
    return has_ids or starts_as_table(lines[:1], columns.TRANSLATIONS)


def _from_catalogue(catalogue: Catalogue, testset: TestSet, warnings: list[Message]) -> tuple[str, ...]:
    """A draft is scored as it stands: engines' output is often marked as one."""
    entries, about_keys = joined(catalogue, testset)
    warnings += [*about_keys, *about_fuzzy("input.fuzzy_translations", catalogue, entries)]
    named, expected = catalogue.languages, testset.languages
    if named.target and expected.target and named.target != expected.target:
        warnings.append(
            Message("input.other_language", file=str(catalogue.path), named=named.target, expected=expected.target)
        )
    return tuple(entry.target if entry else "" for entry in entries)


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


def _system_columns(table: Table, name: str, picked: Sequence[str], warnings: list[Message]) -> dict[str, int]:
    named = table.positions("translation")
    others = [
        *table.others(),
        *(n for n, text in enumerate(table.header) if table.columns[n] and matching_name(text, picked)),
    ]
    if len(named) == 1 and (not others or "system" in table.columns or not picked):
        if others and "system" not in table.columns:
            skipped = tuple(table.header[n] for n in others)
            warnings.append(
                Message("input.only_column", file=table.name, column=table.header[named[0]], others=skipped)
            )
        return {name: named[0]}
    positions = sorted({*named, *others})
    if not positions or "system" in table.columns:
        raise MtevalError(f"{table.name}: needs exactly one column of translations. Head it “translation”.")
    if len({table.header[n] for n in positions}) < len(positions):
        raise MtevalError(f"{table.name}: two columns have the same header. Give each system its own name.")
    return {table.header[n]: n for n in positions}


def _join(table: Table, name: str, testset: TestSet, picked: Sequence[str], warnings: list[Message]) -> Systems:
    table = columns.with_id(table, distinct=False)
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
    by_system: dict[str, dict[str, str]] = {} if "system" in table.columns else {system: {} for system in wanted}
    unknown, moved = [], []
    for row, id, system, source in zip(
        table.rows, map(str.strip, table.values("id")), table.values("system"), table.values("source"), strict=True
    ):
        if id not in testset.positions:
            unknown.append(columns.shown_id(id, row))
            continue
        if "system" in table.columns and not system.strip():
            raise table.error(row, "names no system. Fill in the system on every row.")
        expected = testset.item(id).source
        if source.strip() and expected.strip() and not same_text(source, expected):
            moved.append(id)
        for column, position in wanted.items():
            texts, text = by_system.setdefault(system.strip() or column, {}), row.cells[position]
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
        warnings.append(Message("input.unknown_ids", file=table.name, count=len(unknown), names=tuple(unknown)))
    if moved:
        warnings.append(Message("input.moved", file=table.name, ids=tuple(moved)))
    systems: Systems = {
        system: tuple(texts.get(item.id, "") for item in testset.items) for system, texts in by_system.items()
    }
    return without_metadata(systems, testset, table.name, warnings) if len(wanted) > 1 and not picked else systems


def _pairs(table: Table) -> int:
    return len(set(zip(table.values("id"), map(str.strip, table.values("system")), strict=True)))
