"""A checker from what tells good translations from bad ones."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import Form, Slot, WordPattern
from mteval.languages import is_spaced
from mteval.languages.words import Word, words
from mteval.languages.words.vocabulary import vocabulary

_Candidates = Callable[[str, str | None], list[Form]]


def example_patterns(
    good: Sequence[str], bad: Sequence[str], language: str | None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Match and reject: the words that only good examples have, and those that only bad ones have."""
    match, reject = (
        (str(WordPattern(language, tuple((slot,) for slot in slots))),) if slots else ()
        for slots in (_telling(good, bad, language, most=3), _telling(bad, good, language, most=2))
    )
    return match, reject


def _telling(texts: Sequence[str], others: Sequence[str], language: str | None, *, most: int) -> list[Slot]:
    """For each text, what no other has: content words if there are any, else any word's form, else two in a row.

    What several texts share is their point. Of a text's own words, up to `most` count singly. Where it has more,
    any one may be chance, so it takes two.
    """

    def has(text: str, slot: Slot) -> bool | None:
        return search(WordPattern(language, ((slot,),)), text).hit

    kinds: list[_Candidates] = [_content_words, _exact_words, _pairs]
    chosen: dict[Slot, None] = {}
    for candidates_of in kinds:
        for text in [text for text in texts if not any(has(text, slot) for slot in chosen)]:
            slots = [Slot((form,)) for form in dict.fromkeys(candidates_of(text, language))]
            slots = [slot for slot in slots if all(has(other, slot) is False for other in others)]
            shared = {slot: sum(bool(has(fellow, slot)) for fellow in texts) for slot in slots}
            commonest = [slot for slot in slots if shared[slot] == max(shared.values())]
            if not slots:
                continue
            if shared[commonest[0]] > 1 or len(slots) <= (1 if candidates_of is _exact_words else most):
                chosen |= dict.fromkeys(commonest)
                if candidates_of is _content_words and language == "zh":
                    chosen[slots[-1]] = None  # where a light verb is shared, as in 变成了棍子, the point is its object
            else:
                chosen[Slot(tuple(slot.forms[0] for slot in slots), count=("at least", 2))] = None
    return list(chosen)


def _content_words(text: str, language: str | None) -> list[Form]:
    content = [word for word in words(text, language) if word.is_content]
    heads = [word for word in content if _is_head(word, language)]
    return [_in_any_form(word, language) for word in heads or content]


def _is_head(word: Word, language: str | None) -> bool:
    """Adverbs and numerals come and go between translations that mean the same."""
    if word.pos == "number":
        return word.text not in ("一", "one")
    if language == "en":
        from mteval.languages.words.spaced import english_forms

        return english_forms(word.spelling) != {"ADVERB"}
    return word.pos != "content" or language not in ("ja", "zh") or word.tag in ("i", "l", "z", "b", "zg")


def _in_any_form(word: Word, language: str | None) -> Form:
    if language != "zh":
        return Form(word.lemma, exact=language == "ja" and word.pos in ("noun", "name"))
    stem = word.lemma.removesuffix("子") or word.lemma
    is_part = len(stem) == 1 and stem not in vocabulary("zh").within
    return Form(stem, open_start=True, open_end=True) if is_part else Form(word.lemma)


def _exact_words(text: str, language: str | None) -> list[Form]:
    """In Japanese a stem or an ending says little alone, so the pairs see to those."""
    parts = words(text, language)
    return [Form(word.text, exact=True) for word in parts if language != "ja" or word.tag.startswith("助動詞")]


def _pairs(text: str, language: str | None) -> list[Form]:
    return [
        Form(text[first.start : second.end], exact=True)
        for first, second in pairwise(words(text, language))
        if text[first.end : second.start] in (("", " ") if is_spaced(language) else ("",))
    ]
