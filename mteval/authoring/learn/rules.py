"""Phrases that one side of a checkpoint's known texts share, and the other side never has."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from mteval.authoring.learn.terms import awkwardness, terms
from mteval.checking.learned.words import Words

_LEAST_SUPPORT = 2
_MOST_RULES = 8  # for each verdict of a checkpoint


@dataclass(frozen=True, slots=True)
class Candidate:
    passes: bool
    term: Words
    support: int
    own_side: int  # known texts with its verdict
    other_side: int  # known texts with the other verdict; a match pattern counts as one that passed


def candidates(verdicts: Mapping[str, bool], spelt: tuple[str, ...]) -> list[Candidate]:
    """A few phrases that between them cover each side. `spelt` holds the match patterns' wordings."""
    passed = [text for text, verdict in verdicts.items() if verdict]
    failed = [text for text, verdict in verdicts.items() if not verdict]
    drawn = []
    # With nothing on the other side, every word of the sentence would pass for a rule.
    if failed and len(passed) >= _LEAST_SUPPORT:
        drawn += _cover(True, passed, frozenset().union(*map(terms, failed)), len(failed))
    if len(failed) >= _LEAST_SUPPORT and (passed or _spells_sentences(spelt, failed)):
        drawn += _cover(False, failed, _all_terms(spelt).union(*map(terms, passed)), len(passed) + bool(spelt))
    return drawn


def _spells_sentences(spelt: tuple[str, ...], texts: list[str]) -> bool:
    """Whether a pattern is long enough to stand in for a whole good translation, and not just for a phrase of one."""
    return max(map(len, spelt), default=0) >= 0.8 * sum(map(len, texts)) / len(texts)


def _cover(passes: bool, texts: list[str], barred: frozenset[Words], other_side: int) -> list[Candidate]:
    holders: dict[Words, int] = {}  # a bit for each text
    for position, text in enumerate(texts):
        for term in terms(text) - barred:
            holders[term] = holders.get(term, 0) | 1 << position
    shared = sorted((term for term, bits in holders.items() if bits.bit_count() >= _LEAST_SUPPORT), key=_preference)
    drawn: list[Candidate] = []
    covered = 0
    while shared and len(drawn) < _MOST_RULES:
        best = max(shared, key=lambda term: (holders[term] & ~covered).bit_count())
        if (holders[best] & ~covered).bit_count() < _LEAST_SUPPORT:
            break
        covered |= holders[best]
        drawn.append(Candidate(passes, best, holders[best].bit_count(), len(texts), other_side))
    return drawn


def _preference(term: Words) -> tuple[float, int, Words]:
    return awkwardness(term), -sum(map(len, term)), term


@lru_cache(maxsize=100)
def _all_terms(texts: tuple[str, ...]) -> frozenset[Words]:
    return frozenset().union(*map(terms, texts))
