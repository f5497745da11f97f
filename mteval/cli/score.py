"""`mteval score`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from mteval.api.result import Result, annotate_sheets, write_report
from mteval.api.score import score
from mteval.chat.server import Server
from mteval.cli import options, server_options
from mteval.cli.output import note, print_json, progress_bar, say
from mteval.cli.results import check_outputs, show
from mteval.files.sheets import check_table_name
from mteval.files.table import WORKBOOKS, XML_WORKBOOKS
from mteval.metrics.catalogue import DEFAULT_METRICS, METRICS
from mteval.metrics.tokenisers import TOKENISERS
from mteval.run.folder import FORMAT, JOURNAL
from mteval.run.model import DEFAULT_SEED
from mteval.testset.load import testset_sheets


@click.command("score")
@click.argument("testset")
@click.argument("translations", nargs=-1, type=options.PATH)
@options.languages
@click.option(
    "-m", "--metrics", metavar="LIST", help=f"Of {','.join(METRICS)}; or none.  [default: {','.join(DEFAULT_METRICS)}]"
)
@click.option("-tok", "--tokenize", metavar="NAME", help=f"Of {','.join(TOKENISERS)}.  [default: the language's]")
@click.option("-lc", "--lowercase", is_flag=True, help="Ignore case in BLEU, NIST, WER and PER.")
@click.option("--chrf-lowercase", is_flag=True, help="Ignore case in chrF.")
@click.option("--by", metavar="COLUMN|length", multiple=True, help="Also score each domain, document or length.")
@click.option(
    "--scores", type=options.PATH, metavar="FILE", multiple=True, help="Segment scores from COMET or another tool."
)
@click.option("--lower-is-better", metavar="MEASURE", multiple=True, help="Which way is better for an outside score.")
@click.option("--higher-is-better", metavar="MEASURE", multiple=True, help="Likewise.")
@click.option(
    "--ref", "references", type=options.PATH, metavar="FILE", multiple=True, help="Line-aligned references to add."
)
@click.option("--source", type=options.PATH, metavar="FILE", help="Line-aligned sources.")
@click.option("--system", "systems", metavar="COLUMN", multiple=True, help="Score only this system. May be repeated.")
@options.checkers
@options.rules
@options.glossary
@options.human
@options.costs
@options.encoding
@click.option("--sheet", metavar="NAME", help="The workbook's sheet; `all` scores each as its own test set.")
@click.option("-o", "--output", type=options.PATH, metavar="RUN", help="Keep the run in this folder.")
@options.reports
@click.option("--segments", type=options.PATH, metavar="FILE", help="Write each segment's scores: .csv, .xlsx, .jsonl.")
@click.option(
    "--annotate", type=options.PATH, metavar="FILE", help="Write a copy of your workbook with the verdicts in it."
)
@options.report_language
@click.option("--seed", type=click.IntRange(min=0), default=DEFAULT_SEED, help="Of the tests and intervals.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to measure with.  [default: all that pay]")
@click.option("--scheduler", metavar="ADDRESS", help="Measure on this Dask cluster.")
@server_options.judge
@server_options.server
@options.output_format
def command(
    testset: str,
    translations: tuple[Path, ...],
    sheet: str | None,
    output: Path | None,
    reports: tuple[Path, ...],
    segments: Path | None,
    annotate: Path | None,
    report_language: str,
    judge: str | None,
    server: Server,
    output_format: str,
    **settings: Any,
) -> None:
    """Grade, measure and compare translations.

    TESTSET is a table, a localisation file (XLIFF, PO, JSON and more), a DFKI items.json, a text file of
    references, or a bundled name. TRANSLATIONS are line-aligned text, tables with an id column, or localisation
    files; - is standard input. Without them, the test set's spare columns are scored.
    A run's folder as TESTSET is graded again with --checkers and --human, and takes --by and --scores.
    """
    if server.base_url and not judge:
        raise click.UsageError("--base-url has no effect without --judge MODEL.")
    every_sheet = sheet == "all" and Path(testset).suffix.lower() in WORKBOOKS
    sheets = testset_sheets(testset) if every_sheet else [sheet]
    folders = _folders(output, sheets) if every_sheet else [output]
    for folder in folders:
        check_outputs(folder, reports)
    if segments:
        check_table_name(segments)
        if every_sheet:
            raise click.UsageError("--segments holds one test set. Name its sheet with --sheet.")
    # The verdicts go beside the translations where one workbook holds them, and else into the test set's.
    alone = len(translations) == 1 and translations[0].suffix.lower() in XML_WORKBOOKS and not every_sheet
    workbook = translations[0] if alone else Path(testset)
    if annotate:
        from mteval.report.excel.annotate import check_names

        check_names(workbook, annotate)
    results = []
    with progress_bar() as progress:
        for title, folder in zip(sheets, folders, strict=True):
            name = title if every_sheet else folder.resolve().name if folder else None
            if judge:
                settings |= {"judge": judge, "server": server, "journal": folder and folder / JOURNAL}
            results.append(score(testset, translations, sheet=title, name=name, progress=progress, **settings))
        writers: dict[Path, Callable[[Path], None]] = {
            folder: result.save for result, folder in zip(results, folders, strict=True) if folder
        }
        writers |= dict.fromkeys(reports, partial(write_report, results, language=report_language))
        if segments:
            writers[segments] = results[0].write_segments
        if annotate:
            by_sheet = dict(zip(sheets, results, strict=True))
            writers[annotate] = partial(annotate_sheets, by_sheet, workbook, language=report_language)
        for done, (path, write) in enumerate(writers.items()):
            progress(f"Writing {path.name}", done, len(writers))
            write(path)
    if every_sheet:
        _show_sheets(results, output_format)
    else:
        show(results[0], output_format)
    for written in writers:
        note(f"Wrote {written}")
    if judge and not output:
        note("The judge's verdicts were not kept. With -o RUN, the same command again asks only what is new.")


def _folders(output: Path | None, sheets: list[str | None]) -> list[Path | None]:
    """Each sheet's run goes into a folder of its own under the output."""
    names = [re.sub(r'[<>:"/\\|?*\x00-\x1f]|^\.|[. ]$', "_", sheet or "") for sheet in sheets]
    names = [name if names.count(name) == 1 else f"{name}-{n}" for n, name in enumerate(names, 1)]
    return [output and output / name for name in names]


def _show_sheets(results: list[Result], output_format: str) -> None:
    if output_format == "json":
        print_json({"format": FORMAT, "runs": [result.to_dict() for result in results]})
        return
    for result in results:
        show(result, output_format)
        say("")
