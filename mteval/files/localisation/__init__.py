"""Localisation files. A format is a row of `FORMATS` and a module here, with `read(path, data, languages)`."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry
from mteval.files.text import read_bytes, suffix_of
from mteval.languages import Pair

__all__ = ["FORMATS", "Catalogue", "Entry", "format_of", "read_catalogue"]

_OPENING_BYTES = 65_536
_XML_ROOT = rb"\s*+(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>\s*)*+<(?:\w+:)?%s[\s>/]"


@dataclass(frozen=True)
class Format:
    module: str  # imported only when it is needed
    suffixes: tuple[str, ...]
    opening: bytes  # a pattern for how such a file starts, whatever its name


FORMATS = (
    Format("xliff", (".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"), _XML_ROOT % b"xliff"),
    Format("tmx", (".tmx",), _XML_ROOT % b"tmx"),
    Format("android", (), _XML_ROOT % b"resources"),
    Format("po", (".po", ".pot"), rb'\s*+(?:#[^\r\n]*+\s*+)*+msg(?:id|ctxt)\s+"'),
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


def read_catalogue(path: Path, languages: Pair) -> Catalogue | None:
    """None if it is no localisation file. `languages` chooses among those of a file that has more than two."""
    if (known := format_of(path)) is None:
        return None
    too_large = path.is_file() and path.stat().st_size > limits.LOCALISATION_BYTES
    if too_large or len(data := read_bytes(path)) > limits.LOCALISATION_BYTES:  # once it is unpacked
        raise MtevalError(f"{path}: is over the limit of {limits.LOCALISATION_BYTES:,} bytes. Export it in parts.")
    catalogue: Catalogue = import_module(f"{__name__}.{known.module}").read(path, data, languages)
    if not catalogue.entries:
        raise MtevalError(f"{path}: holds no segments to translate. Check that it is the right file.")
    return catalogue
