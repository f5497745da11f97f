"""A test set as an editable table that reads back equal."""

import re
from collections.abc import Mapping
from pathlib import Path

from mteval.files.sheets import write_table
from mteval.messages import Message
from mteval.testset.groups import LABELS, NO_LABEL, grouped_columns
from mteval.testset.model import Checkpoint, Item, Key, TestSet

# A row with no text at all would be read as a heading and skipped, and every later line would be off by one.
BLANK = "(blank line)"

_ALWAYS = ("id", "category", "phenomenon", "source", "reference", "question", "rule", "match", "reject")
_WHERE_USED = (
    *("otherwise", "synonyms", "good", "bad", "weight", "ambiguous", "clarification", "context", "fragments"),
    *("split", "mined", "languages", "note"),
)


def write_testset(path: Path, testset: TestSet, notes: Mapping[Key, str] | None = None) -> None:
    write_table(path, *testset_table(testset, notes))


def not_written(testset: TestSet) -> list[Message]:
    """Warnings about what a table has no place for."""
    count = len(testset.judgments)
    return [Message("input.judgments_not_written", file=testset.origin, count=count)] if count else []


def testset_table(testset: TestSet, notes: Mapping[Key, str] | None = None) -> tuple[list[str], list[list[str]]]:
    """A row a checkpoint. Each repeats its item's sentences, so that the sheet can be filtered."""
    shared = {"languages": testset.languages.written()}
    split = any(item.sealed for item in testset.items)
    records = []
    for position, item in enumerate(testset.items):
        cells = _item_cells(item) | shared | ({"split": "sealed" if item.sealed else "open"} if split else {})
        cells |= {name: texts[position] for name, texts in testset.systems.items()}
        checkpoints = list(item.checkpoints)
        # An item takes its grammar item from its first row.
        if not checkpoints or (checkpoints[0].category, checkpoints[0].phenomenon) != (item.category, item.phenomenon):
            checkpoints.insert(0, Checkpoint(item.id, 0, item.category, item.phenomenon))
        for checkpoint in checkpoints:
            numbers = dict.fromkeys((0, checkpoint.number) if checkpoint is checkpoints[0] else (checkpoint.number,))
            note = "\n".join(notes[item.id, number] for number in numbers if notes and (item.id, number) in notes)
            records.append(cells | _checkpoint_cells(checkpoint) | ({"note": note} if note else {}))
    # Blanks that would be read as "the same as above" must say that they are none.
    if testset.items and grouped_columns(testset.items):
        labelled = [column for column in LABELS if any(record[column] for record in records)]
        records = [record | {column: record[column] or NO_LABEL for column in labelled} for record in records]
    used = dict.fromkeys(column for record in records for column, cell in record.items() if cell)
    header = []
    for column in (*_ALWAYS, *(name for name in _WHERE_USED if name in used)):
        header += [column, *(name for name in used if re.fullmatch(rf"{column} \d+", name))]
    header += [name for name in testset.systems if name not in header]
    return header, [[record.get(column, "") for column in header] for record in records]


def _numbered(column: str, texts: tuple[str, ...]) -> dict[str, str]:
    return {column if number == 1 else f"{column} {number}": text for number, text in enumerate(texts, 1)}


def _item_cells(item: Item) -> dict[str, str]:
    return {
        "id": item.id,
        "source": item.source if item.source.strip() or item.references or item.checkpoints else BLANK,
        **_numbered("reference", item.references),
        "ambiguous": item.ambiguous or "",
        "clarification": item.clarification,
        "context": item.context,
        "fragments": "\n".join(item.fragments),
    }


def _checkpoint_cells(checkpoint: Checkpoint) -> dict[str, str]:
    # A DFKI item may have no pattern, and a row with no pattern and no question is not a checkpoint.
    silent = checkpoint.number and not (
        checkpoint.questions or checkpoint.rule or checkpoint.match or checkpoint.reject
    )
    return {
        "category": checkpoint.category or "",
        "phenomenon": checkpoint.phenomenon or "",
        **_numbered("question", ("Is it translated correctly?",) if silent else checkpoint.questions),
        "rule": checkpoint.rule or "",
        "match": "\n".join(map(_one_line, checkpoint.match)),
        "reject": "\n".join(map(_one_line, checkpoint.reject)),
        "otherwise": "" if checkpoint.otherwise == "no" else checkpoint.otherwise,
        "synonyms": "\n".join(map(", ".join, checkpoint.synonyms)),
        "good": "\n".join(checkpoint.good),
        "bad": "\n".join(checkpoint.bad),
        "mined": "yes" if checkpoint.mined else "",
        "weight": "" if checkpoint.weight == 1 else repr(checkpoint.weight),
    }


def _one_line(pattern: str) -> str:
    """A cell holds one pattern a line, and a blank line is no pattern."""
    text = pattern.replace("\n", r"\n").replace("\r", r"\r")
    return text if text.strip() else f"(?:{text})"
