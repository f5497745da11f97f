"""A rule: a named check that serves any item, and comes down to plain patterns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from mteval.checking.checker import Checker, check
from mteval.checking.patterns import Searcher
from mteval.testset.model import Item, graded_form

ANY = "any"  # the language of the rules that serve every pair

Patterns: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]  # match, reject
NOTHING: Patterns = ((), ())


@dataclass(frozen=True)
class Rule:
    name: str
    language: str
    question: str
    grammar_item: str
    category: str | None
    # The same for every item where the rule is a construction; drawn from the item where it keeps numbers or tags.
    patterns: Callable[[Item], Patterns] = field(repr=False, compare=False)
    names: tuple[str, ...] = ()  # what questions call it
    # For mining only: the unmistakable forms that a reference must show, and what calls for the rule in a source.
    in_reference: str | None = field(default=None, repr=False)
    in_source: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    mined: bool = True  # False where a good translation so often goes without it that only an author should ask for it
    bundled: bool = True  # False if it takes the user's folder or glossary to find these patterns again

    @property
    def full_name(self) -> str:
        return f"{self.language}/{self.name}"


def accepts(patterns: Patterns, text: str, searcher: Searcher) -> bool:
    match, reject = patterns
    return check(Checker("", match=match, reject=reject), graded_form(text), searcher).verdict == "yes"
