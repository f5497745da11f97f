"""A checker, and what it makes of one translation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from mteval.checking.learned.model import Learned, Scorer
from mteval.checking.patterns import Searcher
from mteval.messages import Message
from mteval.testset.model import Key, Otherwise

Answer: TypeAlias = Literal["yes", "no", "undecided"]
Origin: TypeAlias = Literal["written", "compiled", "rule", "model-drafted", "none"]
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
    learned: Learned = field(default_factory=Learned)

    @property
    def key(self) -> Key:
        return self.id, self.checkpoint

    @property
    def has_pattern(self) -> bool:
        return bool(self.match or self.reject)


@dataclass(frozen=True)
class Checkers:
    """One checker for each checkpoint of a test set, in its order."""

    by_key: Mapping[Key, Checker]
    warnings: tuple[str, ...] = field(default=(), compare=False)
    scorer: Scorer | None = None


def check(checker: Checker, text: str, searcher: Searcher) -> Decision:
    """What the patterns alone say of a translation in graded form."""
    if not text:
        return Decision("no", "empty", Message("grading.empty"))
    if not checker.has_pattern:
        return Decision("undecided", "none", Message("grading.no_pattern"))
    hits: dict[str, Span] = {}
    for pattern in (*checker.match, *checker.reject):
        try:
            if found := searcher.search(pattern, text):
                hits[pattern] = found.span()
        except (TimeoutError, MemoryError):
            return Decision("undecided", "timeout", Message("grading.timeout", pattern=pattern))
    missing = [pattern for pattern in checker.match if pattern not in hits]
    matched = tuple(hits[pattern] for pattern in checker.match if pattern in hits)
    rejected = tuple(hits[pattern] for pattern in checker.reject if pattern in hits)
    accepted = bool(checker.match) and not missing

    def shown(spans: tuple[Span, ...]) -> tuple[str, ...]:
        return tuple(text[start:end] for start, end in spans)

    if rejected and accepted and checker.otherwise == "undecided":
        return Decision(
            "undecided", "none", Message("grading.both", found=shown(matched), rejected=shown(rejected)), rejected
        )
    if rejected:
        return Decision("no", "pattern", Message("grading.rejected", found=shown(rejected)), rejected)
    if accepted:
        return Decision("yes", "pattern", Message("grading.matched", found=shown(matched)), matched)
    if checker.otherwise == "undecided":
        return Decision("undecided", "none", Message("grading.no_hit"))
    if missing:
        return Decision("no", "pattern", Message("grading.missing", pattern=missing[0]))
    return Decision("yes", "pattern", Message("grading.free", pattern=checker.reject[0]))
