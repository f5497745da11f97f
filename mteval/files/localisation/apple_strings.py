"""Apple's .strings. translate-toolkit reads a file with a lost quotation mark without a word, so it is not used."""

import re
from collections.abc import Iterator
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry, limit_in, monolingual, state_of
from mteval.languages import Pair

_GAP = r"(?:\s++|/\*.*?\*/|//[^\n]*+)*+"
_TEXT = r'"(?:[^"\\]++|\\.)*+"|[\w$:.-]++'
_BEFORE = re.compile(_GAP, re.DOTALL)
_ENTRY = re.compile(rf"({_TEXT}){_GAP}(?:={_GAP}({_TEXT}){_GAP})?;(?:[ \t]*//[^\n]*)?", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:[Uu]([0-9A-Fa-f]{4})|(.))", re.DOTALL)
_CONTROLS = {"n": "\n", "t": "\t", "r": "\r"}


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    return [monolingual(path, _entries(path, text))]


def _entries(path: Path, text: str) -> Iterator[Entry]:
    at, line = 0, 1
    while (gap := _BEFORE.match(text, at)) and gap.end() < len(text):
        line += gap[0].count("\n")
        if not (match := _ENTRY.match(text, gap.end())):
            raise MtevalError(
                f'{path}, line {line}: is not of the form "key" = "text";. Check its quotation marks and semicolon.'
            )
        key, value, note = _unquoted(match[1]), _unquoted(match[2] or match[1]), gap[0].strip("/* \t\n")
        yield Entry(key, "", value, state_of(value), line, note=note, max_length=limit_in(note))
        at, line = match.end(), line + match[0].count("\n")


def _unquoted(text: str) -> str:
    if not text.startswith('"'):
        return text
    if "\\" not in text:
        return text[1:-1]
    units = _ESCAPE.sub(lambda hit: chr(int(hit[1], 16)) if hit[1] else _CONTROLS.get(hit[2], hit[2]), text[1:-1])
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # an emoji is two escapes
