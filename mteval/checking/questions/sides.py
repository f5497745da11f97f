"""Which of a question's quoted forms are the translation's, and which only point to a place in the source."""

from dataclasses import dataclass, replace

from mteval.checking.questions.forms import Speller
from mteval.checking.questions.literals import one_width
from mteval.checking.questions.outline import LITTLE_MORE
from mteval.checking.questions.reading import Quotation
from mteval.checking.questions.synonyms import form_key
from mteval.checking.questions.unquoted import is_written_in
from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import WordPattern
from mteval.languages.words.vocabulary import vocabulary
from mteval.testset.model import Item, graded_form


@dataclass(frozen=True)
class Sides:
    speller: Speller
    item: Item
    source_language: str | None

    def quotations(self) -> tuple[Quotation, ...]:
        """With only the forms that are the translation's. The rest are context."""
        # A function word that is "left untranslated" is left out. A name that is so left stays.
        quotations = [
            replace(one, kept=False, rejected=True, omitted=True) if one.kept and self._is_small(one.forms[0]) else one
            for one in self.speller.reading.quotations
        ]
        targets = [replace(quotation, forms=self._target_forms(quotation)) for quotation in quotations]
        # Beside a form that is asked for outright, an example or a remark in brackets asks for nothing more.
        remarks = [n for n, one in enumerate(targets) if not one.rejected and (one.in_brackets or one.like)]
        outright = [n for n, one in enumerate(targets) if one.forms and not one.rejected and n not in remarks]
        for position in remarks if outright else ():
            if targets[position].in_brackets and self.speller.reading.says("allowed"):
                main = targets[outright[-1]]
                targets[outright[-1]] = replace(main, forms=main.forms + targets[position].forms, joined_by="or")
            targets[position] = replace(targets[position], forms=())
        return tuple(targets)

    def _target_forms(self, quotation: Quotation) -> tuple[str, ...]:
        language = self.speller.language
        if quotation.kind:
            return quotation.forms if quotation.rejected or "pronoun" not in quotation.kind else ()
        if quotation.omitted:
            return tuple(word for form in quotation.forms for word in self._to_leave_out(form))
        if quotation.rejected or quotation.kept:
            return quotation.forms
        targets = tuple(form for form in quotation.forms if not self._is_context(form, quotation, language))
        # An alternative stays one even if the source happens to hold it.
        return quotation.forms if targets and quotation.joined_by == "or" else targets

    def _to_leave_out(self, form: str) -> list[str]:
        """To leave out the source's "you" is to have no あなた. Of other source words, nothing can be checked."""
        if is_written_in(form, self.speller.language):
            return [form]
        return vocabulary(self.speller.language).kinds.get(self._person_of(form), [])

    def _is_small(self, form: str) -> bool:
        is_function = form.lower() in vocabulary(self.source_language).function
        return bool(self._person_of(form)) or (is_function and not is_written_in(form, self.speller.language))

    def _person_of(self, form: str) -> str:
        """The kind of pronoun that a word of the source language is, if it is one."""
        kinds = {} if is_written_in(form, self.speller.language) else vocabulary(self.source_language).kinds
        return next((kind for kind, members in kinds.items() if "person" in kind and form.lower() in members), "")

    def _is_context(self, form: str, quotation: Quotation, language: str | None) -> bool:
        is_quoted = _quotes(form, self.item.source)
        if quotation.topic and is_quoted:
            return True
        fits = is_written_in(form, language)
        if fits and not quotation.topic and not is_quoted:
            return False
        if self.item.references:
            # A topic may be the dictionary form of a word in the source, so it need not be found there.
            return not self.in_reference(form) and (quotation.topic or is_quoted or not self._is_alone())
        # With nothing to check by, a word of the source is the translation's only if nothing else could be.
        return quotation.topic or not self._is_alone() or not (fits or self._is_about_its_letters())

    def _is_alone(self) -> bool:
        """Whether every form that the question wants is also in the source, or in another script."""
        forms = [form for one in self.speller.reading.quotations for form in one.forms]
        language, source = self.speller.language, self.item.source
        is_plain = all(_quotes(form, source) or not is_written_in(form, language) for form in forms)
        reading = self.speller.reading
        is_placed = any(one.grammar or one.count or one.at_start or one.at_end for one in reading.quotations)
        is_placed = is_placed or reading.says("used") or reading.says("counter")
        is_simple = reading.outline.other_words <= LITTLE_MORE + 1
        return is_plain and is_simple and (is_placed or self._is_about_its_letters() or len(forms) > 1)

    def _is_about_its_letters(self) -> bool:
        return self.speller.reading.says("spelling") or self.speller.reading.says("case")

    def in_reference(self, form: str) -> bool:
        if not is_written_in(form, self.speller.language) and not form.isascii():
            return False
        pattern = WordPattern(self.speller.language, tuple(self.speller.wordings(form, [])))
        return any(search(pattern, graded_form(text)).hit for text in self.item.references)


def _quotes(form: str, source: str) -> bool:
    """Not by whole words: a question may quote the stem of a word in the source."""
    rest = one_width(source).casefold().replace("’", "'")
    for piece in form_key(form).split("…"):
        _, quoted, rest = rest.partition(piece)
        if not quoted:
            return False
    return True
