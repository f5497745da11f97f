"""The learned parts of the checkers file."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from mteval.checking.learned.model import AppliedChange, Cues, Learned, LearnedRule, Scorer
from mteval.errors import excerpt, suggestion
from mteval.files.yamlfile import Schema
from mteval.testset.model import graded_form

PREAMBLE = """\
#
# What is under `learned` settles only what the patterns leave undecided. A text in `passed` or `failed` keeps that
# verdict; otherwise a rule that hits gives its own. Edit, add or delete rules freely: one needs only a verdict and a
# pattern. The `scorer` at the end weighs the texts that no rule hits. Delete it to use the rules alone.
"""

# Bounded, so that no sum of them overflows.
_LogOdds = Annotated[float, Field(ge=-1000, le=1000)]
_Text = Annotated[str, AfterValidator(graded_form)]


class _Rule(Schema):
    verdict: Literal["yes", "no"]
    pattern: Annotated[str, Field(min_length=1)]
    support: Annotated[int, Field(ge=0)] | None = None
    precision: Annotated[float, Field(ge=0, le=1)] | None = None


class _Applied(Schema):
    side: Literal["match", "reject"]
    new: str
    old: str | None = None


class LearnedEntry(Schema):
    rules: tuple[_Rule, ...] = ()
    passed: tuple[_Text, ...] = ()
    failed: tuple[_Text, ...] = ()
    applied: tuple[_Applied, ...] = ()

    @model_validator(mode="after")
    def _one_verdict_a_text(self) -> "LearnedEntry":
        if both := set(self.passed) & set(self.failed):
            raise ValueError(f"{excerpt(min(both))} is in both “passed” and “failed”. Keep one")
        return self

    def value(self) -> Learned:
        rules = tuple(LearnedRule(**dict(rule)) for rule in self.rules)
        return Learned(rules, self.passed, self.failed, tuple(AppliedChange(**dict(row)) for row in self.applied))


class _Cues(Schema):
    base: _LogOdds = 0.0
    cues: dict[str, _LogOdds] = Field(default_factory=dict)

    def value(self) -> Cues:
        return Cues(self.base, self.cues)


def _known_features(weights: dict[str, float]) -> dict[str, float]:
    from mteval.checking.learned.features import SIGNS  # only a file with a scorer needs its libraries

    for name in weights:
        if name not in SIGNS:
            raise ValueError(f"The scorer has no feature “{name}”. {suggestion(name, SIGNS)}")
    return weights


class ScorerEntry(Schema):
    precision: Annotated[float, Field(ge=0.5, lt=1)]
    grades_unjudged: bool = False
    bias: _LogOdds
    weights: Annotated[dict[str, _LogOdds], AfterValidator(_known_features)]
    everywhere: _Cues = _Cues()
    grammar_items: dict[str, _Cues] = Field(default_factory=dict)

    def value(self) -> Scorer:
        grammar_items = {name: cues.value() for name, cues in self.grammar_items.items()}
        everywhere = self.everywhere.value()
        return Scorer(self.precision, self.bias, self.weights, everywhere, grammar_items, self.grades_unjudged)


def learned_to_data(learned: Learned) -> dict[str, Any]:
    def given(row: LearnedRule | AppliedChange) -> dict[str, Any]:
        return {key: value for key, value in asdict(row).items() if value is not None}

    parts = {
        "rules": [given(rule) for rule in learned.rules],
        "passed": list(learned.passed),
        "failed": list(learned.failed),
        "applied": [given(change) for change in learned.applied],
    }
    return {name: part for name, part in parts.items() if part}


def scorer_to_data(scorer: Scorer) -> dict[str, Any]:
    def table(cues: Cues) -> dict[str, Any]:
        return {"base": cues.base, "cues": dict(cues.cues)}

    return {
        "precision": scorer.precision,
        "grades_unjudged": scorer.grades_unjudged,
        "bias": scorer.bias,
        "weights": dict(scorer.weights),
        "everywhere": table(scorer.everywhere),
        "grammar_items": {name: table(cues) for name, cues in scorer.grammar_items.items()},
    }
