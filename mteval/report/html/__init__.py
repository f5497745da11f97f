"""The report as one HTML file that needs nothing beside it. reports/templates/html has a macro for each block."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from mteval import bundled
from mteval.files.write import write_text
from mteval.report import blocks
from mteval.report.document import Document
from mteval.report.figures import Scale, percent
from mteval.report.html import drawing
from mteval.report.html.diagram import diagram
from mteval.report.html.sentences import sentence_data
from mteval.report.html.text import breakable, shown
from mteval.report.labels import Labels, label_file
from mteval.version import __version__

_FOLDER = bundled.TEMPLATES / "html"
_STYLES = ("page.css", "figures.css", "explorer.css", "print.css")
_SCRIPTS = ("sentence.js", "explorer.js", "page.js")


def write(path: Path, document: Document) -> None:
    write_text(path, render(document))


def render(document: Document) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    say = document.labels.of("html")
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(percent=percent, breakable=breakable, kind=lambda block: type(block).__name__)
    environment.tests.update(figures=lambda column: isinstance(column.kind, Scale))
    environment.globals.update(say=say, blocks=blocks, drawing=drawing, diagram=diagram)
    script = _joined(_SCRIPTS)
    return environment.get_template("page.html").render(
        document=document,
        sentences=(sentence_data(run, say) for run in document.runs),
        style=_joined(_STYLES),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        words=_script_words(say),
        version=__version__,
    )


def _shown(value: object) -> object:
    """Every value on its way into the page, so that no template can forget a control character."""
    return shown(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _joined(names: Sequence[str]) -> Markup:
    return Markup("\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))


def _script_words(say: Labels) -> dict[str, str]:
    """The labels that the scripts need, with their {braces} still to be filled."""
    words = {key: entry[say.language] for key, entry in label_file("html")["script"].items()}
    return words | {key: say(key) for key in ("yes", "no", "undecided", "source", "reference", "question", "withheld")}
