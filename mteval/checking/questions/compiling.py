"""A checker from a checkpoint's question or, failing that, from its examples."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import regex

from mteval.checking.applying import check, with_rules
from mteval.checking.checker import Answer, Checker
from mteval.checking.patterns import Searcher
from mteval.checking.questions.cues import Cues, load_cues, load_synonyms
from mteval.checking.questions.examples import example_patterns
from mteval.checking.questions.forms import Parts, Speller
from mteval.checking.questions.outline import LITTLE_MORE, MUCH_MORE, Outline, outline_of
from mteval.checking.questions.reading import Reading, read_question
from mteval.checking.questions.shorthand import shorthand
from mteval.checking.questions.synonyms import Synonyms, form_key
from mteval.checking.questions.targets import Targets
from mteval.checking.rules.pattern_rule import PatternRule
from mteval.checking.wordings.syntax import Form, Slot, WordPattern
from mteval.languages import Pair, language_by_script
from mteval.languages.words.numbers import WITH_NUMBER_WORDS, numbers
from mteval.messages import Message
from mteval.testset.model import Checkpoint, Item, graded_form

if TYPE_CHECKING:
    from mteval.checking.rules.library import Library

_LONGEST_QUESTION = 1000


@dataclass
class QuestionCompiler:
    languages: Pair
    folders: tuple[Path, ...]
    library: Callable[[], "Library"]  # it is slow to load, and few questions need it
    searcher: Searcher

    @cached_property
    def cues(self) -> Cues:
        return load_cues(self.folders)

    @cached_property
    def synonyms(self) -> tuple[Synonyms, Synonyms]:
        always, in_meaning = load_synonyms(self.languages.target, self.folders)
        return Synonyms.of(always), Synonyms.of((*always, *in_meaning))

    def checker(self, checkpoint: Checkpoint, item: Item, blank: Checker) -> Checker:
        """The first reading that holds. Without one, a checker with no pattern, whose note says how to reword."""
        notes = []
        for attempt in _Checkpoint(self, checkpoint, item, blank).attempts():
            if isinstance(attempt, Checker):
                return attempt
            notes.append(attempt)
        return replace(blank, note=notes[0] if notes else Message("compiling.no_form"))


@dataclass(frozen=True)
class _Checkpoint:
    compiler: QuestionCompiler
    checkpoint: Checkpoint
    item: Item
    blank: Checker

    @cached_property
    def language(self) -> str | None:
        texts = [*self.item.references, *self.checkpoint.good]
        is_english = bool(texts) and all(text.isascii() for text in texts)
        return self.compiler.languages.target or language_by_script(texts) or ("en" if is_english else None)

    def attempts(self) -> Iterator[Checker | Message]:
        """Each a checker, or why that reading gave none."""
        for question in self.checkpoint.questions:
            if len(question) > _LONGEST_QUESTION:
                yield Message("compiling.too_long", limit=_LONGEST_QUESTION)
                continue
            quoted, whole = (
                outline_of(question, self.compiler.cues, self.language, unquoted=unquoted) for unquoted in (False, True)
            )
            if quoted.cues.found("doubt", quoted.text):
                yield Message("compiling.doubt")
                continue
            if self.item.references or not whole.is_guessed or whole.other_words <= LITTLE_MORE:
                yield from self._from_forms(read_question(whole), is_guess=whole != quoted)
            if whole != quoted:
                yield from self._from_forms(read_question(quoted), is_guess=False)
            yield from self._from_number(whole)
            yield from self._from_construction(quoted)
        yield from self._from_examples()

    def _from_forms(self, reading: Reading, *, is_guess: bool) -> Iterator[Checker | Message]:
        strictest = Parts.CONTENT if self._is_loose(reading) else Parts.NONE
        if not isinstance(first := self._compiled(reading, strictest), Checker):
            yield from filter(None, [first])
            return
        # The reference and the good examples show whether the question means parts of words, too.
        looser = (self._compiled(reading, parts) for parts in Parts if parts > strictest)
        passing = (one for one in chain([first], looser) if isinstance(one, Checker) and self._passes_good(one))
        checker = next(passing, first)
        if self._bears_out(checker, reading) and (not is_guess or self._agrees_with_examples(checker)):
            yield checker
        elif not reading.outline.is_guessed:
            yield Message("compiling.refuses_reference", forms=_quoted(reading))

    def _is_loose(self, reading: Reading) -> bool:
        return reading.says("synonym") or bool(self.checkpoint.synonyms)

    def _compiled(self, reading: Reading, parts: Parts) -> Checker | Message | None:
        always, in_meaning = self.compiler.synonyms
        is_about_use = reading.says("used") and not self._is_loose(reading)
        written = Synonyms.of(
            (*self.checkpoint.synonyms, *shorthand(reading, self.item, Cues(self.compiler.cues.entries)))
        )
        speller = Speller(reading, self.language, (always if is_about_use else in_meaning) | written, parts)
        targets = Targets(speller, self.item, self.compiler.languages.source)
        match, reject = targets.patterns()
        if not (match or reject):
            return None
        if reading.unexplained_negation and not self.item.references:
            return Message("compiling.negative")
        if targets.unknown_grammar:
            return Message("compiling.unknown_grammar", construction=targets.unknown_grammar[0].removeprefix("not "))
        checker = replace(self.blank, origin="compiled", match=match, reject=reject)
        is_illustrated = any(
            reading.outline.other_words > (MUCH_MORE if len(one.forms) == 1 else LITTLE_MORE + 1)
            for one in reading.quotations
            if one.like and not one.rejected
        )
        is_listed = not written.groups.keys().isdisjoint(map(form_key, targets.wanted))
        # "Rendered as careless, not as suitable" may give the meaning and not the word.
        may_be_gloss = reading.outline.is_guessed and not self.item.references and "," in reading.outline.text
        is_open = reading.says("synonym") or is_illustrated or (may_be_gloss and not reading.says("used"))
        if match and is_open and not is_listed:
            # It allows other wordings and does not list them, so a translation in other words may be right.
            checker = replace(checker, otherwise="undecided")
        return checker if reject or targets.has_grammar else self._with_named_rule(checker, reading)

    def _with_named_rule(self, checker: Checker, reading: Reading) -> Checker:
        """Is "if" used with the past perfect?"""
        for hit in reading.outline.cues.found("with_rule", reading.outline.text, overlapped=False):
            for rule in self.compiler.library().named_in(hit[0])[:1]:
                ruled = with_rules(self.blank, [rule])
                return replace(checker, rule=ruled.rule, match=checker.match + ruled.match, builtin=ruled.builtin)
        return checker

    def _from_number(self, outline: Outline) -> Iterator[Checker]:
        """Has 三十万 been converted correctly? It needs that value, if the reference has it too."""
        forms = [form for listed in outline.lists for form in listed.forms]
        if len(forms) != 1 or forms[0] not in self.item.source or self.language not in WITH_NUMBER_WORDS:
            return
        if outline.cues.found("negation", outline.text) or not outline.cues.found("converted", outline.text):
            return
        for start, end, value in numbers(forms[0], self.compiler.languages.source or "en"):
            pattern = WordPattern(self.language, ((Slot((Form(f"{value.normalize():f}", exact=True),)),),))
            checker = replace(self.blank, origin="compiled", match=(str(pattern),))
            # A small number is often no numeral in a translation: "a", "both", "twice".
            if end - start == len(forms[0]) and value > 12 and self._accepts_a_reference(checker):
                yield checker

    def _from_construction(self, outline: Outline) -> Iterator[Checker | Message]:
        named = self.compiler.library().named_in(outline.text)
        for rule in named:
            # With the construction as its one quotation, the question is read as any other.
            names = "|".join(regex.escape(name) for name in sorted(rule.names, key=len, reverse=True))
            text = regex.sub(
                rf"(?i)(?:{names})(?:s\b|[形文句式态態]|表現| voice| tense| form| construction)*", "<99>", outline.text
            )
            checker = with_rules(self.blank, [rule])
            if 99 in outline.cues.marked("reject", text) | outline.cues.marked("omitted", text):
                sure_forms = rule.in_reference if isinstance(rule, PatternRule) else None
                checker = replace(checker, match=(), reject=(sure_forms,) if sure_forms else (), builtin=())
            elif not self.item.references and outline.cues.found("negation", text):
                continue
            more = replace(outline, text=text).other_words
            if more > LITTLE_MORE or outline.cues.found("narrowed", text):
                yield Message("compiling.more_than_rule", rule=rule.name)
                continue
            # With no reference to bear it out, the question must say nothing else.
            is_borne_out = self._accepts_a_reference(checker) if self.item.references else not more
            if checker.has_pattern_or_rule and is_borne_out and self._agrees_with_examples(checker):
                yield checker
        if named:
            yield Message("compiling.rule_not_borne_out", rule=named[0].name)

    def _from_examples(self) -> Iterator[Checker | Message]:
        good = [graded_form(text) for text in (*self.checkpoint.good, *self.item.references)]
        bad = list(map(graded_form, self.checkpoint.bad))
        if good and bad:
            match, reject = example_patterns(good, bad, self.language)
            if match or reject:
                yield replace(self.blank, origin="examples", match=match, reject=reject, otherwise="undecided")
        if self.checkpoint.good or bad:
            yield Message("compiling.examples_alike" if good and bad else "compiling.examples_one_sided")

    def _verdicts(self, checker: Checker, texts: Sequence[str]) -> list[Answer]:
        strict = replace(checker, otherwise="no")
        return [check(strict, graded_form(text), self.compiler.searcher).verdict for text in texts]

    def _accepts_a_reference(self, checker: Checker) -> bool:
        return "yes" in self._verdicts(checker, self.item.references)

    def _bears_out(self, checker: Checker, reading: Reading) -> bool:
        """A checker that can only say no, or undecided, is held just to not refusing the reference."""
        verdicts = self._verdicts(checker, self.item.references)
        return not verdicts or "yes" in verdicts or ("undecided" in verdicts and reading.says("position"))

    def _passes_good(self, checker: Checker) -> bool:
        has_reference = not self.item.references or self._accepts_a_reference(checker)
        return has_reference and set(self._verdicts(checker, self.checkpoint.good)) <= {"yes"}

    def _agrees_with_examples(self, checker: Checker) -> bool:
        good, bad = (self._verdicts(checker, texts) for texts in (self.checkpoint.good, self.checkpoint.bad))
        return "no" not in good and "yes" not in bad


def _quoted(reading: Reading) -> tuple[str, ...]:
    return tuple(form for quotation in reading.quotations if not quotation.kind for form in quotation.forms)
