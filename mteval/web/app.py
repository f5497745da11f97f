"""The app that every local page runs in, and the guards that keep other sites out of it."""

import re
from typing import TypeVar

from flask import Blueprint, Flask, Response, jsonify, request
from pydantic import TypeAdapter, ValidationError
from werkzeug.exceptions import Forbidden, HTTPException, UnsupportedMediaType

from mteval.bundled import TEMPLATES
from mteval.errors import MtevalError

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
    app.register_error_handler(MtevalError, lambda error: (jsonify(error=str(error)), 400))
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
