"""A question as an outline, in which each form that it names stands as `<n>`."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

import regex

from mteval.checking.checker import Span
from mteval.checking.questions.cues import Cues
from mteval.checking.questions.literals import pieces
from mteval.checking.questions.unquoted import in_another_script, in_frames, is_written_in
from mteval.checking.wordings.syntax import CLASSES
from mteval.languages.words.vocabulary import vocabulary

Joint: TypeAlias = Literal["or", "and"] | None  # None where only commas join the forms

# In words. A question that says more than this asks about meaning, and names a rule or a form only in passing.
LITTLE_MORE = 2
MUCH_MORE = 4

_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"
_QUOTED = regex.compile(
    rf"""(?| 「([^「」]*)」 | 『([^『』]*)』 | ｢([^｢｣]*)｣ | [“„]([^“”„"]*)[”“"] | ["＂”]([^"＂”]*)["＂”]
           | 〝([^〟〞]*)[〟〞] | «([^«»]*)» | `([^`]*)` | 【([^【】]*)】 | 〈([^〈〉]*)〉 | (?<!\S)\*(\w[^*]*)\*
           # An apostrophe inside a word neither opens nor closes a quotation.
           | (?<!{_LETTER})[‘']((?:[^‘’']|(?<={_LETTER})['’](?={_LETTER}))+)['’](?!{_LETTER}) )""",
    regex.VERBOSE,
)
_MARK = regex.compile(r"<(\d+)>")
_SEPARATORS = " ,、・;"
_RESERVED = str.maketrans("<>{}、", "    ,")


@dataclass(frozen=True)
class Listed:
    """One form, or several that the question lists together."""

    forms: tuple[str, ...]
    joined_by: Joint = None
    kind: str | None = None  # where the question names a kind of word, such as "article", and not the words
    in_brackets: bool = False


@dataclass(frozen=True)
class Outline:
    text: str
    lists: tuple[Listed, ...]
    asides: str  # the remarks that were taken out of the text
    cues: Cues  # of the question's language
    is_guessed: bool = False  # a form was known only by its place in the question

    @cached_property
    def other_words(self) -> float:
        """About how many words the question has besides its forms and its frame."""
        rest = _MARK.sub(" ", self.cues.without("filler", self.text, " "))
        return len(regex.findall(r"\p{Latin}{2,}", rest)) + len(regex.findall(r"[\p{Han}\p{Katakana}]", rest)) / 2


def outline_of(question: str, cues: Cues, target: str | None, *, unquoted: bool) -> Outline:
    forms: list[Listed] = []
    text = ""
    for position, part in enumerate(_QUOTED.split(question)):
        if position % 2 == 0:
            text += unicodedata.normalize("NFKC", part).translate(_RESERVED)
        elif pieces(part):
            text += f"<{len(forms)}>"
            forms.append(Listed((part.strip(),)))
    cues = cues.of(text := " ".join(text.split()))
    asides = " ".join(hit[0] for hit in cues.found("aside", text, overlapped=False))
    text = " ".join(cues.without("aside", text).split())
    framed = []
    if unquoted:
        text = _with_marks(text, forms, {span: Listed((text[slice(*span)],)) for span in in_another_script(text, cues)})
        text = _with_marks(text, forms, _kinds(text, cues, target))
        # Whoever quotes one form of the translation quotes them all.
        if not any(is_written_in(listed.forms[0], target) and not listed.kind for listed in forms) or target is None:
            framed = in_frames(text, cues, target)
            text = _with_marks(text, forms, {span: Listed((text[slice(*span)].strip(),)) for span in framed})
    text, lists = _gather(text, [forms[int(number)] for number in _MARK.findall(text)], cues)
    # Japanese and Chinese cues are written without spaces.
    if cues.language != "en":
        text = regex.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", text)
    return Outline(text, tuple(lists), asides, cues, bool(framed))


def _kinds(text: str, cues: Cues, target: str | None) -> dict[Span, Listed]:
    kinds = {}
    for hit in cues.found("kind", text, overlapped=False):
        kind = next((name for name, named in hit.groupdict().items() if named), "")
        members = [f"<{kind}>"] if f"<{kind}>" in CLASSES else vocabulary(target).kinds.get(kind)
        if members:
            kinds[hit.span(kind)] = Listed(tuple(members), "or", kind)
    return kinds


def _with_marks(text: str, forms: list[Listed], more: dict[Span, Listed]) -> str:
    """Put a mark in each span's place, and its form in `forms`."""
    limit = len(text)
    for (start, end), listed in sorted(more.items(), key=lambda entry: entry[0], reverse=True):
        if end <= limit:
            text, limit = f"{text[:start]}<{len(forms)}>{text[end:]}", start
            forms.append(listed)
    return text


def _gather(text: str, forms: list[Listed], cues: Cues) -> tuple[str, list[Listed]]:
    """Make one of each list of forms, and number the marks anew."""
    between = _MARK.split(text)[::2]
    lists: list[Listed] = []
    gathered = ""
    depth = 0
    for form, gap in zip(forms, between, strict=False):
        depth += gap.count("(") - gap.count(")")
        word = gap.strip(_SEPARATORS + "()")
        joint: Joint = "or" if cues.spells("or", word) else "and" if cues.spells("and", word) else None
        # In `"A" (or "B")` the bracket belongs to the list; in `"A" ("B")` it opens a gloss.
        listed = bool(lists) and (joint is not None or not gap.strip(_SEPARATORS))
        if listed and (joint is None or lists[-1].joined_by in (None, joint)):
            last = lists[-1]
            lists[-1] = Listed(last.forms + form.forms, joint or last.joined_by, in_brackets=last.in_brackets)
        elif listed and joint == "or":  # "A" and "B" or "C": the alternatives bind more tightly
            gathered += f" and <{len(lists)}>"
            earlier = lists[-1].forms
            lists[-1:] = [Listed(earlier[:-1], "and"), Listed(earlier[-1:] + form.forms, "or")]
        else:
            gathered += f"{gap}<{len(lists)}>"
            lists.append(replace(form, in_brackets=depth > 0))
    return regex.sub(r"(?<=>)\)", "", gathered + between[-1]), lists
