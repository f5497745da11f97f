"""From what a question says of its forms to the patterns that a translation must and must not match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product

from mteval.checking.questions.forms import Speller, Wording, merged
from mteval.checking.questions.literals import pieces
from mteval.checking.questions.models import model_wordings
from mteval.checking.questions.reading import Quotation
from mteval.checking.questions.sides import Sides
from mteval.checking.wordings.phrases import NUMERAL, may_be_homophone, readings
from mteval.checking.wordings.syntax import CLASSES, Slot, WordPattern
from mteval.languages.words import Word, words
from mteval.languages.words.vocabulary import vocabulary
from mteval.testset.model import Item, graded_form

Choice = list[Wording]  # a translation needs any one of them

_MOST_WORDINGS = 64


@dataclass(frozen=True)
class Targets:
    speller: Speller
    item: Item
    source_language: str | None

    @cached_property
    def _sides(self) -> Sides:
        return Sides(self.speller, self.item, self.source_language)

    @cached_property
    def quotations(self) -> tuple[Quotation, ...]:
        return self._sides.quotations()

    @cached_property
    def wanted(self) -> list[str]:
        return [form for quotation in self.quotations if not quotation.rejected for form in quotation.forms]

    @cached_property
    def rejected(self) -> list[str]:
        return [form for quotation in self.quotations if quotation.rejected for form in quotation.forms]

    @cached_property
    def has_grammar(self) -> bool:
        return any(self._grammar(quotation) for quotation in self.quotations if quotation.forms)

    @cached_property
    def unknown_grammar(self) -> list[str]:
        """The constructions that the question asks of a word, and that this language has no pattern for."""
        known = vocabulary(self.speller.language).grammar
        asked = [mark for quotation in self.quotations if quotation.forms for mark in self._grammar(quotation)]
        return [mark for mark in asked if mark.removeprefix("not ") not in known]

    def patterns(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Match and reject. Both are empty if the question names no form of the translation."""
        match: list[Choice] = []
        reject: list[Choice] = []
        placed = set()
        for positions in self._orders():
            is_refused = any(self.quotations[position].rejected for position in positions)
            (reject if is_refused else match).extend(self._ordered(positions, is_refused))
            placed |= set(positions)
        for position, quotation in enumerate(self.quotations):
            if position in placed or not quotation.forms:
                continue
            is_limit = quotation.count is not None and quotation.count[0] == "at most"
            if quotation.rejected and "article" in (quotation.kind or "") and self.wanted:
                noun = Slot((self.speller.form(self.wanted[-1].split()[-1]),))  # no article in "go to bed"
                reject.append(_chained([self._choice(quotation, quotation.forms), [(noun,)]], adjacent=True))
            elif quotation.rejected or is_limit:
                reject += [list(map(self._outside_wanted, choice)) for choice in self._choices(quotation)]
            elif quotation.in_sequence:
                match.append(_chained([self._choice(quotation, [form]) for form in quotation.forms], adjacent=False))
            elif not (quotation.kind and f"<{quotation.kind}>" in CLASSES):
                match += self._choices(quotation)
        if self._has_unread_position(placed):
            match = [[_flagged(wording, -1, "unsure") for wording in choice] for choice in match]
        return self._texts(match), self._texts(reject)

    def _texts(self, choices: Sequence[Choice]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(WordPattern(self.speller.language, tuple(choice))) for choice in choices))

    def _choices(self, quotation: Quotation) -> list[Choice]:
        """What a quotation demands: all of these."""
        forms = quotation.forms
        needs_all = quotation.joined_by == "and" or (
            quotation.joined_by is None
            and len(forms) > 1
            and bool(self.item.references)
            and all(map(self._sides.in_reference, forms))
        )
        if needs_all and not quotation.rejected:
            return [self._choice(quotation, [form]) for form in forms]
        return [self._choice(quotation, forms)]

    def _choice(self, quotation: Quotation, forms: Sequence[str]) -> Choice:
        opposed = self.wanted if quotation.rejected else self.rejected
        known = vocabulary(self.speller.language).grammar
        grammar = tuple(mark for mark in self._grammar(quotation) if mark.removeprefix("not ") in known)
        wordings = merged(
            [
                wording
                for form in forms
                for wording in (quotation.like and not quotation.rejected and model_wordings(form, self.speller))
                or self.speller.wordings(self._as_in_reference(form), opposed, inflects=bool(grammar))
            ]
        )
        head = -1 if self.speller.language == "ja" else 0
        if self._is_counter(quotation):
            grammar += ("counter",)
        wordings = [
            _changed(wording, head, replace(wording[head], grammar=grammar + wording[head].grammar))
            for wording in wordings
        ]
        if quotation.at_start:
            wordings = [_flagged(wording, 0, "start") for wording in wordings]
        if quotation.at_end:
            wordings = [_flagged(wording, -1, "end") for wording in wordings]
        if quotation.count:
            comparison, number = quotation.count
            least = number + 1 if comparison == "at most" else number
            is_exact = comparison == "exactly" and not quotation.rejected
            wordings = [
                _changed(wording, 0, replace(wording[0], count=("exactly" if is_exact else "at least", max(1, least))))
                for wording in wordings
            ]
        return wordings

    def _as_in_reference(self, form: str) -> str:
        """The reference's kanji say which はし the question means."""
        language, says = self.speller.language, self.speller.reading.says
        if language != "ja" or form not in self.wanted or (says("spelling") and not says("any_spelling")):
            return form
        plain = [first for first, *rest in readings(form, language) if not rest and not first.inflected]
        written = (word for text in self.item.references for word in words(graded_form(text), language))
        return next((word.lemma for word in written for kana in plain if may_be_homophone(kana, word, language)), form)

    def _grammar(self, quotation: Quotation) -> tuple[str, ...]:
        """Not of a form that is itself the construction's mark, as 被 is, or that is already in it, as "went" is."""
        if not quotation.grammar:
            return ()
        parts = [words(form, self.speller.language) for form in quotation.forms]
        auxiliaries = {"ある", "いる", "する", "なる", "有", "是", *vocabulary(self.speller.language).auxiliaries}
        is_bare = all(
            part and (part[0].is_content or part[0].lemma in auxiliaries) and not self._is_inflected(part[0], part[-1])
            for part in parts
        )
        return quotation.grammar if is_bare else ()

    def _is_inflected(self, first: Word, last: Word) -> bool:
        if self.speller.language == "ja":
            return last.inflected or last.tag.startswith(("助", "動詞,接尾"))
        return first.inflected or (self.speller.language == "zh" and first is not last and not last.is_content)

    def _is_counter(self, quotation: Quotation) -> bool:
        language = self.speller.language
        counters = vocabulary(language).kinds.get("counter", [])
        if not (counters and self.speller.reading.says("counter")) or self.speller.reading.says("position"):
            return False
        is_only_one = len(self.wanted + self.rejected) == 1 and len(quotation.forms[0]) == 1
        is_only_one = is_only_one and not NUMERAL.match(quotation.forms[0])
        return is_only_one or all(form in counters for form in quotation.forms)

    def _orders(self) -> Iterator[tuple[int, ...]]:
        """The positions of the quotations that the question puts in order."""
        for position, quotation in enumerate(self.quotations):
            if not quotation.forms:
                continue
            if quotation.between is not None and len(self.quotations[quotation.between].forms) == 2:
                yield quotation.between, position, quotation.between
            elif quotation.before is not None and self.quotations[quotation.before].forms:
                yield position, quotation.before

    def _ordered(self, positions: tuple[int, ...], is_refused: bool) -> list[Choice]:
        quotations = [self.quotations[position] for position in positions]
        if len(quotations) == 3:
            first, last = ([self._choice(quotations[0], [form])] for form in quotations[0].forms)
            steps = [first, self._choices(quotations[1]), last]
        else:
            steps = list(map(self._choices, quotations))
        # "No 'the' before 'school'" is about the word next to it.
        is_small = len(quotations) == 3 or all(
            any(word.is_content for word in words(quotation.forms[0], self.speller.language)) != quotation.rejected
            for quotation in quotations
        )
        adjacent = self.speller.reading.says("adjacent") or (is_refused and is_small)
        return [_chained(choices, adjacent=adjacent) for choices in product(*steps)]

    def _outside_wanted(self, wording: Wording) -> Wording:
        """In "ice cream rather than ice", the ice of ice cream does not count."""
        forms = [more for form in self.wanted for more in self.speller.synonyms.forms(form, self.rejected)]
        holders = tuple(
            form
            for form in forms
            if len(pieces(form)) == 1 and self.speller.finds(Slot(wording[0].forms), form) not in (None, (0, len(form)))
        )
        return _changed(wording, 0, replace(wording[0], outside=holders))

    def _has_unread_position(self, placed: set[int]) -> bool:
        """It asks where a form stands, in words that no cue reads. The form's presence then settles nothing."""
        is_read = (
            placed or self.has_grammar or any(one.at_start or one.at_end or one.in_sequence for one in self.quotations)
        )
        return self.speller.reading.says("position") and not is_read and not self.rejected


def _chained(choices: Sequence[Choice], *, adjacent: bool) -> Choice:
    return [
        (*first, *(slot for later in rest for slot in _changed(later, 0, replace(later[0], adjacent=adjacent))))
        for first, *rest in islice(product(*choices), _MOST_WORDINGS)
    ]


def _changed(wording: Wording, position: int, slot: Slot) -> Wording:
    slots = list(wording)
    slots[position] = slot
    return tuple(slots)


def _flagged(wording: Wording, position: int, flag: str) -> Wording:
    return _changed(wording, position, replace(wording[position], flags=(*wording[position].flags, flag)))
