"""A checker, and what it makes of one translation."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from mteval.checking.learned.model import Learned, Scorer
from mteval.checking.patterns import Searcher
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.rule import Segment, in_one
from mteval.messages import Message
from mteval.testset.model import Answer as Answer
from mteval.testset.model import Key, Otherwise, TestSet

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
    # What it said of the known texts whose verdict a mend then changed. Agreement with people goes by these.
    formerly: tuple[tuple[str, Answer], ...] = ()
    learned: Learned = field(default_factory=Learned)
    builtin: tuple[str, ...] = ()  # the names of the rules that are code, which must find nothing
    dropped: bool = False  # its checkpoint is left out of the run
    segment: Segment | None = field(default=None, compare=False, repr=False)  # what those are given; never stored

    @property
    def key(self) -> Key:
        return self.id, self.checkpoint

    @property
    def has_pattern(self) -> bool:
        """Or a built-in rule, which does the work of one."""
        return bool(self.match or self.reject or self.builtin)


@dataclass(frozen=True)
class Checkers:
    """One checker for each checkpoint of a test set, in its order."""

    by_key: Mapping[Key, Checker]
    warnings: tuple[Message, ...] = field(default=(), compare=False)
    scorer: Scorer | None = None

    def for_testset(self, testset: TestSet) -> "Checkers":
        """Stored checkers, ready to grade: a built-in rule needs its item's source and references."""
        given = {
            key: replace(checker, segment=Segment.of(testset.item(checker.id), testset.languages))
            for key, checker in self.by_key.items()
            if checker.builtin and checker.id in testset.positions
        }
        return replace(self, by_key={**self.by_key, **given})


def check(checker: Checker, text: str, searcher: Searcher) -> Decision:
    """What the rules and patterns alone say of a translation in graded form."""
    if not text:
        return Decision("no", "empty", Message("grading.empty"))
    if not checker.has_pattern:
        return Decision("undecided", "none", Message("grading.no_pattern"))
    if checker.builtin:
        decision = _by_builtin_rules(checker, text)
        if decision.verdict == "no" or not (checker.match or checker.reject):
            return decision
    return _by_patterns(checker, text, searcher)


def _by_builtin_rules(checker: Checker, text: str) -> Decision:
    if (segment := checker.segment) is None:
        raise ValueError(f"The checker of id {checker.id} has no segment: see Checkers.for_testset.")
    rules = [builtin_rules()[name] for name in checker.builtin]
    if findings := [finding for rule in rules for finding in rule.findings(segment, text)]:
        spans = sorted({finding.span for finding in findings if finding.span})
        return Decision("no", "pattern", in_one(findings), tuple(spans))
    if applied := tuple(rule.name for rule in rules if rule.applies(segment)):
        return Decision("yes", "pattern", Message("rules.passed", rules=applied))
    return Decision("undecided", "none", Message("rules.nothing_to_check", rules=checker.builtin))


def _by_patterns(checker: Checker, text: str, searcher: Searcher) -> Decision:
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
