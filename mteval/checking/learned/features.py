"""What the scorer knows of a translation: how it compares with the texts whose verdict is known."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from typing import TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import Indel

from mteval.checking.checker import Checker
from mteval.checking.learned.words import Words, differences, phrase, wordings, words
from mteval.testset.model import Checkpoint, Item, graded_form

Grams: TypeAlias = tuple[frozenset[object], ...]  # words, pairs and triples
CuesByKind: TypeAlias = Mapping[str, tuple[str, ...]]

_ORDERS = ("words", "pairs", "triples")
_LONGEST_CHANGE = 4
# Cues that mean the same in every grammar item, and cues whose meaning depends on it.
CUES_EVERYWHERE = ("changes", "edits", "words")
CUES_BY_GRAMMAR_ITEM = ("edits", "words", "pairs")

# Each feature, and the sign its weight must have (0 for either). The signs keep a scorer that was fitted to few
# verdicts sensible, and stop it from reading a held-out verdict off the gap that holding it out has left.
COMPARED: Mapping[str, int] = {
    "passed texts": 1,
    "failed texts": -1,
    "nothing to resemble": 0,
    "nothing failed": 0,
    "has a match pattern": 0,
    "like a good text": 1,
    "like a failed text": -1,
    "more like good than failed": 1,
    "neighbours passed": 1,
    "words of the match pattern": 1,
    "nearer the match pattern than the failed": 1,
    "length": 0,
    "longer": 0,
    "shorter": 0,
    "changes": 0,
    "copied from the source": -1,
    **{
        f"{order} {what}": sign
        for order in _ORDERS
        for what, sign in (("only in good", 1), ("only in failed", -1), ("in no good", -1), ("new", 0), ("lacking", -1))
    },
}
SIGNS: Mapping[str, int] = {
    "grammar item's pass rate": 1,
    **COMPARED,
    **{f"{total} {kind}": 1 for kind in CUES_EVERYWHERE for total in ("worst", "best", "all")},
    **{f"{total} {kind} in grammar item": 1 for kind in CUES_BY_GRAMMAR_ITEM for total in ("worst", "best", "all")},
}


@dataclass(frozen=True, slots=True)
class Neighbour:
    text: str
    likeness: float  # from 0 to 1


@dataclass(frozen=True, slots=True)
class Comparison:
    features: Mapping[str, float]
    good: Neighbour | None  # the closest of the passed texts and the match patterns' wordings
    failed: Neighbour | None

    @property
    def likeness(self) -> float | None:
        """To the closest known text, if there is one."""
        return max((near.likeness for near in (self.good, self.failed) if near), default=None)


def known_verdicts(item: Item, checkpoint: Checkpoint, judged: Mapping[str, bool]) -> dict[str, bool]:
    """Every text whose verdict is known. A judged text overrules an example, and an example a reference."""
    known = dict.fromkeys(map(graded_form, (*item.references, *checkpoint.good)), True)
    known |= dict.fromkeys(map(graded_form, checkpoint.bad), False)
    return {text: passed for text, passed in (known | dict(judged)).items() if text}


def match_wordings(checker: Checker) -> tuple[str, ...]:
    return tuple(text for pattern in checker.match for text in wordings(pattern))


class Known:
    """One checkpoint's known texts, ready to compare translations with."""

    def __init__(self, verdicts: Mapping[str, bool], spelt: tuple[str, ...], source: str) -> None:
        self.passed = sorted(text for text, passed in verdicts.items() if passed)
        self.failed = sorted(text for text, passed in verdicts.items() if not passed)
        self._spelt = spelt
        self._source = _grams(source)[0]
        self._in_pattern = _all_grams(spelt)
        self._in_passed, self._in_failed = (
            [Counter(chain.from_iterable(_grams(text)[order] for text in texts)) for order in range(len(_ORDERS))]
            for texts in (self.passed, self.failed)
        )
        self._failed_to_pattern = max((_likeness(_closest(text, spelt)) for text in self.failed), default=0.0)

    def compare(self, text: str) -> Comparison:
        wording, failed = _closest(text, self._spelt), _closest(text, self.failed)
        good = max(_closest(text, self.passed), wording, key=_likeness)
        tokens, model = words(text), words(good.text if good else text)
        longer = len(tokens) - len(model)
        asked = set(words(wording.text)) if wording else set()
        strange = (_grams(text)[0] & self._source) - self._in_pattern[0] - self._in_passed[0].keys()
        features = {
            "passed texts": math.log1p(len(self.passed)),
            "failed texts": math.log1p(len(self.failed)),
            "nothing to resemble": float(good is None),
            "nothing failed": float(failed is None),
            "has a match pattern": float(wording is not None),
            # Cubed, since all translations of one sentence are somewhat alike. Scaled to vary as much as the rest.
            "like a good text": 3 * _likeness(good) ** 3,
            "like a failed text": 3 * _likeness(failed) ** 3,
            "more like good than failed": 5 * (good.likeness - failed.likeness) if good and failed else 0.0,
            "neighbours passed": math.log(_crowd(tokens, self.passed) / _crowd(tokens, self.failed)),
            "words of the match pattern": 3 * len(asked.intersection(tokens)) / max(len(asked), 1),
            "nearer the match pattern than the failed": (
                5 * (wording.likeness - self._failed_to_pattern) if wording and failed else 0.0
            ),
            "length": math.log1p(len(tokens)),
            "longer": math.log1p(max(longer, 0)),
            "shorter": math.log1p(max(-longer, 0)),
            "changes": math.log1p(len(set(tokens) ^ set(model))),
            "copied from the source": math.log1p(sum(len(str(word)) > 2 for word in strange)),
        }
        return Comparison(features | self._gram_features(text), good, failed)

    def good_without(self, text: str, passed: str) -> str | None:
        """The closest good text if one of the passed texts were not known."""
        others = [other for other in self.passed if other != passed]
        good = max(_closest(text, others), _closest(text, self._spelt), key=_likeness)
        return good.text if good else None

    def _gram_features(self, text: str) -> dict[str, float]:
        counts = {}
        for order, grams, passed, failed, asked in zip(
            _ORDERS, _grams(text), self._in_passed, self._in_failed, self._in_pattern, strict=True
        ):
            in_no_good = grams.difference(passed, asked)
            only_good = grams.difference(in_no_good, failed) if self.failed else ()
            counts[f"{order} only in good"] = max((passed[gram] + (gram in asked) for gram in only_good), default=0)
            counts[f"{order} only in failed"] = max((failed.get(gram, 0) for gram in in_no_good), default=0)
            counts[f"{order} in no good"] = len(in_no_good)
            counts[f"{order} new"] = len(in_no_good.difference(failed))
            counts[f"{order} lacking"] = sum(
                times == len(self.passed) and gram not in grams and (gram in asked or not asked)
                for gram, times in passed.items()
            )
        return {name: math.log1p(count) for name, count in counts.items()}


