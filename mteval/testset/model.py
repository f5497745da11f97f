"""What a test set is."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from mteval.languages import Pair
from mteval.messages import Message

Answer: TypeAlias = Literal["yes", "no", "undecided"]
Otherwise: TypeAlias = Literal["no", "undecided"]
Key: TypeAlias = tuple[str, int]  # an item's id and a checkpoint's number


def graded_form(text: str) -> str:
    """A translation as checkers and human verdicts see it. Metrics see the original."""
    return unicodedata.normalize("NFC", text).strip()


def same_text(first: str, second: str) -> bool:
    """Whether they differ in no more than spacing."""
    return first == second or graded_form(first).split() == graded_form(second).split()


@dataclass(frozen=True, slots=True)
class Checkpoint:
    id: str
    number: int = 1
    category: str | None = None
    phenomenon: str | None = None
    questions: tuple[str, ...] = ()  # the same question, once a language
    rule: str | None = None
    match: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    otherwise: Otherwise = "no"
    synonyms: tuple[tuple[str, ...], ...] = ()
    good: tuple[str, ...] = ()
    bad: tuple[str, ...] = ()
    weight: float = 1.0
    row: int | None = field(default=None, compare=False)
    mined: bool = False  # `mine` made it, and no person chose what it asks

    @property
    def key(self) -> Key:
        return self.id, self.number

    @property
    def question(self) -> str:
        return self.questions[0] if self.questions else ""


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    source: str = ""
    references: tuple[str, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    category: str | None = None
    phenomenon: str | None = None
    sealed: bool = False  # reports give its scores but never its sentences
    ambiguous: str | None = None  # the kind of ambiguity, or "yes"; None for a plain item
    clarification: str = ""
    context: str = ""
    fragments: tuple[str, ...] = ()
    plural: str = ""  # if it is one form of a plural: its CLDR category, or `plural` where that is not known
    languages: Pair | None = None  # where they are not the test set's
    dropped: tuple[Checkpoint, ...] = ()  # by a checkers file. They count nowhere, and the rest keep their numbers.

    @property
    def is_numbered(self) -> bool:
        """Whether it takes a number to name one of its checkpoints."""
        return len(self.checkpoints) + len(self.dropped) > 1

    def label(self, number: int) -> str:
        """The id, with the checkpoint's number where the item has several."""
        return f"{self.id} #{number}" if self.is_numbered else self.id

    def checkpoint(self, number: int) -> Checkpoint:
        return next(checkpoint for checkpoint in (*self.checkpoints, *self.dropped) if checkpoint.number == number)


@dataclass(frozen=True, slots=True)
class Judgment:
    """One rater's answer. The verdict belongs to the translation's text, the ratings to the system."""

    id: str
    rater: str
    checkpoint: int = 1
    system: str | None = None
    translation: str | None = None  # in graded form
    verdict: bool | None = None
    ratings: tuple[tuple[str, float], ...] = ()  # adequacy, fluency or score, and its value
    sampled: bool = False  # it was drawn at random, so it serves for an unbiased kappa
    automatic: Answer | None = None  # what the checkers said of the text before they knew of any answer on it
    automatic_by: str | None = None  # `learned` or `judge`, where no pattern said it
    seen: bool = False  # the rater had seen the checkers' verdict, so this one is no measure of them
    in_sample: bool | None = None  # the rater's verdict in the random sample, which a `seen` one has replaced


@dataclass(frozen=True)
class TestSet:
    __test__ = False  # keeps pytest from collecting it

    name: str
    items: tuple[Item, ...]
    languages: Pair = field(default_factory=Pair)
    judgments: tuple[Judgment, ...] = ()  # human verdicts that come with the set
    systems: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # its spare columns, metadata too
    origin: str = field(default="", compare=False)  # the file, for messages
    warnings: tuple[Message, ...] = field(default=(), compare=False)

    @cached_property
    def checkpoints(self) -> tuple[Checkpoint, ...]:
        return tuple(checkpoint for item in self.items for checkpoint in item.checkpoints)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {item.id: position for position, item in enumerate(self.items)}

    @cached_property
    def is_mined(self) -> bool:
        return 2 * sum(checkpoint.mined for checkpoint in self.checkpoints) > len(self.checkpoints)

    def item(self, id: str) -> Item:
        return self.items[self.positions[id]]

    def label(self, checkpoint: Checkpoint) -> str:
        return self.item(checkpoint.id).label(checkpoint.number)

    def where(self, checkpoint: Checkpoint) -> str:
        row = f", row {checkpoint.row}" if checkpoint.row else ""
        return f"{self.origin or self.name}{row}, id {self.label(checkpoint)}"
