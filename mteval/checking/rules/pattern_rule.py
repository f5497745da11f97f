"""A rule that is data: it comes down to plain patterns, which a checker then holds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from mteval.checking.patterns import Searcher
from mteval.checking.rules.rule import Finding, Rule, Segment, Severity, Wording
from mteval.messages import Message
from mteval.testset.model import graded_form

Patterns: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]  # match, reject
NOTHING: Patterns = ((), ())


@dataclass(frozen=True, kw_only=True, eq=False)
class PatternRule(Rule):
    name: str
    language: str
    questions: Wording
    severity: Severity
    grammar_item: str
    category: str | None
    names: tuple[str, ...]
    mined: bool  # of a user's own rule; checkers/any/mining.toml lists the bundled ones
    bundled: bool
    # The same for every segment where the rule is a construction; drawn from the source where it keeps something.
    patterns: Callable[[Segment], Patterns] = field(repr=False)
    # For mining only: the unmistakable forms that a reference must show, and what calls for the rule in a source.
    in_reference: str | None = field(default=None, repr=False)
    in_source: Mapping[str, str] = field(default_factory=dict, repr=False)

    def applies(self, segment: Segment) -> bool:
        return self.patterns(segment) != NOTHING

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        match, reject = self.patterns(segment)
        searcher = Searcher()
        for pattern in reject:
            if hit := searcher.search(pattern, translation):
                yield Finding(Message("rules.refused", rule=self.name, text=hit[0]), hit.span(), pattern)
        for pattern in match:
            if not searcher.search(pattern, translation):
                yield Finding(Message("rules.unmet", rule=self.name), fault=pattern)


def accepts(patterns: Patterns, text: str, searcher: Searcher) -> bool:
    match, reject = patterns
    text = graded_form(text)
    if not text or patterns == NOTHING:
        return False
    try:
        return all(searcher.search(pattern, text) for pattern in match) and not any(
            searcher.search(pattern, text) for pattern in reject
        )
    except (TimeoutError, MemoryError):
        return False
