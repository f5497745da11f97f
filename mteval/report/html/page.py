"""Filling the templates of reports/templates/html."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from mteval import bundled
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.html import axes, tables
from mteval.report.html.diagram import diagram
from mteval.report.html.sentences import sentence_data
from mteval.report.html.text import breakable, excerpt, languages_of, question_of, shown, without_folders
from mteval.report.labels import MISSING, figure, label_file, p_value, percent, span
from mteval.report.model import Report, headline_score, signed
from mteval.version import __version__

_FOLDER = bundled.TEMPLATES / "html"
_STYLES = ("page.css", "figures.css", "explorer.css", "print.css")
_SCRIPTS = ("sentence.js", "explorer.js", "page.js")


def render(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(
        percent=percent, p_value=p_value, number="{:,}".format, breakable=breakable, without_folders=without_folders
    )
    environment.globals.update(
        report=report,
        t=report.labels,
        axes=axes,
        tables=tables,
        figure=figure,
        span=span,
        signed=signed,
        diagram=diagram,
        excerpt=excerpt,
        sentence_data=sentence_data,
        question_of=question_of,
        headline_score=headline_score,
        languages_of=languages_of,
        LOWER_IS_BETTER=LOWER_IS_BETTER,
        MISSING=MISSING,
    )
    script = _joined(_SCRIPTS)
    return environment.get_template("page.html").render(
        style=_joined(_STYLES),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        words=_script_words(report),
        version=__version__,
    )


def _shown(value: object) -> object:
    """Every value on its way into the page, so that no template can forget a control character."""
    return shown(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _joined(names: Sequence[str]) -> Markup:
    return Markup("\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))


def _script_words(report: Report) -> dict[str, str]:
    """The labels that the scripts need, with their {braces} still to be filled."""
    labels = report.labels
    words = {key: entry[labels.language] for key, entry in label_file("html")["script"].items()}
    return words | {key: labels(key) for key in ("yes", "no", "undecided", "source", "reference", "question")}
