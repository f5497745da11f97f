"""A word pattern's parts, and its text. docs/checkers.md has the notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from mteval import limits
from mteval.errors import MtevalError, excerpt, suggestion
from mteval.languages.words.vocabulary import vocabulary

# No regular expression can open so, and therefore none changes its meaning.
_OPENING = re.compile(r"\s*\(\?words(?:\s+([A-Za-z]{2,3}))?\s*\)")
_PIECE = re.compile(
    r"""\s*(?: (?P<joint>[|/+…]|\.{3}) | \[(?P<marks>(?:\\.|[^\]\\])*)\] | ["“](?P<quoted>(?:\\.|[^"”\\])*)["”]
             | (?P<bare>(?:\\.|(?!\.{3})[^|/+…\[\]"“\\])+) | (?P<stray>\S) )""",
    re.VERBOSE | re.DOTALL,
)
_COUNT = re.compile(r"(exactly|at least) (\d{1,3})")
FLAGS = ("start", "end", "spelling", "case", "unsure")
CLASSES = ("<verb>", "<noun>", "<adjective>", "<number>", "<gerund>", "<participle>")


@dataclass(frozen=True, slots=True)
class Form:
    """A word or a phrase."""

    text: str
    exact: bool = False  # only in this inflection
    open_start: bool = False  # it may be the end of a longer word
    open_end: bool = False


@dataclass(frozen=True, slots=True)
class Slot:
    """One place in a wording: any one of its forms, where all of its marks hold."""

    forms: tuple[Form, ...]
    flags: tuple[str, ...] = ()
    grammar: tuple[str, ...] = ()  # such as "passive" or "not negative"
    count: tuple[Literal["exactly", "at least"], int] | None = None
    outside: tuple[str, ...] = ()  # phrases inside which it does not count
    adjacent: bool = False  # nothing stands between it and the slot before


@dataclass(frozen=True, slots=True)
class WordPattern:
    """It hits if any one of its wordings does. A wording is slots in order."""

    language: str | None
    wordings: tuple[tuple[Slot, ...], ...]

    def __str__(self) -> str:
        opening = f"(?words {self.language})" if self.language else "(?words)"
        return f"{opening} {' | '.join(map(_wording_text, self.wordings))}"


def is_word_pattern(pattern: str) -> bool:
    return pattern.lstrip().startswith("(?words")


def any_wording(phrases: Iterable[str], language: str | None) -> str:
    """A pattern for any one of these words or phrases, in any form."""
    forms = dict.fromkeys(Form(" ".join(phrase.split())) for phrase in phrases if phrase.strip())
    return str(WordPattern(language, tuple((Slot((form,)),) for form in forms)))


def _wording_text(wording: tuple[Slot, ...]) -> str:
    text = ""
    for slot in wording:
        marks = [*slot.grammar, *slot.flags, *(f"outside {_escaped(phrase, ',]')}" for phrase in slot.outside)]
        if slot.count:
            marks.append(f"{slot.count[0]} {slot.count[1]}")
        if text:
            text += " + " if slot.adjacent else " … "
        text += (" / " if marks or wording[1:] else " | ").join(map(_form_text, slot.forms))
        text += f" [{', '.join(marks)}]" if marks else ""
    return text


def _form_text(form: Form) -> str:
    if form.exact and not (form.open_start or form.open_end):
        return '"' + _escaped(form.text, '"”') + '"'
    text = _escaped(form.text, '|/+…[]"“*').replace("...", r"\.\.\.")
    return f"{'*' if form.open_start else ''}{text}{'*' if form.open_end else ''}"


def _escaped(text: str, special: str) -> str:
    return "".join(f"\\{character}" if character in f"{special}\\" else character for character in text)


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text.strip(), flags=re.DOTALL)


@lru_cache(maxsize=50_000)
def parse(pattern: str) -> WordPattern:
    """The error says what is wrong; the caller adds where."""
    try:
        if len(pattern) > limits.PATTERN_CHARACTERS:
            raise MtevalError(f"it has over {limits.PATTERN_CHARACTERS:,} characters. Split or shorten it.")
        if not (opening := _OPENING.match(pattern)):
            raise MtevalError("it must open with (?words) or with a language's code, as in (?words ja).")
        language = opening[1].lower() if opening[1] else None
        return WordPattern(language, _wordings(pattern[opening.end() :].rstrip(), language))
    except MtevalError as error:
        raise MtevalError(f"the word pattern {excerpt(pattern)} is not valid: {error}") from error


def _wordings(text: str, language: str | None) -> tuple[tuple[Slot, ...], ...]:
    wordings: list[list[Slot]] = []
    joint = "|"
    for piece in _PIECE.finditer(text):
        is_form = piece.lastgroup in ("quoted", "bare")
        if piece["stray"] or is_form != bool(joint):
            raise MtevalError(
                f"{excerpt(piece[0].strip())} is out of place. Join words with |, /, + or …, "
                "and put a backslash before a mark that stands for itself."
            )
        if piece["marks"] is not None:
            wordings[-1][-1] = _marked(wordings[-1][-1], piece["marks"], language)
        elif joint == "/":
            slot = wordings[-1][-1]
            wordings[-1][-1] = replace(slot, forms=(*slot.forms, _form(piece)))
        elif joint == "|":
            wordings.append([Slot((_form(piece),))])
        elif joint:
            wordings[-1].append(Slot((_form(piece),), adjacent=joint == "+"))
        joint = piece["joint"] or ""
    if joint:
        raise MtevalError("a word is missing at its end.")
    return tuple(map(tuple, wordings))


def _form(piece: re.Match[str]) -> Form:
    if piece["quoted"] is not None:
        form = Form(_unescaped(piece["quoted"]), exact=True)
    else:
        text = piece["bare"].strip()
        open_start, open_end = text.startswith("*"), bool(re.search(r"(?<!\\)(?:\\\\)*\*$", text))
        form = Form(_unescaped(text[open_start : len(text) - open_end]), False, open_start, open_end)
    if not form.text.strip():
        raise MtevalError("one of its words is empty.")
    return form


def _marked(slot: Slot, marks: str, language: str | None) -> Slot:
    for mark in (" ".join(_unescaped(text).split()) for text in re.findall(r"(?:\\.|[^,\\])+", marks)):
        if count := _COUNT.fullmatch(mark):
            slot = replace(slot, count=("exactly" if count[1] == "exactly" else "at least", max(1, int(count[2]))))
        elif mark.startswith("outside "):
            slot = replace(slot, outside=(*slot.outside, mark.removeprefix("outside ")))
        elif mark in FLAGS:
            slot = replace(slot, flags=(*slot.flags, mark))
        elif mark.removeprefix("not ") in vocabulary(language).grammar:
            slot = replace(slot, grammar=(*slot.grammar, mark))
        else:
            known = [*FLAGS, *vocabulary(language).grammar, "exactly 2", "at least 2"]
            raise MtevalError(f"[{mark}] is not a mark of this language. {suggestion(mark, known)}")
    return slot
