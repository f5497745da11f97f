"""The folder of a run: which folders may be written, and replacing one whole."""

import json
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mteval.errors import MtevalError
from mteval.files.write import unwritable

FORMAT = 1
HEAD = "run.json"
JOURNAL = "journal.jsonl"


def read_head(folder: Path) -> dict[str, Any] | None:
    """The contents of a run's `run.json`; None if the folder is not a run."""
    try:
        head = json.loads((folder / HEAD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not (isinstance(head, dict) and "mteval" in head and "format" in head):
        return None
    if head["format"] not in range(1, FORMAT + 1):
        raise MtevalError(f"{folder}: is in format {head['format']}; this mteval reads up to {FORMAT}. Upgrade mteval.")
    return head


def claim(folder: Path) -> None:
    """Refuse to go on unless the folder is new, empty, a run, or an interrupted run that has only its journal."""
    try:
        free = not folder.exists() or (folder.is_dir() and {path.name for path in folder.iterdir()} <= {JOURNAL})
    except OSError as error:
        raise unwritable(folder, error) from error
    if not free and read_head(folder) is None:
        raise MtevalError(f"{folder}: exists and is not a run, so it was left alone. Give -o the name of a new folder.")


@contextmanager
def replacing_run(folder: Path, results: Collection[str]) -> Iterator[Path]:
    """Yield a folder to fill, which then takes the run's place. Whatever the run held besides `results` is kept."""
    claim(folder)
    target = folder.resolve()
    draft, old = (target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.{kind}") for kind in ("draft", "old"))
    try:
        draft.mkdir(parents=True)
        yield draft
        if target.exists():
            shutil.copytree(
                target,
                draft,
                symlinks=True,
                dirs_exist_ok=True,
                ignore=lambda at, _: results if at == str(target) else (),
            )
            target.rename(old)
        draft.rename(target)
    except OSError as error:
        raise unwritable(folder, error) from error
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)
