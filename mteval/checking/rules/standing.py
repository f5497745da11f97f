"""How far each rule can be trusted on running text: whether it is mined, and where its failures are listed."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from mteval import bundled
from mteval.checking.file_rules import FILE_RULES, FileRule
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.rule import Rule

# Mined checkpoints that hold their own word patterns carry these in place of a rule's name.
TERMS, AGREED_WORDS = "terms", "agreed-words"
# A question that a person wrote for this very sentence comes before a rule that is often wrong.
_UNMEASURED = 0.85


@dataclass(frozen=True)
class Kind:
    """Of mined checkpoint. checkers/any/mining.toml explains the fields."""

    category: str = ""
    grammar_item: str = ""
    rules: tuple[str, ...] = ()
    certain: bool = False
    whole_text: bool = False


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads((bundled.CHECKERS / "any" / "mining.toml").read_text(encoding="utf-8"))


@cache
def mined_kinds() -> tuple[Kind, ...]:
    return tuple(Kind(**kind | {"rules": tuple(kind["rules"])}) for kind in _listed()["kinds"])


def _names(rules: str) -> list[str]:
    return [name.strip().rpartition("/")[2] for name in rules.split(",")]


def precision(rules: str) -> float | None:
    """The share of a rule's failures that were errors, where that has been measured. Of several rules, the lowest."""
    measured = _listed()["precision"]
    return min((measured[name][0] / measured[name][1] for name in _names(rules) if name in measured), default=None)


@cache
def worst_first(rules: str | None) -> tuple[bool, float]:
    """A sort key for the failures of a checker, from its `rule`: major before minor, and then the surest."""
    if not rules:
        return False, -_UNMEASURED
    known: dict[str, Rule | FileRule] = {**builtin_rules(), **FILE_RULES}
    minor = {TERMS, AGREED_WORDS, *(name for name, rule in known.items() if rule.severity == "minor")}
    certain = {name for kind in mined_kinds() if kind.certain for name in kind.rules}
    unmeasured = 1.0 if certain.issuperset(_names(rules)) else _UNMEASURED
    return minor.issuperset(_names(rules)), -(precision(rules) or unmeasured)
