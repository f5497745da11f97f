"""A table as catalogues: one for each column of translations, which a system or a language may head."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mteval.errors import MtevalError, some
from mteval.files.grid import Row
from mteval.files.localisation import Catalogue, Entry
from mteval.files.localisation.model import length_limit, state_of
from mteval.files.localisation.names import locale_of
from mteval.files.table import Table, read_tables
from mteval.languages import Pair, language_code, pair_of, parse_pair
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.model import Item
from mteval.testset.sides import SideHeaders
from mteval.testset.spare import metadata_columns


class _Headers(SideHeaders):
    def column(self, header: str) -> str | None:
        return columns.DELIVERY.column(header) or super().column(header) or ("language" if _locale(header) else None)


def _locale(header: str) -> str | None:
    """Of a header such as `pt-BR`, `Polish` or `Polish (pl)`."""
    name, _, remark = (part.strip(" )") for part in header[:100].partition("("))
    is_a_name = name.isascii() and name.isalpha() and len(name) > 3
    return locale_of(remark) or locale_of(name) or (locale_of(language_code(name)) if is_a_name else None)


def table_catalogues(
    path: Path, languages: Pair, encoding: str | None, sheet: str | None, warnings: list[Message]
) -> list[Catalogue]:
    """A row's number is its line. A table of sources alone gives one catalogue, with nothing translated."""
    headers = _Headers(columns.TRANSLATIONS, languages)
    tables = read_tables(path, headers, encoding, sheet)
    catalogues = []
    for table in tables:
        warnings += table.warnings
        title = (table.sheet or "") if len(tables) > 1 else ""
        catalogues += [replace(one, sheet=title) for one in _catalogues(path, table, headers, warnings)]
    return catalogues


def _catalogues(path: Path, table: Table, headers: _Headers, warnings: list[Message]) -> Iterator[Catalogue]:
    locales = {
        position: locale
        for position, (header, known) in enumerate(zip(table.header, table.columns, strict=True))
        if known not in ("id", "translation") or "(" in header
        if (locale := _locale(header) or headers.language(header))
    }
    source = _source_column(table, locales, headers.languages)
    table = _open_rows(table, warnings)
    named = {cell.strip() for cell in table.values("languages")} - {""}
    stated = parse_pair(named.pop()) if len(named) == 1 else Pair()
    targets: Sequence[int | None] = _target_columns(table, locales, source, warnings)
    for position in targets or [None]:
        if position is None and source is None:
            raise MtevalError(
                f"{table.name}: has no source and no translation, only {some(filter(None, table.header))}. "
                "Head the columns “source” and “target”, or by their languages, as “en” and “ja”."
            )
        pair = pair_of(*(None if side is None else locales.get(side) for side in (source, position)))
        is_system = position is not None and table.columns[position] is None
        for system, entries in _entries(table, source, position).items():
            column = system or (table.header[position or 0] if is_system else "")
            yield Catalogue(path, tuple(entries), pair.completed_by(stated), source is not None, column=column)


def _source_column(table: Table, locales: dict[int, str], languages: Pair) -> int | None:
    """Among columns headed by languages, it is the one of -l, or else the first."""
    if "source" in table.columns:
        return table.position("source")
    if languages.source:
        return next((n for n, locale in locales.items() if language_code(locale) == languages.source), None)
    has_other = len(locales) > 1 or "translation" in table.columns
    return next(iter(locales), None) if has_other else None


def _target_columns(table: Table, locales: dict[int, str], source: int | None, warnings: list[Message]) -> list[int]:
    """A reference is checked only where there is nothing else."""
    items = [Item("", "" if source is None else row.cells[source]) for row in table.rows]
    named = [
        n for n, known in enumerate(table.columns) if known == "translation" or (n in locales and known != "reference")
    ]
    if source in locales:  # 中文 is an alias of the reference, but over against another language it is just one
        named += locales
    spare = {table.header[n]: [row.cells[n] for row in table.rows] for n in table.others()}
    known = {str(n): [row.cells[n] for row in table.rows] for n in named}
    metadata = metadata_columns(spare | known, items)
    systems = [n for n in table.others() if table.header[n] not in metadata]
    if named and set(named) != {source}:
        skipped, systems = tuple(table.header[n] for n in systems), []
        if skipped:
            warnings.append(Message("check.other_columns", file=table.name, columns=skipped))
    return [n for n in sorted({*named, *systems}) if n != source] or table.positions("reference")


def _open_rows(table: Table, warnings: list[Message]) -> Table:
    """A finding quotes its sentence, so a sealed one is not checked."""
    splits = zip(table.values("id"), map(columns.folded, table.values("split")), strict=True)
    marks = [(id.strip(), split == "sealed") for id, split in splits]
    sealed = {id for id, is_sealed in marks if is_sealed and id}
    rows = [row for row, (id, is_sealed) in zip(table.rows, marks, strict=True) if not (is_sealed or id in sealed)]
    if len(rows) < len(table.rows):
        warnings.append(Message("check.sealed", file=table.name, count=len(table.rows) - len(rows)))
    return replace(table, rows=rows)


def _entries(table: Table, source: int | None, target: int | None) -> dict[str, list[Entry]]:
    """By system, where a column names one on each row."""

    def text(row: Row, position: int | None) -> str:
        return "" if position is None else table.text(row, position)

    by_system: dict[str, dict[tuple[str, str, str], Entry]] = {}
    ids = table.values("id" if "id" in table.columns else "key")
    cells = zip(table.rows, ids, *map(table.values, ("system", "context", "limit")), strict=True)
    for row, id, system, context, limit in cells:
        entries = by_system.setdefault(system.strip(), {})
        original, translation = text(row, source), text(row, target)
        if original.strip() or translation.strip() or (source is None and id.strip()):
            key = id.strip() or str(len(entries) + 1)
            most = length_limit("".join(re.findall(r"^\s*(\d+)", columns.folded(limit))))
            entry = Entry(key, original, translation, state_of(translation), row.number, "", context.strip(), "", most)
            entries.setdefault((key, original, translation), entry)  # a test set repeats an item for each checkpoint
    return {system: list(entries.values()) for system, entries in by_system.items()} or {"": []}
