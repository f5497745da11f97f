"""The judging sheet: translations for people to judge, in the form that `--human` reads.

No row names a system. An answer is tied to the translation's text, and so reaches every system that gave that text.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mteval.analysis.sealing import Seal, open_part
from mteval.errors import MtevalError
from mteval.files.table import read_tables
from mteval.messages import Message
from mteval.report.blocks import Cell, Column, Listing
from mteval.report.excel.book import SHEET_ROWS, Book
from mteval.report.excel.cells import fits
from mteval.report.figures import COUNT
from mteval.report.labels import Labels
from mteval.run.model import Run
from mteval.testset.columns import JUDGMENTS
from mteval.testset.judgments import SCALES
from mteval.testset.model import Checkpoint, Item, graded_form
from mteval.testset.saved import FORMAT

_SCALE = ("5", "4", "3", "2", "1")
_ROWS_ABOVE = 10
_NOT_ASKED = ""


@dataclass(frozen=True, slots=True)
class Question:
    """One row. An item's translation is rated once, however many checkpoints it has."""

    item: Item
    checkpoint: Checkpoint | None
    translation: str
    rated: bool


def choose_questions(
    whole: Run, seal: Seal, ratings: bool, undecided: bool, sample: int | None
) -> tuple[list[Question], list[Message]]:
    """The rows of the sheet, and warnings about what is left out."""
    run, chance = open_part(whole, seal), random.Random(whole.seed)
    ratings = ratings or not whole.testset.checkpoints
    waiting = {
        (v.id, v.checkpoint, v.translation)
        for verdicts in run.verdicts.values()
        for v in verdicts
        if (v.verdict == "undecided" if undecided else v.translation)
    }
    groups, too_long = [], []
    for position, item in enumerate(run.testset.items):
        given = (texts[position] for system, texts in run.translations.items() if not seal.hides(system, item.id))
        # Sorted first, so that the order tells nothing of the systems even to someone who knows the seed.
        texts, group = sorted(set(map(graded_form, given))), []
        chance.shuffle(texts)
        for text in texts:
            asked = [checkpoint for checkpoint in item.checkpoints if (item.id, checkpoint.number, text) in waiting]
            if not fits(text):
                too_long.append(item.id)
            elif asked:
                group += [Question(item, checkpoint, text, ratings and checkpoint is asked[0]) for checkpoint in asked]
            elif ratings and not undecided:
                group.append(Question(item, None, text, True))
        if group:
            groups.append(group)
    if sample is not None and sample < len(groups):
        groups = [groups[n] for n in sorted(chance.sample(range(len(groups)), sample))]
    left_out = {"sealed": len(seal.items), "strays": len(seal.translations), "long": len(too_long)}
    ids = tuple(dict.fromkeys(too_long))
    warnings = [Message(f"report.sheet_{why}", count=count, ids=ids) for why, count in left_out.items() if count]
    return [question for group in groups for question in group], warnings


def check_name(path: Path) -> None:
    if path.suffix.lower() != ".xlsx":
        raise MtevalError(f"{path}: a judging sheet is an Excel workbook. End the name in .xlsx.")
    try:
        tables = [table for table in read_tables(path, JUDGMENTS) if "format" in table.columns]
    except MtevalError:  # there is no file, or it is no judging sheet
        return
    if any(cell.strip() for table in tables for name in ("verdict", *SCALES) for cell in table.values(name)):
        raise MtevalError(f"{path}: is a judging sheet with answers in it, which would be lost. Choose another name.")


def write(path: Path, questions: Sequence[Question], labels: Labels) -> None:
    if len(questions) > SHEET_ROWS - _ROWS_ABOVE:
        raise MtevalError(f"{path}: {len(questions):,} rows do not fit on an Excel sheet. Ask for fewer with --sample.")
    say, topics = labels.of("judging"), ["instructions"]
    if any(question.checkpoint for question in questions):
        topics.append("verdict")
    if any(question.rated for question in questions):
        topics += SCALES
    columns, cells = zip(*_columns(questions, topics, say), strict=True)
    listing = Listing(say("sheet"), columns, lambda: ([cell(question) for cell in cells] for question in questions))
    with Book(path, say) as book:
        for sheet in book.listing(listing, guide=[say(f"guide.{topic}") for topic in topics]):
            sheet.worksheet.set_column(len(columns) - 1, len(columns) - 1, options={"hidden": True})
            # A slip in a translation's cell would part the answer from its system. There is no password.
            sheet.worksheet.protect(options=dict.fromkeys(("autofilter", "format_columns", "format_rows"), True))


def _columns(
    questions: Sequence[Question], topics: Sequence[str], say: Labels
) -> Iterator[tuple[Column, Callable[[Question], Cell]]]:
    items = list({question.item.id: question.item for question in questions}.values())
    yield Column(say("id")), lambda q: q.item.id
    if any(item.is_numbered for item in items):
        yield Column(say("checkpoint"), COUNT), lambda q: q.checkpoint.number if q.checkpoint else None
    if any(item.context for item in items):
        yield Column(say("context"), "sentence"), lambda q: q.item.context
    if any(item.source for item in items):
        yield Column(say("source"), "sentence"), lambda q: q.item.source
    if any(item.references for item in items):
        yield Column(say("reference"), "sentence"), lambda q: "\n".join(q.item.references)
    yield Column(say("translation"), "sentence"), lambda q: q.translation
    if "verdict" in topics:
        yield Column(say("question"), "sentence"), lambda q: _wording(q.checkpoint, say) if q.checkpoint else None
        verdict = Column(say("verdict"), "answer", choices=(say("yes"), say("no")))
        yield verdict, lambda q: None if q.checkpoint else _NOT_ASKED
    for rating in (topic for topic in topics if topic in SCALES):
        yield Column(say(f"measures.{rating}"), "answer", choices=_SCALE), lambda q: None if q.rated else _NOT_ASKED
    # Only a row with a version is read as being about an empty translation. Only one without is checked for
    # text that a spreadsheet has changed.
    yield Column("format"), lambda q: None if q.translation else FORMAT


def _wording(checkpoint: Checkpoint, say: Labels) -> str:
    """A checkpoint may be a pattern alone, which is no question to put to a person."""
    if checkpoint.questions:
        return say.question(checkpoint, checkpoint.question)
    name = checkpoint.phenomenon or checkpoint.rule or checkpoint.category
    return say("ask_item", name=say.name(name)) if name else say("ask")
