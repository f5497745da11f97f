"""The wordings that a regular expression spells out, for a reader who does not read the expression."""

from collections.abc import Iterator
from itertools import islice, product, zip_longest

import regex

from mteval.checking.lexer import Token, tokens

_GAP = "…"
_GAPS = regex.compile(r"\s*(?:…\s*)+")
_OUTER_GAP = regex.compile(r"^…|(?<!\p{Latin})…$")  # after Latin letters, it is the rest of a word
_MOST = 6
_DEEPEST = 50


def spelt_out(pattern: str) -> tuple[tuple[str, ...], bool]:
    """Its first few wordings, and whether they are all that it means."""
    parts = list(tokens(pattern))
    phrases = (_GAPS.sub(_GAP, " ".join(text.split())) for text in _group(iter(parts), 0))
    trimmed = (_OUTER_GAP.sub("", phrase) for phrase in phrases)
    wordings = tuple(dict.fromkeys(phrase for phrase in trimmed if phrase.strip(_GAP)))
    is_plain = all(
        part.kind in ("literal", "escaped", "bar", "open", "close", "setting") or part.text == r"\b" for part in parts
    )
    return wordings[: _MOST - 1], is_plain and len(wordings) < _MOST


def _group(parts: Iterator[Token], depth: int) -> list[str]:
    """Read up to the closing bracket. Each branch gets its turn before any has a second."""
    branches: list[list[list[str]]] = [[]]
    for part in parts:
        choices = branches[-1]
        if part.kind == "close":
            break
        if part.kind == "bar":
            branches.append([])
        elif part.kind in ("open", "look"):
            inner = _group(parts, depth + 1) if depth < _DEEPEST else [_GAP]
            choices.append(inner if part.kind == "open" else [""])
        elif part.kind in ("repeat", "count") and choices:
            choices[-1] = _repeated(choices[-1], part)
        elif part.kind in ("literal", "escaped", "any", "set"):
            choices.append(_characters(part))
    spelt = [["".join(texts) for texts in islice(product(*choices), _MOST)] for choices in branches]
    return [text for turn in zip_longest(*spelt) for text in turn if text is not None][: 2 * _MOST]


def _repeated(texts: list[str], repeat: Token) -> list[str]:
    if repeat.least:
        return [text * min(repeat.least, 4) for text in texts]
    if texts == [" "] and repeat.text[0] in "*?":
        return texts
    return [_GAP] if any(_GAP in text for text in texts) and repeat.text[0] != "?" else [""]


def _characters(part: Token) -> list[str]:
    if part.kind in ("literal", "escaped"):
        return [part.text[-1]]
    if part.text == r"\s" or regex.fullmatch(r"\[(?:-|\\s| |\\-)+\]", part.text):
        return [" "]
    if part.kind == "any" or regex.search(r"^\[\^|\\\w|\w-\w|\[:", part.text):
        return [_GAP]
    # Of [1１] and ['’], one will do.
    members = regex.sub(r"\\(.)", r"\1", part.text[1:-1])
    return list(members) if regex.fullmatch(r"[\p{Han}\p{Hiragana}]+", members) else [members[:1]]
