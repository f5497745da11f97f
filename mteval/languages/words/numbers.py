"""The numbers in a text, by value, however they are written."""

from collections.abc import Iterator
from decimal import Decimal

import regex

WITH_NUMBER_WORDS = ("ja", "zh", "en")
_DIGITS = dict(zip("〇一二三四五六七八九零两兩", (*range(10), 0, 2, 2), strict=True))
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_ENGLISH |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"十": 1, "百": 2, "千": 3, "万": 4, "萬": 4, "亿": 8, "億": 8, "兆": 12}
_ENGLISH_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_POINT = r"\d{1,18}(?:[,，]\d{3}(?!\d)){0,6}(?:[.．]\d{1,18})?"
_COMMA = r"\d{1,18}(?:[. \u00a0\u202f]\d{3}(?!\d)){0,6}(?:,\d{1,18})?"
_HAN = f"[{''.join(_DIGITS)}{''.join(_SCALES)}]"
_SCALE = rf"(?:{'|'.join(_ENGLISH_SCALES)})\b"
_WORD = rf"\b(?:{'|'.join(_ENGLISH)})\b"
_IN_HAN = regex.compile(
    rf"(?:{_POINT} ?(?={_HAN})|{_HAN}(?<!千(?=米|克))){{1,24}}"
    rf"(?:{_POINT}|点[〇零一二三四五六七八九]{{1,6}}(?![十刻分点]))?"
    rf"[万萬亿億]?|{_POINT}"
)
_IN_ENGLISH = regex.compile(
    rf"(?i)(?:{_POINT}|\ba(?= {_SCALE})|{_WORD})"
    rf"(?:[ -]{_SCALE}|(?<=ty)[ -]{_WORD}|(?<={_SCALE})(?: and)? {_WORD}){{0,12}}"
)
_PIECE = regex.compile(r"[\d.]+|\p{Latin}+|\S")


def numbers(text: str, language: str | None) -> Iterator[tuple[int, int, Decimal]]:
    """The span and the value of each. Number words are read in Japanese, Chinese and English."""
    if language in (*WITH_NUMBER_WORDS, "ko"):
        for hit in (_IN_ENGLISH if language == "en" else _IN_HAN).finditer(text):
            yield *hit.span(), _value(hit[0])
        return
    for hit in regex.finditer(_COMMA, text):
        yield *hit.span(), Decimal(regex.sub(r"[^\d,]", "", hit[0]).replace(",", "."))


def _value(written: str) -> Decimal:
    # A run of Han digits is read by place, as in 二〇二四 and 三点五.
    plain = regex.sub("[,，]", "", written.lower().replace("．", ".").replace("点", "."))
    plain = "".join(str(_DIGITS.get(character, character)) for character in plain)
    terms: list[Decimal] = []
    for piece in _PIECE.findall(plain):
        if power := _SCALES.get(piece) or _ENGLISH_SCALES.get(piece):
            smaller = []
            while terms and terms[-1] < 10**power:
                smaller.append(terms.pop())
            terms.append((sum(smaller) or Decimal(1)) * 10**power)
        elif piece in _ENGLISH or regex.fullmatch(r"\d*\.?\d+", piece):
            terms.append(Decimal(_ENGLISH.get(piece, piece)))
    return sum(terms, Decimal())
