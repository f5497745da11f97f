"""Writing so that a file appears whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mteval.errors import MtevalError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to; what is written there takes the place of `path` if the block succeeds."""
    draft = path.parent / f".{os.urandom(4).hex()}.draft{path.suffix}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def unwritable(path: Path, error: OSError) -> MtevalError:
    return MtevalError(f"{path}: cannot be written ({error.strerror}). Close it if it is open, or choose another path.")


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def append_line(path: Path, line: str) -> None:
    """Add a line and return once it is on disk. It is one write, so the lines of several writers never mix."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(f"{line}\n".encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise unwritable(path, error) from error


def refuse_to_overwrite(output: Path, inputs: Iterable[object]) -> None:
    """Stop a command from writing over one of the files it reads. Inputs that are not paths are passed over."""
    for source in (Path(given) for given in inputs if isinstance(given, str | os.PathLike)):
        if os.path.isfile(source) and same_file(source, output):  # noqa: PTH113 (it need not be a possible path)
            raise MtevalError(f"{output}: is also an input, and would be lost. Choose another name for the output.")


def same_file(first: Path, second: Path) -> bool:
    """Where the file system ignores case, two names that differ may be one file."""
    return first.samefile(second) if first.exists() and second.exists() else first.resolve() == second.resolve()
