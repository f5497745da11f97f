"""What every localisation format is read into."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from mteval.languages import Pair

# `fuzzy` is a text that the file itself marks as no finished translation.
State: TypeAlias = Literal["translated", "fuzzy", "untranslated"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One message, or one plural form of it. A file of one language has its text in `target`, and no `source`."""

    key: str  # blank where the format knows a message by its context and source, as PO does
    source: str
    target: str  # blank if untranslated
    state: State
    line: int
    plural: str = ""  # a CLDR category such as `few`, or PO's index
    context: str = ""
    note: str = ""
    max_length: int | None = None  # in characters

    @property
    def id(self) -> str:
        return f"{self.key}[{self.plural}]" if self.key and self.plural else self.key


@dataclass(frozen=True)
class Catalogue:
    """A localisation file's entries in order, without those that it marks as not to be translated."""

    path: Path
    entries: tuple[Entry, ...]
    languages: Pair
    bilingual: bool = True

    @property
    def keyed(self) -> bool:
        """Whether each entry has an id of its own."""
        return len({entry.id for entry in self.entries} - {""}) == len(self.entries)


def state_of(target: str, unfinished: bool = False) -> State:
    if not target.strip():
        return "untranslated"
    return "fuzzy" if unfinished else "translated"


def length_limit(text: str | None) -> int | None:
    """Tools write 0 or -1 for no limit."""
    return int(text) or None if text and text.isdecimal() and len(text) < 10 else None
