"""How a form that a question names is looked for: in any inflection, in this one, or letter for letter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import regex

from mteval.checking.questions.literals import pieces
from mteval.checking.questions.reading import Reading
from mteval.checking.questions.synonyms import Synonyms
from mteval.checking.wordings.phrases import readings
from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import CLASSES, Form, Slot, WordPattern
from mteval.languages import HAN_AND_KANA, language_by_script
from mteval.languages.words.vocabulary import vocabulary

Wording = tuple[Slot, ...]


class Parts(IntEnum):
    """Which Chinese and Japanese forms count inside any longer word."""

    NONE = 0
    CONTENT = 1  # single characters that are not function words, as 糖 in 糖果
    ALL = 2


class Strictness(IntEnum):
    AS_WRITTEN = 0  # a dictionary form may inflect, and any other stays
    INFLECTION = 1
    SPELLING = 2
    CASE = 3


@dataclass(frozen=True)
class Speller:
    """Makes the wordings for the forms of one question."""

    reading: Reading
    language: str | None
    synonyms: Synonyms
    parts: Parts

    def wordings(self, form: str, opposed: Sequence[str], *, inflects: bool = False) -> list[Wording]:
        """The form and its synonyms. Each piece of a form with gaps gains its own synonyms, too."""
        strictness = max([self._asked(), *(self._telling_apart(form, other) for other in opposed)])
        flags = {Strictness.SPELLING: ("spelling",), Strictness.CASE: ("case",)}.get(strictness, ())
        synonyms = Synonyms({}) if flags else self.synonyms
        is_exact = strictness == Strictness.CASE or (bool(opposed) and self._share_a_lemma(form, opposed))

        def slot(texts: Sequence[str]) -> Slot:
            return Slot(tuple(self.form(text, exact=is_exact and not inflects) for text in texts), flags)

        wordings = []
        for synonym in synonyms.forms(form, opposed):
            if len(parts := pieces(synonym)) == 1 or synonym != form:
                wordings.append(tuple(slot([part]) for part in parts))
            else:
                more = [[one for one in synonyms.forms(part, opposed) if len(pieces(one)) == 1] for part in parts]
                wordings.append(tuple(map(slot, more)))
        return wordings

    def form(self, text: str, *, exact: bool = False) -> Form:
        if text in CLASSES:
            return Form(text)
        if regex.match(r"-['’]?\p{L}|['’](?:s|d)$", text):
            return Form(text.removeprefix("-"), open_start=True)
        if regex.search(r"\p{L}-$", text):
            return Form(text[:-1], open_end=True)
        language = self._language_of(text)
        is_content = language == "zh" and len(text) == 1 and text not in vocabulary("zh").within
        if regex.search(f"[{HAN_AND_KANA}]", text) and self.parts >= (Parts.CONTENT if is_content else Parts.ALL):
            return Form(text, open_start=True, open_end=True)
        if language == "zh":
            return Form(text, exact=self.reading.says("whole"))
        return Form(text, exact=exact or not self._inflects(text, language))

    def finds(self, slot: Slot, text: str) -> tuple[int, int] | None:
        result = search(WordPattern(self.language, ((slot,),)), text)
        return result.span if result.hit else None

    def _language_of(self, text: str) -> str | None:
        return self.language or language_by_script([text]) or ("en" if text.isascii() else None)

    def _inflects(self, text: str, language: str | None) -> bool:
        if not (streams := readings(text, language)):
            return False
        first, last = streams[0][0], streams[0][-1]
        says = self.reading.says
        if says("exact") and not says("any_form"):
            return False
        if language != "ja":
            is_verb = first.pos != "function" or first.key in vocabulary(language).auxiliaries
            is_name = first.pos == "name" or (text.isupper() and len(text) > 1)
            return says("any_form") or (is_verb and not first.inflected and not is_name and first.pos != "number")
        conjugates = [word for word in streams[0] if word.tag.startswith(("動詞", "形容詞", "助動詞"))]
        is_dictionary_form = len(conjugates) == 1 and last is conjugates[0] and not last.inflected
        # 過去形「食べた」 names one form. 「ている」の形 names a construction, which still inflects.
        if says("form") and first.is_content and not is_dictionary_form and not says("any_form"):
            return False
        return bool(conjugates)

    def _asked(self) -> Strictness:
        if self.reading.says("case"):
            return Strictness.CASE
        if self.reading.says("spelling") and not self.reading.says("any_spelling"):
            return Strictness.SPELLING
        return Strictness.AS_WRITTEN

    def _share_a_lemma(self, form: str, opposed: Sequence[str]) -> bool:
        return any(self._telling_apart(form, other) == Strictness.INFLECTION for other in opposed)

    def _telling_apart(self, form: str, other: str) -> Strictness:
        """What it takes to keep "colour" from "color", or "has" from "have"."""
        if len(pieces(form)) > 1 or len(pieces(other)) > 1:
            return Strictness.AS_WRITTEN
        for strictness, flags in zip(Strictness, [(), (), ("spelling",)], strict=False):
            slots = [Slot((Form(text, exact=strictness > Strictness.AS_WRITTEN),), flags) for text in (form, other)]
            if not any(
                self.finds(slot, text) == (0, len(text)) for slot, text in zip(slots, (other, form), strict=True)
            ):
                return strictness
        return Strictness.CASE if form != other else Strictness.AS_WRITTEN


def merged(wordings: Sequence[Wording]) -> list[Wording]:
    """Wordings of one slot, as few slots: "A / B … C" is easier to read than "A … C | B … C"."""
    slots: dict[Slot, list[Form]] = {}
    for (slot,) in (wording for wording in wordings if len(wording) == 1):
        slots.setdefault(replace(slot, forms=()), []).extend(slot.forms)
    single = [(replace(slot, forms=tuple(dict.fromkeys(forms))),) for slot, forms in slots.items()]
    return [*single, *dict.fromkeys(wording for wording in wordings if len(wording) > 1)]
