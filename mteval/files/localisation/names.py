"""The language that a file's name or folder gives: ja.json, app_pt_BR.arb, ja.lproj/, values-ja/, ja/LC_MESSAGES/."""

import glob
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mteval.languages import pair_of
from mteval.languages.codes import cldr

_VARIANT = r"(?:[-_+](?:[A-Z][a-z]{3}|(?i:hans|hant|latn|cyrl)))?(?:[-_+](?:r?[A-Z]{2}|[a-z]{2}|419))?(?:@[a-z]+)?"
_TAG = re.compile(rf"(?P<language>[a-z]{{2,3}}|[A-Z]{{2}}){_VARIANT}")
_ANDROID = re.compile(r"values-(?:b\+[\w+]+|[a-z]{2,3}(?:-r[A-Z]{2})?)")
_FOLDERS_UP = 4
# Languages to CLDR, but in a path far more often something else. `mt` is machine translation.
_OTHER_WORDS = frozenset(
    ("mt", "in", "to", "as", "os", "io", "so", "kde", "tok", "gen", "sat", "cad", "lag", "doc", "log")
)


@dataclass(frozen=True)
class Place:
    """A path as `before + tag + after`. The same file in another language differs only in the tag."""

    before: str
    tag: str
    after: str
    locale: str

    @property
    def pattern(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def is_folder(self) -> bool:
        return os.sep in self.after

    def siblings(self) -> dict[Path, str]:
        """The file in each language that has it, with that language."""
        paths = sorted(glob.glob(f"{glob.escape(self.before)}*{glob.escape(self.after)}"))  # noqa: PTH207
        locales = {Path(path): locale_of(path[len(self.before) : -len(self.after) or None]) for path in paths}
        return {path: locale for path, locale in locales.items() if locale}

    def default(self) -> Path | None:
        """The file that has no tag, and so holds the sources: values/, Base.lproj/, messages.properties."""
        paths = [f"{self.before}{name}{self.after}" for name in ("Base", "root", "default")]
        if self.before.endswith(("-", "_", ".")):
            paths.insert(0, self.before[:-1] + self.after)
        return next(filter(Path.is_file, map(Path, paths)), None)


@cache
def locale_of(tag: str) -> str | None:
    """`pt_BR` for pt-br or pt-rBR. None unless CLDR has the language."""
    from babel.localedata import exists

    tag = tag.removeprefix("b+")
    if not (match := _TAG.fullmatch(tag)):
        return None
    written, pair = match["language"].lower(), pair_of(None, tag.replace("@latin", "_Latn"))
    # Of three letters, only a language's usual code counts: `ref`, `new` and `src` are codes of something too.
    is_usual = len(written) == 2 or written == pair.target
    is_known = is_usual and pair.target and exists(pair.target)
    return pair.target_locale if is_known and not _is_a_pair(tag) else None


def _is_a_pair(tag: str) -> bool:
    """en-de is English into German, but es-ar is the Spanish of Argentina."""
    if not (halves := re.fullmatch("([a-z]{2})[-_]([a-z]{2})", tag.lower() if tag.isupper() else tag)):
        return False
    spoken = cldr("territory_languages").get(halves[2].upper(), {})
    return bool(locale_of(halves[2])) and not any(
        code.partition("_")[0] == halves[1] and about["official_status"] in ("official", "de_facto_official")
        for code, about in spoken.items()
    )


def place_of(path: Path) -> Place | None:
    """The likeliest of the places where the path names a language."""
    absolute = Path(os.path.abspath(path))  # noqa: PTH100 (a link is known by its own name)
    places = [place for place in _places(absolute) if _is_near(place) or len(place.siblings()) > 1]
    # In de/hr.json and in it/ja.json, the language is the one that varies among the files around.
    if len(places) > 1 or (places and places[0].tag.lower() in _OTHER_WORDS):
        places.sort(key=lambda place: -len(place.siblings()))
        if places[0].tag.lower() in _OTHER_WORDS and len(places[0].siblings()) < 3:
            return next((place for place in places if place.tag.lower() not in _OTHER_WORDS), None)
    return places[0] if places else None


def _is_near(place: Place) -> bool:
    """A folder further up may be anything, such as a user's home."""
    return place.after.replace(f"LC_MESSAGES{os.sep}", "").count(os.sep) <= 1


def _places(path: Path) -> Iterator[Place]:
    whole, stem = str(path), path.stem
    at = len(whole) - len(path.name)
    folders = []
    for folder in list(path.parents)[:_FOLDERS_UP]:
        start = len(str(folder)) - len(folder.name)
        if android := _ANDROID.match(folder.name):
            folders.append((start + len("values-"), start + android.end()))
        else:
            folders.append((start, start + len(folder.name.removesuffix(".lproj"))))
    endings = [(at + mark.end(), at + len(stem)) for mark in re.finditer("[-_.]", stem)]
    opening = [(at, at + stem.index("."))] if "." in stem else []
    spans = [(at, at + len(stem)), *folders[:1], *endings, *opening, *folders[1:]]
    taken: list[range] = []
    for start, end in spans:
        if not any(start in span for span in taken) and (locale := locale_of(whole[start:end])):
            taken.append(range(start, end))  # the BR of app_pt_BR is not Breton
            yield Place(whole[:start], whole[start:end], whole[end:], locale)
