"""What metrics make their statistics from. Each count is made when it is first asked for, and then shared."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mteval.metrics.model import Floats, Integers
from mteval.metrics.ngrams import Ngrams, count_ngrams, sum_by_segment
from mteval.metrics.settings import Settings
from mteval.metrics.symbols import Symbols, characters, decode
from mteval.metrics.tokenisers import chrf_words


class Tokens:
    """The texts as words or as characters. Orders of n-grams count from 0.

    An array is systems × segments, or references × systems × segments where it is against each reference.
    """

    def __init__(self, symbols: Symbols, references: int, segments: int) -> None:
        self.symbols, self._references = symbols, references
        self._lengths = symbols.lengths.reshape(-1, segments)
        self.reference_length, self.output_length = self._lengths[:references, None], self._lengths[references:]
        self._uncounted = count_ngrams(symbols.numbers, self._lengths, references)
        self._counted: list[Ngrams] = []

    def ngrams(self, order: int) -> Ngrams:
        while len(self._counted) <= order:
            self._counted.append(next(self._uncounted))
        return self._counted[order]

    def output_ngrams(self, order: int) -> Integers:
        return np.maximum(self.output_length - order, 0)

    def reference_ngrams(self, order: int) -> Integers:
        return np.maximum(self.reference_length - order, 0)

    def clipped(self, order: int) -> NDArray[np.int32]:
        """Systems × n-grams: how often an output has each, up to the most in any one reference."""
        counts = self.ngrams(order).counts
        clipped: NDArray[np.int32] = np.minimum(counts[self._references :], counts[: self._references].max(axis=0))
        return clipped

    def matches(self, order: int) -> Integers:
        """With all references together."""
        return sum_by_segment(self.clipped(order), self.ngrams(order).bounds)

    def shared(self, order: int) -> Integers:
        """With each reference."""
        ngrams = self.ngrams(order)
        references, outputs = ngrams.counts[: self._references], ngrams.counts[self._references :]
        return np.array([sum_by_segment(np.minimum(outputs, counts), ngrams.bounds) for counts in references])

    def edits(self) -> Integers:
        """The Levenshtein distance from each reference."""
        from rapidfuzz.distance.Levenshtein import distance

        # rapidfuzz is fastest on strings of low code points, which tokens numbered within their segment make.
        joined = decode(self.ngrams(0).symbols)
        ends = np.cumsum(self._lengths.ravel() + 1).tolist()
        texts = [joined[start : end - 1] for start, end in pairwise([0, *ends])]
        systems, segments = self.output_length.shape
        outputs = texts[self._references * segments :]
        references = (texts[n * segments : (n + 1) * segments] * systems for n in range(self._references))
        return np.array([list(map(distance, column, outputs)) for column in references]).reshape(-1, systems, segments)


class Texts:
    """Some segments' references and outputs. A text that several systems gave a segment is measured once."""

    def __init__(
        self, references: Sequence[Sequence[str]], outputs: Sequence[Sequence[str]], settings: Settings
    ) -> None:
        self.references, self.outputs, self.settings = references, outputs, settings
        columns = list(zip_longest(*references, fillvalue=""))
        self.present = np.arange(len(columns))[:, None] < np.array([len(texts) for texts in references])
        self.first_alike = np.array([list(map(texts.index, texts)) for texts in zip(*outputs, strict=True)]).T
        self.measured = self.first_alike == np.arange(len(outputs))[:, None]
        self._texts = [text for column in columns for text in column]
        for texts, measured in zip(outputs, self.measured.tolist(), strict=True):
            self._texts += [text if first else "" for text, first in zip(texts, measured, strict=True)]

    @cached_property
    def words(self) -> Tokens:
        return Tokens(self.settings.tokeniser.number(self._cased(self.settings.lowercase)), *self.present.shape)

    @cached_property
    def characters(self) -> Tokens:
        return Tokens(characters(self._cased(self.settings.chrf_lowercase)), *self.present.shape)

    @cached_property
    def chrf_words(self) -> Tokens:
        return Tokens(chrf_words(self._cased(self.settings.chrf_lowercase)), *self.present.shape)

    def _cased(self, lowercase: bool) -> list[str]:
        return list(map(str.lower, self._texts)) if lowercase else self._texts

    def best(self, candidates: Floats, costs: NDArray[Any]) -> Floats:
        """Of the statistics against each reference, those of least cost; the first, on a tie."""
        if len(self.present) == 1:
            return candidates.reshape(candidates.shape[1:])
        chosen = np.where(self.present[:, None], costs, np.inf).argmin(axis=0)
        best: Floats = np.take_along_axis(candidates, chosen[None, ..., None], axis=0)[0]
        return best


def stack(*columns: NDArray[Any]) -> Floats:
    """Arrays of one statistic each, as one with the statistics last."""
    return np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float64)
