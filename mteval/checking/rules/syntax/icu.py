"""ICU messages that choose between wordings: plural, selectordinal and select."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from mteval.checking.rules.rule import Span
from mteval.checking.rules.syntax.placeholders import ARGUMENT_TYPES

CHOICE = re.compile(r"\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,")
_MARK = re.compile(r"[{}#]")
_SIMPLE = re.compile(rf"\{{\s*([\w.]+)\s*(?:,\s*(?:{ARGUMENT_TYPES})\s*(?:,[^{{}}]*)?)?\}}|\{{\{{\s*([\w.]+)\s*\}}\}}")
_HEAD = re.compile(r"\{\s*(\w+)\s*,\s*(plural|select|selectordinal)\s*,\s*(?:offset\s*:\s*(\d{1,9}))?")
_SELECTOR = re.compile(r"\s*(=?[\w.-]+)\s*\{")
_END = re.compile(r"\s*\}")
_DEEPEST = 20


@dataclass(frozen=True)
class Branch:
    selector_span: Span
    span: Span  # of its wording
    arguments: tuple["Argument", ...]


@dataclass(frozen=True)
class Argument:
    """`#` is an argument with the name of its plural."""

    name: str
    span: Span
    choice: str = ""  # plural, selectordinal or select
    offset: int = 0
    branches: Mapping[str, Branch] = field(default_factory=dict)


class IcuError(ValueError):
    def __init__(self, position: int) -> None:
        self.position = position


@lru_cache(maxsize=64)
def parse(text: str) -> tuple[Argument, ...]:
    """Raises IcuError where a program would."""
    arguments, end = _wording(text, 0, "", 0)
    if end < len(text):
        raise IcuError(end)
    return arguments


def choosing(text: str) -> tuple[Argument, ...]:
    """The arguments of a sound message that has a choice in it; nothing for any other text."""
    try:
        return parse(text) if "{" in text and CHOICE.search(text) else ()
    except IcuError:
        return ()


def every_argument(arguments: tuple[Argument, ...]) -> Iterator[Argument]:
    for argument in arguments:
        yield argument
        for branch in argument.branches.values():
            yield from every_argument(branch.arguments)


def syntax_spans(arguments: tuple[Argument, ...]) -> Iterator[Span]:
    """All but the wordings."""
    for argument in every_argument(arguments):
        start, end = argument.span
        for branch in argument.branches.values():
            yield start, branch.span[0]
            start = branch.span[1]
        yield start, end


def _wording(text: str, position: int, plural: str, depth: int) -> tuple[tuple[Argument, ...], int]:
    """The arguments up to a closing brace or the end, and where that is."""
    arguments: list[Argument] = []
    while mark := _MARK.search(text, position):
        start, position = mark.span()
        if mark[0] == "}":
            return tuple(arguments), start
        if mark[0] == "#":
            if plural:
                arguments.append(Argument(plural, mark.span()))
        elif text[start - 1 : start + 2] == "'{'":  # a quoted brace
            position = text.find("'}'", start) + 3 if "'}'" in text[start:] else position
        else:
            arguments.append(_argument(text, start, plural, depth))
            position = arguments[-1].span[1]
    return tuple(arguments), len(text)


def _argument(text: str, start: int, plural: str, depth: int) -> Argument:
    if simple := _SIMPLE.match(text, start):
        return Argument(simple[1] or simple[2], simple.span())
    head = _HEAD.match(text, start)
    if not head or depth > _DEEPEST:
        raise IcuError(start)
    name, choice, offset = head.groups()
    branches, position = {}, head.end()
    while selector := _SELECTOR.match(text, position):
        arguments, end = _wording(text, selector.end(), plural if choice == "select" else name, depth + 1)
        if end == len(text) or selector[1] in branches:
            raise IcuError(selector.start(1))
        branches[selector[1]] = Branch(selector.span(1), (selector.end(), end), arguments)
        position = end + 1
    if not branches or not (close := _END.match(text, position)):
        raise IcuError(position if position < len(text) else start)
    return Argument(name, (start, close.end()), choice, int(offset or 0), branches)
