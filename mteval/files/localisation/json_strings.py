"""Messages in JSON: flat or nested, i18next's, Flutter's ARB, and those of browser extensions and FormatJS."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation import tree
from mteval.files.localisation.model import Catalogue, Entry, length_limit, limit_in, monolingual, state_of
from mteval.files.localisation.tree import Location
from mteval.files.text import suffix_of
from mteval.languages import Pair, pair_of

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_OPENS_WITH_ROWS = re.compile(r'\s*\{\s*"items"\s*:\s*\[\s*\{')  # which spares a large test set a second reading
_SURROGATE = re.compile("[\ud800-\udfff]")
_TEXTS = ("message", "defaultMessage", "string")
_NOTES = ("description", "developer_comment")
_LIMITS = ("maxLength", "max_length", "x-max-length", "x-maxLength", "character_limit")
_ABOUT = frozenset((*_TEXTS, *_NOTES, *_LIMITS, "placeholders", "context", "meaning", "id", "hash"))


@dataclass
class Document:
    """JSON with the line of each value, which the standard parser does not keep."""

    path: Path
    string_lines: Iterator[int]  # of every key and string, in the order of the text
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    shadowed: list[Entry] = field(default_factory=list)

    def located(self, value: Any, at: Location, line: int) -> Any:
        """Objects come as tuples of pairs, so that a repeated key is still there."""
        if len(at) > limits.JSON_DEPTH:
            raise _too_deep(f"{self.path}, line {line}")
        if isinstance(value, str):
            self.lines.setdefault(at, self.line_of(value))
        elif isinstance(value, list):
            return [self.located(member, (*at, index), line) for index, member in enumerate(value)]
        elif isinstance(value, tuple):
            members: dict[str, Any] = {}
            for key, member in value:
                earlier, line = self.lines.get((*at, key)), self.line_of(key)
                self.lines[*at, key] = line
                read = self.located(member, (*at, key), line)
                if members.get(key, read) != read:
                    self.shadowed.append(Entry(".".join(map(str, (*at, key))), "", "", "untranslated", earlier or line))
                members[key] = read
            return members
        return value

    def line_of(self, string: str) -> int:
        line = next(self.string_lines)
        if _SURROGATE.search(string):
            raise MtevalError(f"{self.path}, line {line}: has half of a surrogate pair. Mend the \\u escape.")
        return line


def parse(path: Path, text: str) -> Document:
    if not text.strip():
        raise MtevalError(f"{path}: is empty. Check that it is the right file.")
    try:
        pairs = json.loads(text, object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        raise MtevalError(f"{path}, line {error.lineno}: is not valid JSON ({error.msg}). Mend that line.") from error
    except RecursionError as error:
        raise _too_deep(path) from error
    document = Document(path, _string_lines(text))
    document.data = document.located(pairs, (), 1)
    return document


def _string_lines(text: str) -> Iterator[int]:
    line, at = 1, 0
    for match in _STRING.finditer(text):
        line += text.count("\n", at, match.start())
        at = match.end()
        yield line


def _too_deep(place: object) -> MtevalError:
    return MtevalError(f"{place}: is nested more than {limits.JSON_DEPTH} deep. Flatten it.")


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    """Nothing, for JSON that is a table."""
    if suffix_of(path) == ".json" and (not text.lstrip().startswith("{") or _OPENS_WITH_ROWS.match(text)):
        return []
    document = parse(path, text)
    data = document.data
    if not isinstance(data, dict):
        raise MtevalError(f'{path}: holds no messages. Write them as {{"key": "text"}}.')
    if _is_table(data):
        return []
    messages = {key: value for key, value in data.items() if not _is_metadata(key, value)}
    if all(map(_is_described, messages.values())):
        catalogues = [monolingual(path, (_described(key, about, document) for key, about in messages.items()))]
    else:
        catalogues = tree.catalogues(path, messages, document.lines, languages)
    if len(messages) < len(data) and len(catalogues) == 1:  # ARB describes `key` under `@key`
        entries = tuple(_with_notes(entry, data.get(f"@{entry.key}")) for entry in catalogues[0].entries)
        catalogues = [replace(catalogues[0], entries=entries, languages=pair_of(None, str(data.get("@@locale") or "")))]
    first, *others = catalogues
    return [replace(first, shadowed=(*first.shadowed, *document.shadowed)), *others]


def _is_table(data: dict[str, Any]) -> bool:
    """A test set's `items`, or one row of translations."""
    items = data.get("items")
    has_rows = isinstance(items, list) and all(isinstance(row, dict) for row in items)
    return has_rows or (len(data) <= 4 and "id" in data and "translation" in data)


def _is_metadata(key: str, value: Any) -> bool:
    return key == "$schema" or key.startswith("@@") or (key.startswith("@") and isinstance(value, dict))


def _is_described(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() <= _ABOUT and isinstance(_first(value, _TEXTS), str)


def _first(about: dict[str, Any], names: tuple[str, ...]) -> Any:
    return next((about[name] for name in names if name in about), None)


def _described(key: str, about: dict[str, Any], document: Document) -> Entry:
    name = next(name for name in _TEXTS if name in about)
    return _with_notes(Entry(key, "", about[name], state_of(about[name]), document.lines[key, name]), about)


def _with_notes(entry: Entry, about: Any) -> Entry:
    if not isinstance(about, dict):
        return entry
    note, limit = str(_first(about, _NOTES) or ""), str(_first(about, _LIMITS)).removesuffix(".0")
    return replace(entry, note=note, max_length=length_limit(limit) or limit_in(note))
