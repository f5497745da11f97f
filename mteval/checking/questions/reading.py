"""Reading a question: what it says about each form that it names."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import regex

from mteval.checking.questions.cues import Cues, QuestionCue
from mteval.checking.questions.outline import Joint, Outline
from mteval.languages.words.numbers import numbers

Count: TypeAlias = tuple[Literal["exactly", "at least", "at most"], int]

_OPPOSITES = {"active": "not passive", "affirmative": "not negative", "singular": "not plural", "plain": "not polite"}


@dataclass(frozen=True)
class Quotation:
    """One form, or several that the question lists together."""

    forms: tuple[str, ...]
    joined_by: Joint = None
    kind: str | None = None
    in_brackets: bool = False
    rejected: bool = False
    omitted: bool = False  # it is rejected as something to leave out
    topic: bool = False  # the question asks how this is translated
    kept: bool = False
    like: bool = False  # it is an example of what is wanted
    in_sequence: bool = False  # the forms must come in the order of the list
    at_start: bool = False
    at_end: bool = False
    before: int | None = None  # the position of the quotation that must follow it
    between: int | None = None  # the position of the two forms that it stands between
    count: Count | None = None
    grammar: tuple[str, ...] = ()  # such as "passive" or "not negative"


@dataclass(frozen=True)
class Reading:
    quotations: tuple[Quotation, ...]
    outline: Outline
    unexplained_negation: bool  # a negative word beside a wanted form, for which no cue accounts
    _said: dict[str, bool] = field(default_factory=dict, compare=False)

    def says(self, cue: QuestionCue) -> bool:
        if cue not in self._said:
            text = f"{self.outline.text} {self.outline.asides}".rstrip()
            self._said[cue] = any(pattern.search(text) for pattern in self.outline.cues.patterns(cue))
        return self._said[cue]


def read_question(outline: Outline) -> Reading:
    text, cues = outline.text, outline.cues
    omitted, topics, kept, like = (cues.marked(cue, text) for cue in ("omitted", "context", "kept", "like"))
    rejected = cues.marked("reject", text) | omitted
    # A gloss goes with what it glosses: no literal "but" (但是, 可是).
    rejected |= {int(gloss) for form, gloss in regex.findall(r"<(\d+)> ?\(<(\d+)>", text) if int(form) in rejected}
    first, last, one_of, all_of = (cues.marked(cue, text) for cue in ("start", "end", "one_of", "all_of"))
    order, between = ({int(h["A"]): int(h["B"]) for h in cues.found(cue, text)} for cue in ("order", "between"))
    placed = {*order, *order.values(), *between, *between.values()}
    sequences, counts, grammar = cues.marked("sequence", text), _counts(text, cues), _grammar(outline, rejected)
    quotations = tuple(
        Quotation(
            listed.forms,
            "or" if n in one_of else "and" if n in all_of and not listed.joined_by else listed.joined_by,
            listed.kind,
            listed.in_brackets,
            rejected=n in rejected and not any(name.startswith("not ") for name in grammar.get(n, ())),
            omitted=n in omitted,
            topic=n in topics and n not in placed,
            kept=n in kept,
            like=n in like,
            in_sequence=n in sequences,
            at_start=n in first,
            at_end=n in last,
            before=order.get(n),
            between=between.get(n),
            count=counts.get(n),
            grammar=grammar.get(n, ()),
        )
        for n, listed in enumerate(outline.lists)
    )
    explained = rejected | counts.keys() | grammar.keys()
    unexplained = any(
        cues.found("negation", clause) and marks and explained.isdisjoint(marks)
        for clause in cues.without("clause", text, "\0").split("\0")
        for marks in [[int(number) for number in regex.findall(r"<(\d+)>", clause)]]
    )
    return Reading(quotations, outline, unexplained)


def _counts(text: str, cues: Cues) -> dict[int, Count]:
    counts: dict[int, Count] = {}
    for hit in cues.found("times", text):
        written = (hit.groupdict().get("N") or "").lower()
        values = [int(value) for _, _, value in numbers(written, "en" if written.isascii() else "zh")]
        number = {"once": 1, "twice": 2}.get(written) or (values[0] if values else None)
        if number is None:  # "repeated"
            counts.setdefault(int(hit["A"]), ("at least", 2))
        elif cues.found("at_most", text):
            counts[int(hit["A"])] = "at most", number
        elif cues.found("fewer_than", text):
            counts[int(hit["A"])] = "at most", number - 1
        elif cues.found("more_than", text):
            counts[int(hit["A"])] = "at least", number + 1
        else:
            counts[int(hit["A"])] = "at least" if cues.found("at_least", text) else "exactly", number
    return counts


def _grammar(outline: Outline, rejected: set[int]) -> dict[int, tuple[str, ...]]:
    """The constructions that each quotation must be in, or must not."""
    text, cues = outline.text, outline.cues
    for pattern in cues.patterns("construction"):
        text = pattern.sub(lambda hit: f"{{{hit.lastgroup}}}", text)
    for number, listed in enumerate(outline.lists):  # after a verb, 「ている」 and 「了」 name constructions
        for ending in cues.found("ending", "/".join(listed.forms), overlapped=False):
            if number and number not in rejected:
                text = text.replace(f"<{number}>", f"{{{ending.lastgroup}}}")
    text = regex.sub(r" ?\([^(){<]*\)", "", text)  # a remark may stand between a word and its construction
    grammar: dict[int, dict[str, str]] = {}
    for cue in ("grammar", "not_grammar"):
        for hit in cues.found(cue, text):
            for name in regex.findall(r"\{(\w+)\}", hit["G"]):
                mark = _OPPOSITES.get(name, name.replace("_", "-"))
                construction = mark.removeprefix("not ")
                is_denied = (cue == "not_grammar") != mark.startswith("not ")
                grammar.setdefault(int(hit["A"]), {})[construction] = (
                    f"not {construction}" if is_denied else construction
                )
    return {number: tuple(marks.values()) for number, marks in grammar.items()}
