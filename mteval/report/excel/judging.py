"""The judging sheet: translations for people to judge, in the form that `--human` reads.

No row names a system. An answer is tied to the translation's text, and so reaches every system that gave that text.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl.formatting.rule import Rule
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from mteval.errors import MtevalError, counted, some
from mteval.files.table import read_tables
from mteval.report.excel import styles
from mteval.report.excel.book import SHEET_ROWS, Book
from mteval.report.excel.cells import fits
from mteval.report.excel.sheet import Cell, Column, Sheet, Styled, text_width
from mteval.report.excel.summary import name_width
from mteval.report.labels import Labels
from mteval.run.model import Run
from mteval.testset.columns import JUDGMENTS
from mteval.testset.model import Checkpoint, Item, graded_form
from mteval.testset.saved import FORMAT

_RATINGS = ("adequacy", "fluency")
_SCALE = ("5", "4", "3", "2", "1")
_ROWS_ABOVE = 10
_BLANK = styles.Style(align="center", fill="FFF9DB", boxed=True, locked=False)
_NOT_ASKED = Styled(None, styles.Style(fill="EFEFEF"))


@dataclass(frozen=True, slots=True)
class Question:
    """One row. An item's translation is rated once, however many checkpoints it has."""

    item: Item
    checkpoint: Checkpoint | None
    translation: str
    rated: bool


def choose_questions(run: Run, ratings: bool, undecided: bool, sample: int | None) -> tuple[list[Question], list[str]]:
    """The rows of the sheet, and warnings about what is left out."""
    chance, items = random.Random(run.seed), run.testset.items
    ratings = ratings or not run.testset.checkpoints
    waiting = {
        (v.id, v.checkpoint, v.translation)
        for own in run.verdicts.values()
        for v in own
        if (v.verdict == "undecided" if undecided else v.translation)
    }
    groups, too_long = [], []
    for item, given in zip(items, zip(*run.translations.values(), strict=True), strict=True):
        # Sorted first, so that the order tells nothing of the systems even to someone who knows the seed.
        texts, group = sorted(set(map(graded_form, given))), []
        chance.shuffle(texts)
        for text in () if item.sealed else texts:
            if not fits(text):
                too_long.append(item.id)
                continue
            asked = [own for own in item.checkpoints if (item.id, own.number, text) in waiting]
            group += [Question(item, own, text, ratings and own is asked[0]) for own in asked]
            group += [Question(item, None, text, True)] * (ratings and not asked and not undecided)
        groups += [group] * bool(group)
    if sample is not None and sample < len(groups):
        groups = [groups[n] for n in sorted(chance.sample(range(len(groups)), sample))]
    warnings = []
    if sealed := sum(item.sealed for item in items):
        warnings.append(f"The judging sheet leaves out {counted(sealed, 'sealed item')}.")
    if too_long:
        warnings.append(
            f"The judging sheet leaves out {counted(len(too_long), 'translation')} too long for an Excel cell "
            f"(id {some(dict.fromkeys(too_long))})."
        )
    return [question for group in groups for question in group], warnings


def check_name(path: Path) -> None:
    if path.suffix.lower() != ".xlsx":
        raise MtevalError(f"{path}: a judging sheet is an Excel workbook. End the name in .xlsx.")
    try:
        tables = [table for table in read_tables(path, JUDGMENTS) if "format" in table.columns]
    except MtevalError:  # there is no file, or it is no judging sheet
        return
    if any(cell.strip() for table in tables for name in ("verdict", *_RATINGS) for cell in table.values(name)):
        raise MtevalError(f"{path}: is a judging sheet with answers in it, which would be lost. Choose another name.")


