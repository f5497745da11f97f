"""Handing text to a model as data, and reading a structured answer out of what it writes."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_OPENING = re.compile(r'\{\s*"|\[\s*["\[{]')
_MOST_ATTEMPTS = 200  # a model that loops on an opening bracket must not cost a parse for each


def delimited(blocks: Mapping[str, str]) -> str:
    """Each text, unchanged, between tags that none of the texts holds. The same texts always get the same tags."""
    mark = json.dumps(list(blocks.values()))
    while True:
        mark = hashlib.sha256(mark.encode()).hexdigest()[:8]
        if not any(mark in text for text in blocks.values()):
            return "\n".join(f"<{name}-{mark}>\n{text}\n</{name}-{mark}>" for name, text in blocks.items() if text)


def json_values(text: str) -> Iterator[Any]:
    """The outermost JSON objects and lists in a reply, whatever prose or code fence stands round them."""
    decoder, at = json.JSONDecoder(strict=False), 0
    for _ in range(_MOST_ATTEMPTS):
        if not (opening := _OPENING.search(text, at)):
            return
        try:
            value, at = decoder.raw_decode(text, opening.start())
            # An escape can spell half a character, which no file can hold.
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError):
            at = opening.start() + 1
        else:
            yield value
