"""The wordings that a regular expression spells out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product, zip_longest

import regex

from mteval.checking.lexer import Token, tokens

_GAP = "…"
_GAPS = regex.compile(r"\s*(?:…\s*)+")
_OUTER_GAP = regex.compile(r"^…|(?<!\p{Latin})…$")  # after Latin letters, it is the rest of a word
_MOST = 6
_DEEPEST = 50


Branch = list[list[str]]  # for each place in turn, the texts that may stand there


@dataclass(frozen=True)
class Expansion:
    """A pattern may spell out more wordings than anyone can use. This says which to keep."""

    characters: Callable[[Token], list[str]]
    repeated: Callable[[list[str], Token], list[str]]
    joined: Callable[[list[Branch]], list[str]]

    def texts(self, pattern: str) -> list[str]:
        return [" ".join(text.split()) for text in self._group(tokens(pattern), 0)]

    def _group(self, parts: Iterator[Token], depth: int) -> list[str]:
        """Read up to the closing bracket."""
        branches: list[Branch] = [[]]
        for part in parts:
            choices = branches[-1]
            if part.kind == "close":
                break
            if part.kind == "bar":
                branches.append([])
            elif part.kind in ("open", "look") and depth < _DEEPEST:
                inner = self._group(parts, depth + 1)
                choices.append(inner if part.kind == "open" else [""])
            elif part.kind in ("repeat", "count") and choices:
                choices[-1] = self.repeated(choices[-1], part)
            elif part.kind in ("literal", "escaped"):
                choices.append([part.text[-1]])
            elif part.kind in ("any", "set"):
                choices.append(self.characters(part))
        return self.joined(branches)


def spelt_out(pattern: str) -> tuple[tuple[str, ...], bool]:
    """Its first few wordings, for a reader who does not read patterns, and whether they are all that it means."""
    phrases = (_GAPS.sub(_GAP, text) for text in Expansion(_characters, _repeated, _in_turn).texts(pattern))
    trimmed = (_OUTER_GAP.sub("", phrase) for phrase in phrases)
    wordings = tuple(dict.fromkeys(phrase for phrase in trimmed if phrase.strip(_GAP)))
    is_plain = all(
        part.kind in ("literal", "escaped", "bar", "open", "close", "setting") or part.text == r"\b"
        for part in tokens(pattern)
    )
    return wordings[: _MOST - 1], is_plain and len(wordings) < _MOST


def _in_turn(branches: list[Branch]) -> list[str]:
    """Each branch gets its turn before any has a second."""
    spelt = [["".join(texts) for texts in islice(product(*choices), _MOST)] for choices in branches]
    return [text for turn in zip_longest(*spelt) for text in turn if text is not None][: 2 * _MOST]


def _repeated(texts: list[str], repeat: Token) -> list[str]:
    if repeat.least:
        return [text * min(repeat.least, 4) for text in texts]
    if texts == [" "] and repeat.text[0] in "*?":
        return texts
    return [_GAP] if any(_GAP in text for text in texts) and repeat.text[0] != "?" else [""]


def _characters(part: Token) -> list[str]:
    if part.text == r"\s" or regex.fullmatch(r"\[(?:-|\\s| |\\-)+\]", part.text):
        return [" "]
    if part.kind == "any" or regex.search(r"^\[\^|\\\w|\w-\w|\[:", part.text):
        return [_GAP]
    # Of [1１] and ['’], one will do.
    members = regex.sub(r"\\(.)", r"\1", part.text[1:-1])
    return list(members) if regex.fullmatch(r"[\p{Han}\p{Hiragana}]+", members) else [members[:1]]