def write(path: Path, questions: Sequence[Question], labels: Labels) -> None:
    if len(questions) > SHEET_ROWS - _ROWS_ABOVE:
        raise MtevalError(f"{path}: {len(questions):,} rows do not fit on an Excel sheet. Ask for fewer with --sample.")
    graded, rated = any(own.checkpoint for own in questions), any(own.rated for own in questions)
    answers: dict[str, tuple[str, Sequence[str]]] = {}
    if graded:
        answers["verdict"] = labels("verdict"), (labels("yes"), labels("no"))
    answers |= {name: (labels.measure(name), _SCALE) for name in _RATINGS if rated}
    shown = _text_columns(questions, labels)
    columns = [*shown.values(), *(Column(header, _BLANK, 11) for header, _ in answers.values())]
    columns.append(Column("format", styles.QUIET, 8))
    with Book(path, labels) as book:
        guide = [labels(f"judging:{name}") for name in ("instructions", *answers)]
        sheet = book.sheet("judging", [column.width for column in columns], f"A{len(guide) + 2}")
        sheet.paragraph(guide[0], styles.SUPPORT._replace(bold=True))
        for line in guide[1:]:
            sheet.paragraph(line, styles.SUPPORT._replace(size=10))
        sheet.start_listing(columns)
        first = sheet.rows + 1
        for row in _rows(questions, list(shown), list(answers), labels):
            sheet.record(columns, row)
        for position, (_, choices) in enumerate(answers.values(), len(shown) + 1):
            letter = get_column_letter(position)
            _offer(sheet, f"{letter}{first}:{letter}{sheet.rows}", choices)
        sheet.worksheet.column_dimensions[get_column_letter(len(columns))].hidden = True
        # A slip in a translation's cell would part the answer from its system. There is no password.
        protection = sheet.worksheet.protection
        protection.sheet = True
        protection.autoFilter = protection.formatColumns = protection.formatRows = False  # which leaves them allowed


def _text_columns(questions: Sequence[Question], labels: Labels) -> dict[str, Column]:
    items = list({own.item.id: own.item for own in questions}.values())
    width = text_width((own.translation for own in questions), least=34)
    columns = {
        "id": (Column(labels("id"), styles.QUIET, name_width((item.id for item in items), least=7)), True),
        "checkpoint": (
            Column(labels("checkpoint"), styles.QUIET._replace(align="center"), 12),
            any(len(item.checkpoints) > 1 for item in items),
        ),
        "context": (Column(labels("judging:context"), styles.QUIET, 24), any(item.context for item in items)),
        "source": (Column(labels("source"), width=width), any(item.source for item in items)),
        "reference": (Column(labels("reference"), styles.QUIET, width), any(item.references for item in items)),
        "translation": (Column(labels("translation"), styles.Style(size=11, fill="EAF0F9"), width + 6), True),
        "question": (Column(labels("question"), width=44), any(own.checkpoint for own in questions)),
    }
    return {name: column for name, (column, used) in columns.items() if used}


def _rows(
    questions: Sequence[Question], shown: Sequence[str], answers: Sequence[str], labels: Labels
) -> Iterator[list[Cell]]:
    for own in questions:
        item, checkpoint = own.item, own.checkpoint
        cells: dict[str, Cell] = {
            "id": item.id,
            "checkpoint": checkpoint.number if checkpoint else None,
            "context": item.context,
            "source": item.source,
            "reference": "\n".join(item.references),
            "translation": own.translation,
            "question": _wording(checkpoint, labels) if checkpoint else None,
            "verdict": None if checkpoint else _NOT_ASKED,
            **dict.fromkeys(_RATINGS, None if own.rated else _NOT_ASKED),
        }
        # Only a row with a version is read as being about an empty translation. Only one without is checked for
        # text that a spreadsheet has changed.
        yield [*(cells[name] for name in (*shown, *answers)), None if own.translation else FORMAT]


def _wording(checkpoint: Checkpoint, labels: Labels) -> str:
    """A checkpoint may be a pattern alone, which is no question to put to a person."""
    if checkpoint.questions:
        return "\n".join(checkpoint.questions)
    name = checkpoint.phenomenon or checkpoint.rule or checkpoint.category
    return labels("judging:ask_item", name=name) if name else labels("judging:ask")


def _offer(sheet: Sheet, cells: str, choices: Sequence[str]) -> None:
    """A drop-down that takes nothing but these, and colours for a yes and a no."""
    labels = sheet.labels
    error = labels("judging:choose", choices=labels("conclusions.separator").join(choices))
    listed = f'"{",".join(choices)}"'
    sheet.worksheet.add_data_validation(
        DataValidation("list", listed, allow_blank=True, showErrorMessage=True, error=error, sqref=cells)
    )
    for answer, look in styles.VERDICTS.items():
        if labels(answer) in choices:
            font, fill = Font(color=f"FF{look.colour}"), PatternFill("solid", bgColor=f"FF{look.fill}")
            rule = Rule(
                "cellIs", operator="equal", formula=[f'"{labels(answer)}"'], dxf=DifferentialStyle(font, fill=fill)
            )
            sheet.worksheet.conditional_formatting.add(cells, rule)
