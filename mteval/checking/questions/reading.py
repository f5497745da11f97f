"""Reading a question: what it quotes, and what it says about each quotation."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

import regex

from mteval.checking.questions.cues import Cues
from mteval.checking.questions.literals import pieces

_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"
_QUOTED = regex.compile(
    rf"""(?| 「([^「」]*)」 | 『([^『』]*)』 | ｢([^｢｣]*)｣ | [“„]([^“”„"]*)[”“"] | ["＂”]([^"＂”]*)["＂”]
           | 〝([^〟〞]*)[〟〞] | «([^«»]*)» | `([^`]*)`
           # An apostrophe inside a word neither opens nor closes a quotation.
           | (?<!{_LETTER})[‘']((?:[^‘’']|(?<={_LETTER})['’](?={_LETTER}))+)['’](?!{_LETTER}) )""",
    regex.VERBOSE,
)
_MARK = regex.compile(r"<(\d+)>")
_SEPARATORS = " ,、・;"


@dataclass(frozen=True)
class Quotation:
    """One quoted form, or several that the question lists together."""

    forms: tuple[str, ...]
    joined_by: Literal["or", "and"] | None = None  # None where only commas join them
    rejected: bool = False
    topic: bool = False  # the question asks how this is translated
    kept: bool = False
    at_start: bool = False
    at_end: bool = False
    before: int | None = None  # the position of the quotation that must follow it


@dataclass(frozen=True)
class Reading:
    quotations: tuple[Quotation, ...]
    negated: bool  # it has a negative word, whether or not a cue accounts for it


def read_question(question: str, cues: Cues) -> Reading:
    forms: list[str] = []
    outline = ""
    for position, part in enumerate(_QUOTED.split(question)):
        if position % 2 == 0:
            outline += unicodedata.normalize("NFKC", part).replace("<", " ").replace(">", " ").replace("、", ",")
        elif pieces(part):
            outline += f"<{len(forms)}>"
            forms.append(part.strip())
    for hit in cues.found("aside", outline):
        outline = outline[: hit.start()] + "\0" * len(hit[0]) + outline[hit.end() :]
    outline, lists = _gather(" ".join(outline.replace("\0", "").split()), forms, cues)
    # Japanese and Chinese cues are written without spaces.
    outline = regex.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", outline)
    rejected, topics, kept = (cues.marked(cue, outline) for cue in ("reject", "context", "kept"))
    first, last, one_of, all_of = (cues.marked(cue, outline) for cue in ("start", "end", "one_of", "all_of"))
    order = {int(hit["A"]): int(hit["B"]) for hit in cues.found("order", outline)}
    quotations = tuple(
        Quotation(
            tuple(listed),
            "or" if n in one_of else "and" if n in all_of and not joined_by else joined_by,
            rejected=n in rejected,
            topic=n in topics and n not in order and n not in order.values(),
            kept=n in kept,
            at_start=n in first,
            at_end=n in last,
            before=order.get(n),
        )
        for n, (listed, joined_by) in enumerate(lists)
    )
    return Reading(quotations, bool(cues.found("negation", outline)))


_List = tuple[list[str], Literal["or", "and"] | None]


def _gather(outline: str, forms: list[str], cues: Cues) -> tuple[str, list[_List]]:
    """Make one quotation of each list of them, and number the outline's marks anew."""
    between = _MARK.split(outline)[::2]
    lists: list[_List] = []
    gathered = ""
    for form, gap in zip(forms, between, strict=False):
        word = gap.strip(_SEPARATORS + "()")
        joint: Literal["or", "and"] | None = (
            "or" if cues.spells("or", word) else "and" if cues.spells("and", word) else None
        )
        # In `"A" (or "B")` the bracket belongs to the list; in `"A" ("B")` it opens a gloss.
        listed = bool(lists) and (joint is not None or not gap.strip(_SEPARATORS))
        if listed and (joint is None or lists[-1][1] in (None, joint)):
            lists[-1] = ([*lists[-1][0], form], joint or lists[-1][1])
        elif listed and joint == "or":  # "A" and "B" or "C": the alternatives bind more tightly
            gathered += f" and <{len(lists)}>"
            lists.append(([lists[-1][0].pop(), form], "or"))
        else:
            gathered += f"{gap}<{len(lists)}>"
            lists.append(([form], None))
    return regex.sub(r"(?<=>)\)", "", gathered + between[-1]), lists
