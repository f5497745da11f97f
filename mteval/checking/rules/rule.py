"""A rule: a named check that serves any sentence, and what it finds in a translation."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, TypeAlias

from mteval.checking.checker import Span as Span
from mteval.languages import Pair
from mteval.messages import Message
from mteval.testset.model import Item, graded_form

ANY = "any"  # the language of the rules that serve every pair
# The categories of those rules.
KEPT, COMPLETENESS, FORM = "kept from the source", "completeness", "form"

Severity: TypeAlias = Literal["major", "minor"]


class Wording(NamedTuple):
    """One text in the three languages of the reports."""

    en: str
    ja: str
    zh: str

    def in_language(self, language: str) -> str:
        return self._asdict().get(language) or self.en


@dataclass(frozen=True, slots=True)
class Segment:
    """All that a rule may know besides the translation. The texts are in graded form."""

    source: str
    languages: Pair
    references: tuple[str, ...] = ()
    plural: bool = False  # the translation is one form of a plural, and so may spell out or leave out the count
    form: str = ""  # which form, as a CLDR category such as `one`, where that is known

    @classmethod
    def of(cls, item: Item, languages: Pair) -> Self:
        references, form = tuple(map(graded_form, item.references)), item.plural.removeprefix("plural")
        return cls(graded_form(item.source), item.languages or languages, references, bool(item.plural), form)

    @property
    def original(self) -> str:
        """The text that says what must be kept: the source or, in a set without sources, the reference."""
        return self.source or "".join(self.references[:1])

    @property
    def original_language(self) -> str | None:
        return self.languages.source if self.source else self.languages.target

    @property
    def original_locale(self) -> str | None:
        return self.languages.source_locale if self.source else self.languages.target_locale


@dataclass(frozen=True, slots=True)
class Finding:
    message: Message
    span: Span | None = None  # in the translation; None for what is missing from it
    # What makes two findings the same fault, where their words may differ. By default, the message.
    fault: Hashable = None


class Rule(ABC):
    """To add one, put a subclass in a file of `builtin/`, and its messages in reports/templates/messages."""

    name: str
    questions: Wording
    severity: Severity = "major"
    grammar_item: str
    category: str | None = None
    names: tuple[str, ...] = ()  # what questions call it
    language: str = ANY
    needs_reference: bool = False  # True if it finds nothing without one
    bundled: bool = True  # False if it takes the user's folder or glossary to find this rule again

    @property
    def full_name(self) -> str:
        return f"{self.language}/{self.name}"

    @property
    def question(self) -> str:
        return self.questions.en

    def applies(self, segment: Segment) -> bool:
        """Whether the segment gives it something to check. Without that, it may still find what has been added."""
        return True

    @abstractmethod
    def inspect(self, segment: Segment, translation: str) -> Iterable[Finding]:
        """What is wrong with a translation, which is in graded form and not empty."""

    def findings(self, segment: Segment, translation: str) -> list[Finding]:
        """Each fault once, less those of a reference: where the translator converted a unit, a system may too."""
        if not (findings := list(self.inspect(segment, translation))):
            return findings
        faults = _by_fault(findings)
        for reference in segment.references:
            for fault in _by_fault(self.inspect(segment, reference)):
                faults.pop(fault, None)
        return list(faults.values())


def _by_fault(findings: Iterable[Finding]) -> dict[Hashable, Finding]:
    faults: dict[Hashable, Finding] = {}
    for finding in findings:
        faults.setdefault(finding.message if finding.fault is None else finding.fault, finding)
    return faults


def in_one(findings: Sequence[Finding]) -> Message:
    """The reason that several findings give together."""
    messages = tuple(finding.message for finding in findings)
    if len(messages) > 3:
        return Message("rules.many", faults=messages[:3], count=len(messages) - 3)
    return Message("rules.several", faults=messages) if messages[1:] else messages[0]
