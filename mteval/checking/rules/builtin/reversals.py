"""The reference's own words with their sense turned round: a negation, an opposite, another person."""

import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from mteval import bundled
from mteval.checking.patterns import compile_pattern
from mteval.checking.rules.overlap import Passage, around, clauses, passage
from mteval.checking.rules.rule import Finding, Rule, Segment, Span, Wording
from mteval.checking.rules.written import written_rules
from mteval.languages import Pair
from mteval.languages.words import Word, same_word
from mteval.messages import Message


class _Negations(NamedTuple):
    sure: regex.Pattern[str]  # without the set phrases in which nothing is denied
    possible: regex.Pattern[str]


class Polarity(Rule):
    """A paraphrase may do without a negation, but not while it keeps the word that was denied."""

    name = "polarity"
    needs_reference = True
    questions = Wording(
        en="Is what the source denies still denied?", ja="原文の否定は保たれていますか", zh="原文的否定是否保留？"
    )
    grammar_item = "negation"
    category = "meaning"

    def applies(self, segment: Segment) -> bool:
        in_source, in_target = _negations(segment.languages.source), _negations(segment.languages.target)
        if not (segment.references and in_source and in_target):
            return False
        return bool(in_source.sure.search(segment.source)) and all(map(in_target.sure.search, segment.references))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        language = segment.languages.target
        if self.applies(segment) and (negations := _negations(language)):
            reference = segment.references[0]
            for denial, word in _affirmed(reference, translation, negations, language):
                message = Message("meaning.negation_lost", text=word.text, reference=reference[slice(*denial)].strip())
                yield Finding(message, (word.start, word.end), denial)


def _affirmed(reference: str, text: str, negations: _Negations, language: str | None) -> Iterator[tuple[Span, Word]]:
    """Each clause of the reference that denies a word which the text has only without negation, and that word."""
    if len(negations.possible.findall(reference)) <= len(negations.possible.findall(text)):
        return
    denying, affirming = passage(reference, language), passage(text, language)
    reference_clauses, text_clauses = clauses(reference), clauses(text)

    @cache
    def only_affirmed(denied: Word) -> Word | None:
        twins = [word for word in affirming.content if same_word(denied, word)]
        places = dict.fromkeys(around(text_clauses, twin.start) for twin in twins)
        is_denied = any(negations.possible.search(text[start:end]) for start, end in places)
        return twins[0] if twins and not is_denied else None

    for negation in negations.sure.finditer(reference):
        clause = around(reference_clauses, negation.start())
        inside = _within(denying, clause)
        before = [word for word in inside if word.start < negation.start()][::-1]
        after = [word for word in inside if word.start >= negation.end()]
        for denied in (before if language in ("ja", "ko") else after or before)[:1]:
            if not (twin := only_affirmed(denied.at(-denied.start))):  # one search, wherever the word stands
                continue
            place = around(text_clauses, twin.start)
            counterpart = _within(affirming, place)
            at = counterpart.index(twin)
            # A new word beside it may carry the negation, as “meaningless” and “avoid” do.
            unchanged = all(map(denying.holds, counterpart[max(0, at - 2) : at + 3]))
            kept = sum(map(passage(text[slice(*place)], language).holds, inside))
            if unchanged and kept >= max(min(2, len(denying.content)), 0.7 * len(inside)):
                yield clause, twin


def _within(text: Passage, span: Span) -> tuple[Word, ...]:
    first, last = (bisect_left(text.content, edge, key=lambda word: word.start) for edge in span)
    return text.content[first:last]


@cache
def _negations(language: str | None) -> _Negations | None:
    rules = {rule.full_name: rule for rule in written_rules()}
    english, native = rules["en/negation"], rules.get(f"{language}/negation")
    if not (sure := english.in_source.get(language or "")):
        return None
    possible = native.patterns(Segment("", Pair()))[0][0] if native else sure
    return _Negations(compile_pattern(sure), compile_pattern(possible))


