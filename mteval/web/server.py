"""Serving an app to this computer alone."""

import os
import socket
from threading import Thread
from typing import Self

from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from mteval.errors import MtevalError

HOST = "127.0.0.1"


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each request would scroll the address out of sight."""


class LocalServer:
    """Serves in the background from the moment it is made, until `close` or the end of a `with` block."""

    def __init__(self, app: Flask, port: int = 0) -> None:
        # Bound here because werkzeug, left to do it, prints and exits when the port is taken.
        try:
            listener = socket.create_server((HOST, port))
        except (OSError, OverflowError) as error:
            reason = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
            raise MtevalError(f"Port {port} cannot be used ({reason}). Give another --port, or 0 for any.") from error
        with listener:
            self.url = f"http://{HOST}:{listener.getsockname()[1]}/"
            self._server = make_server(HOST, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
        self._thread = Thread(target=self._server.serve_forever, args=(0.05,), daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Return when the server is closed, or on Ctrl+C."""
        try:
            while self._thread.is_alive():
                self._thread.join(0.2)  # on Windows, a wait without a limit cannot be interrupted
        except KeyboardInterrupt:
            pass

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
