"""What a rater is shown of one translation. No system is named in it."""

from collections.abc import Mapping
from dataclasses import dataclass

import regex
from rapidfuzz.fuzz import ratio

from mteval.authoring.review.marks import Pieces, differences
from mteval.authoring.review.trial import Form
from mteval.languages import language_by_script
from mteval.testset.model import Checkpoint, Item

_QUOTED = regex.compile(r'"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』')
_PRECEDENTS = 4


@dataclass(frozen=True)
class Question:
    text: str
    language: str | None


@dataclass(frozen=True)
class Precedent:
    """A judged translation of the same sentence, marked where it differs from the one in hand."""

    pieces: Pieces
    verdict: bool


@dataclass(frozen=True)
class Card:
    id: str
    checkpoint: int
    translation: str
    label: str
    category: str | None
    grammar_item: str | None
    questions: tuple[Question, ...]
    source: str
    context: str
    references: tuple[str, ...]
    ratings: dict[str, float]  # the rater's own, from earlier
    more: int  # translations of this checkpoint that are still to come
    # These two could sway an answer that is meant to be independent, so they are given only for the undecided.
    checker: Form | None = None
    precedents: tuple[Precedent, ...] = ()


def questions(texts: tuple[str, ...]) -> tuple[Question, ...]:
    """A question quotes other languages, so its own is told from the words around the quotations."""
    return tuple(Question(text, language_by_script([_QUOTED.sub("", text)])) for text in texts if text)


def precedents(text: str, judged: Mapping[str, bool]) -> tuple[Precedent, ...]:
    """The most alike, with one of each verdict among them where there is one."""
    alike = sorted((other for other in judged if other and other != text), key=lambda other: -ratio(text, other))
    firsts = {judged[other]: other for other in reversed(alike)}.values()
    chosen = list(dict.fromkeys([*firsts, *alike]))[:_PRECEDENTS]
    return tuple(Precedent(differences(other, text), judged[other]) for other in alike if other in chosen)


def checkpoint_of(item: Item, number: int) -> Checkpoint:
    """An item that has no checkpoint can still be rated."""
    blank = Checkpoint(item.id, category=item.category, phenomenon=item.phenomenon)
    return item.checkpoints[number - 1] if item.checkpoints else blank
