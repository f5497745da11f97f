"""Localisation files. A format is a row of `FORMATS` and a module here, with `read(path, content, languages)`."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Literal

from mteval import limits
from mteval.errors import MtevalError, counted, some
from mteval.files.localisation.model import Catalogue, Entry
from mteval.files.localisation.originals import Originals
from mteval.files.text import decoded, read_bytes, suffix_of
from mteval.languages import Pair

__all__ = ["FORMATS", "Catalogue", "Entry", "format_of", "in_language", "read_catalogue", "read_catalogues"]

_OPENING_BYTES = 65_536
_XML_ROOT = rb"\s*+(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*+<(?:\w+:)?%s[\s>/]"


@dataclass(frozen=True)
class Format:
    module: str  # imported only when it is needed
    suffixes: tuple[str, ...]
    opening: bytes = rb"(?!)"  # a pattern for how such a file starts, whatever its name
    # A file that declares its encoding is given to `read` as bytes. In a `marked` one, a byte-order mark means UTF-16.
    encoding: Literal["declared", "marked", "given"] = "declared"


FORMATS = (
    Format("xliff", (".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"), _XML_ROOT % b"xliff"),
    Format("tmx", (".tmx",), _XML_ROOT % b"tmx"),
    Format("android", (), _XML_ROOT % b"resources"),
    Format("po", (".po", ".pot"), rb'\s*+(?:#[^\r\n]*+\s*+)*+msg(?:id|ctxt)\s+"'),
    Format("qt", (), _XML_ROOT % b"TS"),
    Format("resx", (".resx", ".resw")),
    Format("json_strings", (".json", ".arb"), encoding="given"),
    Format("xcstrings", (".xcstrings",), encoding="given"),
    Format("yaml_strings", (".yml", ".yaml"), encoding="given"),
    Format("apple_strings", (".strings",), encoding="marked"),
    Format("properties", (".properties",), encoding="given"),
    Format("fluent", (".ftl",), encoding="given"),
    Format("subtitles", (".srt",), encoding="given"),
)


def format_of(path: Path) -> Format | None:
    """By what the file holds, and else by its name. A pipe can be read only once, so it is not looked into."""
    # Without its NULs and its mark, UTF-16 starts as ASCII does.
    opening = (
        read_bytes(path, _OPENING_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe") if path.is_file() else b""
    )
    by_content = (known for known in FORMATS if re.match(known.opening, opening, re.DOTALL))
    by_name = (known for known in FORMATS if suffix_of(path) in known.suffixes)
    return next(by_content, None) or next(by_name, None)


def read_catalogues(path: Path, languages: Pair, encoding: str | None = None) -> list[Catalogue]:
    """One for each target language of the file, which may have no entries. Nothing if it is no localisation file."""
    if (known := format_of(path)) is None:
        return []
    too_large = path.is_file() and path.stat().st_size > limits.LOCALISATION_BYTES
    if too_large or len(data := read_bytes(path)) > limits.LOCALISATION_BYTES:  # once it is unpacked
        raise MtevalError(f"{path}: is over the limit of {limits.LOCALISATION_BYTES:,} bytes. Export it in parts.")
    if known.encoding == "marked" and data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        encoding = "utf-16"
    content = data if known.encoding == "declared" else re.sub("\r\n?", "\n", decoded(path, data, encoding))
    catalogues: list[Catalogue] = import_module(f"{__name__}.{known.module}").read(path, content, languages)
    return catalogues


def read_catalogue(path: Path, languages: Pair, encoding: str | None = None) -> Catalogue | None:
    """None if it is no localisation file. `languages` chooses among those of a file that has more than two."""
    if not (catalogues := read_catalogues(path, languages, encoding)):
        return None
    chosen = in_language(catalogues, languages) if len(catalogues) > 1 else catalogues
    if len(chosen) != 1:
        held = [catalogues[0].languages.source_locale, *(one.languages.target_locale for one in catalogues)]
        raise MtevalError(f"{path}: holds {counted(len(held), 'language')} ({some(held)}). Choose a pair with -l.")
    (catalogue,) = chosen
    if catalogue.original:
        catalogue = _with_every_source(catalogue, catalogue.original)
    if not catalogue.entries:
        raise MtevalError(f"{path}: holds no segments to translate. Check that it is the right file.")
    return catalogue


def in_language(catalogues: Sequence[Catalogue], languages: Pair) -> list[Catalogue]:
    """Those in the target's own variant if there are any, and else those in its language. All, without a target."""
    fitting = [one for one in catalogues if languages.target in (None, one.languages.target)]
    return [
        one for one in fitting if languages.target and one.languages.target_locale == languages.target_locale
    ] or fitting


def _with_every_source(catalogue: Catalogue, original: Catalogue) -> Catalogue:
    """As a bilingual file, in which a message that the language lacks is untranslated."""
    originals = Originals(original)
    entries, _ = originals.paired(catalogue.entries)
    return replace(catalogue, entries=(*entries, *originals.absent_from(entries)), bilingual=True, original=None)
