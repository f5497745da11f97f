"""The ways in which a language may write one number, as patterns."""

from decimal import Decimal
from functools import cache

from pydantic import BaseModel, ConfigDict

from mteval import bundled
from mteval.files.yamlfile import read_yaml

FORMAT = 1
HAN_DIGITS = ("〇零", "一", "二两兩", "三", "四", "五", "六", "七", "八", "九")
HAN_UNITS = {"十": 1, "百": 2, "千": 3, "万": 4, "萬": 4, "亿": 8, "億": 8, "兆": 12}

_HAN = f"[{''.join(HAN_DIGITS)}十百千万萬亿億]"
_MYRIADS = ("", "[万萬]", "[亿億]", "(?:兆|[万萬][亿億])")
_WIDE = str.maketrans("0123456789", "０１２３４５６７８９")


class Numerals(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    words: tuple[str, ...] = ()
    tens: tuple[str, ...] = ()
    compound: str = ""
    scales: dict[int, str] = {}
    months: tuple[str, ...] = ()
    han: bool = False
    digits: str = ""
    point: str = ""

    def forms(self, value: Decimal, *, in_series: bool = False) -> list[str]:
        """A number `in_series`, as in a date or a time, may have a point between it and the next."""
        gap = "" if in_series else "[.,．]?"
        start, end = rf"(?<!\d{gap})", rf"(?!{gap}\d|[万萬亿億])" if self.han else rf"(?!{gap}\d)"
        forms = [start + self.figure(value) + end]
        if word := self._spelled(value):
            forms.append(word if self.han else _whole_word(word))
        for power, scale in self.scales.items():
            part = value.scaleb(-power)
            if 1 <= part < 10_000 and part == round(part, 3) and (power != 2 or part < 20):
                count = "|".join(filter(None, (start + self.figure(part), self._spelled(part, bounded=True))))
                forms.append(rf"(?:{count})[\s多余餘-]?(?:{scale})(?![\d\p{{Latin}}])")
        if value >= 10**16:
            return forms
        return forms + (_in_han(value) if self.han else []) + (self._in_myriads(value) if 4 in self.scales else [])

    def figure(self, value: Decimal) -> str:
        """In digits of any width, with any marks for thousands and decimals."""
        whole, _, decimals = f"{value.normalize():f}".partition(".")
        groups = [whole[max(0, end - 3) : end] for end in range(len(whole), 0, -3)]
        text = r"[,.，'’٬\s]?".join(self._digits(group) for group in reversed(groups))
        if decimals:
            return f"{text}[.,．·・･٫]{self._digits(decimals)}0*"
        return ("0?" if len(whole) == 1 else "") + text + "(?:[.,．・][0０]{1,2})?"

    def month(self, value: Decimal) -> list[str]:
        return [_whole_word(name) for number, name in enumerate(self.months, 1) if number == value]

    def _digits(self, text: str) -> str:
        return "".join(f"[{d}{d.translate(_WIDE)}{self.digits[int(d) : int(d) + 1]}]" for d in text)

    def _spelled(self, value: Decimal, *, bounded: bool = False) -> str:
        tens, unit = divmod(int(value), 10)
        if value != int(value):
            return ""
        if value < len(self.words):
            word = self.words[int(value)]
            if self.tens and unit == value:  # not the “five” of “twenty-five”
                word = rf"(?<!ty-)(?:{word})"
        elif 0 <= tens - 2 < len(self.tens):
            word = f"(?:{self.tens[tens - 2]})"
            word = self.compound.format(tens=word, unit=f"(?:{self.words[unit]})") if unit else rf"{word}(?!-[efnost])"
        else:
            return ""
        return rf"\b(?:{word})" if bounded else word

    def _in_myriads(self, value: Decimal) -> list[str]:
        """7億5000万, 7億5千万 or 7억 5000만."""
        if value != int(value) or value < 1000 or 1900 < value < 2100:
            return []
        groups = [
            f"(?:{self.figure(Decimal(group))}|{_han_group(group, figures=True)})" + (f"(?:{unit})" if unit else "")
            for group, unit in _groups(int(value), ("", *(self.scales[power] for power in (4, 8, 12))))
        ]
        return [r"(?<![\d.万萬亿億千])" + r"[\s零]?".join(groups) + r"(?![\d万萬亿億千百만억])"]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    languages: dict[str, Numerals]


@cache
def known_numerals() -> dict[str, Numerals]:
    document = read_yaml(bundled.CHECKERS / "any" / "numerals.yaml")
    document.require_format(FORMAT)
    return document.validate(_File).languages


def _whole_word(pattern: str) -> str:
    # Korean, which has no letter case, writes its counters on to the number.
    return rf"\b(?:{pattern})" + (r"\b" if pattern.lower() != pattern.upper() else "")


def _groups(number: int, units: tuple[str, ...]) -> list[tuple[int, str]]:
    return [(group, unit) for n, unit in enumerate(units) if (group := number // 10_000**n % 10_000)][::-1]


def _in_han(value: Decimal) -> list[str]:
    forms = [_han(value)]
    if value == int(value) and 100 <= value < 10_000:
        forms.append("".join(f"[{HAN_DIGITS[int(digit)]}]" for digit in str(int(value))))  # 二〇二四
    return [f"(?<!{_HAN})(?:{'|'.join(forms)})(?!{_HAN})"]


def _han(value: Decimal) -> str:
    whole = (
        "零?".join(_han_group(group) + unit for group, unit in _groups(int(value), _MYRIADS)) or f"[{HAN_DIGITS[0]}]"
    )
    decimals = f"{value.normalize():f}".partition(".")[2]
    return whole + ("[点點・]" + "".join(f"[{HAN_DIGITS[int(digit)]}]" for digit in decimals) if decimals else "")


def _han_group(number: int, *, figures: bool = False) -> str:
    """Up to 9999. Japanese drops the 一 of 一百, and only Chinese marks a gap with 零."""
    text = ""
    for digit, unit in zip(f"{number:04}", ("千", "百", "十", ""), strict=True):
        if digit != "0":
            written = HAN_DIGITS[int(digit)] + (digit + digit.translate(_WIDE) if figures else "")
            text += f"[{written}]{'?' if digit == '1' and unit else ''}{unit}"
        elif text and not text.endswith("零?"):
            text += "零?"
    return text.removesuffix("零?")
