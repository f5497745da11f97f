"""Many texts as one array of numbers, so that no Python code runs for each character or token."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Integers

Codes: TypeAlias = NDArray[np.uint32]
Flags: TypeAlias = NDArray[np.bool_]

END = ord(" ")  # follows every text; no token is a space
FIRST_WORD = 0x110000  # a token of one character is its code point; longer ones are numbered from here
# Where str.split cuts.
SPACES = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
    "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
)
_IS_SPACE = np.bincount(list(map(ord, SPACES)), minlength=ord(max(SPACES)) + 2) > 0


@dataclass(frozen=True, eq=False)
class Symbols:
    """The characters or tokens of several texts, each text followed by END."""

    numbers: Codes
    lengths: Integers  # of each text, without its END
    words: Sequence[str] = ()  # the tokens numbered FIRST_WORD and up

    @property
    def ends(self) -> Integers:
        return np.cumsum(self.lengths + 1) - 1


class Vocabulary(defaultdict[str, int]):
    """Numbers words from FIRST_WORD, in the order that they come."""

    def __init__(self) -> None:
        super().__init__(count(FIRST_WORD).__next__)

    def number(self, words: Sequence[str]) -> Codes:
        return np.fromiter(map(self.__getitem__, words), np.uint32, len(words))


def encode(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def decode(codes: NDArray[Any]) -> str:
    return str(codes.astype("<u4", copy=False).data, "utf-32-le", "surrogatepass")


def join(texts: Sequence[str]) -> Symbols:
    """Every character of the texts, white space included."""
    return Symbols(encode(" ".join([*texts, ""])), np.fromiter(map(len, texts), np.int64, len(texts)))


def characters(texts: Sequence[str]) -> Symbols:
    """The characters that are not white space."""
    joined = join(texts)
    kept = ~is_space(joined.numbers)
    kept[joined.ends] = True
    numbers = joined.numbers.compress(kept)
    return Symbols(numbers, _lengths(numbers))


def is_space(codes: Codes) -> Flags:
    return _IS_SPACE.take(codes, mode="clip")


def tokens(joined: Symbols, space: Flags, alone: Flags) -> Symbols:
    """Cut joined texts at each `space`, and on both sides of each character that stands `alone`."""
    codes = joined.numbers
    inside = ~(space | alone)
    glued = inside[:-1] & inside[1:]  # to the next character
    starts = ~space
    starts[1:] &= ~glued
    starts[joined.ends] = True
    positions = np.flatnonzero(starts)
    numbers = codes[positions]

    in_word = np.zeros(len(codes), np.bool_)
    in_word[:-1] = glued
    long = np.flatnonzero(in_word[positions])
    in_word[1:] |= glued
    # Two words are never neighbours, so blanking all else leaves them apart.
    words = decode(np.where(in_word, codes, END)).split()
    vocabulary = Vocabulary()
    numbers[long] = vocabulary.number(words)
    return Symbols(numbers, _lengths(numbers), list(vocabulary))


def _lengths(numbers: Codes) -> Integers:
    return np.diff(np.flatnonzero(numbers == END), prepend=-1) - 1