def cue_features(
    cues: CuesByKind, everywhere: Mapping[str, float], grammar_item: Mapping[str, float], pass_rate: float
) -> dict[str, float]:
    """What other checkpoints' verdicts say of this wording."""
    features = {"grammar item's pass rate": pass_rate}
    for kinds, table, scope in (
        (CUES_EVERYWHERE, everywhere, ""),
        (CUES_BY_GRAMMAR_ITEM, grammar_item, " in grammar item"),
    ):
        for kind in kinds:
            weights = [0.0, *(table[cue] for cue in cues[kind] if cue in table)]
            features[f"worst {kind}{scope}"] = min(weights)
            features[f"best {kind}{scope}"] = max(weights)
            features[f"all {kind}{scope}"] = math.fsum(weights) / math.sqrt(max(len(cues[kind]), 1))
    return features


@lru_cache(maxsize=2_000)
def cues_of(text: str, good: str | None) -> CuesByKind:
    """The text's wording, and how it departs from the closest good text."""
    tokens = words(text)
    model = tokens if good is None else words(good)
    cues = {
        "words": [f"has {word}" for word in tokens],
        "pairs": [f"has {_phrase(pair)}" for pair in pairwise(tokens)],
        "changes": [
            f"{_phrase(model[old]) or '∅'} → {_phrase(tokens[new]) or '∅'}"
            for old, new in differences(model, tokens)
            if max(len(model[old]), len(tokens[new])) <= _LONGEST_CHANGE
        ],
        "edits": [
            *(f"adds {word}" for word in sorted(set(tokens) - set(model))),
            *(f"drops {word}" for word in sorted(set(model) - set(tokens))),
        ],
    }
    return {kind: tuple(dict.fromkeys(listed)) for kind, listed in cues.items()}


_phrase = lru_cache(maxsize=50_000)(phrase)


@lru_cache(maxsize=2_000)
def _grams(text: str) -> Grams:
    tokens = words(text)
    padded = ("", *tokens, "")
    return frozenset(tokens), frozenset(pairwise(padded)), frozenset(zip(padded, tokens, padded[2:], strict=False))


@lru_cache(maxsize=100)
def _all_grams(texts: tuple[str, ...]) -> Grams:
    return tuple(frozenset().union(*(_grams(text)[order] for text in texts)) for order in range(len(_ORDERS)))


def _closest(text: str, others: Sequence[str]) -> Neighbour | None:
    best = process.extractOne(text, others, scorer=Indel.normalized_similarity)
    return Neighbour(best[0], best[1]) if best else None


def _likeness(neighbour: Neighbour | None) -> float:
    return neighbour.likeness if neighbour else 0.0


def _crowd(tokens: Words, others: Sequence[str]) -> float:
    """How many of the texts are close by, each counted by how close."""
    return 0.05 + sum(Indel.normalized_similarity(tokens, words(other)) ** 6 for other in others)
