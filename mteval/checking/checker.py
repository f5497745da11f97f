"""Checkers and their decisions, as data. applying.py puts them to work."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from mteval.checking.learned.model import Learned, Scorer
from mteval.messages import Message
from mteval.testset.model import Answer as Answer
from mteval.testset.model import Key, Otherwise, TestSet

if TYPE_CHECKING:
    from mteval.checking.rules.rule import Segment

# A checker from `file` has no pattern: `check` decided its checkpoint from the whole file, and the run keeps that.
Origin: TypeAlias = Literal["file", "written", "compiled", "examples", "rule", "model-drafted", "none"]
# `empty` is the rule that an empty translation fails. `none` and `timeout` go with an undecided verdict.
Decider: TypeAlias = Literal["human", "pattern", "empty", "learned", "judge", "timeout", "none"]
Span: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Answer
    decided_by: Decider
    evidence: Message
    spans: tuple[Span, ...] = ()  # in the translation's graded form


@dataclass(frozen=True, slots=True)
class Checker:
    id: str
    checkpoint: int = 1
    question: str = ""
    origin: Origin = "written"
    rule: str | None = None
    match: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    otherwise: Otherwise = "no"
    note: str = ""  # why there is no pattern, where there is none
    # What it said of the known texts whose verdict a mend then changed. Agreement with people goes by these.
    formerly: tuple[tuple[str, Answer], ...] = ()
    learned: Learned = field(default_factory=Learned)
    builtin: tuple[str, ...] = ()  # the names of the rules that are code, which must find nothing
    dropped: bool = False  # its checkpoint is left out of the run
    segment: "Segment | None" = field(default=None, compare=False, repr=False)  # its item's texts; never stored

    @property
    def key(self) -> Key:
        return self.id, self.checkpoint

    @property
    def has_pattern_or_rule(self) -> bool:
        """What it has learned does not count."""
        return bool(self.match or self.reject or self.builtin)


@dataclass(frozen=True)
class Checkers:
    """One checker for each checkpoint of a test set, in its order."""

    by_key: Mapping[Key, Checker]
    warnings: tuple[Message, ...] = field(default=(), compare=False)
    scorer: Scorer | None = None

    @property
    def has_learned(self) -> bool:
        return bool(self.scorer) or any(checker.learned for checker in self.by_key.values())

    def for_testset(self, testset: TestSet) -> "Checkers":
        """Stored checkers, ready to grade: a rule or a reason may need the item's source and references."""
        from mteval.checking.rules.rule import Segment

        given = {
            key: replace(checker, segment=Segment.of(testset.item(checker.id), testset.languages))
            for key, checker in self.by_key.items()
            if checker.id in testset.positions
        }
        return replace(self, by_key={**self.by_key, **given})
