"""Where a translation's words differ from the reference's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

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
        text: _placed(read, row[:-1].tolist(), symbols)
        for text, read, row in zip(distinct, plain, numbers, strict=True)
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
    import jiwer

    # It is given the words' numbers, since it would split a text at spaces alone, and one reference at a time.
    given, *expected = (" ".join(map(str, words.numbers)) for words in (translation, *references))
    split = jiwer.ReduceToListOfListOfWords()
    outputs = [jiwer.process_words(reference, given, split, split) for reference in expected]
    closest = min(range(len(outputs)), key=lambda n: outputs[n].mer)
    edits = []
    for same, chunks in groupby(outputs[closest].alignments[0], lambda chunk: chunk.type == "equal"):
        if not same:
            first, *rest = chunks
            last = rest[-1] if rest else first
            here = translation.between(first.hyp_start_idx, last.hyp_end_idx)
            edits.append(Edit(*here, *references[closest].between(first.ref_start_idx, last.ref_end_idx)))
    return closest, edits
