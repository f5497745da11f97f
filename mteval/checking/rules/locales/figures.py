"""The numbers that a text writes in figures."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from mteval.checking.rules.locales.numerals import Numerals, han_value
from mteval.checking.rules.locales.quantity import Quantity, Value

_SIGNS = "①-⒛❶-➓⓪㉑-㉟㊱-㊿¼-¾⅐-⅞"
HAS_FIGURE = re.compile(rf"[\d{_SIGNS}]")
_MYRIAD = (
    "(?:[多余餘]?[ ]?(?:[十百千백천]?[万萬亿億兆만억조]{1,2}(?!博)"
    "|千(?![米克瓦卡葉赫焦帕伏]|字[节節])|百(?!分)|[천백]))"
)
_PART = r"(?:\d{1,3}(?:,\d{3})+|\d[ ]\d{3}|\d{1,9})(?:\.\d{1,4})?"
_FIGURE = re.compile(
    rf"""(?=[\d.{_SIGNS}])(?:(?P<sign>[{_SIGNS}])
      | (?P<myriads>(?:{_PART}{_MYRIAD}){{1,6}}(?:(?:\d,\d{{3}}|\d{{1,4}})(?!\d))?)
      | (?P<slash>(?<![/.,])\d{{1,3}}[/⁄]\d{{1,3}}(?![\d/]|[.,]\d))
      | (?P<grouped>(?:[1-9]\d?(?:,\d\d)+,\d{{3}} | [1-9]\d{{0,2}}(?P<mark>[,.'’ ，٬])\d{{3}}(?:(?P=mark)\d{{3}})*)
            (?!\d)(?:(?!(?P=mark))[.,٫]\d+)?(?![.]?\d))
      | (?P<dotted>\d+(?:\.\d+){{2,}})
      | (?P<listed>\d+(?:,\d+){{2,}})
      | (?<![\w.])\.\d+ | \d+(?:[.٫]\d+|,\d+)?)""",
    re.VERBOSE,
)
_ONE_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，～"} | dict.fromkeys(
    map(ord, "\xa0\u2009\u202f"), ord(" ")
)
_OTHER_FORM = re.compile(r"[\d\uff01-\uff5e\xa0\u2009\u202f](?<![0-9])")
# Japanese newspapers write 2.8 as ２・８. In 7・8月 and 1・2・3 the dot makes a list.
_RAISED_POINT = re.compile(r"(?<![\d・])(\d+)[・·](?=\d++(?![・月日年]))")
_CODE_BEFORE = re.compile(r"(?<![A-Za-z])(?:[A-Za-z]+_?|[A-Za-z]*[A-Z]-)\Z")
_NO_CODE = re.compile(r"(?i)v|ver|no|rs|usd|eur|rmb|jpy|cny|gbp|[hx]")
_CODE_AFTER = re.compile(r"[A-Za-z]\d|(?:D|FA|nd|rd|th)(?![A-Za-z])")
_LENGTH = re.compile(r"[ -](?:long|tall|high|deep|wide|away|race|sprint|dash|from|above|below)\b")
_OF_A_WHOLE = re.compile(r" ?(?:of|cups?|tsp|tbsp|teaspoons?|tablespoons?|inch\w*|miles?|pounds?|lbs?|oz)\b")
_MOST_DIGITS = 24  # more is a serial number


def plain_figures(text: str) -> str:
    """As long as the text, with digits of every script and width as ASCII."""
    if text.isascii():
        return text
    text = _OTHER_FORM.sub(_plain_form, text)
    return _RAISED_POINT.sub(r"\1.", text) if "・" in text or "·" in text else text


def _plain_form(match: re.Match[str]) -> str:
    return str(int(match[0])) if match[0].isdecimal() else match[0].translate(_ONE_WIDTH)


def figures(text: str, language: Numerals) -> Iterator[Quantity]:
    """`text` is in plain figures."""
    for match in _FIGURE.finditer(text):
        written, (start, end) = match[0], match.span()
        if match["listed"] or (match["dotted"] and _is_date(written)):
            for part in re.finditer(r"\d{1,500}", written):
                yield _figure((start + part.start(), start + part.end()), Decimal(part[0]))
        elif len(written) > _MOST_DIGITS or match["dotted"]:
            parts = tuple(map(Decimal, written.split("."))) if re.fullmatch(r"\d\d?\.\d\d?\.\d\d", written) else ()
            yield Quantity((start, end), written, "firm", in_figures=True, parts=parts)
        elif match["sign"]:
            yield _sign((start, end), written)
        elif match["slash"]:
            above, below = map(Decimal, re.split("[/⁄]", written))
            quantity = fraction((start, end), above, below)
            is_fraction = "⁄" in written or _OF_A_WHOLE.match(text, end)
            standing = "loose" if written == "24/7" else quantity.standing
            if language.language == "fa":  # a slash may be its decimal mark
                quantity = replace(quantity, readings=quantity.readings | {Decimal(f"{above}.{below}")})
            yield replace(quantity, shape="fraction" if is_fraction else "slash", standing=standing)
        elif match["myriads"]:
            yield _in_myriads(match)
        else:
            yield _in_context(_decimal(match, language), text, language)


def fraction(span: tuple[int, int], above: Decimal, below: Decimal) -> Quantity:
    value = round(above / below, 6) if below else above
    parts = (below,) if above == 1 else (above, below)
    return Quantity(span, value, "firm", True, frozenset([value * 100]), frozenset([above]), parts, "fraction")


def _figure(span: tuple[int, int], value: Decimal, *readings: Value) -> Quantity:
    return Quantity(span, value, "plain" if value in (0, 1) else "firm", True, frozenset(readings))


def _sign(span: tuple[int, int], sign: str) -> Quantity:
    """③ or ¾."""
    above, slash, below = unicodedata.normalize("NFKD", sign).partition("⁄")
    return (
        fraction(span, Decimal(above), Decimal(below)) if slash else _figure(span, Decimal(unicodedata.numeric(sign)))
    )


def _is_date(written: str) -> bool:
    return bool(re.fullmatch(r"[0-3]?\d\.[0-3]?\d\.[12]\d{3}|[12]\d{3}\.[01]?\d\.[0-3]?\d", written))


def _in_myriads(match: re.Match[str]) -> Quantity:
    written = re.sub("[, ]", "", match[0])
    bare = Decimal(re.sub(r"[^\d.].*", "", written))
    value = han_value(written) or bare
    # 兆 is also mega, and 조 an article of a law.
    quantity = _figure(match.span(), value, *([bare] if written[-1] in "兆조" else []))
    last = han_value(f"1{written[-1]}") if not written[-1].isdigit() else None
    return replace(quantity, scale=int(last or 1))


def _decimal(match: re.Match[str], language: Numerals) -> Quantity:
    """1,500 is one and a half in German. Where the language does not settle it, either reading will do."""
    written, span, mark = match[0].replace("٫", "."), match.span(), match["mark"] or ","
    if written.isdigit() and written[0] != "0":
        return _figure(span, Decimal(written))
    pieces = tuple(map(Decimal, re.findall(r"\d+", written)))
    if not match["grouped"]:
        quantity = _figure(span, Decimal(written.replace(",", ".")))
        if re.fullmatch(r"0\d[0-5]\d", written):  # 0430 hours
            return replace(quantity, parts=tuple(filter(None, divmod(Decimal(written), 100))))
        foreign_mark = language.point not in written
        # 9.15 may be a time, 3.10. a date, and 1,2 a list.
        listed = len(pieces) == 2 and (foreign_mark or written[-3:-2] == ".")
        return replace(quantity, parts=tuple(filter(None, pieces)) or pieces) if listed else quantity
    grouped = Decimal(written.replace(mark, "").replace(",", "."))
    if mark in " ，":  # or two numbers side by side
        return replace(_figure(span, grouped), parts=pieces if all(pieces) else ())
    if mark not in ".," or len(pieces) > 2 or (language.point and mark != language.point):
        return _figure(span, grouped)
    decimal = Decimal(written.replace(",", "."))
    return _figure(span, decimal) if language.point else _figure(span, grouped, decimal)


def _in_context(quantity: Quantity, text: str, language: Numerals) -> Quantity:
    """With the word that multiplies it, or as part of a name such as MP3."""
    start, end = quantity.span
    code = _CODE_BEFORE.search(text, max(0, start - 12), start)
    if code and not _NO_CODE.fullmatch(code[0]):
        word = language.scale_after.match(text, end)  # N585m, in naira
        offers = [Decimal(quantity.value) * language.scales.get(word["word"].casefold(), 1)] if word else []
        return replace(quantity, standing="plain", shape="code", offers=frozenset(offers))
    for _ in range(2):  # mil millones
        if not (word := language.scale_after.match(text, quantity.span[1])):
            break
        name = word["word"].casefold()
        scale = language.scales.get(name, 1)
        is_letter = len(name) == 1 and name.isascii()
        is_money = bool(text[max(0, start - 2) : start].strip("$£€¥ ") != text[max(0, start - 2) : start].strip())
        is_money = is_money or text.startswith(("$", "£", "€"), word.end())
        is_unit = word["word"] in "mbt" and not is_money and (word[0] != name or _LENGTH.match(text, word.end()))
        if is_letter and is_unit:
            break
        scaled = frozenset(value * scale for value in quantity.values if isinstance(value, Decimal))
        if (
            is_letter and not (is_money and word[0] == word["word"])
        ) or scale == 12:  # 5m may be metres, and 4K a screen
            span = (start, word.end()) if is_money or word["word"] == "k" else quantity.span
            return replace(quantity, span=span, readings=quantity.readings | scaled)
        value = Decimal(quantity.value) * scale
        quantity = Quantity((start, word.end()), value, "firm", True, scaled, scale=quantity.scale * scale)
    if quantity.scale == 1 and Decimal(quantity.value) <= 10 and _CODE_AFTER.match(text, end):
        return replace(quantity, standing="plain")
    return quantity
