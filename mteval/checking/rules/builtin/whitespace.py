"""The layout comes through: line breaks, tabs, and spaces that are neither doubled nor lost at the ends."""

import re
from collections.abc import Iterator
from itertools import pairwise

import regex

from mteval.checking.rules.rule import FORM, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import has_variants, prose
from mteval.languages import is_spaced
from mteval.messages import Message

_BREAK = re.compile(r"\r?\n|\\n")
_ESCAPED_AGAIN = re.compile(r"\\{1,4}n")
_TAB = re.compile(r"\t|\\t")
_DOUBLE_SPACE = re.compile(r"(?:(?<=[^\s.!?])[ \u3000]{2,}|(?<=[.!?]) {3,})(?=\S)")  # some type two after a sentence
_SPACE_BEFORE_MARK = re.compile(r" [,.](?<=[^\W\d_] .)(?= [^.]|$)")
_HTML = re.compile(r"<(?:a href=|p>|br\b)")  # which shows two spaces as one
_RUN_ON = regex.compile(r"[.!?](?<=\p{Ll}{4}.)(?=\p{Lu}\p{Ll}+ )")
_INVISIBLE = re.compile("[\u200b\ufeff]")
_WRAPPED = 40  # characters. A break after a longer line may only be there to fit a terminal


class Whitespace(Rule):
    name = grammar_item = "whitespace"
    questions = Wording(
        en="Are the line breaks and spaces as in the source?",
        ja="改行と空白は原文どおりですか",
        zh="换行和空格是否与原文一致？",
    )
    severity = "minor"
    category = FORM
    names = ("whitespace", "white space", "line break", "double space", "空白", "改行", "空格", "换行", "換行")

    def applies(self, segment: Segment) -> bool:
        return bool(segment.original)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source = segment.original
        if not source or has_variants(source):
            return
        if source[0].isspace() or source[-1] == "\n" or translation[0] == "\n" or translation[-1] == "\n":
            yield from _ends(
                source, translation, is_spaced(segment.languages.target) and is_spaced(segment.original_language)
            )
        both = source + translation
        if "\n" in both or "\\" in both or "\t" in both:
            yield from _breaks(source.strip(), translation.strip(), for_a_terminal=source[-1] == "\n")
        if (
            ("  " in translation or "\u3000" in translation)
            and "  " not in source
            and "\u3000" not in source
            and "\t" not in source
            and not _HTML.search(source)
            and (hit := _DOUBLE_SPACE.search(translation))
        ):
            yield Finding(Message("rules.double_space"), hit.span())
        if (hit := _SPACE_BEFORE_MARK.search(translation)) and not re.search(" [,.]", source):
            yield Finding(Message("rules.space_before", mark=hit[0][1]), hit.span())
        run_on = _RUN_ON.search(prose(translation))
        if run_on and is_spaced(segment.languages.target) and not re.search(r"\w[.!?]\w", source):
            yield Finding(Message("rules.space_after", mark=run_on[0]), run_on.span())
        if (hit := _INVISIBLE.search(translation)) and hit[0] not in source and is_spaced(segment.languages.target):
            yield Finding(Message("rules.invisible", code=f"U+{ord(hit[0]):04X}"), hit.span())


def _ends(source: str, translation: str, spaced: bool) -> Iterator[Finding]:
    """A program joins such a text to another. A space at the end alone is as often a slip of the source.

    Grading trims both texts, so only `find_faults` can see this.
    """
    for end, at in (("start", 0), ("end", -1)):
        old, new = source[at], translation[at]
        if (old == "\n") != (new == "\n") or (spaced and old == source[0] == " " and not new.isspace()):
            yield Finding(Message(f"rules.space_at_{end}"))


def _breaks(source: str, translation: str, *, for_a_terminal: bool) -> Iterator[Finding]:
    lines, given = _BREAK.split(source), _BREAK.split(translation)
    meant = sum(len(line) < _WRAPPED or not following.strip() for line, following in pairwise(lines))
    if "\\n" in source and len(given) == 1:
        meant = len(lines) - 1
    elif len(given) == 1 and not for_a_terminal and any(line.endswith((".", "!", "?", "。")) for line in lines[:-1]):
        meant = max(meant, 1)
    too_many = len(given) > len(lines) and max(map(len, lines)) < _WRAPPED
    if len(given) - 1 < meant or too_many:
        yield Finding(Message("rules.line_breaks", wanted=len(lines) - 1, count=len(given) - 1))
    elif len(lines) > 1 and (escape := _ESCAPED_AGAIN.search(translation)) and escape[0] not in source:
        yield Finding(Message("rules.escaped_break", text=escape[0]))
    if _TAB.search(source) and not _TAB.search(translation) and "  " not in translation:
        yield Finding(Message("rules.tab_missing"))
