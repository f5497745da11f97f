"""Whether a source calls for a construction, and its references bear that out."""

from bisect import bisect, bisect_left

import regex

from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.pattern_rule import PatternRule, accepts
from mteval.checking.rules.rule import Segment

_SENTENCE_END = regex.compile(r"[。！？]|[.!?](?=[\"”’)]*\s)|\n")
_DRIFT = 0.05  # of a paragraph's length: its sentences do not all grow alike in translation


def is_called_for(rule: PatternRule, segment: Segment) -> bool:
    """Where the rule knows nothing of the source language, the references alone decide."""
    searcher = Searcher()
    trigger = rule.in_source.get(segment.languages.source or "") if segment.source else None
    if trigger and not accepts(((trigger,), ()), segment.source, searcher):
        return False
    if shown := rule.in_reference:
        if not any(accepts(((shown,), ()), text, searcher) for text in segment.references):
            return False
        if trigger and not _side_by_side(trigger, shown, segment):
            return False
    # If one of two translators did without the construction, it is not required.
    return all(accepts(rule.patterns(segment), text, searcher) for text in segment.references)


def _side_by_side(trigger: str, shown: str, segment: Segment) -> bool:
    """In a paragraph, an “if” in the first sentence is not borne out by a conditional in the last."""
    try:
        called_for = _places(trigger, segment.source)
        shown_at = {place for text in segment.references for place in _places(shown, text)}
    except TimeoutError:
        return False
    return any(start < last + _DRIFT and first < end + _DRIFT for start, end in called_for for first, last in shown_at)


def _places(pattern: str, text: str) -> set[tuple[float, float]]:
    """Where the sentences that hold the pattern start and end, as shares of the text."""
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return {
        (cuts[bisect(cuts, hit.start()) - 1] / len(text), cuts[bisect_left(cuts, hit.end())] / len(text))
        for hit in compile_pattern(pattern).finditer(text, timeout=Searcher.SECONDS)
        if text
    }
