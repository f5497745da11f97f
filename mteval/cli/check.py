"""`mteval check`."""

from pathlib import Path
from typing import Any

import click

from mteval.api.check import check
from mteval.cli import options
from mteval.cli.output import note, print_json, print_rendered, progress_bar, warn

_FINDINGS = 3


@click.command("check")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--source", type=options.PATH, metavar="FILE", help="The source file or folder, if it is not beside them."
)
@options.languages
@options.glossary
@click.option("--only", metavar="RULE", multiple=True, help="Apply only this rule. May be repeated.")
@click.option("--skip", metavar="RULE", multiple=True, help="Leave out this rule. May be repeated.")
@click.option("--waive", type=options.PATH, metavar="FILE", help="Known findings to let pass.")
@click.option("--complete", is_flag=True, help="Make each untranslated or fuzzy entry a finding.")
@options.encoding
@options.sheet
@click.option("-o", "--output", type=options.PATH, metavar="RUN", help="Keep the run in this folder.")
@options.reports
@options.report_language
@click.option("--junit", type=options.PATH, metavar="FILE", help="Write JUnit XML, with a test a finding.")
@options.output_format
def command(
    files: tuple[Path, ...],
    output: Path | None,
    reports: tuple[Path, ...],
    report_language: str,
    junit: Path | None,
    output_format: str,
    **settings: Any,
) -> None:
    """Find faults in translated files, with no reference, and exit 3 if there are any.

    FILE is a localisation file (XLIFF, PO, JSON, YAML, Android, Apple, Java, .NET, Qt, Fluent, TMX, SRT), a table,
    or a folder. A file of one language is joined by key to its source file, which is looked for beside it.
    """
    if output or reports:
        from mteval.cli.results import check_outputs  # with it come the libraries that only a run needs

        check_outputs(output, reports)
    with progress_bar() as progress:
        checked = check(files, name=output.resolve().name if output else None, progress=progress, **settings)
    for path in filter(None, [*reports, junit]):
        checked._keep_inputs(path)
    if output:  # first, since the other files may go into its folder
        checked.run.save(output)
    if junit:
        checked.write_junit(junit)
    for path in reports:
        checked.run.report(path, language=report_language)
    if output_format == "json":
        print_json(checked.to_dict())
    else:
        print_rendered(str(checked))
        warn(checked.warnings)
    for written in filter(None, [output, *reports, junit]):
        note(f"Wrote {written}")
    if not checked.passed:
        raise click.exceptions.Exit(_FINDINGS)
