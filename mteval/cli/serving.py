"""What the commands that serve a page share."""

import signal
import sys
from threading import Thread
from typing import TYPE_CHECKING

import click

from mteval.cli.output import say

if TYPE_CHECKING:
    from mteval.web.server import LocalServer

port = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="On 127.0.0.1.  [default: 0, any free one]"
)
browser = click.option(
    "--browser/--no-browser", default=True, help="Open the page, if this is a terminal.  [default: open it]"
)


def serve(server: "LocalServer", title: str, browser: bool = True) -> None:
    """Print the address, and return once the user has stopped the server."""
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with server:
            say(f"{title} at {server.url}\nPress Ctrl+C to stop.")
            if browser and sys.stdout.isatty():
                Thread(target=_open, args=(server.url,), daemon=True).start()
            server.wait()
    except KeyboardInterrupt:
        pass
    finally:
        signal.signal(signal.SIGTERM, earlier)


def _open(url: str) -> None:
    import os
    import webbrowser

    # With no display, the browser found would be a text one, which takes over the terminal and runs no script.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)
