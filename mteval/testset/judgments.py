"""Human judgments: reading them, and what they add up to."""

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias, TypeGuard, get_args

from mteval.errors import MtevalError, counted, excerpt, some
from mteval.files.grid import Row
from mteval.files.table import PathLike, Table, TableSource, read_tables
from mteval.files.text import read_bytes
from mteval.messages import Message
from mteval.testset import columns, mqm
from mteval.testset.ids import named_items
from mteval.testset.model import Answer, Item, Judgment, TestSet, graded_form
from mteval.testset.saved import FORMAT, SUFFIXES, is_saved, saved_table
from mteval.testset.spellings import matching_name

PENALTIES = ("mqm",)  # the ratings that are better when lower
SCALES = ("adequacy", "fluency")  # the ratings from 1 to 5
RATINGS = (*SCALES, "score", *PENALTIES)
_SAVED_COLUMNS = ("format", "sampled", "automatic", "automatic_by", "seen", "in_sample")
_COLUMNS = ("id", "system", "translation", "rater", "checkpoint", "verdict", *RATINGS, *_SAVED_COLUMNS)
_AUTOMATIC: dict[str, Answer] = {answer: answer for answer in get_args(Answer)}
# What a word processor or a spreadsheet changes unasked.
_RETYPED = str.maketrans("‘’‚“”„–—", "'''\"\"\"--")

TextKey: TypeAlias = tuple[str, int, str]  # id, checkpoint, and the translation in graded form


@dataclass(frozen=True)
class Judgments:
    rows: tuple[Judgment, ...] = ()
    warnings: tuple[Message, ...] = ()
    undone: tuple[Judgment, ...] = ()  # rows of the review page that a later row replaced or took back


def load_judgments(
    testset: TestSet,
    sources: Sequence[TableSource],
    systems: Mapping[str, Sequence[str]],
    encoding: str | None = None,
) -> Judgments:
    """The test set's own judgments and those of the tables, each with the text that was judged."""
    rows = list(testset.judgments)
    warnings: list[Message] = []
    undone: list[Judgment] = []
    for source in sources:
        rater = Path(source).stem if isinstance(source, str | os.PathLike) else "human"
        tables = _tables(source, encoding)
        for table in tables:
            read = _read(table, (table.sheet or rater) if len(tables) > 1 else rater, testset, systems)
            answered = [judgment for judgment in read.rows if is_answer(judgment)]
            rows += answered
            undone += read.undone
            warnings += read.warnings
            if not answered:
                warnings.append(Message("input.no_answers", file=table.name))
    return Judgments(tuple(rows), tuple(warnings), tuple(undone))


def is_answer(judgment: Judgment) -> bool:
    return judgment.verdict is not None or bool(judgment.ratings)


def rater_verdicts(judgments: Iterable[Judgment]) -> dict[str, dict[TextKey, bool]]:
    """Each rater's verdict on each text. One who answered both ways equally often has given none."""
    balance: dict[str, dict[TextKey, int]] = {}
    for judgment in judgments:
        if judgment.verdict is not None and judgment.translation is not None:
            tally = balance.setdefault(judgment.rater, {})
            key = (judgment.id, judgment.checkpoint, judgment.translation)
            tally[key] = tally.get(key, 0) + (1 if judgment.verdict else -1)
    return {rater: {key: votes > 0 for key, votes in tally.items() if votes} for rater, tally in balance.items()}


def human_verdicts(judgments: Iterable[Judgment]) -> dict[TextKey, tuple[bool, tuple[str, ...]]]:
    """The raters' majority on each text, and who is in it. A tie decides nothing."""
    votes: dict[TextKey, tuple[list[str], list[str]]] = {}
    for rater, verdicts in rater_verdicts(judgments).items():
        for key, verdict in verdicts.items():
            votes.setdefault(key, ([], []))[verdict].append(rater)
    return {
        key: (len(yes) > len(no), tuple(yes if len(yes) > len(no) else no))
        for key, (no, yes) in votes.items()
        if len(yes) != len(no)
    }


def _is_json_lines(source: object) -> TypeGuard[PathLike]:
    return isinstance(source, str | os.PathLike) and Path(source).suffix.lower() in SUFFIXES


def _tables(source: TableSource, encoding: str | None) -> list[Table]:
    if _is_json_lines(source):
        data = read_bytes(path := Path(source))
        if is_saved(data):  # mteval wrote it, so it is UTF-8 whatever the call's other files are
            return [saved_table(path, data)]
    tables = read_tables(source, columns.JUDGMENTS, encoding)
    return [table for table in tables if _is_judgments(table) or mqm.is_error_table(table)] or tables[:1]


def _is_judgments(table: Table) -> bool:
    named = set(table.columns)
    return "id" in named and bool(named & {"system", "translation"}) and bool(named & {"verdict", *RATINGS})


def _read(table: Table, rater: str, testset: TestSet, systems: Mapping[str, Sequence[str]]) -> Judgments:
    """A table of MQM errors may hold answers too, and a table of answers a column “severity” of its own."""
    if not mqm.is_error_table(table) or (_is_judgments(table) and not mqm.has_mqm_severities(table)):
        return read_rows(table, rater, testset, systems)
    rows, warnings = mqm.penalties(table, rater, testset, systems)
    if not _is_judgments(table) or "mqm" in table.columns:
        return Judgments(rows, (*table.warnings, *warnings))
    answers = read_rows(table, rater, testset, systems)
    return Judgments((*answers.rows, *rows), (*answers.warnings, *warnings))


