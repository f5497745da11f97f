"""Filling the templates of reports/templates/html."""

from base64 import b64encode
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from mteval import bundled
from mteval.files.visible import visible
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.html import axes, tables
from mteval.report.html.text import KEPT, languages_of
from mteval.report.labels import MISSING, figure, p_value, percent, span
from mteval.report.model import Report, headline_score
from mteval.version import __version__

_FOLDER = bundled.TEMPLATES / "html"


def render(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, p_value=p_value, number="{:,}".format)
    environment.globals.update(
        report=report,
        t=report.labels,
        axes=axes,
        tables=tables,
        figure=figure,
        span=span,
        headline_score=headline_score,
        languages_of=languages_of,
        LOWER_IS_BETTER=LOWER_IS_BETTER,
        MISSING=MISSING,
    )
    script = _joined("*.js")
    return environment.get_template("page.html").render(
        style=_joined("*.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _shown(value: object) -> object:
    """Every value on its way into the page, so that no template can forget a control character."""
    return visible(value, KEPT) if isinstance(value, str) and not isinstance(value, Markup) else value


def _joined(pattern: str) -> Markup:
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob(pattern))))