@cache
def _contrasts(kind: str, language: str | None) -> list[tuple[regex.Pattern[str], ...]]:
    """Each pair both ways round."""
    listed = tomllib.loads((bundled.CHECKERS / "any" / "contrasts.toml").read_text(encoding="utf-8"))
    form = r"{}" if language in ("ja", "zh") else r"(?i)\b(?:{})\b"
    pairs = [tuple(regex.compile(form.format(side)) for side in pair) for pair in listed[kind].get(language, ())]
    return [*pairs, *(pair[::-1] for pair in pairs)]


def _swaps(kind: str, segment: Segment, translation: str) -> Iterator[tuple[regex.Match[str], regex.Match[str]]]:
    """Where every reference has only one side of a contrast, and the translation only the other."""
    for one, other in _contrasts(kind, segment.languages.target) if segment.references else ():
        wanted = [one.search(text) for text in segment.references]
        swapped = all(wanted) and not one.search(translation) and not any(map(other.search, segment.references))
        if swapped and wanted[0] and (given := other.search(translation)):
            yield wanted[0], given


class _Contrast(Rule):
    needs_reference = True
    category = "meaning"

    def applies(self, segment: Segment) -> bool:
        return bool(segment.references) and any(
            all(one.search(text) and not other.search(text) for text in segment.references)
            for one, other in _contrasts(self.name, segment.languages.target)
        )


class Opposites(_Contrast):
    name = "opposites"
    questions = Wording(
        en="Is no word turned into its opposite?", ja="反対の意味の語になっていませんか", zh="是否没有译成反义词？"
    )
    grammar_item = "opposites"

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        language = segment.languages.target
        negations = _negations(language)
        for wanted, given in _swaps(self.name, segment, translation):
            here, there = (hit.string[slice(*around(clauses(hit.string), hit.start()))] for hit in (given, wanted))
            # “Not cheap” is “expensive”, and a comparison may be turned round with its word.
            if negations and any(map(negations.possible.search, (here, there))):
                continue
            same_place = _neighbours(wanted, language) & _neighbours(given, language)
            if same_place and not regex.search(r"\b(?:less|least|weniger)\s*$", wanted.string[: wanted.start()]):
                yield Finding(Message("meaning.opposite", text=given[0], reference=wanted[0]), given.span())


def _neighbours(hit: regex.Match[str], language: str | None) -> set[tuple[str, str]]:
    content = passage(hit.string, language).content
    before = [("before", word.key) for word in content if word.end <= hit.start()]
    after = [("after", word.key) for word in content if word.start >= hit.end()]
    return {*before[-1:], *after[:1]}


class Pronouns(_Contrast):
    """Japanese and Chinese leave the subject unsaid, and a system then guesses."""

    name = "pronouns"
    questions = Wording(
        en="Is it said of the right person?", ja="人称と性別は合っていますか", zh="人称和性别是否正确？"
    )
    grammar_item = "pronouns"

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        in_source = _contrasts(self.name, segment.languages.source)
        for wanted, given in _swaps(self.name, segment, translation):
            # The languages list their contrasts in one order. A translation that follows the source is right.
            side = [pair[1] for pair in _contrasts(self.name, segment.languages.target)].index(given.re)
            if in_source and not in_source[side][1].search(segment.source):
                yield Finding(Message("meaning.person", text=given[0], reference=wanted[0]), given.span(), "person")


class Formality(_Contrast):
    """English does not say how the reader is addressed, but a text has one way, and the reference shows it."""

    name = grammar_item = "formality"
    questions = Wording(
        en="Is the reader addressed as in the reference?",
        ja="読み手への呼びかけ（敬称・親称）は参照訳と同じですか",
        zh="对读者的称呼（尊称或昵称）是否与参考译文一致？",
    )
    severity = "minor"

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        for wanted, given in _swaps(self.name, segment, translation):
            yield Finding(Message("meaning.formality", text=given[0], reference=wanted[0]), given.span())
