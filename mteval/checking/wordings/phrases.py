"""Finding one word or phrase in a text."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from mteval.checking.wordings.index import Index, indexed
from mteval.checking.wordings.streams import MARK, Stream, is_polite, said_plainly, tokens, with_values
from mteval.checking.wordings.syntax import Form
from mteval.languages.han import HAN
from mteval.languages.words import Word
from mteval.languages.words.vocabulary import vocabulary
from mteval.languages.words.word import folded, may_be_one_spelling

# MeCab misreads an ending that stands alone, so it is also read after a stem that it can follow.
_STEMS = {
    "見": "て|た|な[いかくけ]|ず|ま[すしせ]|よう|られ|させ|ながら|そう|やす|にく|すぎ|ちゃ",
    "読ん": "で.|だ(?:[りら]|ほう|方|こと|あと|後|ばかり|ところ|まま)",
    "見れ": "ば",
    "読ま": "れ|せ",
    "見る": "[ぁ-ん]",
    "犬": "[ぁ-ん]",
}
NUMERAL = regex.compile(r"[\d〇零一二两三四五六七八九十百千万亿億]")
_KANA_VERB = regex.compile("[ぁ-ん]+[うくぐすつぬぶむる]")
_SEPARATED_BY = {"en": 4, "de": 14, "nl": 14}  # the most words between a verb and its particle


class Hit(NamedTuple):
    start: int
    end: int
    sure: bool = True


def find_phrase(form: Form, text: str, language: str | None) -> Iterator[Hit]:
    """Where the form stands as whole words. One place may come more than once."""
    for hit in _as_written(form, text, language):
        if not continues_a_number(form.text, text, hit.start, language):
            yield hit
    if has_number(form.text, language):
        for hit in _runs(with_values(form.text, language), indexed(text, language, "values"), form.exact, language):
            # 两个 is 2个, but 二个 is a mistake.
            if not (form.text[0] in "两兩" and regex.match("二(?![十百千万萬亿億])", text, pos=hit.start)):
                yield hit


def continues_a_number(phrase: str, text: str, start: int, language: str | None) -> bool:
    """As 二人 does in 十二人."""
    return bool(NUMERAL.match(text[start - 1 : start])) and tokens(phrase, language)[0].pos == "number"


def _as_written(form: Form, text: str, language: str | None) -> Iterator[Hit]:
    index = indexed(text, language, "written")
    stream = index.stream
    for wanted in readings(form.text, language):
        yield from _runs(wanted, index, form.exact, language)
        if language == "ja" and not form.exact and [word.lemma for word in wanted] not in (["だ"], ["だ", "ある"]):
            yield from _plain_runs(wanted, text)
        if language in _SEPARATED_BY:
            yield from _separated(wanted, stream, form.exact, language)
        if len(wanted) == 1 and language not in ("ja", "zh", "en") and not form.exact:
            yield from (Hit(word.start, word.end, sure=False) for word in stream if _shares_stem(wanted[0], word))


@lru_cache(maxsize=10_000)
def has_number(phrase: str, language: str | None) -> bool:
    stream = tokens(phrase, language)
    return any(word.pos == "number" for word in stream) and not regex.fullmatch(r"\p{Han}", phrase)


@lru_cache(maxsize=10_000)
def readings(phrase: str, language: str | None) -> tuple[Stream, ...]:
    """The ways to read a phrase that has no sentence around it, the likeliest first."""
    streams = [tokens(phrase, language)]
    if language == "ja":
        for stem, opening in _STEMS.items():
            if regex.match(opening, phrase):
                first, *rest = tokens(stem + phrase, language)
                if first.end == len(stem) and rest and not rest[0].is_content:
                    streams.insert(len(streams) - 1, tuple(rest))
        if _KANA_VERB.fullmatch(phrase) and streams[-1][-1].pos != "verb":  # alone, なく is taken for a form of ない
            _, verb, *_ = tokens(f"が{phrase}のだ", language)
            if verb.pos == "verb" and verb.lemma == verb.text == phrase:
                streams.append((verb.at(-1),))
        if phrase == "だ":
            streams.pop()  # alone, MeCab takes it for the past ending
        if len(last := streams[-1]) > 1 and last[-2].pos == "adjective" and last[-1].text == "だ":
            streams.append(last[:-1])  # 静かだ is the dictionary form of 静かに
    return tuple(stream for stream in streams if stream)


def _plain_runs(wanted: Stream, text: str) -> Iterator[Hit]:
    """A plain wording accepts its polite forms. Whether a polite one accepts its plain forms, it does not say."""
    sure = not is_polite(wanted)
    if sure or any(not word.tag.startswith("助") for word in wanted):
        for hit in _runs(said_plainly(wanted), indexed(text, "ja", "plain"), False, "ja"):
            yield hit._replace(sure=sure and hit.sure)


def _runs(wanted: Stream, index: Index, exact: bool, language: str | None) -> Iterator[Hit]:
    stream, starts = index.stream, index.starts(wanted)
    fixed = _fixed(wanted, exact, language) if starts else []
    for first in starts:
        position, done, sure = first, 0, True
        while done < len(wanted) and position < len(stream):
            if _alike(wanted[done], stream[position], fixed[done], language):
                sure = sure and not may_be_homophone(wanted[done], stream[position], language)
                done, position = done + 1, position + 1
            elif sizes := _cut_otherwise(wanted[done : done + 6], stream[position : position + 6], language):
                done, position = done + sizes[0], position + sizes[1]
            else:
                break
        if done == len(wanted):
            yield Hit(stream[first].start, stream[position - 1].end, sure)


def _fixed(wanted: Stream, exact: bool, language: str | None) -> list[bool]:
    """For each word, whether it must keep its inflection."""
    if exact:
        return [True] * len(wanted)
    if language == "ja":  # a word before the last is inflected for what follows it
        return [word is wanted[-1] and word.inflected for word in wanted]
    auxiliaries = vocabulary(language).auxiliaries
    return [
        (word.pos == "function" and word.key not in auxiliaries) or (word.inflected and not wanted[0].inflected)
        for word in wanted
    ]


def _alike(wanted: Word, word: Word, fixed: bool, language: str | None) -> bool:
    if wanted.tag == "unit":
        return word.tag == "unit" and not set(wanted.keys).isdisjoint(word.keys)
    if fixed:
        same = wanted.spelling == word.spelling or (word.spelling == "'s" and _is_contracted(wanted))
    else:
        same = wanted.spelling in word.keys or ((wanted.inflected or language == "ja") and wanted.key in word.keys)
    if language != "ja":
        return same
    if wanted.tag.startswith("助動詞") and word.tag.startswith("助動詞") and wanted.key != word.key:
        return False  # the だ of 読んだ is not the copula
    if wanted.text == word.text or (not fixed and word.lemma in (wanted.lemma, wanted.text)):
        return True
    return same and _is_variant(wanted, word)


def may_be_homophone(wanted: Word, word: Word, language: str | None) -> bool:
    """Whether kanji spell one of the several words that the wanted kana could be."""
    is_shared = wanted.is_content and wanted.key in word.keys and wanted.key in vocabulary(language).homophones
    return is_shared and not HAN.search(wanted.text) and bool(HAN.search(word.text))


def _is_contracted(wanted: Word) -> bool:
    return wanted.spelling in ("is", "has")


def _is_variant(wanted: Word, word: Word) -> bool:
    """Of two Japanese words that are read alike. The particle は is not 葉, and the verb かう is not a noun."""
    kinds = {(one.tag.startswith("助"), one.tag.startswith(("動詞", "形容詞"))) for one in (wanted, word)}
    if (True, False) in kinds:
        return len(kinds) == 1 or folded(wanted.lemma) == folded(word.lemma)
    is_kana = not HAN.search(wanted.text)
    return (len(kinds) == 1 or is_kana) and may_be_one_spelling(wanted.lemma, word.lemma)


def _cut_otherwise(wanted: Stream, stream: Stream, language: str | None) -> tuple[int, int] | None:
    """How many words of each side spell the same, where the two are cut differently: e-mail and email."""
    if wanted[0].pos == "number" and wanted[0].key[0].isdecimal():
        return None
    if language not in ("ja", "zh") and not (wanted[0].text == "e" or stream[0].text.lower() == "e"):
        return None
    for by_sound in (False, True) if language == "ja" else (False,):
        spelt = [[w.spelling if by_sound or language != "ja" else folded(w.text) for w in s] for s in (wanted, stream)]
        if spelt[0][0][:1] != spelt[1][0][:1]:
            continue
        for count in range(1, len(wanted) + 1):
            whole = "".join(spelt[0][:count])
            size = next((n for n in range(1, len(stream) + 1) if "".join(spelt[1][:n]) == whole), None)
            if size is None or count == size == 1:
                continue
            one, other = ("".join(word.text for word in side) for side in (wanted[:count], stream[:size]))
            if not by_sound or (len(whole) > 2 and may_be_one_spelling(one, other)):
                return count, size
    return None


def _separated(wanted: Stream, stream: Stream, exact: bool, language: str) -> Iterator[Hit]:
    """A verb apart from its particle: "gave it up", "steht früh auf"."""
    particles = vocabulary(language).particles
    spelling = wanted[-1].spelling
    if language == "en":
        splits = [(wanted[0].spelling, spelling)] if len(wanted) == 2 and spelling in particles else []
    elif len(wanted) == 1 and not exact:
        splits = [(spelling.removeprefix(part), part) for part in particles if spelling.startswith(part)]
    else:
        splits = []
    for verb, particle in splits:
        for position, word in enumerate(stream):
            if verb not in ((word.spelling,) if exact else word.keys):
                continue
            following = stream[position + 1 : position + 3 + _SEPARATED_BY[language]]
            for later, after in zip(following, (*following[1:], None), strict=True):
                if later.tag == MARK or (language == "en" and later.key in ("and", "to", "be", "of", "for")):
                    break
                # Before a noun it is a preposition.
                opens_phrase = after is not None and after.tag != MARK and after.key not in ("und", "oder", "en")
                if later.spelling == particle and (language == "en" or not opens_phrase):
                    yield Hit(word.start, later.end)


def _shares_stem(wanted: Word, word: Word) -> bool:
    """A word that the dictionary could not take back to a lemma, and that opens as the wanted one does."""
    stem = wanted.spelling[: max(5, len(wanted.spelling) - 2)]
    return (
        len(stem) > 3
        and not word.inflected
        and word.spelling.startswith(stem)
        and len(word.text) < len(wanted.text) + 3
    )
