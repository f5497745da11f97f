"""What to write beside each row of the user's table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mteval.analysis.sealing import seal_of
from mteval.checking.checker import Answer
from mteval.checking.grading import Verdict
from mteval.errors import MtevalError, some
from mteval.files.grid import Row
from mteval.files.table import Table, read_tables
from mteval.files.visible import visible
from mteval.report.labels import Labels
from mteval.run.model import Run
from mteval.testset import columns
from mteval.testset.from_table import testset_from_table
from mteval.testset.model import Checkpoint, graded_form

_CHECKPOINT_COLUMNS = {"question", "match", "reject", "rule"}
_NAME_CHARACTERS = 60  # a header of over 100 is never taken for a known column
_WORST_FIRST: tuple[Answer, ...] = ("no", "undecided", "yes")


class Note(NamedTuple):
    text: str
    verdict: Answer | None = None  # gives the cell its colour


@dataclass(frozen=True)
class NoteColumn:
    header: str
    width: float
    notes: Mapping[int, Note]  # by the number of the row


def find_table(workbook: Path, sheet: str | None) -> Table:
    """The test set, or else the table of translations."""
    try:
        tables = read_tables(workbook, columns.TRANSLATIONS, sheet=sheet)
    except MtevalError:  # the sheet may be the test set's, and this workbook the translations'
        tables, sheet = read_tables(workbook, columns.TRANSLATIONS), None
    if any(_CHECKPOINT_COLUMNS & set(table.columns) for table in tables):
        tables = read_tables(workbook, columns.TESTSET, sheet=sheet)
    if len(tables) > 1:
        raise MtevalError(
            f"{workbook}: has several sheets with a table ({some(table.sheet for table in tables)}). "
            "Choose one with --sheet NAME."
        )
    return tables[0]


def notes_for(table: Table, run: Run, labels: Labels) -> list[NoteColumn]:
    systems = _systems_of_rows(table, run)
    asked = _checkpoints_of_rows(table, run, by_id=bool(systems))
    if not asked:
        raise MtevalError(
            f"{table.name}: no row has the id of a checkpoint of {run.testset.name}. "
            "Give the workbook that holds the test set or the translations."
        )
    verdicts = {(v.system, v.id, v.checkpoint): v for of_system in run.verdicts.values() for v in of_system}
    seal = seal_of(run)
    sealed = {row for row, checkpoints in asked.items() if checkpoints[0].id in seal.items}
    added, reasons = [], []  # the evidence comes last, to keep the verdicts near the translations
    if not _CHECKPOINT_COLUMNS & set(table.columns):
        questions = {
            row: Note(_lines(on_row, [labels.question(c, c.question) for c in on_row]))
            for row, on_row in asked.items()
            if row not in sealed
        }
        if any(checkpoint.question for on_row in asked.values() for checkpoint in on_row):
            added.append(NoteColumn(_header(labels, "question"), 36, questions))
    # A table with a column `system` takes one set of columns; any other takes a set for each system.
    each = {name: dict.fromkeys(asked, system) for name, system in zip(_names(run.systems), run.systems, strict=True)}
    for name, system_of in ({"": systems} if systems else each).items():
        graded = {
            row: [verdicts[system_of[row], *checkpoint.key] for checkpoint in checkpoints]
            for row, checkpoints in asked.items()
            if row in system_of and not seal.hides(system_of[row], checkpoints[0].id)
        }
        answers = {row: _answer(asked[row], given, labels) for row, given in graded.items()}
        answers |= {row: Note(labels("annotate.sealed")) for row in asked if row in system_of and row not in graded}
        evidence = {row: Note(_lines(asked[row], [labels.reason(v) for v in given])) for row, given in graded.items()}
        if not _is_shown(table.rows, graded):
            texts = {row: Note(given[0].translation) for row, given in graded.items()}
            added.append(NoteColumn(_header(labels, "translation", name), 36, texts))
        added.append(NoteColumn(_header(labels, "verdict", name), 16, answers))
        reasons.append(NoteColumn(_header(labels, "evidence", name), 36, evidence))
    return [*added, *reasons]


def _systems_of_rows(table: Table, run: Run) -> dict[int, str]:
    """Each row's system, in a table that has a row for each system and item."""
    for position, header in enumerate(table.header):
        if columns.TRANSLATIONS.column(header) == "system" and header not in run.translations:
            named = {row.number: row.cells[position].strip() for row in table.rows}
            return {number: name for number, name in named.items() if name in run.translations}
    return {}


def _checkpoints_of_rows(table: Table, run: Run, by_id: bool) -> dict[int, tuple[Checkpoint, ...]]:
    """A row of the test set is one checkpoint. A row that only has an id stands for all of the item's."""
    known = {item.id: item.checkpoints for item in run.testset.items if item.checkpoints}
    if by_id or not _CHECKPOINT_COLUMNS & set(table.columns):
        ids = map(str.strip, table.values("id"))
        return {row.number: known[id] for row, id in zip(table.rows, ids, strict=True) if id in known}
    by_row: dict[int, tuple[Checkpoint, ...]] = {}
    for item in testset_from_table(table, table.name, run.systems).items:
        rows, graded = [checkpoint.row or 0 for checkpoint in item.checkpoints], known.get(item.id, ())
        if len(rows) == len(graded):
            by_row |= {row: (checkpoint,) for row, checkpoint in zip(rows, graded, strict=True)}
        elif rows and graded:  # a vendor's copy of the test set may have lost rows
            by_row[rows[0]] = graded
    return by_row


def _is_shown(rows: Sequence[Row], graded: Mapping[int, Sequence[Verdict]]) -> bool:
    """Whether the table has a column with these translations. Of an item's rows, one is enough."""
    wanted = {(on_row[0].id, on_row[0].translation) for on_row in graded.values() if on_row[0].translation}
    ours = [(graded[row.number][0].id, row.cells) for row in rows if row.number in graded]
    positions = range(len(rows[0].cells))
    return any(wanted <= {(id, graded_form(cells[n])) for id, cells in ours} for n in positions)


def _names(systems: Sequence[str]) -> list[str]:
    """Names that can stand inside a header's brackets, and still differ."""
    names = [re.sub(r"[()\[\]【】〔〕（）［］]", " ", visible(name))[-_NAME_CHARACTERS:] for name in systems]
    names = [" ".join(name.split()) for name in names]
    folded = [name.casefold() for name in names]
    return [name if folded.count(name.casefold()) == 1 else f"{name} {n}" for n, name in enumerate(names, 1)]


def _header(labels: Labels, key: str, system: str = "") -> str:
    what = labels(key).lower()
    of_system = labels("annotate.of_system", system=system, what=what)
    return labels("annotate.header", what=of_system if system else what)


def _answer(checkpoints: Sequence[Checkpoint], verdicts: Sequence[Verdict], labels: Labels) -> Note:
    worst = min((verdict.verdict for verdict in verdicts), key=_WORST_FIRST.index)
    return Note(_lines(checkpoints, [labels(verdict.verdict) for verdict in verdicts]), worst)


def _lines(checkpoints: Sequence[Checkpoint], texts: Sequence[str]) -> str:
    if len(texts) == 1:
        return texts[0]
    return "\n".join(f"{checkpoint.number}: {text}" for checkpoint, text in zip(checkpoints, texts, strict=True))
