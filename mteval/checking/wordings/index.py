"""Where in a text a phrase could start, so that a search need not try every word."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import Literal

from mteval.checking.wordings.streams import Stream, said_plainly, tokens, with_values
from mteval.languages.words import Word
from mteval.languages.words.word import folded

_CONTRACTED = {"is": "'s", "has": "'s"}


@dataclass(frozen=True)
class Index:
    stream: Stream
    positions: dict[str, list[int]]

    def starts(self, wanted: Stream) -> list[int]:
        names = _names(wanted[0], wanted[1] if wanted[1:] else None)
        names.add(_CONTRACTED.get(wanted[0].spelling, wanted[0].spelling))
        return sorted({position for name in names for position in self.positions.get(name, ())})


@lru_cache(maxsize=256)
def indexed(text: str, language: str | None, view: Literal["written", "plain", "values"]) -> Index:
    stream = with_values(text, language) if view == "values" else tokens(text, language)
    if view == "plain":
        stream = said_plainly(stream)
    positions = defaultdict(list)
    for position, (word, following) in enumerate(zip_longest(stream, stream[1:])):
        for name in _names(word, following):
            positions[name].append(position)
    return Index(stream, positions)


def _names(word: Word, following: Word | None) -> set[str]:
    """The word's own, and its first two letters and sounds, since another text may be cut into words otherwise."""
    text, spelling = word.text, word.spelling
    if following and (len(text) < 2 or len(spelling) < 2):
        text, spelling = text + following.text, spelling + following.spelling
    return {
        word.text,
        word.lemma,
        word.spelling,
        word.key,
        *word.other_keys,
        f" {folded(text[:2])}",
        f" {spelling[:2]}",
    }
