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

_CHINESE = {"simplified": "zh_Hans", "简体中文": "zh_Hans", "traditional": "zh_Hant", "繁體中文": "zh_Hant"}


class _Headers(SideHeaders):
    def column(self, header: str) -> str | None:
        return columns.DELIVERY.column(header) or super().column(header) or ("language" if _locale(header) else None)


def _locale(header: str) -> str | None:
    """Of a header such as `pt-BR`, `Polish` or `Polish (pl)`."""
    name, _, remark = (part.strip(" )") for part in header[:100].partition("("))
    if script := _CHINESE.get(remark.lower()) or _CHINESE.get(name.lower().removesuffix(" chinese")):
        return script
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
    sealed = _sealed_rows(table)
    if sealed:
        warnings.append(Message("check.sealed", file=table.name, count=len(sealed)))
    targets: Sequence[int | None] = _target_columns(table, locales, source, warnings)
    for position in targets or [None]:
        if position is None and source is None:
            raise MtevalError(
                f"{table.name}: has no source and no translation, only {some(filter(None, table.header))}. "
                "Head the columns “source” and “target”, or by their languages, as “en” and “ja”."
            )
        pair = pair_of(*(None if side is None else locales.get(side) for side in (source, position)))
        is_system = position is not None and table.columns[position] is None
        for (system, stated), entries in _entries(table, source, position, sealed).items():
            column = system or (table.header[position or 0] if is_system else "")
            languages = pair.completed_by(_stated(table, stated))
            yield Catalogue(path, tuple(entries), languages, source is not None, column=column)


def _stated(table: Table, cell: str) -> Pair:
    """A row's pair, or its target language alone."""
    try:
        return parse_pair(cell) if cell else Pair()
    except MtevalError as error:
        if locale := _locale(cell):
            return pair_of(None, locale)
        raise MtevalError(f"{table.name}: {error}") from error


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


def _sealed_rows(table: Table) -> set[int]:
    """A finding quotes its sentence, so these are not checked."""
    marks = list(zip(table.rows, map(str.strip, table.values("id")), table.values("split"), strict=True))
    ids = {id for _, id, split in marks if id and columns.folded(split) == "sealed"}
    return {row.number for row, id, split in marks if id in ids or columns.folded(split) == "sealed"}


def _entries(
    table: Table, source: int | None, target: int | None, sealed: set[int]
) -> dict[tuple[str, str], list[Entry]]:
    """By system and by languages, where columns name those on each row."""

    def text(row: Row, position: int | None) -> str:
        return "" if position is None else table.text(row, position)

    groups: dict[tuple[str, str], dict[tuple[str, str, str], Entry]] = {}
    ids, stated = table.values("id" if "id" in table.columns else "key"), ""
    cells = zip(table.rows, ids, *map(table.values, ("system", "languages", "context", "limit")), strict=True)
    for row, id, system, languages, context, limit in cells:
        stated = languages.strip() or stated
        original, translation = text(row, source), text(row, target)
        if not (original.strip() or translation.strip() or (source is None and id.strip())):
            continue
        entries = groups.setdefault((system.strip(), stated), {})
        key = id.strip() or str(len(entries) + 1)
        if row.number in sealed:
            entry = Entry(key, "", "", "setting", row.number)
        else:
            entry = Entry(
                key,
                original,
                translation,
                state_of(translation),
                row.number,
                context=context.strip(),
                max_length=_limit(limit),
            )
        entries.setdefault((key, original, translation), entry)  # a test set repeats an item for each checkpoint
    return {group: list(entries.values()) for group, entries in groups.items()} or {("", ""): []}


def _limit(cell: str) -> int | None:
    """20, `20 chars`, `max. 20` or 1,000. A cell such as `2 x 40` says something else."""
    if (number := columns.number(cell)) is not None:
        return length_limit(f"{number:.0f}")
    figures = re.findall(r"\d+", re.sub(r"(?<=\d)[,.](?=\d{3})", "", columns.folded(cell)))
    return length_limit(figures[0]) if len(figures) == 1 else None
