"""Changes to a pattern that might set it right about one translation, the likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import Indel

from mteval.authoring.learn.terms import awkwardness, is_wording, term_pattern, terms
from mteval.checking.checker import Checker, Span
from mteval.checking.learned.features import match_wordings
from mteval.checking.learned.words import WORD, Words, differences, is_unspaced, phrase, words
from mteval.checking.patterns import Searcher
from mteval.checking.rules.kept import escaped
from mteval.checking.wordings import except_in, is_word_pattern, with_wording

_LONGEST, _LONGEST_UNSPACED = 5, 8
_PLACE = "\0"  # stands for the matched span while two texts are lined up


@dataclass(frozen=True, slots=True)
class Change:
    """`accept` adds a form to a match, `reject` adds a pattern, and `except` takes a form out of a reject."""

    kind: Literal["accept", "reject", "except"]
    form: str
    old: str | None
    new: str

    def applied(self, checker: Checker) -> Checker:
        def swapped(patterns: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self.new if pattern == self.old else pattern for pattern in patterns)

        if self.kind == "accept":
            return replace(checker, match=swapped(checker.match))
        return replace(checker, reject=swapped(checker.reject) if self.old else (*checker.reject, self.new))


def synonyms(pattern: str, text: str, good: Sequence[str], fellows: Sequence[str], searcher: Searcher) -> list[Change]:
    """Forms that a good text has in place of what the pattern asks for. `fellows` are refused good texts like it."""
    models = {other: hit.span() for other in good if (hit := searcher.search(pattern, other))}
    tokens, forms = words(text), []
    if closest := _closest(text, list(models)):
        start, end = _positions(closest, models[closest])
        model = (*words(closest)[:start], _PLACE, *words(closest)[end:])
        forms += [tokens[new] for old, new in differences(model, tokens) if _PLACE in model[old]]
        # A pattern that takes part of a word, or of a run of characters, leaves the rest as common ground.
        forms += [
            tokens[new] for old, new in differences(words(closest), tokens) if old.start < end and old.stop > start
        ]
    # Without a place to look, only a form that several such texts share is more than a guess.
    forms += _shared(text, fellows)
    # What a good text has beside the match is the rest of the sentence, which the pattern chose not to ask for.
    rest = [(*words(other[:start]), _PLACE, *words(other[end:])) for other, (start, end) in models.items()]
    return [
        Change("accept", phrase(form), pattern, _accepting(pattern, form, _has_unspaced(tokens)))
        for form in _usable(forms)
        if not any(_contains(other, form) for other in rest)
    ]


def _accepting(pattern: str, form: Words, among_unspaced: bool) -> str:
    if is_word_pattern(pattern):
        return with_wording(pattern, phrase(form))
    return f"{pattern}|{_scoped(term_pattern(form, among_unspaced))}"


def exceptions(pattern: str, text: str, span: Span) -> list[Change]:
    """The words beside what a reject hit in a good text, as contexts in which it is not to count."""
    tokens, (start, end) = words(text), _positions(text, span)
    places = [hit.span() for hit in WORD.finditer(text)]
    if start >= end:
        return []
    changes = []
    for size in range(4):  # at 0, only the rest of a word that it hit in part
        if end + size <= len(tokens) and (after := text[span[1] : places[end + size - 1][1]]):
            changes.append((tokens[start : end + size], f"(?:{pattern})(?!{_literal(after)})", after))
        if start >= size and (before := text[places[start - size][0] : span[0]]):
            changes.append((tokens[start - size : end], f"(?<!{_literal(before)})(?:{pattern})", before))
    return [
        Change("except", phrase(form), pattern, except_in(pattern, phrase(form)) if is_word_pattern(pattern) else new)
        for form, new, context in changes
        if is_wording(words(context))
    ]


def rejections(
    checker: Checker, text: str, spans: Sequence[Span], good: Sequence[str], fellows: Sequence[str]
) -> list[Change]:
    """Forms that set a bad text apart from the closest good one, those beside the match first."""
    tokens, forms = words(text), []
    matched = [_positions(text, span) for span in spans]
    spelt = match_wordings(checker)
    # With no good text to go by, a pattern that spells out most of the sentence stands in for one.
    if closest := _closest(text, good or [wording for wording in spelt if 2 * len(wording) > len(text)]):
        places = [new for _, new in differences(words(closest), tokens)]

        def distance(place: slice) -> int:
            return min((max(start - place.stop, place.start - end, 0) for start, end in matched), default=0)

        for place in sorted(places, key=distance):
            # Beside the match, the two together are the fault: 不高兴, not every 不.
            touching = [(start, end) for start, end in matched if start <= place.stop and place.start <= end]
            forms += [tokens[min(start, place.start) : max(end, place.stop)] for start, end in touching]
            if touching or len(places) == 1:  # of several differences elsewhere, any might be the fault
                wider = tokens[max(place.start - 1, 0) : place.stop + 1]
                forms += [wider] if _is_character(tokens[place]) else [tokens[place], wider]
    asked = [words(wording) for wording in spelt]
    return [
        Change("reject", phrase(form), None, term_pattern(form, _has_unspaced(tokens)))
        for form in _usable(forms + (_shared(text, fellows) if good else []))
        if not any(_contains(wording, form) for wording in asked)
    ]


def _shared(text: str, fellows: Sequence[str]) -> list[Words]:
    counts = {term: sum(term in terms(other) for other in fellows if other != text) for term in terms(text)}
    shared = [term for term, count in counts.items() if count and not _is_character(term)]
    return sorted(shared, key=lambda term: (-counts[term], awkwardness(term), -sum(map(len, term)), term))


def _usable(forms: Sequence[Words]) -> Iterator[Words]:
    """Each form without the marks at its ends, and then as it is, in case the marks are the point."""
    worded = [form for form in forms if is_wording(form)]
    for form in dict.fromkeys([*map(_trimmed, worded), *worded]):
        if len(form) <= (_LONGEST_UNSPACED if _has_unspaced(form) else _LONGEST):
            yield form


def _trimmed(form: Words) -> Words:
    inner = [position for position, word in enumerate(form) if is_wording((word,))]
    return form[inner[0] : inner[-1] + 1]


def _positions(text: str, span: Span) -> tuple[int, int]:
    """The first word that a span touches, and the one after its last."""
    places = [hit.span() for hit in WORD.finditer(text)]
    return sum(end <= span[0] for _, end in places), sum(start < span[1] for start, _ in places)


def _closest(text: str, others: Sequence[str]) -> str | None:
    hit = process.extractOne(text, others, scorer=Indel.normalized_similarity)
    return hit[0] if hit else None


def _contains(text: Words, form: Words) -> bool:
    return any(text[start : start + len(form)] == form for start in range(len(text) - len(form) + 1))


def _is_character(form: Words) -> bool:
    """One character of an unspaced script is as likely part of a word as a word."""
    return len(form) == 1 and is_unspaced(form[0])


def _has_unspaced(text: Words) -> bool:
    return any(map(is_unspaced, text))


def _scoped(pattern: str) -> str:
    """The flag must not reach the alternatives that were there before."""
    return f"(?i:{pattern[4:]})" if pattern.startswith("(?i)") else pattern


def _literal(text: str) -> str:
    return escaped(text, space=r"\s+")
