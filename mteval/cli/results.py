"""Showing a scored run, and keeping it."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from mteval.api.result import Result
from mteval.cli.output import print_json, print_rendered, warn
from mteval.report.write import check_report_name
from mteval.run.folder import claim

_WIDTH_OF_A_LOG = 120


def width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH_OF_A_LOG


def check_outputs(run: Path | None, reports: Sequence[Path]) -> None:
    """Refuse a bad name before the work, not after it."""
    if run:
        claim(run)
    for path in reports:
        check_report_name(path)


def show(result: Result, output_format: str) -> None:
    if output_format == "json":
        print_json(result.to_dict())
        return
    from mteval.report.model import build_report
    from mteval.report.text import render_text

    print_rendered(render_text(build_report([result._analysed]), width()))
    warn(result.warnings)
