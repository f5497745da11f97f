"""The Excel report."""

from pathlib import Path

from mteval.report.excel import agents, comparisons, grammar, people, runs, sentences, summary
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Sheet
from mteval.report.model import Report, RunReport


def write(path: Path, report: Report) -> None:
    with Book(path, report.labels) as book:
        if len(report.runs) == 1:
            _add_run(book, report.runs[0])
            return
        overview = runs.new_overview(book)
        runs.add_sheets(book, report)
        shared, summaries = book.sheets[1:], []
        for run in report.runs:
            book.start_part(run.label)
            summaries.append(_add_run(book, run))
        runs.fill_overview(overview, report, summaries, shared)


def _add_run(book: Book, run: RunReport) -> Sheet:
    front = summary.new_sheet(book, run)
    first = len(book.sheets)
    agents.add_sheets(book, run)
    grammar.add_sheets(book, run)
    sentences.add_sheets(book, run)
    comparisons.add_sheets(book, run)
    people.add_sheets(book, run)
    # Filled last, since it lists the other sheets and says what did not fit on them.
    summary.fill(front, run, book.sheets[first:])
    return front
