"""What a word is, and when two are the same."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

import regex

from mteval.languages.han import HAN

# `content` is a word that carries meaning and whose class the library does not give.
PartOfSpeech: TypeAlias = Literal["name", "number", "noun", "verb", "adjective", "content", "function"]

LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    text: str
    lemma: str  # the dictionary form
    key: str  # shared by a word's inflections and spellings; in Japanese it is the reading, so homophones share it too
    pos: PartOfSpeech
    other_keys: tuple[str, ...] = ()  # of the other words that it may be a form of: "left" is also "leave"
    tag: str = ""  # the library's own label
    spelling: str = ""  # as `key`, but of this inflection alone
    inflected: bool = False  # it cannot be a dictionary form

    @property
    def is_content(self) -> bool:
        return self.pos != "function"

    def at(self, start: int) -> "Word":
        """The same word, `start` characters further on."""
        return Word(
            self.start + start, self.end + start, self.text, self.lemma, self.key, self.pos, self.other_keys, self.tag,
            self.spelling, self.inflected,
        )  # fmt: skip

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.other_keys


def same_word(wanted: Word, word: Word) -> bool:
    """Whether `word` may be `wanted`, in any form or spelling: 子ども is 子供, but 箸 is not 橋."""
    if wanted.lemma == word.lemma or wanted.text == word.text:
        return True
    return wanted.key in word.keys and may_be_one_spelling(wanted.lemma, word.lemma)


def may_be_one_spelling(one: str, other: str) -> bool:
    """Of two texts with one key. In Japanese, one may only write in kana what the other writes in kanji."""
    fewer, more = sorted((set(HAN.findall(text)) for text in (one, other)), key=len)
    return fewer <= more


@lru_cache(maxsize=50_000)
def folded(text: str) -> str:
    """Without differences of case, width or apostrophe."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
