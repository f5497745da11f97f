"""Java's .properties."""

from collections.abc import Iterator
from pathlib import Path

import javaproperties

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry, limit_in, monolingual, state_of
from mteval.languages import Pair


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    continued = 0
    for number, line in enumerate(text.splitlines(), 1):
        continued = continued + 1 if line.endswith("\\") else 0
        if continued > limits.CONTINUED_LINES:
            raise MtevalError(
                f"{path}, line {number}: a value goes on for over {limits.CONTINUED_LINES:,} lines. Split it."
            )
    return [monolingual(path, _entries(path, text))]


def _entries(path: Path, text: str) -> Iterator[Entry]:
    line = 1
    comments: list[str] = []
    try:
        for element in javaproperties.parse(text):
            if isinstance(element, javaproperties.KeyValue):
                note, key, value = "\n".join(comments), element.key, element.value
                (key + value).encode()  # half of a surrogate pair could never be written again
                yield Entry(key, "", value, state_of(value), line, note=note, max_length=limit_in(note))
            if isinstance(element, javaproperties.Comment):
                comments.append(element.value.strip())
            else:
                comments.clear()
            line += element.source.count("\n")
    except (javaproperties.InvalidUEscapeError, UnicodeEncodeError) as error:
        raise MtevalError(
            f"{path}, line {line}: has a broken \\u escape. Mend it, or write the backslash twice."
        ) from error
