"""What a model phrase is a model of. Of 「すべての鳥が飛べるわけではない」のように, it is わけではない."""

from itertools import groupby

import regex

from mteval.checking.questions.forms import Speller, Wording
from mteval.checking.questions.literals import pieces
from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import Form, Slot, WordPattern
from mteval.languages.words import Word, words
from mteval.languages.words.vocabulary import vocabulary

_PLAIN_NEGATIVES = (("ありません$", "ない"), ("なりません$", "ならない"), ("(?<=[けれせき])ません$", "ない"))


def model_wordings(phrase: str, speller: Speller) -> list[Wording]:
    """Empty for a phrase that is too short to be more than itself."""
    language = speller.language
    parts = words(phrase, language) if len(pieces(phrase)) == 1 else ()
    has_marker = language == "zh" and any(word.lemma in vocabulary(language).kinds["marker"] for word in parts)
    if len(parts) < (2 if has_marker else 3) or (language == "ja" and len(phrase) < 4):
        return []
    wordings = _japanese(phrase, parts, speller) if language == "ja" else _by_markers(parts, speller)
    return wordings if wordings and search(WordPattern(language, tuple(wordings)), phrase).hit else []


def _in_order(texts: list[str], speller: Speller) -> list[Wording]:
    """All of the parts pass. With only the first, the translation may have put the rest otherwise."""
    slots = tuple(Slot((speller.form(text),)) for text in texts)
    return [slots, (Slot(slots[0].forms, ("unsure",)),)] if slots[1:] else [slots]


def _by_markers(parts: tuple[Word, ...], speller: Speller) -> list[Wording]:
    kinds = vocabulary(speller.language).kinds
    strong, weak = kinds.get("marker", []), kinds.get("weak_marker", [])
    markers = [word for word in parts if word.lemma in strong]
    if not markers and len({word.lemma for word in parts if word.lemma in weak}) > 1:  # 是…的
        return [tuple(Slot((speller.form(word.lemma),)) for word in parts if word.lemma in weak)]
    if not markers:
        kept = [word for word in parts if word.is_content or word.lemma in weak]
        if not any(word.is_content for word in kept):
            return []
        return _in_order([word.lemma if speller.language == "zh" else word.text for word in kept], speller)
    space = "" if speller.language == "zh" else " "
    runs = [list(run) for is_marker, run in groupby(parts, key=markers.__contains__) if is_marker]
    return _in_order([space.join(word.lemma for word in run) for run in runs], speller)


def _japanese(phrase: str, parts: tuple[Word, ...], speller: Speller) -> list[Wording]:
    runs = [_without_frame(list(run)) for is_content, run in groupby(parts, lambda w: w.is_content) if not is_content]
    texts = [phrase[run[0].start : run[-1].start] + _last_text(run[-1]) for run in runs if run]
    for polite, plain in _PLAIN_NEGATIVES:
        texts = [regex.sub(polite, plain, text) for text in texts]
    if texts := [text for text in texts if text not in ("て", "で")]:
        return _in_order(texts, speller)
    # No grammar word stands out, so the model is its last phrase with its particle, or another verb in that place.
    if not any(word.is_content for word in parts):
        return []
    head = max(position for position, word in enumerate(parts) if word.is_content)
    # A noun takes with it the verb that modifies it, as in 買った本.
    is_modified = head > 1 and parts[head - 1].tag.startswith("助動詞")
    has_particle = head > 0 and parts[head - 1].tag.startswith("助詞")
    start = parts[head - 2 if is_modified else head - 1 if has_particle else head].start
    last = next(word for word in reversed(parts) if word.is_content or word.lemma not in ("ます", "です", "か"))
    wordings: list[Wording] = [(Slot((speller.form(phrase[start : last.start] + _last_text(last)),)),)]
    if head > 1 and parts[head].pos == "verb" and parts[-1].spelling == "テ":
        frame = Slot((Form(phrase[parts[head - 2].start : parts[head].start], exact=True),))
        wordings.append((frame, Slot((Form("<verb>"),), grammar=("te-form",), adjacent=True)))
    return wordings


def _without_frame(run: list[Word]) -> list[Word]:
    """Without what any sentence has: case particles, pronouns, する, and the endings of tense and politeness."""
    while run and (run[-1].lemma in ("た", "ます", "です", "だ", "か") and not run[-1].text.endswith("ら")):
        run.pop()
    while run and (_is_frame(run[0]) and not (run[0].text == "で" and run[1:])):
        run.pop(0)
    while run and _is_frame(run[-1]) and run[-1].tag.startswith(("助詞", "名詞,代名詞", "連体詞")):
        run.pop()
    return run


def _is_frame(word: Word) -> bool:
    is_particle = word.tag.startswith("助詞") and word.text in "はがをのにへとでも" and "接続助詞" not in word.tag
    return is_particle or word.tag.startswith(("名詞,代名詞", "連体詞", "接頭詞", "名詞,接尾", "動詞,自立"))


def _last_text(word: Word) -> str:
    """A verb whose ending was taken off goes back to its dictionary form."""
    return word.lemma if word.tag.startswith(("動詞", "形容詞")) or word.text == "なかっ" else word.text
