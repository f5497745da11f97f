"""Segment scores that another tool made: a table, `comet-score`'s JSON, or MetricX's JSON Lines."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

import numpy as np
from numpy.typing import NDArray

from mteval.errors import MtevalError, counted, excerpt, some
from mteval.files.grid import Row
from mteval.files.headers import Headers
from mteval.files.records import read_json, records_grid
from mteval.files.table import Table, TableSource, read_table, table_from_grid
from mteval.files.text import stem_of, suffix_of
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.model import TestSet, same_text
from mteval.testset.spellings import matching_name

_LINE = Headers({"line": ["line no.", "line number", "segment", "seg", "行番号", "行号"]})
_BESIDE_SCORES = re.compile(r"(?:doc|document|seg|segment|sent|sentence|item|global)?[ _-]?(?:id|index)|doc|variance")
_BLANK = ("", "nan", "na", "n/a", "none", "null")


class _ScoreHeaders(Headers):
    def __init__(self) -> None:
        super().__init__({"system": [], "id": [], "line": []})

    def column(self, header: str) -> str | None:
        known = _LINE.column(header) or columns.TRANSLATIONS.column(header)
        return known if known in ("system", "id", "line", "translation", "source", "reference", "note") else None


@dataclass(frozen=True, eq=False)
class OutsideScores:
    name: str
    file: str
    values: NDArray[np.float64]  # systems × items; nan where there is no score


@dataclass(frozen=True)
class Scored:
    """What the scores must be of."""

    testset: TestSet
    translations: Mapping[str, Sequence[str]]


def load_scores(
    scored: Scored, sources: Sequence[TableSource], taken: Collection[str], encoding: str | None
) -> tuple[list[OutsideScores], list[Message]]:
    """Each measure, whole. One may be spread over several files. `taken` are mteval's own names, in lower case."""
    measures: dict[str, OutsideScores] = {}
    warnings: list[Message] = []
    for source in sources:
        table = _table(source, encoding)
        stem = stem_of(Path(source)) if isinstance(source, str | os.PathLike) else "outside"
        warnings += table.warnings
        for given in _measures(table, stem, scored, taken, warnings):
            name = matching_name(given.name, measures) or given.name
            if name in measures and name == "COMET" and _clash(measures[name], given):
                name = f"COMET {stem}"  # comet-score gives every model's scores the same name
            measures[name] = _merged(measures[name], given) if name in measures else replace(given, name=name)
    strangers = [warning for warning in warnings if warning.kind == "scores.unknown_systems"]
    for measure in measures.values():
        _check_whole(measure, scored, strangers)
    return list(measures.values()), warnings


def _table(source: TableSource, encoding: str | None) -> Table:
    if isinstance(source, str | os.PathLike) and suffix_of(Path(source)) == ".json":
        data = read_json(Path(source), encoding)
        if isinstance(data, dict) and data and all(isinstance(rows, list) for rows in data.values()):
            records = (
                (line, {**row, "system": file, "line": str(line)} if isinstance(row, dict) else row)
                for file, rows in data.items()
                for line, row in enumerate(rows, 1)
            )
            return table_from_grid(records_grid(str(source), records), _ScoreHeaders())
    table = read_table(source, _ScoreHeaders(), encoding)
    if {"hypothesis", "prediction"} <= set(table.header):  # as MetricX writes it
        return replace(table, header=["MetricX" if name == "prediction" else name for name in table.header])
    return table


def _measures(
    table: Table, stem: str, scored: Scored, taken: Collection[str], warnings: list[Message]
) -> list[OutsideScores]:
    numeric = [
        position
        for position in table.others()
        if not _BESIDE_SCORES.fullmatch(columns.folded(table.header[position]))
        and not columns.KEYS.column(table.header[position])
        and any(columns.number(row.cells[position]) is not None for row in table.rows)
    ]
    table = columns.with_id(table, distinct=False)
    named_by_file = stem if columns.folded(stem) not in taken else f"outside {stem}"
    as_systems = [matching_name(table.header[position], scored.translations) for position in numeric]
    if numeric and "system" not in table.columns and all(as_systems):
        rows = _by_item(table, table.rows, scored.testset, warnings)
        return [
            _measure(named_by_file, table, position, {system or "": rows}, scored)
            for position, system in zip(numeric, as_systems, strict=True)
        ]
    names = {n: named_by_file if columns.folded(table.header[n]) == "score" else table.header[n] for n in numeric}
    if ours := tuple(name for name in names.values() if columns.folded(name) in taken):
        warnings.append(Message("scores.taken", file=table.name, columns=ours))
    if len(ours) == len(names):
        problem = f"has only scores named as mteval's own ({some(ours)})" if ours else "has no column of scores"
        raise MtevalError(f"{table.name}: {problem}. Give each measure a column of numbers, under its own name.")
    by_system = _by_system(table, scored, warnings)
    return [_measure(name, table, n, by_system, scored) for n, name in names.items() if name not in ours]


