"""What `mteval learn` adds to checkers. All of it is text and plain numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DEFAULT_PRECISION = 0.85


@dataclass(frozen=True, slots=True)
class LearnedRule:
    """A pattern that settles an undecided translation. One that a person adds has no support or precision."""

    verdict: Literal["yes", "no"]
    pattern: str
    support: int | None = None  # how many texts with this verdict it hit; it hit none with the other
    precision: float | None = None  # the estimated chance that it is right about a new translation


@dataclass(frozen=True, slots=True)
class AppliedChange:
    """What `learn --apply` did to a pattern, kept so that it can be taken back."""

    side: Literal["match", "reject"]
    new: str
    old: str | None = None  # None for a pattern that was added


@dataclass(frozen=True, slots=True)
class Learned:
    """What was learned for one checkpoint, and the judged translations it was learned from."""

    rules: tuple[LearnedRule, ...] = ()
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    applied: tuple[AppliedChange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rules or self.passed or self.failed or self.applied)


@dataclass(frozen=True, slots=True)
class Cues:
    """How wording bears on the verdict across checkpoints, in log-odds: above zero speaks for yes."""

    base: float = 0.0
    cues: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Scorer:
    """A logistic model for the translations that no rule hits."""

    precision: float  # how sure it must be, where yes and no are equally common
    bias: float
    weights: Mapping[str, float]
    everywhere: Cues = field(default_factory=Cues)
    grammar_items: Mapping[str, Cues] = field(default_factory=dict)
    grades_unjudged: bool = False  # whether it was validated on checkpoints that have no judged text
