"""How well the checkers agree with people, and people with each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.outcomes import CODES, NO, UNDECIDED, YES, Outcomes
from mteval.analysis.shares import Interval, Z
from mteval.checking.grading import Verdict
from mteval.errors import counted
from mteval.run.model import Run
from mteval.testset.judgments import rater_verdicts

AUTO = "auto"
_UNANSWERED = -2
_MOST_DISPUTES = 30


@dataclass(frozen=True)
class Kappa:
    """`yes_no` counts where a said yes and b said no."""

    n: int
    yes_yes: int
    yes_no: int
    no_yes: int
    no_no: int
    agreement: float | None
    kappa: float | None
    interval: Interval | None
    p: float | None  # two-sided, against chance


@dataclass(frozen=True)
class GrammarItemKappa(Kappa):
    name: str
    category: str | None


@dataclass(frozen=True)
class Agreement(Kappa):
    a: str  # `auto`, its parts `learned` and `judge`, or a rater
    b: str
    undecided: int  # answered by b, and left out because a could not decide
    grammar_items: tuple[GrammarItemKappa, ...]


@dataclass(frozen=True)
class Disagreement:
    translation: str
    automatic: str
    human: str


@dataclass(frozen=True)
class Dispute:
    """A checker that people overrule."""

    id: str
    checkpoint: int
    question: str
    judged: int
    overruled: int
    examples: tuple[Disagreement, ...]


def kappa(yes_yes: int, yes_no: int, no_yes: int, no_no: int) -> Kappa:
    """Cohen's kappa, with the large-sample errors of Fleiss, Cohen and Everitt (1969)."""
    counts = np.array([[yes_yes, yes_no], [no_yes, no_no]], float)
    n = int(counts.sum())
    blank = Kappa(n, yes_yes, yes_no, no_yes, no_no, (yes_yes + no_no) / n if n else None, None, None, None)
    if n in (yes_yes, no_no):
        return blank
    value, _, chance_error = _estimate(counts / n, n)
    # An empty cell would shrink the error to nothing, however few the answers.
    padded = counts if counts.all() else counts + 0.5
    error = _estimate(padded / padded.sum(), n)[1]
    p = math.erfc(abs(value) / chance_error / math.sqrt(2)) if chance_error > 1e-9 else 1.0
    return replace(blank, kappa=value, interval=(max(-1.0, value - Z * error), min(1.0, value + Z * error)), p=p)


def _estimate(shares: NDArray[np.float64], n: int) -> tuple[float, float, float]:
    """Kappa, its standard error, and its standard error if agreement were only chance."""
    rows, columns = shares.sum(axis=1), shares.sum(axis=0)
    chance = float(rows @ columns)
    value = (float(shares.trace()) - chance) / (1 - chance)
    influence = np.eye(2) - np.add.outer(columns, rows) * (1 - value)
    variance = float((shares * influence**2).sum()) - (value - chance * (1 - value)) ** 2
    by_chance = chance + chance**2 - float((rows * columns * (rows + columns)).sum())
    scale = (1 - chance) * math.sqrt(n)
    return value, math.sqrt(max(0, variance)) / scale, math.sqrt(max(0, by_chance)) / scale


def agreements(run: Run, automatic: Outcomes) -> list[Agreement]:
    """Each system's checkpoint counts once, so a text that three systems share counts three times."""
    verdicts = [verdict for system in run.systems for verdict in run.verdicts[system]]

    def row(codes: Iterable[int]) -> NDArray[np.int8]:
        return np.fromiter(codes, np.int8).reshape(automatic.values.shape)

    def answers(sampled_only: bool) -> dict[str, NDArray[np.int8]]:
        given = rater_verdicts(j for j in run.judgments if j.sampled or not sampled_only)
        return {
            rater: row(own.get((v.id, v.checkpoint, v.translation), _UNANSWERED) for v in verdicts)
            for rater, own in given.items()
        }

    if not (raters := answers(sampled_only=False)):
        return []
    parts = {
        part: row(CODES[v.automatic] if v.automatic_by == part else _UNANSWERED for v in verdicts)
        for part in ("learned", "judge")
    }
    pairs = [
        *(((AUTO, automatic.values), rater) for rater in raters.items()),
        *(((AUTO, automatic.values), (f"{name} (random sample)", own)) for name, own in answers(True).items()),
        *((part, rater) for part in parts.items() for rater in raters.items()),
        *combinations(raters.items(), 2),
    ]
    found = [_agreement(*first, *second, automatic) for first, second in pairs]
    return [agreement for agreement in found if agreement.n or agreement.undecided]


def _agreement(a: str, first: NDArray[np.int8], b: str, second: NDArray[np.int8], outcomes: Outcomes) -> Agreement:
    cells = np.array([((first == x) & (second == y)).sum(axis=0) for x in (YES, NO) for y in (YES, NO)])
    groups = tuple(
        GrammarItemKappa(**vars(kappa(*counts)), name=group.name, category=group.category)
        for group, columns in outcomes.by_grammar_item.items()
        if any(counts := cells[:, columns].sum(axis=1).tolist())
    )
    undecided = int(((first == UNDECIDED) & (second != _UNANSWERED)).sum())
    return Agreement(**vars(kappa(*cells.sum(axis=1).tolist())), a=a, b=b, undecided=undecided, grammar_items=groups)


def disputes(run: Run) -> list[Dispute]:
    """The checkers that people overrule most often. Sealed items are left out."""
    judged: dict[tuple[str, int], list[Verdict]] = {}
    for own in run.verdicts.values():
        for verdict in own:
            if verdict.decided_by == "human" and verdict.automatic != "undecided":
                judged.setdefault((verdict.id, verdict.checkpoint), []).append(verdict)
    found = [_dispute(run, own) for (id, _), own in judged.items() if not run.testset.item(id).sealed]
    return sorted((d for d in found if d.overruled), key=lambda d: (-d.overruled, d.judged))[:_MOST_DISPUTES]


def _dispute(run: Run, judged: Sequence[Verdict]) -> Dispute:
    wrong = Counter(Disagreement(v.translation, v.automatic, v.verdict) for v in judged if v.automatic != v.verdict)
    key = judged[0].id, judged[0].checkpoint
    examples = tuple(example for example, _ in wrong.most_common(3))
    return Dispute(*key, run.checkers.by_key[key].question, len(judged), wrong.total(), examples)


def learned_from(run: Run) -> list[str]:
    """A warning where the checkers agree with people because they remember the very verdicts."""
    remembered = {
        (*key, text) for key, c in run.checkers.by_key.items() for text in (*c.learned.passed, *c.learned.failed)
    }
    count = sum(
        v.decided_by == "human" and v.automatic_by == "learned" and (v.id, v.checkpoint, v.translation) in remembered
        for own in (run.verdicts.values() if remembered else ())
        for v in own
    )
    if not count:
        return []
    return [
        f"The agreement with people is too high: it counts {counted(count, 'verdict')} that the checkers learned from. "
        "Go by the cross-validated figures of `mteval learn`, or by new verdicts."
    ]
