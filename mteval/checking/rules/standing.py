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


def precision(rule: str) -> float | None:
    """The share of the rule's failures that were errors, where that has been measured."""
    if rule not in _listed()["precision"]:
        return None
    errors, read = _listed()["precision"][rule]
    return float(errors / read)


@cache
def worst_first(rules: str | None) -> tuple[bool, float]:
    """A sort key for the failures of a checker, from its `rule`: major before minor, and then the surest."""
    if not rules:
        return False, -_UNMEASURED
    names = [name.strip().rpartition("/")[2] for name in rules.split(",")]
    known: dict[str, Rule | FileRule] = {**builtin_rules(), **FILE_RULES}
    minor = all(name in known and known[name].severity == "minor" for name in names)
    return minor, -min(precision(name) or _UNMEASURED for name in names)
