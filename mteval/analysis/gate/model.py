"""What the gate is asked, and what it finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from mteval.messages import Message, verbatim
from mteval.testset.waivers import Waiver


@dataclass(frozen=True)
class Policy:
    strict: bool = False  # any lost pass fails, and any significant fall in a metric, however small
    max_drop: float | None = None  # a grammar item may lose this share of its checkpoints at most
    floors: Mapping[str, float] = field(default_factory=dict)
    waivers: tuple[Waiver, ...] = ()


@dataclass(frozen=True)
class Change:
    """One checkpoint whose verdict changed. The texts of a sealed item are blank."""

    id: str
    checkpoint: int
    grammar_item: str
    category: str | None
    kind: Literal["broken", "fixed", "undecided"]
    was: str
    waived: bool
    source: str = ""
    question: str = ""
    old: str = ""
    new: str = ""
    evidence: Message = field(default_factory=lambda: verbatim(""))


@dataclass(frozen=True)
class Fall:
    """One of the open sentences that pulled a failed metric down most."""

    id: str
    source: str
    old: str
    new: str


@dataclass(frozen=True)
class GrammarItemChange:
    """Counts over the checkpoints that both runs have and that are not waived."""

    name: str
    category: str | None
    checkpoints: int
    old_yes: int
    new_yes: int
    broken: int
    fixed: int
    turned_undecided: int
    failure: Message | None


@dataclass(frozen=True)
class MeasureChange:
    measure: str
    old: float | None
    new: float | None
    p: float | None
    worse: bool
    failure: Message | None


@dataclass(frozen=True)
class SystemDiff:
    old: str
    new: str
    failures: tuple[Message, ...]
    measures: tuple[MeasureChange, ...]
    grammar_items: tuple[GrammarItemChange, ...]  # the failed first, then by loss
    changes: tuple[Change, ...]
    falls: tuple[Fall, ...]  # the largest first

    @property
    def name(self) -> str:
        return self.new if self.old == self.new else f"{self.old} → {self.new}"

    def changes_in(self, group: GrammarItemChange) -> list[Change]:
        return [c for c in self.changes if (c.grammar_item, c.category) == (group.name, group.category)]


@dataclass(frozen=True)
class Gate:
    passed: bool
    systems: tuple[SystemDiff, ...]
    testset_changed: bool
    checkers_changed: bool
    warnings: tuple[Message, ...]
