"""Trying a checker, as it is being typed, on every translation that is known."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from mteval.authoring.review.marks import Pieces, marked
from mteval.checking.applying import check, describe
from mteval.checking.checker import Answer, Checker
from mteval.checking.patterns import Searcher, validate_pattern
from mteval.errors import MtevalError
from mteval.messages import Message
from mteval.testset.columns import lines
from mteval.testset.model import Checkpoint, Item, Otherwise, graded_form

Kind: TypeAlias = Literal["reference", "example", "judged", "tie", "unjudged"]


@dataclass(frozen=True)
class Form:
    """A checker as the editor shows it: one pattern a line."""

    match: str
    reject: str
    otherwise: Otherwise


@dataclass(frozen=True)
class Known:
    text: str
    kind: Kind
    expected: Answer  # undecided where nobody has said
    systems: int  # that give it


@dataclass(frozen=True)
class Tried:
    pieces: Pieces
    kind: Kind
    expected: Answer
    verdict: Answer
    before: Answer  # by the checker as it is saved
    evidence: Message
    wrong: bool
    systems: int


@dataclass(frozen=True)
class Trial:
    rows: tuple[Tried, ...]
    right: int  # these three count the texts whose verdict is known
    wrong: int
    open: int
    unjudged: int
    unjudged_decided: int
    warnings: tuple[Message, ...]
    flips: int  # of the checker's verdicts in the run, one a system
    described: Message


def form_of(checker: Checker) -> Form:
    return Form("\n".join(map(_line, checker.match)), "\n".join(map(_line, checker.reject)), checker.otherwise)


def edited(checker: Checker, form: Form) -> Checker:
    """Raises MtevalError for a pattern that is not valid."""
    unchanged = {_line(pattern): pattern for pattern in (*checker.match, *checker.reject)}
    match, reject = (tuple(unchanged.get(line, line) for line in lines(side)) for side in (form.match, form.reject))
    for pattern in (*match, *reject):
        validate_pattern(pattern)
    return replace(checker, match=match, reject=reject, otherwise=form.otherwise)


def known_texts(
    item: Item, checkpoint: Checkpoint, judged: Mapping[str, bool], tied: Iterable[str], outputs: Mapping[str, int]
) -> list[Known]:
    """Each text once. What people said of it outranks what the test set says, as it does in grading."""
    stated: list[tuple[Iterable[str], Kind, Answer]] = [
        (item.references, "reference", "yes"),
        (checkpoint.good, "example", "yes"),
        (checkpoint.bad, "example", "no"),
        (sorted(text for text in judged if judged[text]), "judged", "yes"),
        (sorted(text for text in judged if not judged[text]), "judged", "no"),
        (sorted(tied), "tie", "undecided"),
        (sorted(outputs), "unjudged", "undecided"),
    ]
    known: dict[str, Known] = {}
    for texts, kind, expected in stated:
        for text in filter(None, map(graded_form, texts)):
            if text not in known or (kind in ("judged", "tie") and known[text].expected != expected):
                known[text] = Known(text, kind, expected, outputs.get(text, 0))
    return list(known.values())


def try_checker(checker: Checker, saved: Checker, known: Sequence[Known]) -> Trial:
    """Raises MtevalError for a pattern that is too slow to grade with."""
    searcher, rows = Searcher(), []
    # The saved checker may be the slow one that is being mended, so it is given up at its first timeout.
    before: Checker | None = saved
    for entry in known:
        decision = check(checker, entry.text, searcher)
        if decision.decided_by == "timeout":
            raise MtevalError(Message("review.too_slow", text=entry.text, reason=decision.evidence))
        earlier = check(before, entry.text, Searcher()) if before else None
        before = before if earlier and earlier.decided_by != "timeout" else None
        rows.append(
            Tried(
                marked(entry.text, decision.spans),
                entry.kind,
                entry.expected,
                decision.verdict,
                earlier.verdict if earlier else "undecided",
                decision.evidence,
                wrong={entry.expected, decision.verdict} == {"yes", "no"},
                systems=entry.systems,
            )
        )
    told = [row for row in rows if row.expected != "undecided"]
    untold = [row for row in rows if row.expected == "undecided"]
    return Trial(
        tuple(rows),
        right=sum(row.verdict == row.expected for row in told),
        wrong=sum(row.wrong for row in told),
        open=sum(row.verdict == "undecided" for row in told),
        unjudged=len(untold),
        unjudged_decided=sum(row.verdict != "undecided" for row in untold),
        warnings=tuple(
            Message("review.matches_everything", pattern=pattern)
            for pattern in (*checker.match, *checker.reject)
            if searcher.matches_everything(pattern)
        ),
        flips=sum(row.systems for row in rows if row.before != row.verdict),
        described=describe(checker),
    )


def _line(pattern: str) -> str:
    return pattern.replace("\r", r"\r").replace("\n", r"\n")
