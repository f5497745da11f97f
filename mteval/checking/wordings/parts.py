"""A form inside a longer word. Chinese and Japanese join words freely, so it may or may not be itself there."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from mteval.checking.wordings.phrases import NUMERAL, Hit, continues_a_number
from mteval.checking.wordings.streams import tokens
from mteval.languages.words import Word, words
from mteval.languages.words.vocabulary import vocabulary

_COMPLEMENTS = (
    *"完好到见懂掉光住走开上下错坏成进出回来去起过给在死满",
    "起来",
    "出来",
    "下来",
    "下去",
    "进来",
    "出去",
    "一下",
)
_LOCALIZERS = ("里", "中", "上")
_PRONOUN = "(?:[我你您他她它]们?|[这那谁])"
# What may stand inside a verb: 见过面, 睡了一觉, 看不懂.
_INFIX = regex.compile(r"[了过着完不得]|[了过]?(?:[一两三几]?[个次下场会顿]|一|[我你他她]的?)|了?很久的?")
_LONGEST_INFIX = 4


def occurrences(phrase: str, text: str) -> Iterator[tuple[int, int]]:
    """As characters. To compile a pattern for each phrase would take longer than all the rest."""
    start = text.find(phrase)
    while start >= 0:
        yield start, start + len(phrase)
        start = text.find(phrase, start + 1)


def find_inside(phrase: str, text: str, spelt: str, language: str) -> Iterator[Hit]:
    """`spelt` is the text in the phrase's own characters, place for place."""
    if (phrase[0] if language == "zh" else phrase) not in spelt:
        return
    wanted, word_at = words(phrase, language), _words_by_position(text, language)
    judge = _in_chinese if language == "zh" else _in_japanese
    for start, end in occurrences(phrase, spelt) if wanted else ():
        first, last = word_at.get(start), word_at.get(end - 1)
        if first is None or last is None or continues_a_number(phrase, spelt, start, language):
            continue
        if first is last and (first.start, first.end) == (start, end):
            continue  # it is a whole word, and has been judged as one
        is_place = language == "zh" and start == first.start and spelt[end : last.end] in _LOCALIZERS  # 在家里
        if is_place and first is not last:
            yield Hit(start, end)
            continue
        if first is not last and len(wanted) == 1:
            continue  # it lies across two words, as 大学 does in 扩大学习
        verdicts = [
            (start <= word.start and word.end <= end)
            or judge(spelt[word.start : start], spelt[max(start, word.start) : min(end, word.end)], word)
            for word in (first, last)
        ]
        if False not in verdicts:
            yield Hit(first.start, last.end, sure=False) if None in verdicts else Hit(start, end)
    if language == "zh" and len(phrase) in (2, 3) and wanted and wanted[0].is_content:
        for start, end in occurrences(phrase[0], spelt):
            verb = word_at.get(start)
            opens_verb = verb is not None and verb.start == start and verb.pos == "verb"
            for later in range(end + 1, end + _LONGEST_INFIX + 1) if opens_verb else ():
                if spelt.startswith(phrase[1:], later) and _INFIX.fullmatch(spelt, end, later):
                    yield Hit(start, later + len(phrase) - 1)


@lru_cache(maxsize=16)
def _words_by_position(text: str, language: str) -> dict[int, Word]:
    return {position: word for word in tokens(text, language) for position in range(word.start, word.end)}


def _in_chinese(before: str, part: str, word: Word) -> bool | None:
    """Whether the part is itself in this word. None where that cannot be told."""
    after = word.lemma[len(before) + len(part) :]
    within = vocabulary("zh").within
    if part in within:
        return bool(regex.fullmatch(f"{_PRONOUN}{part}|{part}{_PRONOUN}|{within[part]}", word.lemma))
    if word.tag == "eng":
        return False
    if word.pos == "number" and NUMERAL.search(before[-1:] + after[:1]):
        return False
    if len(part) > 1:
        # 东京都 is 东京 and 都, not 东 and 京都.
        if before and after:  # 中国 in 发展中国家
            return len(words(part[-1] + after[0], "zh")) > 1
        return not (len(before) == 1 and word.pos == "name" and len(words(before + part[0], "zh")) == 1)
    (alone,) = words(part, "zh")
    if (not before and after in ("子", "儿", "头", "们", part)) or (before in ("小", "老", "大") and not after):
        return True
    if (
        len(rest := before or after) == len(word.lemma) - 1 > 1
        and not (word.pos == "name" and before)
        and len(words(rest, "zh")) == 1
    ):
        return True  # 去 in 坐车去, 王 in 王先生
    if word.pos in ("function", "name", "number") or word.tag in ("i", "l"):
        return None if word.pos == "name" else False
    others = [other.pos for character in before + after for other in words(character, "zh")]
    takes_more = not before and (others == ["noun"] or after in _COMPLEMENTS)
    if word.pos in ("verb", "noun") and alone.pos == "verb" and takes_more:
        return True  # 吃饭, 吃完
    is_object = (word.pos == "verb" and alone.pos == "noun") or others == ["verb"]
    if word.pos in ("verb", "noun") and not after and (is_object or (word.pos == "verb" and part in _COMPLEMENTS)):
        return True  # 下雨, 写信, 打开
    return None


def _in_japanese(before: str, part: str, word: Word) -> bool | None:
    after = word.text[len(before) + len(part) :]
    if (before in ("お", "ご", "御") and not after) or (part in ("お", "ご", "御") and not before and word.is_content):
        return bool(regex.search(r"[\p{Han}\p{Katakana}]", word.text))
    if word.tag.startswith(("動詞", "形容詞")) and not before and regex.fullmatch(r"\p{Han}+", part):
        return bool(regex.fullmatch(r"\p{Hiragana}*", after))  # a stem, as 伺 of 伺う
    if word.tag.startswith(("フィラー", "感動詞")) and part in ("ね", "よ", "か") and before.endswith(("す", "だ")):
        return not after  # そうですね
    rest = words(before or after, "ja")
    if (
        word.pos == "number"
        or len(part) < 2
        or bool(before) == bool(after)
        or regex.match(r"\p{Hiragana}", part)
        or len(rest) != 1
    ):
        return False
    if regex.fullmatch(r"\p{Han}+", part):  # 京都 in 京都大学
        return True if len(rest[0].text) > 1 or (after and word.pos == "name") else None if after else False
    # アイスコーヒー holds コーヒー. A shorter word is too often there by chance, as パン is in シャンパン.
    if len(rest[0].text) < 3 or len(part) < 3:
        return False
    # A place is one name: インドネシア does not hold インド.
    return "地域" not in word.tag
