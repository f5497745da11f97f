"""Which of the reference's words and phrases each system has: by the words' frequency, and against another system."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from mteval.analysis.segments import OpenSegments
from mteval.checking.checker import Span
from mteval.metrics.tokenisers import word_finder

Ngram: TypeAlias = tuple[str, ...]

MOST_SEGMENTS = 5_000  # of more, so many are taken at even steps
_BANDS = {1: "1", 2: "2–4", 5: "5–9", 10: "10–99", 100: "≥100"}  # by the least frequency of each
_ORDERS = 4
_MISSED_WORDS = 5
_PHRASES = 8
_LEAST_LEAD = 2


@dataclass(frozen=True)
class Example:
    segment: int  # among the open ones
    reference: Span
    translation: Span | None  # None where the translation lacks the words


@dataclass(frozen=True)
class WordAccuracy:
    system: str
    frequency: str  # in the references
    words: int  # of the references
    recall: float
    precision: float | None
    f1: float
    missed: tuple[str, ...]  # those that it lacks most often
    example: Example | None  # of the first of them


@dataclass(frozen=True)
class Phrase:
    text: str
    system: str
    other: str
    occurrences: int  # in the references
    matches: int  # of those, how many the system has
    other_matches: int
    example: Example


class Vocabulary:
    """The first reference counts. A word matches up to as often as that segment's reference has it."""

    def __init__(self, segments: OpenSegments) -> None:
        referenced = [n for n, item in enumerate(segments.items) if item.references]
        self.referenced = len(referenced)
        count = min(len(referenced), MOST_SEGMENTS)
        self._segments, self._used = segments, [referenced[n * len(referenced) // count] for n in range(count)]
        self._references = [segments.items[n].references[0] for n in self._used]
        self._tokeniser = word_finder(segments.language, self._references)
        self._expected = self._tokeniser.tokenise_all(self._references)
        self._given: dict[str, list[list[str]]] = {}
        self._matched: dict[str, Counter[Ngram]] = {}

    def word_accuracy(self, system: str) -> Iterator[WordAccuracy]:
        frequencies, missed = self._frequencies, Counter[str]()
        for expected, given in zip(self._expected, self._words(system), strict=True):
            missed.update(Counter(expected) - Counter(given))
        produced, starts = Counter(chain(*self._words(system))), list(_BANDS)
        bands: dict[int, list[str]] = {start: [] for start in starts}
        for word, frequency in frequencies.items():
            bands[starts[bisect_right(starts, frequency) - 1]].append(word)
        for start, words in bands.items():
            if not words:
                continue
            wanted, made = sum(map(frequencies.__getitem__, words)), sum(map(produced.__getitem__, words))
            matches = wanted - sum(map(missed.__getitem__, words))
            # Of words that are missed equally often, a longer one says more than a mark or a particle.
            worst = sorted(filter(missed.__getitem__, words), key=lambda word: (-missed[word], -len(word)))
            figures = matches / wanted, matches / made if made else None, 2 * matches / (wanted + made)
            example = self._example((worst[0],), None, system) if worst else None
            yield WordAccuracy(system, _BANDS[start], wanted, *figures, tuple(worst[:_MISSED_WORDS]), example)

    def phrases(self, system: str, other: str) -> list[Phrase]:
        """Those that `system` matches far more often than `other`, the clearest first."""
        ours, theirs = self._matches(system), self._matches(other)
        leading = [
            ngram for ngram, count in ours.items() if count >= max(2 * theirs[ngram], theirs[ngram] + _LEAST_LEAD)
        ]
        # The lead in standard deviations, so that 12 to 3 comes before 3 to 0.
        leading.sort(key=lambda n: ((theirs[n] - ours[n]) / math.sqrt(ours[n] + theirs[n]), -len(n)))
        phrases = []
        for ngram in islice(_unrelated(leading), _PHRASES):
            example = self._example(ngram, system, other)
            text = self._segments.items[example.segment].references[0][slice(*example.reference)]
            occurrences = sum(counts[ngram] for counts in self._reference_ngrams)
            phrases.append(Phrase(text, system, other, occurrences, ours[ngram], theirs[ngram], example))
        return phrases

    @cached_property
    def _frequencies(self) -> Counter[str]:
        return Counter(chain(*self._expected))

    @cached_property
    def _reference_ngrams(self) -> list[Counter[Ngram]]:
        """Each segment's, of those that occur often enough in all to give a system a lead."""
        counts = Counter(chain.from_iterable(map(_ngrams, self._expected)))
        repeated = {ngram for ngram, count in counts.items() if count >= _LEAST_LEAD}
        return [Counter(filter(repeated.__contains__, _ngrams(words))) for words in self._expected]

    def _words(self, system: str) -> list[list[str]]:
        if system not in self._given:
            self._given[system] = self._tokeniser.tokenise_all(
                [self._segments.translations[system][n] for n in self._used]
            )
        return self._given[system]

    def _matches(self, system: str) -> Counter[Ngram]:
        if system not in self._matched:
            matched = self._matched[system] = Counter()
            for expected, words in zip(self._reference_ngrams, self._words(system), strict=True):
                matched.update(Counter(filter(expected.__contains__, _ngrams(words))) & expected)
        return self._matched[system]

    def _example(self, ngram: Ngram, has: str | None, lacks: str) -> Example:
        """The shortest reference in which one system has the words and the other lacks them."""

        def shortfall(row: int, system: str | None) -> int:
            return max(0, wanted[row] - len(_starts(ngram, self._words(system)[row]))) if system else 0

        holders = (row for row, words in enumerate(self._expected) if all(map(words.__contains__, ngram)))
        wanted = {row: len(_starts(ngram, self._expected[row])) for row in holders}
        rows = [row for row, count in wanted.items() if count and shortfall(row, lacks) > shortfall(row, has)]
        row = min(rows, key=lambda row: (bool(_starts(ngram, self._words(lacks)[row])), len(self._expected[row])))
        segment = self._used[row]
        translation = _span(ngram, self._words(has)[row], self._segments.translations[has][segment]) if has else None
        return Example(segment, _span(ngram, self._expected[row], self._references[row]), translation)


def _ngrams(words: Sequence[str]) -> Iterator[Ngram]:
    shifted = [words[start:] for start in range(_ORDERS)]
    return chain.from_iterable(zip(*shifted[:order], strict=False) for order in range(1, _ORDERS + 1))


def _starts(ngram: Ngram, words: Sequence[str]) -> list[int]:
    return [n for n, word in enumerate(words) if word == ngram[0] and tuple(words[n : n + len(ngram)]) == ngram]


def _unrelated(ngrams: Sequence[Ngram]) -> Iterator[Ngram]:
    """A phrase that shares a word with an earlier one mostly tells the same story."""
    seen: set[str] = set()
    for ngram in ngrams:
        if seen.isdisjoint(ngram):
            seen.update(ngram)
            yield ngram


def _span(ngram: Ngram, words: Sequence[str], text: str) -> Span:
    first, spans, end = _starts(ngram, words)[0], [], 0
    for word in words[: first + len(ngram)]:
        start = max(end, text.find(word, end))  # 13a rewrites a few things, such as &quot;
        end = start + len(word)
        spans.append((start, end))
    return spans[first][0], end
