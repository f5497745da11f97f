"""What a word pattern finds in a text."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import regex

from mteval.checking.checker import Span
from mteval.checking.wordings.grammar import REACH, features, stands_in
from mteval.checking.wordings.parts import find_inside, occurrences
from mteval.checking.wordings.phrases import NUMERAL, Hit, find_phrase
from mteval.checking.wordings.streams import tokens
from mteval.checking.wordings.syntax import CLASSES, Form, Slot, WordPattern
from mteval.languages import UNSPACED, main_script
from mteval.languages.han import simplified

_BY_SCRIPT = {"Japanese": "ja", "Han": "zh", "Hangul": "ko", "Latin": "en"}
# Korean has spaces, but writes its particles and endings on to the word.
_WITHOUT_WORDS = regex.compile(rf"[[{UNSPACED}\p{{Hangul}}]--[\p{{Han}}\p{{scx=Hiragana}}\p{{Katakana}}]]", regex.V1)
_WORD_AFTER = regex.compile(rf"[\w--[{UNSPACED}\p{{Hangul}}]]{{1,40}}", regex.V1)
_WORD_BEFORE = regex.compile(_WORD_AFTER.pattern, regex.V1 | regex.REVERSE)
_SENTENCE_START = regex.compile(r"(?<=^\W*|[.。!！?？\n]\W*)")
_SENTENCE_END = regex.compile(r"[^\w。!！?？\n]*(?:[。!！?？\n]|$)|\.\s")
_IMPERATIVE = regex.compile(r"\p{Han}[えけげせてねべめれ]$")
_HAN = regex.compile(r"\p{Han}+")
_CLASS_NAMES = {"<gerund>": "VBG", "<participle>": "VBN"}
_LAST_INFLECTING_LETTER = regex.compile(r"(?<=\w\w)[ey]$|(?<=\w)[いうくぐすつぬぶむる]$")


@dataclass(frozen=True, slots=True)
class Search:
    """Where a pattern hit. Without a sure hit, the span is that of what came nearest, if anything did."""

    hit: bool | None  # None where the words leave it open
    span: Span | None = None


def search(pattern: WordPattern, text: str) -> Search:
    language = pattern.language or _BY_SCRIPT.get(main_script([text]) or "")
    unsure = nearest = None
    for wording in pattern.wordings:
        places = [_places(slot, text, language) for slot in wording]
        if span := _in_order(wording, [[hit for hit in hits if hit.sure] for hits in places], text):
            return Search(True, span)
        unsure = unsure or _in_order(wording, places, text)
        nearest = nearest or _near_miss(wording, text, language)
    return Search(None, unsure) if unsure else Search(False, nearest)


def _in_order(wording: Sequence[Slot], places: Sequence[list[Hit]], text: str) -> Span | None:
    reached = [(hit.start, hit.end) for hit in places[0]]
    for slot, hits in zip(wording[1:], places[1:], strict=True):
        if not reached:
            break
        if slot.adjacent:
            starts = {end + space: start for start, end in reached for space in (0, text[end : end + 1] == " ")}
            reached = [(starts[hit.start], hit.end) for hit in hits if hit.start in starts]
        else:
            start, end = min(reached, key=lambda span: span[1])
            reached = [(start, hit.end) for hit in hits if hit.start >= end]
    return reached[0] if reached else None


def _places(slot: Slot, text: str, language: str | None) -> list[Hit]:
    """In order, and each place once."""
    excluded = [hit for phrase in slot.outside for hit in _hits(Form(phrase), text, language)]
    covered = {position for hit in excluded for position in range(hit.start, hit.end)}
    candidates = [
        hit._replace(end=_with_endings(hit, text, language)) if slot.grammar or "end" in slot.flags else hit
        for form in slot.forms
        for hit in _hits(form, text, language)
        if not covered.issuperset(range(hit.start, hit.end)) and _holds(slot, form, hit, text, language)
    ]
    places: list[Hit] = []
    for hit in sorted(candidates, key=lambda hit: (hit.start, not hit.sure, -hit.end)):
        if not places or hit.start >= places[-1].end:
            places.append(hit)
        elif hit.sure and not places[-1].sure:
            places[-1] = hit
    if "unsure" in slot.flags:
        places = [hit._replace(sure=False) for hit in places]
    if slot.count is None or not places:
        return places
    comparison, count = slot.count
    fewest, most = sum(hit.sure for hit in places), len(places)
    if most < count or (comparison == "exactly" and fewest > count):
        return []
    return [Hit(places[0].start, places[-1].end, sure=fewest >= count and (comparison != "exactly" or most == count))]


def _holds(slot: Slot, form: Form, hit: Hit, text: str, language: str | None) -> bool:
    written = text[hit.start : hit.end]
    if "case" in slot.flags and written != form.text:
        return False
    stem = form.text if form.exact else _LAST_INFLECTING_LETTER.sub("", form.text)
    if "spelling" in slot.flags and not _same_width(written).startswith(_same_width(stem)):
        return False
    if form.exact and _IMPERATIVE.search(form.text) and _with_endings(hit, text, language) > hit.end:
        return False  # 行け in 行けます
    if "start" in slot.flags and not _SENTENCE_START.match(text[max(0, hit.start - 20) :], pos=min(hit.start, 20)):
        return False
    if "end" in slot.flags and not _SENTENCE_END.match(
        text, hit.end if form.exact else _with_endings(hit, text, language)
    ):
        return False
    return not slot.grammar or _has_grammar(slot, hit, text, language)


def _has_grammar(slot: Slot, hit: Hit, text: str, language: str | None) -> bool:
    stream = tokens(text, language)
    first = bisect_right(stream, hit.start, key=lambda word: word.end)
    last = bisect_left(stream, hit.end, key=lambda word: word.start)
    if first >= last:
        return False
    # Of a word such as 不懂 or 吃完, the rest is context too.
    opening, closing = text[stream[first].start : hit.start], text[hit.end : stream[last - 1].end]
    before = (*stream[max(0, first - REACH) : first], *tokens(opening, language))
    after = (*tokens(closing, language), *stream[last : last + REACH])
    head = stream[last - 1 if language == "ja" else first]
    return all(stands_in(name, before, head, after, language) for name in slot.grammar)


def _with_endings(hit: Hit, text: str, language: str | None) -> int:
    """Where a Japanese word ends with its endings: 行きませんでした, and not just 行き."""
    end = hit.end
    if language == "ja":
        stream = tokens(text, language)
        position = bisect_left(stream, end, key=lambda word: word.start)
        for before, word in zip(stream[position - 1 : position + 8], stream[position : position + 8], strict=False):
            is_ending = word.tag.startswith(("助動詞", "動詞,接尾")) and word.lemma != "う"
            if word.start != end or not is_ending or not before.tag.startswith(("動詞", "形容詞", "助動詞")):
                break
            end = word.end
    return end


@lru_cache(maxsize=4096)
def _hits(form: Form, text: str, language: str | None) -> tuple[Hit, ...]:
    if form.text in CLASSES:
        name = _CLASS_NAMES.get(form.text, form.text.strip("<>").upper())
        return tuple(Hit(word.start, word.end) for word in tokens(text, language) if name in features(word, language))
    phrase, spelt = _spelt(form.text, language), _spelt(text, language)
    # Most Chinese texts can be ruled out before they are cut into words.
    if language == "zh" and _HAN.fullmatch(phrase) and not NUMERAL.search(phrase) and not set(phrase) <= set(spelt):
        return ()
    if form.open_start or form.open_end or _WITHOUT_WORDS.search(phrase) or not tokens(form.text, language):
        return tuple(_characters(form, phrase, spelt))
    hits = list(find_phrase(form, text, language))
    if language in ("ja", "zh"):
        hits += [
            hit for hit in find_inside(phrase, text, spelt, language) if hit.sure or language == "ja" or not form.exact
        ]
    return tuple(hits)


def _characters(form: Form, phrase: str, spelt: str) -> Iterator[Hit]:
    """An open end takes in the rest of a spaced word, so that the whole of it is shown."""
    for start, end in occurrences(phrase, spelt):
        before, after = _WORD_BEFORE.match(spelt, max(0, start - 40), start), _WORD_AFTER.match(spelt, end)
        goes_back = before and (form.open_start or _WORD_AFTER.match(phrase))
        goes_on = after and (form.open_end or _WORD_AFTER.match(phrase[-1]))
        if (form.open_start or not goes_back) and (form.open_end or not goes_on):
            yield Hit(before.start() if before and goes_back else start, after.end() if after and goes_on else end)


def _near_miss(wording: Sequence[Slot], text: str, language: str | None) -> Span | None:
    """The wanted words in another form, place or order, or the longer word that holds their characters."""
    forms = [form for slot in wording for form in slot.forms if form.text not in CLASSES]
    is_plain = not wording[1:] and wording[0] == Slot(wording[0].forms)
    loose = [Form(form.text) for form in forms if form.exact or not is_plain]
    if hits := [hit for form in loose for hit in _hits(form, text, language)]:
        return min(hit.start for hit in hits), max(_with_endings(hit, text, language) for hit in hits)
    for form in forms if language in ("ja", "zh") else ():
        if (start := _spelt(text, language).find(_spelt(form.text, language))) >= 0:
            end = start + len(form.text)
            if around := [word for word in tokens(text, language) if word.start < end and word.end > start]:
                return around[0].start, around[-1].end
    return None


@lru_cache(maxsize=4096)
def _spelt(text: str, language: str | None) -> str:
    """In lower case, one width and simplified characters, place for place."""
    if language == "zh":
        text = simplified(text)
    if unicodedata.is_normalized("NFKC", text) and len(plain := _same_width(text)) == len(text):
        return plain
    return "".join(map(_same_character, text))


@lru_cache(maxsize=20_000)
def _same_character(character: str) -> str:
    return plain if len(plain := _same_width(character)) == 1 else character


def _same_width(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("’", "'")
