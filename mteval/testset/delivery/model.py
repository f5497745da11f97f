"""A delivery of translations."""

from dataclasses import dataclass
from pathlib import Path

from mteval.files.localisation import Entry
from mteval.files.localisation.originals import Originals
from mteval.languages import Pair


@dataclass(frozen=True, eq=False)
class Delivered:
    """One language of one file, or one column of a table. Each entry has its source, and an id of its own."""

    path: Path
    languages: Pair
    entries: tuple[Entry, ...]
    sheet: str = ""
    column: str = ""  # where its header names a system
    timed: bool = False
    is_shared: bool = False  # the file holds other languages too
    # The rest is for a file that was joined to its sources by key.
    originals: Originals | None = None
    missing: tuple[Entry, ...] = ()  # their lines are the source file's
    extra: tuple[Entry, ...] = ()
    shadowed: tuple[Entry, ...] = ()
    is_overlay: bool = False  # it holds only what differs, as en-GB does from en
