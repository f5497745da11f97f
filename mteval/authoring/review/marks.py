"""Text cut into pieces, some of them marked. A browser counts characters differently, so it is sent no offsets."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import TypeAlias

import regex
from rapidfuzz.distance import Indel

from mteval.checking.checker import Span
from mteval.languages import UNSPACED

Pieces: TypeAlias = tuple[tuple[str, bool], ...]

# A word where words are spaced, and otherwise a character.
_TOKEN = regex.compile(rf"(?:(?![{UNSPACED}])\w)+|\X")


def marked(text: str, spans: Iterable[Span]) -> Pieces:
    inside = {position for start, end in spans for position in range(start, end)}
    runs = groupby(enumerate(text), lambda at: at[0] in inside)
    return tuple(("".join(character for _, character in run), mark) for mark, run in runs)


def differences(text: str, other: str) -> Pieces:
    """`text`, with the words marked that `other` does not have in their place."""
    tokens = _TOKEN.findall(text)
    starts = [0, *accumulate(map(len, tokens))]
    steps = Indel.opcodes(tokens, _TOKEN.findall(other))
    return marked(text, ((starts[step.src_start], starts[step.src_end]) for step in steps if step.tag != "equal"))
