"""Japanese words, from MeCab and the IPA dictionary."""

import threading
import unicodedata
from functools import cache
from typing import Any

import ipadic
import MeCab
import regex

from mteval.languages.words.word import LETTER_OR_DIGIT, PartOfSpeech, Word, folded

# MeCab stops at a NUL, cannot take half a surrogate pair, and is slow on a long run of one script.
_STRETCH = regex.compile(r"[^\s\0\ud800-\udfff]{1,2000}")
_HALF_WIDTH = regex.compile(r"[ｦ-ﾟ]")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_CLASSES: dict[str, PartOfSpeech] = {"名詞": "noun", "動詞": "verb", "形容詞": "adjective", "副詞": "content"}
_LOCK = threading.Lock()


def katakana(text: str) -> str:
    return text.translate(_KATAKANA)


@cache  # a tagger is never freed
def _tagger() -> Any:
    return MeCab.Tagger(ipadic.MECAB_ARGS)


def japanese_words(text: str) -> tuple[Word, ...]:
    words = []
    for stretch in _STRETCH.finditer(text):
        with _LOCK:  # a tagger's result lives in its one buffer
            lines = _tagger().parse(stretch[0]).split("\n")[:-2]
        end = stretch.start()
        for line in lines:
            surface, _, features = line.partition("\t")
            start = text.index(surface, end)
            end = start + len(surface)
            if LETTER_OR_DIGIT.search(surface):
                words.append(_word(start, surface, features.split(",")))
    return tuple(words)


def _word(start: int, surface: str, features: list[str]) -> Word:
    """The tag is the IPA dictionary's part of speech, conjugation class and form, joined by commas."""
    lemma = surface if features[6] == "*" else features[6]
    if _HALF_WIDTH.search(lemma):
        lemma = unicodedata.normalize("NFKC", lemma)
    key = _reading(surface, lemma, features)
    # コンピューター and コンピュータ are one word, but ビール is not ビル, nor カレー カレ.
    key = key.removesuffix("ー") if len(key) > 3 else key
    return Word(start, start + len(surface), surface, lemma, key, _pos(surface, features), tag=",".join(features[:6]))


def _reading(surface: str, lemma: str, features: list[str]) -> str:
    """The dictionary gives the reading of the surface. The lemma's differs from it only in the kana ending."""
    if len(features) < 8 or features[7] == "*" or folded(surface).isascii():
        return katakana(folded(lemma))
    if lemma == "来る":
        return "クル"
    shared = next((n for n, (a, b) in enumerate(zip(surface, lemma, strict=False)) if a != b), None)
    shared = min(len(surface), len(lemma)) if shared is None else shared
    return features[7][: len(features[7]) - len(surface[shared:])] + katakana(lemma[shared:])


def _pos(surface: str, features: list[str]) -> PartOfSpeech:
    major, minor = features[:2]
    if minor == "数" or surface.isdecimal():
        return "number"
    if minor == "固有名詞" and (features[6] != "*" or folded(surface).isascii()):
        return "name"
    if minor in ("非自立", "接尾", "代名詞", "特殊") or features[6] in ("する", "ある", "いる", "なる"):
        return "function"
    return "adjective" if minor == "形容動詞語幹" else _CLASSES.get(major, "function")
