"""The short phrases that learned patterns are made of."""

from functools import lru_cache
from itertools import pairwise

import regex

from mteval.checking.learned.words import LETTER, Words, is_unspaced, words

_LONGEST, _LONGEST_UNSPACED = 3, 4
_LETTER = regex.compile(LETTER)
_SPECIAL = frozenset(r"\.^$*+?{}[]|()")


@lru_cache(maxsize=2_000)
def terms(text: str) -> frozenset[Words]:
    """Every run of up to three words, or four characters of an unspaced script."""
    tokens = words(text)
    runs = {tokens[start : start + size] for size in range(1, _LONGEST + 1) for start in range(len(tokens) - size + 1)}
    if not text.isascii():
        longest = (tokens[start : start + _LONGEST_UNSPACED] for start in range(len(tokens) - _LONGEST_UNSPACED + 1))
        runs.update(term for term in longest if all(map(is_unspaced, term)))
    return frozenset(runs)


@lru_cache(maxsize=50_000)
def awkwardness(term: Words) -> float:
    """Low for what reads as one word: a spaced word, or two unspaced characters. Marks count against it."""
    unspaced = sum(map(is_unspaced, term))
    marks = sum(not is_unspaced(word) and not _is_word(word) for word in term)
    size = len(term) - unspaced / 2
    return (size - 1 if size >= 1 else 1.25) + 3 * (marks == len(term)) + marks / 2


def is_wording(term: Words) -> bool:
    """False of marks alone."""
    return any(is_unspaced(word) or _is_word(word) for word in term)


def term_pattern(term: Words, among_unspaced: bool) -> str:
    """A pattern that finds the term as whole words, in either case."""
    # \b sees no boundary between a Latin word and the Han or kana beside it.
    before, after = (r"(?<![\p{LC}\d])", r"(?![\p{LC}\d])") if among_unspaced else (r"\b", r"\b")
    pattern = (before if _LETTER.match(term[0]) else "") + _spelt(term) + (after if _is_word(term[-1]) else "")
    return f"(?i){pattern}" if any(word != word.upper() for word in term) else pattern


def _spelt(term: Words) -> str:
    parts = [_escaped(term[0])]
    for previous, word in pairwise(term):
        parts += [_gap(previous, word), _escaped(word)]
    return "".join(parts)


def _gap(previous: str, word: str) -> str:
    if _is_word(previous) and _is_word(word):
        return " " if _LETTER.match(word) else ""  # not before the 't of didn't
    joined = all(is_unspaced(side) and not "가" <= side <= "힣" for side in (previous, word))
    return "" if joined else " ?"


def _escaped(word: str) -> str:
    # İ is the one letter whose lower case is two characters, which would not match it.
    return f"\\{word}" if word in _SPECIAL else word.replace("i̇", "İ")


def _is_word(word: str) -> bool:
    return bool(_LETTER.search(word))