def _by_system(table: Table, scored: Scored, warnings: list[Message]) -> dict[str, list[tuple[int, Row]]]:
    grouped: dict[str, list[Row]] = {}
    for row, name in zip(table.rows, table.values("system"), strict=True):
        if "system" in table.columns and not name.strip():
            raise table.error(row, "names no system. Fill in the system on every row.")
        grouped.setdefault(name.strip(), []).append(row)
    by_system: dict[str, list[tuple[int, Row]]] = {}
    unknown, text = [], table.position("translation")
    for name, rows in grouped.items():
        placed = _by_item(table, rows, scored.testset, warnings)
        if system := _named_system(name, list(scored.translations)):
            if text is not None and (ids := _other_texts(placed, text, system, scored)):
                raise MtevalError(
                    f"{table.name}: scores other translations than {system} has now, in {counted(len(ids), 'segment')} "
                    f"(ids {some(ids)}). Make the scores again from the same files."
                )
            systems = [system]
        else:  # a system may be known by its translations
            systems = [s for s in scored.translations if text is not None and not _other_texts(placed, text, s, scored)]
        if not systems:
            unknown.append(name)
        for system in systems:
            by_system.setdefault(system, []).extend(placed)
    if not by_system:
        seen = f"its systems are {some(unknown)}" if any(unknown) else "it does not say whose scores it holds"
        raise MtevalError(
            f"{table.name}: {seen}. Give it a column “system” with the names of this run: {some(scored.translations)}."
        )
    if unknown:
        warnings.append(Message("scores.unknown_systems", file=table.name, names=tuple(unknown)))
    return by_system


def _named_system(name: str, systems: Sequence[str]) -> str | None:
    """The name may be the path of the system's file."""
    if not name:
        return systems[0] if len(systems) == 1 else None
    path = PureWindowsPath(name)  # which takes either kind of slash
    stem = stem_of(Path(path.name)) if path.name else name
    spellings = (name, f"{path.parent.name}/{stem}", path.name, stem)
    return next(filter(None, (matching_name(spelling, systems) for spelling in spellings)), None)


def _other_texts(placed: Sequence[tuple[int, Row]], text: int, system: str, scored: Scored) -> list[str]:
    items, translations = scored.testset.items, scored.translations[system]
    return [items[at].id for at, row in placed if not same_text(row.cells[text], translations[at])]


def _by_item(table: Table, rows: Sequence[Row], testset: TestSet, warnings: list[Message]) -> list[tuple[int, Row]]:
    """Each row with its item's position."""
    count, by_id = len(testset.items), table.position("id")
    column = table.position("line") if by_id is None else by_id
    if column is not None:
        keys = [row.cells[column].strip() for row in rows]
    elif "translation" in table.columns:  # which will show whether the order is right
        keys = [str(line) for line in range(1, len(rows) + 1)]
    else:
        raise MtevalError(f"{table.name}: does not say which segment a row scores. Add a column “id” or “line”.")
    lines = {str(position + 1): position for position in range(count)}
    positions = lines if by_id is None else testset.positions
    if positions == lines:
        keys = [key.removesuffix(".0") for key in keys]  # as pandas writes a column that once had a gap
    unknown = tuple(columns.shown_id(key, row) for key, row in zip(keys, rows, strict=True) if key not in positions)
    # A line too many, or a line 0, means that the others are not the lines that they seem to be.
    if unknown and positions == lines:
        raise MtevalError(
            f"{table.name}: scores {'line' if len(unknown) == 1 else 'lines'} {some(unknown, 3)}, but "
            f"{testset.origin or testset.name} has lines 1 to {count:,}. Number them from 1, as in the same test set."
        )
    if unknown:
        warnings.append(Message("input.unknown_ids", file=table.name, count=len(unknown), names=unknown))
    return [(positions[key], row) for key, row in zip(keys, rows, strict=True) if key in positions]


def _measure(
    name: str, table: Table, column: int, by_system: Mapping[str, Sequence[tuple[int, Row]]], scored: Scored
) -> OutsideScores:
    values = np.full((len(scored.translations), len(scored.testset.items)), np.nan)
    for scores, system in zip(values, scored.translations, strict=True):
        for position, row in by_system.get(system, ()):
            if (cell := row.cells[column].strip()).lower() in _BLANK:
                continue
            if (value := columns.number(cell)) is None:
                raise table.error(row, f"{name} is {excerpt(cell)}, which is not a plain number. Write it as 0.85.")
            if not np.isnan(scores[position]) and scores[position] != value:
                id = scored.testset.items[position].id
                raise table.error(row, f"{system} has a second, different {name} for id {id}. Keep one.")
            scores[position] = value
    return OutsideScores(name, table.name, values)


def _clash(first: OutsideScores, second: OutsideScores) -> bool:
    return bool((np.abs(first.values - second.values) > 0).any())


def _merged(first: OutsideScores, second: OutsideScores) -> OutsideScores:
    if _clash(first, second):
        raise MtevalError(
            f"{second.file}: gives other {first.name} scores than {first.file} for the same translations. "
            "If they are two measures, give each its own name."
        )
    files = first.file if first.file == second.file else f"{first.file}, {second.file}"
    return OutsideScores(first.name, files, np.fmax(first.values, second.values))


def _check_whole(measure: OutsideScores, scored: Scored, strangers: Sequence[Message]) -> None:
    """A mean over other segments for each system would compare nothing. Only a want of references excuses a gap."""
    items, given = scored.testset.items, ~np.isnan(measure.values)
    wanted = np.array([bool(item.references) for item in items])
    if not wanted.any() or given[:, ~wanted].any():
        wanted = np.array([bool(item.references or item.checkpoints or item.source.strip()) for item in items])
    wanted |= given.any(axis=0)
    gaps = []
    for system, has in zip(scored.translations, given, strict=True):
        if not has.any():
            gaps.append(f"every segment of {system}")
        elif ids := [items[position].id for position in np.flatnonzero(wanted & ~has)]:
            gaps.append(f"{counted(len(ids), 'segment')} of {system} ({'id' if len(ids) == 1 else 'ids'} {some(ids)})")
    if gaps:
        problem = f"{measure.file}: lacks {measure.name} for {some(gaps, 4)}."
        remedy = "Score every segment of every system, or leave a system out with --system."
        raise MtevalError(" ".join([problem, *strangers, remedy]))
