"""All that is wrong with one translation, with no reference and no test set."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.rule import Rule, Segment, Span
from mteval.languages import Pair
from mteval.messages import Message


@dataclass(frozen=True, slots=True)
class Fault:
    rule: Rule
    message: Message
    span: Span | None  # in the translation, in NFC


def find_faults(
    source: str,
    translation: str,
    languages: Pair,
    *,
    plural: bool = False,
    form: str = "",
    rules: Iterable[Rule] | None = None,
) -> list[Fault]:
    """By `rules`, or else by all of `source_rules`.

    `plural` says that the translation is one form of a plural, and `form` which: a CLDR category such as `one`.
    Spaces and line breaks at the ends of the texts count. An empty translation has no faults.
    """
    source, translation = (unicodedata.normalize("NFC", text) for text in (source, translation))
    if not (source.strip() and translation.strip()):
        return []
    segment = Segment(source, languages, plural=plural or bool(form), form=form)
    return [
        Fault(rule, finding.message, finding.span)
        for rule in (source_rules() if rules is None else rules)
        for finding in rule.findings(segment, translation)
    ]


@cache
def source_rules() -> tuple[Rule, ...]:
    """The built-in rules that need no reference, the major ones first."""
    rules = (rule for rule in builtin_rules().values() if not rule.needs_reference)
    return tuple(sorted(rules, key=lambda rule: rule.severity))
