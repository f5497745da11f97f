"""How well the checkers agree with people, and people with each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.blind import blind_answers, blind_verdicts, is_remembered
from mteval.analysis.outcomes import CODES, NO, UNDECIDED, YES, Outcomes, checkpoint_outcomes
from mteval.analysis.shares import Interval, Z
from mteval.checking.grading import Verdict
from mteval.messages import Message
from mteval.run.dropping import undropped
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
    automatic: bool  # whether a is not a person, whatever the raters are named
    rater: str  # b, without the words that mark a sample
    sampled: bool  # of the rater's answers in the random sample alone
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
    value = _cohens_kappa(counts)
    # An empty cell would shrink the error to nothing, however few the answers.
    padded = counts if counts.all() else counts + 0.5
    error, chance_error = _error(padded, n), _error_by_chance(counts / n, n)
    p = math.erfc(abs(value) / chance_error / math.sqrt(2)) if chance_error > 1e-9 else 1.0
    return replace(blank, kappa=value, interval=(max(-1.0, value - Z * error), min(1.0, value + Z * error)), p=p)


def _cohens_kappa(table: NDArray[np.float64]) -> float:
    """From the counts of yes and no (rows) against yes and no (columns), not all of them on one verdict."""
    # The tests hold this to scikit-learn's, which takes longer to import than most runs take.
    by_chance = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return float(1 - (table[0, 1] + table[1, 0]) / (by_chance[0, 1] + by_chance[1, 0]))


def _error(table: NDArray[np.float64], n: int) -> float:
    value, shares = _cohens_kappa(table), table / table.sum()
    rows, columns = shares.sum(axis=1), shares.sum(axis=0)
    chance = float(rows @ columns)
    influence = np.eye(2) - np.add.outer(columns, rows) * (1 - value)
    variance = float((shares * influence**2).sum()) - (value - chance * (1 - value)) ** 2
    return math.sqrt(max(0, variance) / n) / (1 - chance)


def _error_by_chance(shares: NDArray[np.float64], n: int) -> float:
    rows, columns = shares.sum(axis=1), shares.sum(axis=0)
    chance = float(rows @ columns)
    variance = chance + chance**2 - float((rows * columns * (rows + columns)).sum())
    return math.sqrt(max(0, variance) / n) / (1 - chance)


def agreements(run: Run, automatic: Outcomes) -> list[Agreement]:
    """Each system's checkpoint counts once, so a text that three systems share counts three times."""
    # People drop the checkpoints that were wrong, so leaving those out would flatter the rest.
    if run.judgments and (whole := undropped(run)) is not run:
        run, automatic = whole, checkpoint_outcomes(whole, automatic=True)
    keys = [(v.id, v.checkpoint, v.translation) for system in run.systems for v in run.verdicts[system]]

    def row(codes: Iterable[int]) -> NDArray[np.int8]:
        return np.fromiter(codes, np.int8).reshape(automatic.values.shape)

    def answers(sampled_only: bool) -> dict[str, NDArray[np.int8]]:
        given = rater_verdicts(j for j in blind_answers(run.judgments) if j.sampled or not sampled_only)
        return {rater: row(said.get(key, _UNANSWERED) for key in keys) for rater, said in given.items()}

    if not (raters := answers(sampled_only=False)):
        return []
    blind = blind_verdicts(run, run.judgments)
    parts = {
        part: row(CODES[blind[key].verdict] if blind[key].by == part else _UNANSWERED for key in keys)
        for part in ("learned", "judge")
    }
    auto = AUTO, automatic.values
    rows = [
        *(_agreement(*auto, *rater, automatic) for rater in raters.items()),
        *(_agreement(*auto, *rater, automatic, sampled=True) for rater in answers(sampled_only=True).items()),
        *(_agreement(*part, *rater, automatic) for part in parts.items() for rater in raters.items()),
        *(replace(_agreement(*a, *b, automatic), automatic=False) for a, b in combinations(raters.items(), 2)),
    ]
    return [agreement for agreement in rows if agreement.n or agreement.undecided]


def _agreement(
    a: str, first: NDArray[np.int8], rater: str, second: NDArray[np.int8], outcomes: Outcomes, sampled: bool = False
) -> Agreement:
    cells = np.array([((first == x) & (second == y)).sum(axis=0) for x in (YES, NO) for y in (YES, NO)])
    groups = tuple(
        GrammarItemKappa(**vars(kappa(*counts)), name=group.name, category=group.category)
        for group, columns in outcomes.by_grammar_item.items()
        if any(counts := cells[:, columns].sum(axis=1).tolist())
    )
    return Agreement(
        **vars(kappa(*cells.sum(axis=1).tolist())),
        a=a,
        b=f"{rater} (random sample)" if sampled else rater,
        automatic=True,
        rater=rater,
        sampled=sampled,
        undecided=int(((first == UNDECIDED) & (second != _UNANSWERED)).sum()),
        grammar_items=groups,
    )


def disputes(run: Run) -> list[Dispute]:
    """The checkers that people overrule most often. Sealed items are left out."""
    judged: dict[tuple[str, int], list[Verdict]] = {}
    for verdicts in run.verdicts.values():
        for verdict in verdicts:
            if verdict.decided_by == "human" and verdict.automatic != "undecided":
                judged.setdefault((verdict.id, verdict.checkpoint), []).append(verdict)
    checked = [_dispute(run, verdicts) for (id, _), verdicts in judged.items() if not run.testset.item(id).sealed]
    return sorted((d for d in checked if d.overruled), key=lambda d: (-d.overruled, d.judged))[:_MOST_DISPUTES]


def _dispute(run: Run, judged: Sequence[Verdict]) -> Dispute:
    wrong = Counter(Disagreement(v.translation, v.automatic, v.verdict) for v in judged if v.automatic != v.verdict)
    key = judged[0].id, judged[0].checkpoint
    examples = tuple(example for example, _ in wrong.most_common(3))
    return Dispute(*key, run.checkers.by_key[key].question, len(judged), wrong.total(), examples)


def learned_from(run: Run) -> list[Message]:
    """A warning where the agreement is not that of the checkers as they now are."""
    if not run.judgments:
        return []
    blind = blind_verdicts(run, run.judgments)
    changed = {
        key
        for verdicts in run.verdicts.values()
        for v in verdicts
        if v.decided_by == "human"
        for key in [(v.id, v.checkpoint, v.translation)]
        if blind[key].verdict != v.automatic or is_remembered(v, run.checkers.by_key[key[:2]])
    }
    return [Message("review.changed_since", count=len(changed))] if changed else []