def read_rows(table: Table, rater: str, testset: TestSet, systems: Mapping[str, Sequence[str]]) -> Judgments:
    """A table's judgments, with the blank ones. `rater` is for rows that name none."""
    if not _is_judgments(table):
        raise MtevalError(
            f"{table.name}: has the columns {some(filter(None, table.header))}. Judgments need “id”, “system” or "
            "“translation”, and one of “verdict”, “adequacy”, “fluency”, “score” and MQM's “severity”. "
            "Rename or add them."
        )
    rows: dict[object, Judgment] = {}
    undone: list[Judgment] = []
    skipped: dict[str, list[str]] = {}
    retyped: list[int] = []
    spellings: dict[str, str] = {}
    items = named_items(table, testset)
    system_names = {name: matching_name(name, systems) or name for name in set(map(str.strip, table.values("system")))}
    for row, *cells in zip(table.rows, *map(table.values, _COLUMNS), strict=True):
        cell = dict(zip(_COLUMNS, map(str.strip, cells), strict=True))
        version = columns.number(cell["format"])  # a table of the user's own may hold words under that header
        if version not in (None, FORMAT):
            raise table.error(row, f"is in format {cell['format']}; this mteval reads up to {FORMAT}. Upgrade mteval.")
        item = items.get(cell["id"])
        system, text = system_names[cell["system"]] or None, graded_form(cell["translation"]) or None
        if version and not (system or text):
            text = ""  # a saved row always gives its text, so this one is about an empty translation
        if item is None:
            skipped.setdefault("input.judged_unknown_ids", []).append(columns.shown_id(cell["id"], row))
            continue
        if text is None and system not in systems:
            skipped.setdefault("input.judged_unknown_systems", []).append(
                system or Message("input.row", row=row.number)
            )
            continue
        if text is None:
            text = graded_form(systems[system or ""][testset.positions[item.id]])
        elif not version and _is_retyped(text, [texts[testset.positions[item.id]] for texts in systems.values()]):
            retyped.append(row.number)
        name = cell["rater"] or rater
        if not version:  # a name in another case is the same person
            name = spellings.setdefault(columns.folded(name), graded_form(name))
        judgment = _answers(table, row, cell, Judgment(item.id, name, 1, system, text))
        if judgment.verdict is not None and not item.checkpoints:
            skipped.setdefault("input.judged_without_checkpoint", []).append(item.id)
            judgment = replace(judgment, verdict=None)
        # A saved file outlives the test set's checkpoints as it does its items.
        if version and (columns.number(cell["checkpoint"]) or 1) > max(len(item.checkpoints), 1):
            skipped.setdefault("input.judged_unknown_checkpoints", []).append(item.id)
            continue
        judgment = replace(judgment, checkpoint=_checkpoint(table, row, cell["checkpoint"], item, judgment))
        # A saved file only grows: a later row replaces the rater's earlier answer, and a blank one takes it back.
        slot = (item.id, judgment.checkpoint, name, system, text) if version else row.number
        if slot in rows:
            undone.append(rows[slot])
        if version:
            automatic = _AUTOMATIC.get(cell["automatic"])
            judgment = replace(judgment, automatic=automatic, automatic_by=cell["automatic_by"] or None)
            judgment = replace(
                judgment, seen=bool(columns.answer(cell["seen"])), in_sample=columns.answer(cell["in_sample"])
            )
        rows[slot] = judgment
    warnings = [
        Message(kind, file=table.name, count=len(names), names=tuple(dict.fromkeys(names)))
        for kind, names in skipped.items()
    ]
    if retyped:
        warnings.append(Message("input.retyped", file=table.name, rows=tuple(retyped)))
    return Judgments(tuple(rows.values()), (*table.warnings, *warnings), tuple(undone))


def _is_retyped(text: str, outputs: Sequence[str]) -> bool:
    def plain(given: str) -> list[str]:
        return unicodedata.normalize("NFKC", given).translate(_RETYPED).split()

    return text not in map(graded_form, outputs) and plain(text) in map(plain, outputs)


def _answers(table: Table, row: Row, cell: dict[str, str], judgment: Judgment) -> Judgment:
    verdict = columns.answer(cell["verdict"])
    if verdict is None and cell["verdict"]:
        raise table.error(
            row, f"the verdict {excerpt(cell['verdict'])} is neither yes nor no. Write one, or leave it blank."
        )
    ratings = []
    for name in RATINGS:
        if cell[name]:
            if (value := columns.number(cell[name])) is None:
                raise table.error(
                    row, f"the {name} {excerpt(cell[name])} is not a number. Write one, or leave it blank."
                )
            if value < 0 and name in PENALTIES:
                raise table.error(row, f"the {name} penalty {cell[name]} is negative. Give penalties from 0 upwards.")
            ratings.append((name, value))
    return replace(judgment, verdict=verdict, ratings=tuple(ratings), sampled=bool(columns.answer(cell["sampled"])))


def _checkpoint(table: Table, row: Row, cell: str, item: Item, judgment: Judgment) -> int:
    """The checkpoint that a row names by its number or by its question."""
    for checkpoint in item.checkpoints:
        if cell and (columns.number(cell) == checkpoint.number or cell in checkpoint.questions):
            return checkpoint.number
    if judgment.verdict is None or (not cell and len(item.checkpoints) == 1):
        return 1
    raise table.error(
        row,
        f"id {item.id} has {counted(len(item.checkpoints), 'checkpoint')}, but the row names "
        f"{excerpt(cell) if cell else 'none'}. Give the number, from 1, in a column “checkpoint”.",
    )
