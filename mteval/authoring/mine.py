"""Checkpoints from parallel text: wherever a reference bears out a rule, its item gets that rule."""

from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import regex

from mteval.authoring.split import drawn, grammar_items
from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.library import Library, rule_names
from mteval.checking.rules.pattern_rule import NOTHING, PatternRule, Patterns, accepts
from mteval.checking.rules.rule import ANY, Rule, Segment
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.testset.model import Checkpoint, Item, TestSet, graded_form

_SENTENCE_END = regex.compile(r"[。！？]|[.!?](?=[\"”’)]*\s)|\n")
_DRIFT = 0.05  # of a paragraph's length: its sentences do not all grow alike in translation


def mine_testset(
    testset: TestSet, library: Library, only: Sequence[str] = (), strict: bool = False, progress: Progress = silent
) -> TestSet:
    """Every item stays in its place, with the checkpoints it had. With `strict`, the source must call for a rule."""
    rules = list(dict.fromkeys(map(library.rule, only))) or [rule for rule in library.rules if rule.mined]
    if not strict:  # the triggers of a user's own rule always hold
        rules = [
            replace(rule, in_source={}) if isinstance(rule, PatternRule) and rule.bundled else rule for rule in rules
        ]
    items = []
    for done, item in enumerate(testset.items):
        if done % 100 == 0:
            progress("Mining", done, len(testset.items))
        items.append(_mined(item, rules, library))
    return replace(
        testset, items=tuple(items), warnings=(*testset.warnings, *_warnings(testset.origin, items, library))
    )


def _mined(item: Item, rules: Sequence[Rule], library: Library) -> Item:
    if not item.references:
        return item
    searcher = Searcher()
    pair = library.languages
    segment = Segment.of(item, pair)
    named = {name for checkpoint in item.checkpoints for name in rule_names(checkpoint.rule or "")}
    checkpoints = list(item.checkpoints)
    for rule in rules:
        if named & {rule.name, rule.full_name}:
            continue
        patterns = NOTHING
        if isinstance(rule, PatternRule):
            if (patterns := _borne_out(rule, item, segment, searcher)) == NOTHING:
                continue
        elif not rule.applies(segment):
            continue
        # A table cannot name half a pair, so the rule then says its own language.
        plain = rule.language == ANY or (pair.source and rule.language == pair.target)
        # The user's own rules are written out, so that the set can be scored without their folder or glossary.
        match, reject = NOTHING if rule.bundled else patterns
        checkpoints.append(
            Checkpoint(
                item.id,
                len(checkpoints) + 1,
                rule.category or rule.grammar_item,
                rule.grammar_item,
                (rule.question,),
                rule.name if plain else rule.full_name,
                match,
                reject,
            )
        )
    if checkpoints and not (item.checkpoints or item.category or item.phenomenon):
        item = replace(item, category=checkpoints[0].category, phenomenon=checkpoints[0].phenomenon)
    return replace(item, checkpoints=tuple(checkpoints))


def _borne_out(rule: PatternRule, item: Item, segment: Segment, searcher: Searcher) -> Patterns:
    """The rule's patterns, if the source calls for it and a reference shows it. Every reference must then pass."""
    trigger = rule.in_source.get(segment.languages.source or "")
    if trigger and item.source.strip() and not accepts(((trigger,), ()), item.source, searcher):
        return NOTHING
    if rule.in_reference and not any(accepts(((rule.in_reference,), ()), text, searcher) for text in item.references):
        return NOTHING
    if trigger and rule.in_reference and item.source.strip() and not _side_by_side(trigger, rule.in_reference, item):
        return NOTHING
    patterns = rule.patterns(segment)
    # If one of two translators did without the construction, it is not required.
    return patterns if all(accepts(patterns, text, searcher) for text in item.references) else NOTHING


def _side_by_side(trigger: str, shown: str, item: Item) -> bool:
    """In a paragraph, an “if” in the first sentence is not borne out by a conditional in the last."""
    try:
        called_for = _places(trigger, item.source)
        found = {place for text in item.references for place in _places(shown, text)}
    except TimeoutError:
        return False
    return any(start < last + _DRIFT and first < end + _DRIFT for start, end in called_for for first, last in found)


def _places(pattern: str, text: str) -> set[tuple[float, float]]:
    """Where the sentences that hold the pattern start and end, as shares of the text."""
    text = graded_form(text)
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return {
        (cuts[bisect(cuts, hit.start()) - 1] / len(text), cuts[bisect_left(cuts, hit.end())] / len(text))
        for hit in compile_pattern(pattern).finditer(text, timeout=Searcher.SECONDS)
        if text
    }


def _warnings(origin: str, items: Sequence[Item], library: Library) -> list[Message]:
    target, glossary = library.languages.target, library.glossary
    warnings = []
    if target is None:
        warnings.append(Message("mine.no_language", file=origin))
    elif all(rule.language == ANY for rule in library.rules):
        warnings.append(Message("mine.no_rules", language=target))
    if bare := tuple(item.id for item in items if not item.references):
        warnings.append(Message("mine.no_reference", file=origin, count=len(bare), ids=bare))
    if glossary:
        warnings += glossary.warnings
        searcher = Searcher()
        terms = [(item, term) for item in items for term in glossary.terms_in(item.source)]
        departed = dict.fromkeys(
            f"{item.id} ({term.source})"
            for item, term in terms
            if not all(accepts(term.patterns, graded_form(text), searcher) for text in item.references)
        )
        if departed:
            warnings.append(Message("mine.departs_from_glossary", file=glossary.name, ids=tuple(departed)))
        if not terms:
            warnings.append(Message("mine.no_terms", file=glossary.name))
    return warnings


def balanced_sample(testset: TestSet, size: int, seed: int) -> list[str]:
    """The ids of a sample that takes each next item for whichever grammar item has the fewest so far."""
    order = sorted(testset.items, key=lambda item: drawn(seed, item.id), reverse=True)
    waiting: dict[str, list[Item]] = {}
    for item in order:
        for name in grammar_items(item) if item.checkpoints else ():
            waiting.setdefault(name, []).append(item)
    chosen: set[str] = set()
    counts: Counter[str] = Counter()
    while waiting and len(chosen) < size:
        name = min(waiting, key=lambda name: (counts[name], len(waiting[name]), name))
        item = waiting[name].pop()
        if not waiting[name]:
            del waiting[name]
        if item.id not in chosen:
            chosen.add(item.id)
            counts.update(grammar_items(item))
    rest = sorted((item for item in order if item.id not in chosen), key=lambda item: not item.references)
    return [*chosen, *(item.id for item in rest[: size - len(chosen)])]
