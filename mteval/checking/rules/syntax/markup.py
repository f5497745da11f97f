"""The tags of a text: HTML, XML, the numbered tags of React's libraries, and BBCode."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mteval.checking.rules.rule import Span

ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9.]{0,40}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")
CODE = re.compile(r"(?<!`)(`{1,3})(?!`)[^`\n'’]{1,300}\1(?!`)")

_ATTRIBUTE = r"""([\w:.@-]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s<>"']+?(?=\s|/?>)))?"""
_TAG = re.compile(
    rf"""<(?P<closing>/)?(?P<name>[A-Za-z][A-Za-z0-9:_.-]*|[0-9]+)
         (?P<attributes>(?:\s+(?>{_ATTRIBUTE})|\s+%(?:\(\w+\))?s|\s*\{{\w*\}}){{0,40}})\s*(?P<empty>/)?>""",
    re.VERBOSE,
)
_BBCODE = re.compile(
    r"\[(?P<closing>/)?(?P<name>[biu]|url|img|code|quote|color|size|link)(?P<attributes>=[^\[\]]*)?(?P<empty>/)?\]"
)
_VOID = frozenset(("br", "hr", "img", "input", "wbr", "meta"))
# These are tags even alone. Another lone word in angle brackets, as in “cp <file>”, is for the reader.
_FAMILIAR = re.compile(r"[abipu]|br|hr|wbr|em|strong|span|div|su[bp]|[uo]l|li|h[1-6]|t[dhrt]|small|kbd|pre|[0-9]+")
_FOR_PEOPLE = re.compile(r"alt|title|placeholder|label|value|summary|example|aria-.*|data-(?:tooltip|title)|.*lang|dir")


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    closing: bool
    empty: bool
    attributes: tuple[tuple[str, str], ...]  # without those that hold text for people
    text: str
    span: Span
    sure: bool


@lru_cache(maxsize=256)
def tags(text: str) -> tuple[Tag, ...]:
    matches = [*(_TAG.finditer(text) if "<" in text else ()), *(_BBCODE.finditer(text) if "[" in text else ())]
    closed = {match["name"].lower() for match in matches if match["closing"]}
    return tuple(_tag(match, closed) for match in sorted(matches, key=re.Match.start))


def _tag(match: re.Match[str], closed: set[str]) -> Tag:
    name, written = match["name"], match["attributes"] or ""
    lower, is_bbcode = name.lower(), match[0][0] == "["
    familiar = not written and _FAMILIAR.fullmatch(name if len(name) == 1 else lower) and not name.isdigit()
    sure = lower in closed or (not is_bbcode and bool(match["empty"] or familiar or re.search(r"\w\s*=", written)))
    pairs = [("", written)] if is_bbcode else re.findall(_ATTRIBUTE, f"{written}>")
    attributes = sorted((key.lower(), value.strip("\"'")) for key, value in pairs if not _FOR_PEOPLE.fullmatch(key))
    return Tag(
        f"[{lower}" if is_bbcode else lower if _FAMILIAR.fullmatch(lower) else name,
        bool(match["closing"]) and lower != "br",
        bool(match["empty"]) or lower in _VOID,
        tuple(attributes),
        match[0],
        match.span(),
        sure,
    )


def misnested(sequence: list[Tag]) -> Tag | None:
    """The first tag that closes out of turn, or else one that is never closed."""
    opened: list[Tag] = []
    for tag in sequence:
        if tag.closing:
            if not opened or opened.pop().name != tag.name:
                return tag
        elif not tag.empty:
            opened.append(tag)
    return opened[0] if opened else None
