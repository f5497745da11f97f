"""Messages nested under keys, as JSON and YAML hold them. A message's key is its path, with dots."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry, monolingual, state_of
from mteval.files.localisation.names import locale_of
from mteval.languages import Pair, language_code, pair_of

Location: TypeAlias = tuple[str | int, ...]
Lines: TypeAlias = Mapping[Location, int]

# Rails keeps settings among its messages, and points from one message to another with a symbol.
_SETTING = re.compile(r"true|false|-?\d+(?:\.\d+)?|:[a-z_][\w.]*")
_NULL = ("~", "null")


def catalogues(path: Path, data: Mapping[str, Any], lines: Lines, languages: Pair) -> list[Catalogue]:
    """The outermost keys may be languages: one, as Rails has it, or the source language and others."""
    locales = {key: locale_of(key) if isinstance(value, dict) else None for key, value in data.items()}
    source = next((key for key in data if locales[key] and language_code(key) == (languages.source or "en")), None)
    if not all(locales.values()) or (len(data) != 1 and source is None):
        return [monolingual(path, _entries(path, data, (), "", lines))]
    by_language = {key: monolingual(path, _entries(path, data[key], (key,), "", lines), key) for key in data}
    if source is None or len(data) == 1:
        return list(by_language.values())
    original = by_language.pop(source)
    return [replace(one, languages=pair_of(source, key), original=original) for key, one in by_language.items()]


def _entries(path: Path, value: Any, at: Location, key: str, lines: Lines, line: int = 1) -> Iterator[Entry]:
    line = lines.get(at, line)  # what a YAML alias stands for has no line of its own
    if value is None or isinstance(value, str):
        text = "" if value is None or value in _NULL else value
        yield Entry(key, "", text, "setting" if _SETTING.fullmatch(text) else state_of(text), line)
        return
    if len(key) > limits.KEY_CHARACTERS:
        raise MtevalError(f"{path}, line {line}: a key is over {limits.KEY_CHARACTERS:,} characters long. Shorten it.")
    if isinstance(value, list):
        for index, member in enumerate(value):
            yield from _entries(path, member, (*at, index), f"{key}[{index}]", lines, line)
    elif isinstance(value, dict):
        for name, member in _merged(value).items():
            yield from _entries(path, member, (*at, name), f"{key}.{name}" if key else name, lines, line)


def _merged(mapping: dict[str, Any]) -> dict[str, Any]:
    """With YAML's `<<: *defaults` written out."""
    given = mapping.get("<<")
    bases = [base for base in (given if isinstance(given, list) else [given]) if isinstance(base, dict)]
    if not bases:
        return mapping
    inherited = {name: member for base in reversed(bases) for name, member in _merged(base).items()}
    return inherited | {name: member for name, member in mapping.items() if name != "<<"}
