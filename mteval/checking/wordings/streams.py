"""A text as the rows of words that a phrase is looked for in."""

from dataclasses import replace
from functools import lru_cache

import regex

from mteval.languages.words import Word, words
from mteval.languages.words.numbers import numbers
from mteval.languages.words.vocabulary import vocabulary
from mteval.languages.words.word import folded

Stream = tuple[Word, ...]

MARK = "mark"  # the tag of punctuation and symbols
# Not the marks that come and go inside a phrase: hyphens, quotation marks, and the dots of "p.m.".
_MARK = regex.compile(r"(?!(?<=\b\p{Latin})\.)[^\s\-‐‑'’‘\"“”„«»「」『』・·]")
_CURRENCIES = "$¥€£"
_NATIONS = ("us", "japanese", "chinese")  # before a currency
_POLITE = ("ます", "です", "ござる")
_SAID_PLAINLY = {"です": ("だ", "ダ"), "ござる": ("ある", "アル"), "ん": ("ない", "ナイ"), "ぬ": ("ない", "ナイ")}
_CONTRACTED = {"じゃ": "では", "てる": "ている", "でる": "ている", "ちゃう": "てしまう", "じゃう": "てしまう"}


@lru_cache(maxsize=1024)
def tokens(text: str, language: str | None) -> Stream:
    """The words, and the punctuation between them."""
    stream: list[Word] = []
    end = 0
    for word in (*words(text, language), None):
        gap_end = word.start if word else len(text)
        for mark in _MARK.finditer(text, end, gap_end) if end < gap_end else ():
            key = folded(mark[0]).replace("、", ",")
            stream.append(Word(*mark.span(), mark[0], mark[0], key, "function", tag=MARK, spelling=key))
        if word:
            stream.append(word)
            end = word.end
    return tuple(stream)


@lru_cache(maxsize=256)
def with_values(text: str, language: str | None) -> Stream:
    """Each number as its value and each unit under one name, so that 两百万美元 is 200万美元 and $5 is five dollars."""
    values, digits = {}, list(text)
    for start, end, number in numbers(text, language):
        values[start] = f"{number.normalize():f}"
        digits[start:end] = "1" * (end - start)
    stream: list[Word] = []
    for word in tokens("".join(digits), language):
        if word.start in values:
            value = values[word.start]
            word = Word(word.start, word.end, text[word.start : word.end], value, value, "number", spelling=value)
            if stream and stream[-1].key in _CURRENCIES:
                sign = stream.pop()
                stream.append(replace(word, start=sign.start))
                word = replace(sign, start=word.end, end=word.end)
            elif text.endswith("百分之", 0, word.start):
                stream = [earlier for earlier in stream if earlier.end <= word.start - 3]
                stream.append(replace(word, start=word.start - 3))
                word = Word(word.end, word.end, "%", "%", "%", "function", spelling="%")
        if word.key == "cent" and stream and stream[-1].key == "per":
            word = replace(word, start=stream.pop().start, text="percent")
        if word.key in ("小时", "星期") and stream and stream[-1].key == "个":
            stream.pop()
        units = vocabulary(language).units.get(folded(word.lemma if language == "zh" else word.text))
        if units and len(stream) > 1 and stream[-1].key in _NATIONS:
            stream.pop()
        if units and stream and (stream[-1].pos == "number" or stream[-1].tag == "unit"):
            word = replace(word, lemma=units[0], key=units[0], other_keys=tuple(units), spelling=units[0], tag="unit")
        stream.append(word)
    return tuple(stream)


def is_polite(stream: Stream) -> bool:
    return any(word.lemma in _POLITE for word in stream)


def said_plainly(stream: Stream) -> Stream:
    """Japanese without its politeness and contractions: かもしれません becomes かもしれない, and じゃ では."""
    plain: list[Word] = []
    for word in stream:
        is_ending = word.pos == "function" and bool(plain)
        if is_ending and (word.lemma == "ます" or (word.lemma == "です" and _takes_no_copula(plain[-1]))):
            plain[-1] = replace(plain[-1], end=word.end)
        elif word.pos == "function" and word.lemma in _CONTRACTED:
            parts = words("見" + _CONTRACTED[word.lemma] if word.lemma != "じゃ" else "犬ではない", "ja")[1:3]
            plain += [replace(part, start=word.start, end=word.end) for part in parts]
        elif word.lemma in _SAID_PLAINLY and word.tag.startswith("助動詞"):
            lemma, key = _SAID_PLAINLY[word.lemma]
            start = plain.pop().start if lemma == "ない" and plain and plain[-1].lemma == "ある" else word.start
            plain.append(replace(word, start=start, text=lemma, lemma=lemma, key=key, spelling=key, inflected=False))
        else:
            plain.append(word)
    return tuple(plain)


def _takes_no_copula(word: Word) -> bool:
    return word.lemma in ("ない", "たい") or word.tag.startswith("形容詞")
