"""Taking turns at a file that another process may be changing too."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Lock the file's folder, which outlasts the file's being replaced. A process that is killed loses its lock.

    Windows and some network file systems have no such lock, and there the work goes ahead without it.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                folder = os.open(path.parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Something that changes whenever the file does; None if there is no file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns
