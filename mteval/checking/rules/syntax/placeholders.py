"""The placeholders of a text, in whichever of the common notations it uses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal, TypeAlias

from mteval.checking.rules.rule import Span
from mteval.checking.rules.syntax.addresses import URL

Notation: TypeAlias = Literal["printf", "percent", "strftime", "qt", "brace", "fluent", "other"]

ARGUMENT_TYPES = "number|date|time|spellout|ordinal|duration|choice|list"
_SIGNS = re.compile(r"[%{$]|:[A-Za-z]|__")
_PLACEHOLDER = re.compile(
    rf"""(?P<percent>%%)
      | (?P<template>\{{%[^{{}}]{{1,200}}%\}} | <%[^<>]{{1,200}}%> | \{{\{{\{{?[^{{}}]{{1,200}}\}}\}}\}}?)
      | (?P<named>\$t\([^()]{{1,200}}\) | [$%\#]\{{[^{{}}]{{1,100}}\}} | \$\([A-Za-z_]\w*\) | %\#@\w+@
                | __[a-z][A-Za-z0-9.]{{0,40}}__
                | %<(?!PRI)\w+>[-+0\#]?\d*(?:\.\d+)?[a-z] | %[A-Za-z][A-Za-z\d_]{{2,40}}%(?![a-z\d(]))
      | \{{\s*(?: (?P<function>[A-Z]+)\(\s*(?P<argument>\$[\w-]+)[^{{}}]{{0,200}}?\)
               | (?P<fluent>[$-][^\W\d][\w.-]*)(?:\([^{{}}()]*\))? )\s*(?:\}}|(?P<selects>->))
      | \{{(?: \s*(?P<field>[\w.\[\]-]{{1,80}})\s* | )
            (?: ,\s*(?:{ARGUMENT_TYPES})\s*(?:,(?:[^{{}}]|\{{[^{{}}]*\}}){{0,300}})?
              | (?:,\s*-?\d+)?(?P<spec>![rsa](?::[^{{}}]{{0,30}})?|:(?!\ )[^{{}}]{{0,30}})? )\}}
      | %(?:(?P<position>[0-9]{{1,2}})\$|\((?P<key>[^()\s]{{1,80}})\))?
            [-+0\#',_^]{{0,3}}(?P<width>[0-9]{{1,3}}|\*(?:[0-9]\$)?)?(?P<precision>\.(?:[0-9]{{1,4}}|\*(?:[0-9]\$)?)?)?
            (?P<conversion><PRI\w+>|(?:hh?|ll?|[qLzjt]|I64)[diouxXfeEgGsc]|(?!L[0-9n])[A-Za-z@])
      | (?P<qt>%L?(?:[0-9]{{1,2}}(?![0-9])|n))
      | (?P<numbered>\$[1-9](?![0-9]|[.,][0-9]))
      | (?P<dollar>\$[A-Za-z_][A-Za-z_0-9]*\$?)
      | (?P<colon>:[A-Za-z][a-z_]{{2,}}(?![A-Za-z0-9:/]))""",
    re.VERBOSE,
)
_QT = re.compile(r"%[0-9](?![0-9$.])")
_FIRST_QT = re.compile(r"%1(?![0-9$.,])")
_NUMBERED_FIELD = re.compile(r"(?<!\{)\{0[:,}]")  # in such a format, {{ and }} are plain braces
_STRFTIME = re.compile(r"(?<![0-9%])%[-_0^EO]?[YyHMBbIAT](?![A-Za-z])")
_DATE_SPEC = re.compile(r":(?:[dDtTgG]$|.*(?:yy|MM|dd|HH|hh|mm|%[A-Za-z]))")
_QUOTED = re.compile(r"""(?<=[:(=,])(?:"[^"]*"|'[^']*')""")
_AFTER_A_NUMBER = re.compile(r"(?<![%$\d])\d+(?:[.,]\d+)?\Z")
_COUNT = re.compile(r"(?i)count|num|total|amount|quantity|^\W*n\W*$")


@dataclass(frozen=True, slots=True)
class Placeholder:
    key: str  # equal for two that take the same value in the same way
    text: str
    span: Span
    notation: Notation
    sure: bool = True  # False where it may be prose, as in 50%off: it then answers for another, but is never a fault

    @property
    def is_unnumbered(self) -> bool:
        return self.notation == "printf" and self.key[0].isdigit() and "$" not in self.text

    @property
    def may_be_a_count(self) -> bool:
        by_type = self.notation == "printf" and self.key[-1] in "du"
        return by_type or self.text in ("%s", "%1", "%1$s", "%Ln", "{}", "{0}") or bool(_COUNT.search(self.key))


@lru_cache(maxsize=256)
def placeholders(text: str) -> tuple[Placeholder, ...]:
    """In order. One without a position gets the next, so that `%s %d` has the keys of `%1$s %2$d`."""
    return tuple(_read(text)) if _SIGNS.search(text) else ()


def _read(text: str) -> Iterator[Placeholder]:
    if "://" in text:  # %20 and %C3 in an address
        text = URL.sub(lambda url: re.sub("%(?=[0-9A-F]{2})", "_", url[0]), text)
    positions, fields = count(1), count()
    is_date = bool(_STRFTIME.search(text))
    for match in _PLACEHOLDER.finditer(text):
        written, span, start = match[0], match.span(), match.start()
        before = text[start - 1 : start]
        if match["percent"]:
            yield Placeholder(written, written, span, "percent", sure=False)
        elif match["template"] or match["named"]:
            is_escape = written.startswith("{{") and written[2] != "{" and _NUMBERED_FIELD.search(text)
            yield Placeholder(_QUOTED.sub("", "".join(written.split())), written, span, "other", sure=not is_escape)
        elif name := match["fluent"] or match["argument"]:
            function = "" if match["function"] in (None, "NUMBER") else match["function"]
            yield Placeholder(function + name, written, span, "fluent", sure=not match["selects"])
        elif written[0] == "{":
            spec = match["spec"] or ""
            # A date's format is the translator's to change.
            key = (match["field"] or str(next(fields))) + ("" if _DATE_SPEC.match(spec) else spec)
            yield Placeholder(f"{{{key}}}", written, span, "brace")
        elif match["conversion"]:
            yield from _printf(match, positions, is_date)
        elif match["qt"]:
            # Turkish writes fifty per cent as %50.
            sure = not written[-2:].isdigit() or bool(_FIRST_QT.search(text))
            yield Placeholder(written.replace("L", ""), written, span, "qt", sure)
        elif match["numbered"]:  # or a price
            yield Placeholder(written, written, span, "other", sure=_has_numbered_dollars(text))
        elif match["dollar"]:
            yield Placeholder(written, written, span, "other", sure=not (before.isascii() and before.isalnum()))
        else:
            yield Placeholder(written.lower(), written, span, "other", sure=before in ("", " ") and written.islower())


@lru_cache(maxsize=4)
def _has_numbered_dollars(text: str) -> bool:
    numbers = set(re.findall(r"\$([0-9]+(?:[.,][0-9]+)?)", text))
    return len(numbers) > 1 and numbers == {str(number + 1) for number in range(len(numbers))}


def _printf(match: re.Match[str], positions: Iterator[int], is_date: bool) -> Iterator[Placeholder]:
    text, written, (start, end) = match.string, match[0], match.span()
    conversion = match["conversion"].replace("i", "d")
    in_word = text[end : end + 1].isascii() and text[end : end + 1].isalpha()
    if _QT.match(written) and (conversion not in "sdux" or in_word) and len(conversion) == 1:  # %1st, %2px
        yield Placeholder(written[:2], written[:2], (start, start + 2), "qt")
    elif match["key"]:
        yield Placeholder(f"({match['key']}){_precision(match)}{conversion}", written, match.span(), "printf")
    elif is_date:  # every locale has its own order and its own fields
        yield Placeholder(written, written, match.span(), "strftime", sure=False)
    elif conversion in ("n", "m"):  # they take no argument
        yield Placeholder(written, written, match.span(), "qt", sure=not in_word)
    else:
        after_a_number = _AFTER_A_NUMBER.search(text, max(0, start - 12), start - (text[start - 1 : start] == " "))
        glued = after_a_number and (in_word or text[start - 1] != " ")
        if (
            not match["position"]
            and (glued or (in_word and conversion[-1] not in "sdufg@"))
            and (in_word or conversion not in "sd")
        ):
            yield Placeholder(f"?{conversion}", written, match.span(), "other", sure=False)
            return
        if not match["position"]:
            for _ in range(written.count("*")):  # a width that is itself an argument
                next(positions)
        position = match["position"] or next(positions)
        yield Placeholder(f"{position}${_precision(match)}{conversion}", written, match.span(), "printf")


def _precision(match: re.Match[str]) -> str:
    """That of a decimal changes the value shown. A width, or the precision of a string, is a matter of layout."""
    precision = match["precision"] or ""
    return precision if match["conversion"][-1] in "feg" and "*" not in precision else ""
