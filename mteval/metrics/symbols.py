"""Many texts as one array of numbers, so that no Python code runs for each character or token."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Integers

Codes: TypeAlias = NDArray[np.uint32]
Flags: TypeAlias = NDArray[np.bool_]

END = ord(" ")  # follows every text; no token is a space
FIRST_WORD = 0x110000  # a token of one character is its code point; longer ones are numbered from here


@dataclass(frozen=True, eq=False)
class Symbols:
    """The characters or tokens of several texts, each text followed by END."""

    numbers: Codes
    lengths: Integers  # of each text, without its END
    words: Sequence[str] = ()  # the tokens numbered FIRST_WORD and up


def encode(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def decode(codes: Codes) -> str:
    return str(codes.astype("<u4", copy=False).data, "utf-32-le", "surrogatepass")


def join(texts: Sequence[str]) -> Symbols:
    """Every character of the texts, white space included."""
    return Symbols(encode(" ".join([*texts, ""])), np.fromiter(map(len, texts), np.int64, len(texts)))


def characters(texts: Sequence[str]) -> Symbols:
    """The characters that are not white space."""
    return join(["".join(text.split()) for text in texts])


def tokens(joined: Symbols, space: Flags, alone: Flags) -> Symbols:
    """Cut joined texts at each `space`, and on both sides of each character that stands `alone`."""
    codes = joined.numbers
    inside = ~(space | alone)
    glued = inside[:-1] & inside[1:]  # to the next character
    ends = np.cumsum(joined.lengths + 1) - 1
    starts = ~space
    starts[1:] &= ~glued
    starts[ends] = True
    positions = np.flatnonzero(starts)
    numbers = codes[positions]

    in_word = np.zeros(len(codes), np.bool_)
    in_word[:-1] = glued
    long = np.flatnonzero(in_word[positions])
    in_word[1:] |= glued
    # Two words are never neighbours, so blanking all else leaves them apart.
    words = decode(np.where(in_word, codes, END)).split()
    vocabulary = {word: number for number, word in enumerate(dict.fromkeys(words), FIRST_WORD)}
    numbers[long] = np.fromiter(map(vocabulary.__getitem__, words), np.uint32, len(words))
    return Symbols(numbers, np.diff(np.flatnonzero(numbers == END), prepend=-1) - 1, list(vocabulary))
