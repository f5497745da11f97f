"""Where a text has the same words several times in a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, starmap
from operator import eq

import regex

from mteval.checking.rules.rule import Span
from mteval.languages import UNSPACED

# A word, or one character of an unspaced script.
TOKEN = regex.compile(rf"[^\W{UNSPACED}]+(?:['’-][^\W{UNSPACED}]+)*|[{UNSPACED}]")
IS_UNSPACED = regex.compile(f"[{UNSPACED}]")
_LONGEST_UNIT = 400  # tokens


@dataclass(frozen=True, slots=True)
class Repeat:
    unit: tuple[str, ...]
    times: int
    first: Span
    rest: Span

    @property
    def words(self) -> float:
        """Two characters of an unspaced script say about as much as a word."""
        return sum(0.5 if IS_UNSPACED.match(token) else 1 for token in self.unit)


@lru_cache(maxsize=64)
def repeats(text: str) -> tuple[Repeat, ...]:
    """Case and punctuation do not count."""
    lower = text.replace("İ", "I").lower()  # İ alone is longer in lower case
    tokens = TOKEN.findall(lower)
    pairs = set(pairwise(tokens))
    if len(pairs) >= len(tokens) - 1 and not any(starmap(eq, pairs)):  # any repeat has a word twice, or a pair
        return ()
    if not (stretches := list(_stretches(tokens))):
        return ()
    spans = [match.span() for match in TOKEN.finditer(lower)]
    return tuple(
        Repeat(
            tuple(tokens[start : start + size]),
            times,
            (spans[start][0], spans[start + size - 1][1]),
            (spans[start + size][0], spans[start + size * times - 1][1]),
        )
        for start, size, times in stretches
    )


def period(text: str) -> tuple[str, int]:
    """The shortest text that this one repeats, spaces aside, and how many times."""
    squeezed = "".join(text.split())
    size = (squeezed * 2).find(squeezed, 1)
    return (squeezed[:size], len(squeezed) // size) if size > 0 else (squeezed, 1)


def _stretches(tokens: list[str]) -> Iterator[tuple[int, int, int]]:
    """The start of each, the size of its unit, and how many times that comes."""
    last: dict[object, int] = {}
    floor = 0
    for position, pair in enumerate(zip(tokens, [*tokens[1:], ""], strict=True)):
        if position < floor:
            continue
        # Where this token last stood gives the likeliest size of the unit, and where this pair did the next.
        for key in (pair[0], pair):
            size = position - last.get(key, position)
            last[key] = position
            if 0 < size <= _LONGEST_UNIT:
                start, end = _extent(tokens, position, size, floor)
                if (times := (end - start) // size) > 1:
                    yield start, size, times
                    floor = start + size * times
                    last.clear()
                    break


def _extent(tokens: list[str], position: int, size: int, floor: int) -> Span:
    """The stretch round a position in which each token is the same as the one `size` before it."""
    start = end = position
    while end < len(tokens) and tokens[end] == tokens[end - size]:
        end += 1
    while start - size > floor and tokens[start - 1] == tokens[start - 1 - size]:
        start -= 1
    return start - size, end
