"""Han characters, and the conversions between their simplified, traditional and Japanese forms."""

from functools import cache
from typing import Any

import regex

HAN = regex.compile(r"\p{Han}")
_UNREADABLE = regex.compile(r"[\0\ud800-\udfff]")  # for OpenCC


def converted(text: str, conversion: str) -> str:
    """`conversion` is OpenCC's name for it, such as `t2s`."""
    return str(_converter(conversion).convert(text))


def simplified(text: str) -> str:
    """Character for character, so that spans hold."""
    text = _UNREADABLE.sub(" ", text)
    if converted(text, "t2s") == text:
        return text  # Taiwan's 著 for 着 must not be undone in a text that is simplified already
    simple = converted(text, "tw2s")
    return simple if len(simple) == len(text) else text


def one_han(text: str) -> str:
    """Japanese and traditional characters as simplified ones, so that 沢, 澤 and 泽 meet."""
    return converted(converted(text, "jp2t"), "t2s")


@cache
def _converter(conversion: str) -> Any:
    import opencc

    return opencc.OpenCC(conversion)
