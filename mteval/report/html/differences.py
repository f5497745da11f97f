"""Where a translation's words differ from the reference's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from mteval.checking.checker import Span
from mteval.errors import MtevalError
from mteval.metrics.symbols import FIRST_WORD, Symbols, characters
from mteval.metrics.tokenisers import tokeniser_for

# 13a rewrites `&quot;`, `<skipped>` and a hyphen that ends a line, and such words could not be found in the text again.
_NEVER_REWRITTEN = str.maketrans("&<\n", "^` ")


@dataclass(frozen=True, slots=True)
class Words:
    numbers: list[int]  # the same word has the same number in every text
    spans: list[Span]

    def between(self, first: int, last: int) -> Span:
        """The characters of the words from `first` up to `last`; for no words, the place where they would stand."""
        if first < last:
            return self.spans[first][0], self.spans[last - 1][1]
        place = self.spans[first][0] if first < len(self.spans) else self.spans[-1][1] if self.spans else 0
        return place, place


class Edit(NamedTuple):
    """The translation has the characters from `start` to `end` where the reference has those of its own two."""

    start: int
    end: int
    reference_start: int
    reference_end: int


def find_words(texts: Iterable[str], language: str | None) -> dict[str, Words]:
    """Each text in the words that BLEU counts, or in characters where this machine cannot find its words."""
    distinct = list(dict.fromkeys(texts))
    if not distinct:
        return {}
    plain = [text.translate(_NEVER_REWRITTEN) for text in distinct]
    try:
        symbols = tokeniser_for(language, plain).number(plain)
    except MtevalError:
        symbols = characters(plain)
    numbers = np.split(symbols.numbers, symbols.ends[:-1] + 1)
    return {
        text: _placed(read, own[:-1].tolist(), symbols)
        for text, read, own in zip(distinct, plain, numbers, strict=True)
    }


def _placed(text: str, numbers: list[int], symbols: Symbols) -> Words:
    spans, end = [], 0
    for number in numbers:
        word = chr(number) if number < FIRST_WORD else symbols.words[number - FIRST_WORD]
        start = max(end, text.find(word, end))
        end = start + len(word)
        spans.append((start, end))
    return Words(numbers, spans)


def differences(translation: Words, references: Sequence[Words]) -> tuple[int, list[Edit]]:
    """Which reference is the closest, and the edits against it."""
    distances = [Indel.normalized_distance(translation.numbers, own.numbers) for own in references]
    closest = distances.index(min(distances))
    reference, edits, here, there = references[closest], [], 0, 0
    for same in Indel.opcodes(translation.numbers, reference.numbers).as_matching_blocks():
        if (same.a, same.b) != (here, there):
            edits.append(Edit(*translation.between(here, same.a), *reference.between(there, same.b)))
        here, there = same.a + same.size, same.b + same.size
    return closest, edits
