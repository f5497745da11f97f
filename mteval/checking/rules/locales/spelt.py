"""The numbers that a text spells out: in words, or in Chinese or Roman numerals."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

import regex

from mteval.checking.rules.locales.numerals import HAN_DIGITS, HAN_UNITS, Numerals, han_value
from mteval.checking.rules.locales.quantity import Quantity, Standing
from mteval.checking.rules.syntax.prose import WORD, folded_words

_HAN = "".join(character for character in (*HAN_DIGITS, *HAN_UNITS) if character < "\uac00")
_HAN_RUN = re.compile(rf"[{_HAN}](?:[{_HAN}]|[多余餘](?=[万萬亿億])){{0,23}}")
_VAGUE = "数數几幾何多余餘来來"
# After these, a Chinese numeral counts something. Elsewhere it is as likely to be in a name or an idiom.
_COUNTER = re.compile(
    r"[个個人名位件次回年月日天周週岁歳歲元円块张枚本冊册台辆匹只头頭条家杯瓶層层階楼倍秒つ]|小[时時]|時間|分[钟鐘間]|[ヶかカ]月|公[里斤]|美元"
)
_SYLLABLE = "[일이삼사오육칠팔구십백천만억]"
_KOREAN = re.compile(f"(?<![가-힣]){_SYLLABLE}(?:(?:(?<=[십백천만억]) )?{_SYLLABLE}){{1,20}}(?= |[원명개년]|$)")
_SINO_KOREAN = str.maketrans("일이삼사오육칠팔구십", "一二三四五六七八九十", " ")
_ROMAN = regex.compile(r"(?<!\p{Latin})(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})(?:e|ème)?(?!\p{Latin})|[Ⅰ-Ⅻ]")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_JOINTS = ("and", "und", "et", "y", "e", "en", "och", "og")
_LONGEST_PHRASE = 4


def in_han(text: str) -> Iterator[Quantity]:
    for match in _HAN_RUN.finditer(text):
        written, (start, end) = match[0], match.span()
        digits = [HAN_DIGITS[character] for character in written if character in HAN_DIGITS]
        is_discount = len(digits) == len(written) == 2 and text[end : end + 1] == "折"  # 八五折
        if (value := han_value(f"〇{written}" if is_discount else written)) is None:  # 三四十 is thirty or forty
            pair = re.search(f"[{''.join(HAN_DIGITS)}]{{2}}", written)
            cuts = (pair.start(), pair.start() + 1) if pair else ()
            ends = [han_value(written[:cut] + written[cut + 1 :]) for cut in cuts]
            offers = frozenset([*map(Decimal, digits), *filter(None, ends), Decimal("".join(map(str, digits)) or 0)])
            yield Quantity((start, end), written, "loose", offers=offers)
            continue
        readings = set()
        if written[-1] in HAN_DIGITS and (unit := HAN_UNITS.get(written[-2:-1], 0)) >= 100:  # 一万五 is 15,000
            readings.add(value + digits[-1] * (unit // 10 - 1))
        vague = (start and text[start - 1] in _VAGUE) or text[end : end + 1] in tuple(_VAGUE) or "多" in written
        standing: Standing = "loose"
        if value > 1 and not vague and (digits or written == "十"):
            if len(set(digits) - {0}) > 1 and len(digits) < len(written) and value > 100:
                standing = "firm"
            elif _COUNTER.match(text, end):
                standing = "plain"
        scale = HAN_UNITS.get(written[-1], 1)
        yield Quantity((start, end), value, standing, readings=frozenset(readings), scale=scale)


def in_korean(text: str) -> Iterator[Quantity]:
    """만 오천 원. Single syllables are left out, since each is also a common word."""
    for match in _KOREAN.finditer(text):
        written = match[0].translate(_SINO_KOREAN)
        if len(written) > 1 and (value := han_value(written)) and value > 10 and not set(written) <= HAN_DIGITS.keys():
            yield Quantity(match.span(), value, "plain" if re.match(" ?[원명개]", text[match.end() :][:2]) else "loose")


def in_roman(text: str) -> set[Decimal]:
    return {
        Decimal(ord(match[0]) - 0x215F if match[1] is None else 10 * len(match[1]) + _ROMAN_UNITS.index(match[2]))
        for match in _ROMAN.finditer(text)
    }


def in_words(text: str, language: Numerals) -> Iterator[Quantity]:
    if language.first_words.isdisjoint(folded_words(text)):
        return
    matches = list(WORD.finditer(text))
    words = [match[0].casefold() for match in matches]
    # Where a mark or another word comes between two words, they are not one number.
    joined = [text[a.end() : b.start()] in (" ", "-", "\xa0", "‑") for a, b in pairwise(matches)]
    position = 0
    while position < len(words):
        end, value, is_cardinal = _number_at(words, [*joined, False], position, language)
        if end > position:
            counts = is_cardinal and value > 1 and words[position] not in language.scales
            span = matches[position].start(), matches[end - 1].end()
            scale = language.scales.get(words[end - 1], 1)
            yield Quantity(span, Decimal(value), "plain" if counts and scale != 12 else "loose", scale=scale)
        position = max(end, position + 1)


def _number_at(words: list[str], joined: list[bool], start: int, language: Numerals) -> tuple[int, int, bool]:
    """Where the number that starts at this word ends, its value, and whether it is a cardinal."""
    total = group = 0
    end = position = start
    is_cardinal = True
    while position < len(words) and (position == start or joined[position - 1]) and position - start < 30:
        word = words[position]
        size, number, cardinal = _phrase_at(words, joined, position, language)
        if len(word) > 2 and (scale := language.scales.get(word)) and size <= 1:
            size = 1
            if scale < 1000:
                group = (group or 1) * scale
            else:
                total, group = ((total + group) * scale if 0 < total < scale else total + (group or 1) * scale), 0
        elif size and (end == start or ((total or group) and (not group or (group % 100 == 0 and number < 100)))):
            group, is_cardinal = group + number, cardinal
        elif word in _JOINTS and end == position > start:
            position += 1
            continue
        else:
            break
        end = position = position + size
    return end, total + group, is_cardinal


def _phrase_at(words: list[str], joined: list[bool], start: int, language: Numerals) -> tuple[int, int, bool]:
    """The length of the longest number word here, as of quatre-vingt-dix, and its meaning."""
    if words[start] in language.first_words:
        for size in range(min(_LONGEST_PHRASE, len(words) - start), 0, -1):
            if all(joined[start : start + size - 1]) and (
                known := language.words.get(tuple(words[start : start + size]))
            ):
                return size, *known
    return 0, 0, False
