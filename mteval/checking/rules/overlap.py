"""What two translations of one text have in common, judged generously: a doubt counts as a match."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

import regex

from mteval.checking.rules.rule import Span
from mteval.checking.rules.syntax.prose import BLANK, prose
from mteval.languages.han import HAN
from mteval.languages.words import Word, words
from mteval.languages.words.word import LETTER_OR_DIGIT

_CLAUSE = regex.compile(r"(?:[^。！？.!?，、,;；:：—\n]|[.,:](?=[0-9A-Za-z]))++")
_SENTENCE = regex.compile(r"(?:[^。！？.!?\n]|\.(?=[^\s\"”’)]))++")
_HASHTAG = regex.compile(r"[#$]\w+")
_SYLLABIC = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Hangul}]")
_MOST_CLAUSES = 12  # in one stretch, which keeps the search linear
_MOST_KEPT = 0.3  # of a lost stretch's words, which the rest of the text may share
_BEST_RATE = 0.85  # at which a translation keeps another's words, however alike the rest of them is


@dataclass(frozen=True)
class Passage:
    """A text, ready to be compared."""

    text: str
    content: tuple[Word, ...]
    size: int  # in letters and digits
    keys: Counter[str]
    letters: str  # as written and in dictionary forms, in lower case
    # A search reads the whole text, so a long one is searched once for each word.
    _searched: dict[tuple[str, str], bool] = field(default_factory=dict, compare=False, repr=False)

    def holds(self, word: Word) -> bool:
        """The word in any form, or enough of it for a derivative or a compound."""
        if word.key in self.keys:
            return True
        if (forms := (word.text, word.lemma)) not in self._searched:
            self._searched[forms] = self._has_part_of(word)
        return self._searched[forms]

    def _has_part_of(self, word: Word) -> bool:
        lemma = word.lemma.casefold()
        if lemma in self.letters or word.text.casefold() in self.letters:
            return True
        if han := HAN.findall(lemma):
            return 2 * sum(character in self.letters for character in han) >= len(han)
        piece = min(3, max(2, len(lemma) - 1)) if _SYLLABIC.match(lemma) else min(5, max(4, len(lemma) - 1))
        starts = range(len(lemma) - piece + 1) if len(lemma) > 5 or piece < 4 else [0]
        return any(lemma[start : start + piece] in self.letters for start in starts)

    def lacking(self, other: "Passage") -> list[Word]:
        """The content words of the other text that this one does not hold."""
        return [word for word in other.content if not self.holds(word)]


@lru_cache(maxsize=4096)
def passage(text: str, language: str | None) -> Passage:
    every = words(text, language)
    lemmas = ("" if language == "zh" else " ").join(word.lemma for word in every)
    return Passage(
        text,
        tuple(word for word in every if word.is_content),
        sum(map(str.isalnum, text)),
        Counter(key for word in every for key in {word.key, *word.other_keys}),
        f"{text}\n{lemmas}".casefold(),
    )


def running_text(text: str) -> str:
    """With blanks in place of addresses, markup and hashtags."""
    return _HASHTAG.sub(lambda tag: BLANK * len(tag[0]), prose(text))


def clauses(text: str) -> list[Span]:
    return [clause.span() for clause in _CLAUSE.finditer(text) if LETTER_OR_DIGIT.search(clause[0])]


def sentences(text: str) -> list[Span]:
    return [sentence.span() for sentence in _SENTENCE.finditer(text) if LETTER_OR_DIGIT.search(sentence[0])]


def around(spans: list[Span], position: int) -> Span:
    """The last of the spans that starts at or before the position."""
    return spans[max(0, bisect(spans, position, key=lambda span: span[0]) - 1)]


@dataclass(frozen=True)
class Stretch:
    span: Span
    words: int
    # How unlikely it is that so few of its words are in the other text, given how many of the rest are: 2 is 1 in 100.
    surprise: float


def lost_stretch(longer: Passage, shorter: Passage) -> Stretch | None:
    """The run of clauses that the shorter text most clearly lacks, among those that its shortness accounts for."""
    return max(_lost_stretches(longer, shorter), key=lambda stretch: stretch.surprise, default=None)


def _lost_stretches(longer: Passage, shorter: Passage) -> Iterator[Stretch]:
    times = Counter(word.key for word in longer.content)
    # A word that stands twice here and once there is half kept in each place.
    shares = (
        min(1.0, max(shorter.keys[word.key], 1) / times[word.key]) if shorter.holds(word) else 0.0
        for word in longer.content
    )
    kept_before = [0.0, *accumulate(shares)]
    starts, spans = [word.start for word in longer.content], clauses(longer.text)
    for number, (start, _) in enumerate(spans):
        first = bisect(starts, start - 1)
        for _, end in spans[number : number + _MOST_CLAUSES]:
            if 0.7 * sum(map(str.isalnum, longer.text[start:end])) > longer.size - shorter.size:
                break
            last = bisect(starts, end - 1)
            count, kept = last - first, kept_before[last] - kept_before[first]
            if 0 < count < len(starts) and kept <= _MOST_KEPT * count:
                rate = min(_BEST_RATE, (kept_before[-1] - kept + 0.5) / (len(starts) - count + 1))
                yield Stretch((start, end), count, _surprise(round(kept), count, rate))


def _surprise(kept: int, count: int, rate: float) -> float:
    """Of the binomial tail. Its largest term stands for it, in logarithms, which hold for a stretch of any length."""
    if kept >= rate * count:
        return 0.0
    ways = math.lgamma(count + 1) - math.lgamma(kept + 1) - math.lgamma(count - kept + 1)
    return -(ways + kept * math.log(rate) + (count - kept) * math.log(1 - rate)) / math.log(10)
