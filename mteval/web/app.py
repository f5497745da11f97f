"""The app that every local page runs in, and the guards that keep other sites out of it."""

import re
from dataclasses import fields, is_dataclass
from typing import TypeVar

from flask import Blueprint, Flask, Response, jsonify, request
from pydantic import TypeAdapter, ValidationError
from werkzeug.exceptions import Forbidden, HTTPException, UnsupportedMediaType

from mteval.bundled import TEMPLATES
from mteval.errors import MtevalError
from mteval.messages import Message
from mteval.report.labels import LANGUAGES

T = TypeVar("T")

_LOCAL_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_REQUEST_BYTES = 8_000_000
_HEADERS = {
    # No inline script or style: should a user's text ever reach a page as markup, it still could not run.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(*blueprints: Blueprint) -> Flask:
    """Templates, and the scripts and stylesheets under /static/, come from reports/templates/web."""
    folder = TEMPLATES / "web"
    app = Flask(__name__, template_folder=folder, static_folder=folder, static_url_path="/static")
    app.config["MAX_CONTENT_LENGTH"] = _REQUEST_BYTES
    app.before_request(_guard)
    app.after_request(_with_headers)
    app.register_error_handler(MtevalError, lambda error: (jsonify(error=_worded(error)), 400))
    app.register_error_handler(HTTPException, lambda error: (jsonify(error=error.description), error.code))
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    return app


def body(kind: type[T]) -> T:
    """The request's JSON, as a dataclass or any other type that pydantic can check."""
    if not request.is_json:
        raise UnsupportedMediaType("Send JSON.")
    try:
        return TypeAdapter(kind).validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the request"
        raise MtevalError(f"{place}: {first['msg']}.") from error


def language() -> str:
    """The one of `LANGUAGES` that the request asks for. A page's scripts ask for the page's own."""
    wanted = (re.split("[-_]", tag)[0].lower() for tag, _ in request.accept_languages)
    return next((code for code in wanted if code in LANGUAGES), "en")


def in_words(value: object) -> object:
    """Dataclasses as JSON's values, with each message in the request's language."""
    if isinstance(value, Message):
        return value.in_language(language())
    if is_dataclass(value):
        return {field.name: in_words(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: in_words(entry) for key, entry in value.items()}
    return [in_words(entry) for entry in value] if isinstance(value, list | tuple) else value


def _worded(error: MtevalError) -> object:
    return in_words(error.args[0]) if len(error.args) == 1 else str(error)


def _guard() -> None:
    # Any site can point a name of its own at 127.0.0.1, and would then be this page's origin.
    host = request.headers.get("Host", "")
    if not _LOCAL_HOST.fullmatch(host):
        raise Forbidden("This page answers only at 127.0.0.1 or localhost.")
    foreign = request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}".lower()
    # Images and scripts are fetched without an Origin. Following a link, as from a notebook, gives nothing away.
    followed = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign or (request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none") and not followed):
        raise Forbidden("Requests from another site are refused.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # Some Windows registries call a script plain text, which a browser then refuses to run.
    if request.endpoint == "static" and request.path.endswith(".js") and response.status_code == 200:
        response.mimetype = "text/javascript"
    return response
