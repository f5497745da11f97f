"""Texts and patterns as words, so that they can be compared without knowing their language."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import TypeAlias

import regex
from rapidfuzz.distance import Indel

from mteval import languages
from mteval.checking.lexer import Token
from mteval.checking.spelling_out import Branch, Expansion
from mteval.checking.wordings.syntax import is_word_pattern, parse

Words: TypeAlias = tuple[str, ...]

# Korean puts spaces between words, but joins its particles and endings on.
UNSPACED = languages.UNSPACED + r"\p{Hangul}"
LETTER = rf"[^\W{UNSPACED}]"
WORD = regex.compile(rf"{LETTER}+|(?<={LETTER})['’]{LETTER}+|\S")
_UNSPACED = regex.compile(f"[{UNSPACED}]")

_MOST_WORDINGS = 96


@lru_cache(maxsize=20_000)
def words(text: str) -> Words:
    """Words and marks in lower case. In an unspaced script each character is a word."""
    return tuple(word.lower() for word in WORD.findall(text))


@lru_cache(maxsize=20_000)
def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED.match(word))


def phrase(parts: Words) -> str:
    """Words put back together for a person to read."""
    if len(parts) == 1:
        return parts[0]
    text = previous = ""
    for word in parts:
        spaced = previous and word[0].isalnum() and previous != "-" and not is_unspaced(word)
        text += f" {word}" if spaced and not is_unspaced(previous) else word
        previous = word
    return text


def differences(old: Words, new: Words) -> Iterator[tuple[slice, slice]]:
    """Where two texts differ: each stretch of the old one, and what stands in its place in the new."""
    done_old = done_new = 0
    for same in Indel.opcodes(old, new).as_matching_blocks():
        if same.a > done_old or same.b > done_new:
            yield slice(done_old, same.a), slice(done_new, same.b)
        done_old, done_new = same.a + same.size, same.b + same.size


@lru_cache(maxsize=10_000)
def wordings(pattern: str) -> tuple[str, ...]:
    """Phrases that a pattern spells out: `(is|was) late` gives two. They are for comparing with, and need not match."""
    if is_word_pattern(pattern):
        choices = (product(*(slot.forms for slot in slots)) for slots in parse(pattern).wordings)
        return tuple(
            " ".join(form.text for form in forms) for each in choices for forms in islice(each, _MOST_WORDINGS)
        )
    # Stored scorers were fitted to these very texts.
    return tuple(dict.fromkeys(filter(None, Expansion(_first_character, _optional, _spread).texts(pattern))))


def _first_character(token: Token) -> list[str]:
    return [" " if token.kind == "any" or token.text[1] in "\\^" else token.text[1]]


def _optional(texts: list[str], repeat: Token) -> list[str]:
    return texts if repeat.least or texts == [" "] else [*texts, ""]


def _spread(branches: list[Branch]) -> list[str]:
    return _thinned([text for branch in branches for text in _joined(branch)])


def _joined(parts: Branch) -> list[str]:
    texts, run = [""], ""
    for options in parts:
        if len(options) == 1:
            run += options[0]
        else:
            texts, run = _thinned([start + run + end for start, end in product(texts, options)]), ""
    return [text + run for text in texts]


def _thinned(texts: list[str]) -> list[str]:
    if len(texts) <= _MOST_WORDINGS:
        return texts
    # A stride that is prime, so that it does not keep landing on the same alternative of the last group.
    return [texts[step * 7919 % len(texts)] for step in range(_MOST_WORDINGS)]
