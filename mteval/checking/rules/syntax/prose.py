"""A text with all that is not prose blanked out, so that a rule on words does not trip over syntax."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from mteval.checking.rules.rule import Span
from mteval.checking.rules.syntax import icu
from mteval.checking.rules.syntax.addresses import LINK, MAIL, MENTION, URL
from mteval.checking.rules.syntax.markup import CODE, ENTITY, tags
from mteval.checking.rules.syntax.placeholders import placeholders

BLANK = "\ufffc"
WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")

_SIGNS = re.compile(r"[%{<&$@`\\/\[]|www\.|:[a-z]|__")
_ASCII_WORD = re.compile("[a-z]+")
_ESCAPE = re.compile(r"\\(?:[nrt]|u[0-9A-Fa-f]{4})")
_FLUENT_VARIANT = re.compile(r"\*?\[[\w-]+\]|\}")
_ASIDE = re.compile(
    r"""「[^「」]*」|『[^『』]*』|《[^《》]*》|〈[^〈〉]*〉|[“„][^“”„]*[”“]|"[^"]*"|«[^«»]*»|»[^«»]*«|‘[^‘’]*’"""
    r"""|(?<!\w)['`][^']*'(?![a-z])|[(（][^()（）]*[)）]"""
)


@lru_cache(maxsize=256)
def prose(text: str) -> str:
    """As long as the text, so that a place in one is a place in the other."""
    if not _SIGNS.search(text):
        return text
    characters = list(text)
    for start, end in _syntax(text):
        characters[start:end] = BLANK * (end - start)
    return "".join(characters)


def _syntax(text: str) -> Iterator[Span]:
    if arguments := icu.choosing(text):
        yield from icu.syntax_spans(arguments)
    for placeholder in placeholders(text):
        is_syntax = placeholder.sure or placeholder.notation in ("fluent", "strftime")
        if is_syntax and not (arguments and placeholder.text[0] == "{"):
            yield placeholder.span
    yield from (tag.span for tag in tags(text) if tag.sure)
    if "](" in text:
        yield from (link.span("tail") for link in LINK.finditer(text))
    signs = (("/", URL), ("www.", URL), ("@", MAIL), ("@", MENTION), ("&", ENTITY), ("`", CODE), ("\\", _ESCAPE))
    for sign, pattern in (*signs, ("*[", _FLUENT_VARIANT)):
        if sign in text:
            yield from (match.span() for match in pattern.finditer(text))


@lru_cache(maxsize=256)
def folded_words(text: str) -> frozenset[str]:
    """For a quick test of whether a text has anything that a rule looks for."""
    return frozenset((_ASCII_WORD if text.isascii() else WORD).findall(text.casefold()))


def has_variants(text: str) -> bool:
    """Whether it holds several wordings of one message, whose number differs by language."""
    return "{" in text and ("*[" in text or " | " in text or bool(icu.CHOICE.search(text)))


def is_cited(text: str, span: Span, longest: int) -> bool:
    """Whether the span is inside a short quotation or parenthesis, where words of another language may stand."""
    start, end = span
    return any(
        aside.start() <= start and end <= aside.end() and len(aside[0]) <= longest + 2 for aside in _asides(text)
    )


@lru_cache(maxsize=16)
def _asides(text: str) -> list[re.Match[str]]:
    return list(_ASIDE.finditer(text))
