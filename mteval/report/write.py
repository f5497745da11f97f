"""Writing a report in the form that its file name asks for."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from mteval.errors import MtevalError

if TYPE_CHECKING:
    from mteval.report.document import Document

# Each of these modules has `write(path, document)`, and is imported only when asked for.
_RENDERERS = {".html": "html", ".htm": "html", ".xlsx": "excel", ".md": "markdown"}


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in _RENDERERS:
        raise MtevalError(f"{path}: a report cannot be written in this form. End the name in .html, .xlsx or .md.")


def render_to(path: Path, document: "Document") -> None:
    check_report_name(path)
    import_module(f"mteval.report.{_RENDERERS[path.suffix.lower()]}").write(path, document)
