"""What every localisation format is read into."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias
from zlib import crc32

from mteval.languages import Pair, pair_of

# `fuzzy` is a text that the file itself marks as no finished translation. A `setting` is no text to read:
# a number, a pointer to another entry, or a sealed row of a table.
State: TypeAlias = Literal["translated", "fuzzy", "untranslated", "setting"]

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_LABEL = 48  # characters
_STATED_LIMIT = re.compile(r"(?i)\b(?:char(?:acter)?[ _-]?limit|max(?:imum)?[ _-]?(?:length|chars))\s*[=:]\s*(\d+)")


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
    form: str = ""  # the plural form, where a key such as `files_few` or a formula says more than `plural` does

    @property
    def id(self) -> str:
        return f"{self.key}[{self.plural}]" if self.key and self.plural else self.key

    @property
    def label(self) -> str:
        """The id on one short line. Where it is a sentence that has to be cut, a checksum keeps it apart."""
        id = self.id
        if len(id) <= _LABEL or " " not in id:
            return " ".join(id.split())
        return f"{' '.join(id[: _LABEL - 8].split())}…{crc32(id.encode()) % 0x10000:04x}"


@dataclass(frozen=True)
class Catalogue:
    """A localisation file's entries in order, without those that it marks as not to be translated."""

    path: Path
    entries: tuple[Entry, ...]
    languages: Pair
    bilingual: bool = True
    original: "Catalogue | None" = None  # the sources, where one file holds several languages each under its own keys
    shadowed: tuple[Entry, ...] = ()  # texts that never show, since their key is given again below with another
    sparse: bool = False  # the format leaves out what is untranslated, so an absent key is not a lost one
    timed: bool = False  # subtitles
    settings: frozenset[str] = frozenset()  # the keys that hold no text to translate
    sheet: str = ""  # of a workbook with several
    column: str = ""  # of a table, where its header names a system

    @property
    def keyed(self) -> bool:
        """Whether each entry has an id of its own."""
        return len({entry.id for entry in self.entries} - {""}) == len(self.entries)


def monolingual(path: Path, entries: Iterable[Entry], language: str | None = None) -> Catalogue:
    """Of a key that is given twice, programs take the last."""
    by_id: dict[str, Entry] = {}
    shadowed, settings = [], set()
    for entry in entries:
        if entry.state == "setting":
            settings.add(entry.id)
            continue
        if by_id.get(entry.id, entry).target != entry.target:
            shadowed.append(by_id[entry.id])
        by_id[entry.id] = entry
    return Catalogue(
        path,
        tuple(by_id.values()),
        pair_of(None, language),
        bilingual=False,
        shadowed=tuple(shadowed),
        settings=frozenset(settings),
    )


def state_of(target: str, unfinished: bool = False) -> State:
    if not target.strip():
        return "untranslated"
    return "fuzzy" if unfinished else "translated"


def limit_in(note: str) -> int | None:
    """A limit that a note to translators states, as `[CHAR LIMIT=20]` or `{MaxLength=20}`."""
    return length_limit(match[1]) if note and (match := _STATED_LIMIT.search(note)) else None


def length_limit(text: str | None) -> int | None:
    """Tools write 0 or -1 for no limit."""
    return int(text) or None if text and text.isdecimal() and len(text) < 10 else None
