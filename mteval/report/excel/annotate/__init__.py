"""Verdicts written into a copy of the user's own workbook.

The workbook's XML is edited in place, since a library that loads and saves it drops what it does not know: charts,
pictures and the formulas' last values. Columns are added after the table, so that no reference has to move.
"""

from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

from mteval.errors import MtevalError
from mteval.files.table import XML_WORKBOOKS
from mteval.files.write import refuse_to_overwrite
from mteval.report.excel.annotate.looks import Looks
from mteval.report.excel.annotate.notes import find_table, notes_for
from mteval.report.excel.annotate.package import Package
from mteval.report.excel.annotate.worksheet import add_columns
from mteval.report.labels import Labels
from mteval.run.model import Run


def check_names(workbook: Path, path: Path) -> None:
    if workbook.suffix.lower() not in XML_WORKBOOKS:
        raise MtevalError(
            f"{workbook}: only an .xlsx or .xlsm workbook can be annotated. Save the table as .xlsx, "
            "or write an Excel report, which lists every verdict, with --report FILE.xlsx."
        )
    if path.suffix.lower() != workbook.suffix.lower():
        raise MtevalError(f"{path}: is to be a copy of {workbook}. End the name in {workbook.suffix.lower()}.")
    refuse_to_overwrite(path, [workbook])


def write(workbook: Path, path: Path, runs: Mapping[str | None, Run], labels: Labels) -> None:
    """`runs` gives the run of each sheet. None stands for the only sheet with a table."""
    check_names(workbook, path)
    if not any(run.testset.checkpoints for run in runs.values()):
        raise MtevalError(f"{path}: the test set has no checkpoints, so there is no verdict to write. Add questions.")
    tables = [(find_table(workbook, sheet), run) for sheet, run in runs.items() if run.testset.checkpoints]
    notes = [(table, notes_for(table, run, labels.of("judging"))) for table, run in tables]
    try:
        package = Package(workbook)
        looks = Looks(package)
        for table, columns in notes:
            add_columns(package, looks, table, columns, labels)
    except (BadZipFile, LookupError, SyntaxError, ValueError) as error:
        raise MtevalError(
            f"{workbook}: is not laid out as an .xlsx workbook is ({error}). Open it and save it as .xlsx."
        ) from error
    package.save(path)
