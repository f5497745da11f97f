"""Japanese words, from MeCab and the IPA dictionary."""

import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any

import ipadic
import MeCab
import regex
from rapidfuzz.distance import Prefix

from mteval.languages.words.vocabulary import vocabulary
from mteval.languages.words.word import LETTER_OR_DIGIT, PartOfSpeech, Word, folded

# MeCab stops at a NUL, cannot take half a surrogate pair, and is slow on a long run of one script.
# It also reads a name with ・ as one word in some places and as two in others.
_STRETCH = regex.compile(r"[^\s・\0\ud800-\udfff]{1,2000}")
_HALF_WIDTH = regex.compile(r"[ｦ-ﾟ]")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_CLASSES: dict[str, PartOfSpeech] = {"名詞": "noun", "動詞": "verb", "形容詞": "adjective", "副詞": "content"}
_COUNTED = regex.compile(r"([一二三四五六七八九十0-9０-９]+)([つ人本枚冊匹頭羽台個杯軒着足通隻名件回階歳月])")
_VOICED = regex.compile("^(?:ダ|デ$)")
_UNVOICED = {"ダ": "タ", "デ": "テ"}
# The dictionary has 読める and 泣かせる as verbs of their own, and not as forms of 読む and 泣く.
_POTENTIAL = regex.compile(r"(?<=.)[えけげせてねべめれ]る$")
_CAUSATIVE = regex.compile(r"(?<=.)[わかがさたなばまら]せる$")
_PLAIN_ENDING = str.maketrans("エケゲセテネベメレワカガサタナバマラ", "ウクグスツヌブムル" * 2)
# In kana, かった may be of かう, かつ or かる, and the dictionary picks one.
_BEFORE_TA = {"っ": "ウツル", "ん": "ムブヌ", "い": "クグ"}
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
            surface, parts = _read(line)
            start = text.index(surface, end)
            end = start + len(surface)
            words += [part.at(start) for part in parts]
    return tuple(words)


@lru_cache(maxsize=50_000)
def _read(line: str) -> tuple[str, list[Word]]:
    """One line of MeCab's output: its surface, and the words in that."""
    surface, _, features = line.partition("\t")
    if not LETTER_OR_DIGIT.search(surface):
        return surface, []
    # The dictionary has 一本 and 三つ as single words, where 三本 is two.
    if counted := _COUNTED.fullmatch(surface):
        unknown = ["*"] * 4
        number = _word(counted[1], ["名詞", "数", "*", *unknown])
        return surface, [number, _word(counted[2], ["名詞", "接尾", "助数詞", *unknown]).at(number.end)]
    return surface, [_word(surface, features.split(","))]


def _word(surface: str, features: list[str]) -> Word:
    """The tag is the IPA dictionary's part of speech, conjugation class and form, joined by commas."""
    lemma = surface if features[6] == "*" else features[6]
    if _HALF_WIDTH.search(lemma):
        lemma = unicodedata.normalize("NFKC", lemma)
    is_read = len(features) > 7 and features[7] != "*" and not folded(surface).isascii()
    spelling = features[7] if is_read else katakana(folded(surface))
    key = _lemma_reading(surface, lemma, spelling) if is_read else spelling
    if features[4] == "特殊・タ" or features[1] in ("接続助詞", "並立助詞"):
        # 読んで and 読んだり have the endings of 見て and 見たり.
        key, spelling = (_VOICED.sub(lambda kana: _UNVOICED[kana[0]], reading) for reading in (key, spelling))
    if features[:2] == ["動詞", "接尾"]:
        key, spelling = (regex.sub("^ラ(?=レ)|^サ(?=セ)", "", reading) for reading in (key, spelling))
    # コンピューター and コンピュータ are one word, but ビール is not ビル, nor カレー カレ.
    key, spelling = (reading.removesuffix("ー") if len(reading) > 3 else reading for reading in (key, spelling))
    tags, others = features[:6], tuple(vocabulary("ja").lemmas.get(surface, ()))
    if features[4] == "一段" and _POTENTIAL.search(lemma) and lemma not in vocabulary("ja").distinct:
        tags, others = [*tags, "potential"], (*others, key[:-2] + key[-2].translate(_PLAIN_ENDING))
    if features[1] == "自立" and _CAUSATIVE.search(lemma) and lemma not in vocabulary("ja").distinct:
        tags, others = [*tags, "causative"], (*others, key[:-3] + key[-3].translate(_PLAIN_ENDING))
    pos, inflected = _pos(surface, features), features[5] not in ("*", "基本形")
    if pos == "verb" and features[5] == "連用タ接続" and katakana(surface) == spelling and lemma != "やる":
        others += tuple(spelling[:-1] + ending for ending in _BEFORE_TA.get(surface[-1], ""))
    return Word(0, len(surface), surface, lemma, key, pos, others, ",".join(tags), spelling, inflected)


def _lemma_reading(surface: str, lemma: str, reading: str) -> str:
    """The dictionary gives the reading of the surface. The lemma's differs from it only in the kana ending."""
    if lemma == "来る":
        return "クル"
    shared = Prefix.similarity(surface, lemma)
    return reading[: len(reading) - len(surface[shared:])] + katakana(lemma[shared:])


def _pos(surface: str, features: list[str]) -> PartOfSpeech:
    major, minor = features[:2]
    if minor == "数" or surface.isdecimal():
        return "number"
    if minor == "固有名詞" and (features[6] != "*" or folded(surface).isascii()):
        return "name"
    if minor in ("非自立", "接尾", "代名詞", "特殊") or features[6] in ("する", "ある", "いる", "なる"):
        return "function"
    return "adjective" if minor == "形容動詞語幹" else _CLASSES.get(major, "function")
