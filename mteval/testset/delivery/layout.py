"""Finding the translated files in a folder, and the source file that goes with each."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from mteval.files.localisation import FORMATS, format_of
from mteval.files.localisation.names import place_of
from mteval.files.text import suffix_of
from mteval.languages import Pair, language_code

_NOT_OURS = ("node_modules", "site-packages", "Pods", "__pycache__", "__MACOSX")
_SUFFIXES = {suffix for known in FORMATS for suffix in known.suffixes} - {".pot"}
# Most files with these endings are a program's settings.
_GENERAL = (".json", ".yml", ".yaml", ".properties")
_BY_CONTENT = (".xml", ".ts")


def files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_OURS)
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))


def holds_messages(path: Path) -> bool:
    suffix = suffix_of(path)
    if suffix in _GENERAL:
        return place_of(path) is not None
    return suffix in _SUFFIXES or (suffix in _BY_CONTENT and format_of(path) is not None)


def source_beside(path: Path, languages: Pair) -> Path | None:
    """The same file in the source language, which is English unless it is given. It may be `path` itself."""
    if (place := place_of(path)) is None:
        return None
    siblings = place.siblings()
    exact = [sibling for sibling, locale in siblings.items() if locale == languages.source_locale]
    default = place.default()
    near = [sibling for sibling, locale in siblings.items() if language_code(locale) == (languages.source or "en")]
    near.sort(key=lambda sibling: (siblings[sibling] != "en_US" and "_" in siblings[sibling], siblings[sibling]))
    return next(iter([*exact, *([default] if default and default.stat().st_size else []), *near]), None)


def translations_of(source: Path, languages: Pair) -> list[Path]:
    folder, name = glob.escape(str(source.parent)), glob.escape(source.name)
    patterns = f"{folder}/*{glob.escape(source.suffix)}", f"{folder}/../*/{name}"
    near = sorted({Path(os.path.normpath(path)) for pattern in patterns for path in glob.glob(pattern)})  # noqa: PTH207
    return [
        path
        for path in near
        if not path.samefile(source) and (beside := source_beside(path, languages)) and beside.samefile(source)
    ]


class SourceFolder:
    def __init__(self, files: Iterable[Path]) -> None:
        self.files = {path: _neutral(path)[::-1] for path in files}

    def counterpart(self, path: Path) -> Path | None:
        """The file whose path ends most as this one's does, its language aside."""
        parts = _neutral(path)[::-1]
        namesakes = (file for file, theirs in self.files.items() if theirs[0] == parts[0])
        return max(
            namesakes, key=lambda file: (shared_start([self.files[file], parts]), -len(file.parts)), default=None
        )


def shared_start(paths: Sequence[Sequence[str]]) -> int:
    """How many of their first parts they all have in common."""
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))))


def _neutral(path: Path) -> list[str]:
    place = place_of(path)
    whole = Path(place.before.rstrip("-_.") + place.after if place else path.absolute())
    return list((whole.with_suffix(".po") if whole.suffix == ".pot" else whole).parts)


def lost_files(pairs: Sequence[tuple[Path, Path]], sources: Sequence[Path]) -> Iterator[tuple[Path, Path]]:
    """Where each language has a folder, the files that one lacks, each with its source. `pairs` are those it has."""
    folders: dict[tuple[str, str], dict[str, None]] = {}
    for path, source in pairs:
        theirs, ours = place_of(path), place_of(source)
        if theirs and ours and theirs.is_folder and theirs.pattern == ours.pattern:
            folders.setdefault((ours.before, ours.tag), {})[theirs.tag] = None
    for source in sources:
        if place := place_of(source):
            for tag in folders.get((place.before, place.tag), ()):
                if not (path := Path(place.before + tag + place.after)).exists():
                    yield (path if source.is_absolute() else Path(os.path.relpath(path))), source
