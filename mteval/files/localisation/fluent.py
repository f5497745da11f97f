"""Fluent's .ftl. A message keeps its selectors, and each attribute is an entry of its own."""

import re
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_placeable

from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry, limit_in, monolingual, state_of
from mteval.languages import Pair

# Keys to press and sizes of windows, which each language sets for itself.
_SETTING = re.compile(r"(?i)(?:access-?)?key(?:code)?|.*accesskey|style")
_WRAP = re.compile(r"(?<!\n)\n(?!\n)")  # long messages are wrapped in the file, each language's in its own place


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    try:
        return [monolingual(path, _entries(path, text))]
    except RecursionError as error:
        raise MtevalError(f"{path}: has braces nested too deeply to read. Flatten them.") from error


def _entries(path: Path, text: str) -> Iterator[Entry]:
    breaks = [match.end() for match in re.finditer("\n", text)]

    def line(node: ast.SyntaxNode) -> int:
        return 1 + bisect(breaks, node.span.start if node.span else 0)

    for node in parse(text).body:
        if isinstance(node, ast.Junk):
            problem = node.annotations[0].message
            raise MtevalError(f"{path}, line {line(node)}: is not valid Fluent ({problem}). Mend that message.")
        if isinstance(node, ast.Term):  # its attributes are for the language's own grammar
            parts = [(f"-{node.id.name}", node.id, node.value)]
        elif isinstance(node, ast.Message):
            parts = [(node.id.name, node.id, node.value)] if node.value else []
            shown = (part for part in node.attributes if not _SETTING.fullmatch(part.id.name))
            parts += [(f"{node.id.name}.{part.id.name}", part.id, part.value) for part in shown]
        else:
            continue
        note = (node.comment and node.comment.content) or ""
        for key, name, pattern in parts:
            value = "".join(map(_written, pattern.elements))
            yield Entry(key, "", value, state_of(value), line(name), note=note, max_length=limit_in(note))


def _written(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.Placeable):
        return serialize_placeable(element)
    return _WRAP.sub(" ", element.value)
