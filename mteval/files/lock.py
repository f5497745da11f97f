"""Taking turns at a file that another process may be changing too."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Lock a hidden file beside it, which outlasts its being replaced. A process that is killed loses its lock."""
    from filelock import FileLock

    with ExitStack() as stack:
        with suppress(OSError):  # in a folder that cannot be written, there is no writer to wait for
            stack.enter_context(FileLock(path.with_name(f".{path.name}.lock")))
        yield


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Something that changes whenever the file does; None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
