"""One system's scores by grammar item, and where it is strong and weak."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from mteval.analysis.outcomes import NO, YES, GrammarItem, Outcomes
from mteval.analysis.sealing import Seal
from mteval.analysis.shares import Interval, Share, gap, macro, share
from mteval.metrics.model import Integers
from mteval.run.model import Run

_MOST_FINDINGS = 5
_MOSTLY = 0.5


@dataclass(frozen=True)
class GroupShare(Share):
    name: str
    category: str | None


@dataclass(frozen=True)
class CheckpointScores(Share):
    macro_grammar_item: float | None
    macro_grammar_item_interval: Interval | None
    macro_category: float | None
    macro_category_interval: Interval | None
    weighted: float | None  # None unless the test set has weights
    weighted_interval: Interval | None
    decided_by: dict[str, int]


@dataclass(frozen=True)
class Example:
    id: str
    checkpoint: int
    source: str
    question: str
    translation: str
    evidence: str


@dataclass(frozen=True)
class Finding(GroupShare):
    others: float | None  # the other systems' score on this grammar item
    example: Example | None


@dataclass(frozen=True)
class Split:
    open: Share
    sealed: Share
    gap: float | None
    interval: Interval | None
    flagged: bool  # the open part is significantly better, as it would be after tuning to it
    missing: bool  # the system was not given the sealed part, or did not return it


def group_shares(outcomes: Outcomes, system: str, groups: dict[GrammarItem, Integers]) -> tuple[GroupShare, ...]:
    return tuple(
        GroupShare(**vars(share(outcomes, system, columns)), name=group.name, category=group.category)
        for group, columns in groups.items()
    )


def checkpoint_scores(
    run: Run, outcomes: Outcomes, system: str, items: tuple[GroupShare, ...], categories: tuple[GroupShare, ...]
) -> CheckpointScores:
    weighted = share(outcomes, system, weighted=True) if (outcomes.weights != 1).any() else None
    by_item, by_category = macro(items), macro(categories)
    return CheckpointScores(
        **vars(share(outcomes, system)),
        macro_grammar_item=by_item[0],
        macro_grammar_item_interval=by_item[1],
        macro_category=by_category[0],
        macro_category_interval=by_category[1],
        weighted=weighted.score if weighted else None,
        weighted_interval=weighted.interval if weighted else None,
        decided_by=dict(Counter(v.decided_by for v in run.verdicts[system] if v.verdict != "undecided")),
    )


def findings(
    run: Run, seal: Seal, outcomes: Outcomes, ranked: Outcomes, system: str, groups: tuple[GroupShare, ...]
) -> tuple[tuple[Finding, ...], tuple[Finding, ...]]:
    """Strengths and weaknesses. They go by the interval's far end, so that 0 of 1 does not outrank 3 of 40.

    A strength must also hold on what the system is `ranked` by, so that an agent's lucky guesses are not one.
    """
    rest = np.delete(outcomes.values, outcomes.systems.index(system), axis=0)
    passed, failed = (rest == YES).sum(axis=0), (rest == NO).sum(axis=0)

    def others(group: GroupShare) -> float | None:
        columns = outcomes.by_grammar_item[GrammarItem(group.name, group.category)]
        yes, no = int(passed[columns].sum()), int(failed[columns].sum())
        return yes / (yes + no) if yes + no else None

    def finding(group: GroupShare, code: int, telling: Integers) -> Finding:
        """The example is an open item on which the most other systems did the opposite; then the shortest."""
        columns = outcomes.by_grammar_item[GrammarItem(group.name, group.category)]
        shown = [
            (-telling[column], len(item.source), column)
            for column in columns[outcomes.of(system)[columns] == code]
            if not seal.hides(system, (item := run.testset.items[outcomes.items[column]]).id)
        ]
        example = _example(run, system, min(shown)[2]) if shown else None
        return Finding(**vars(group), others=others(group), example=example)

    def holds(group: GroupShare) -> bool:
        columns = ranked.by_grammar_item.get(GrammarItem(group.name, group.category), np.empty(0, np.int64))
        as_ranked = share(ranked, system, columns)
        return group.yes > group.no and as_ranked.yes >= as_ranked.no

    bounds = {group: group.interval for group in groups if group.interval}
    total = share(outcomes, system).score or 0
    weak = [group for group in bounds if group.no and (group.score or 0) <= total + 1e-9]
    weak = sorted(weak, key=lambda group: bounds[group][1])[:_MOST_FINDINGS]
    strong = [group for group in bounds if holds(group) and (group.score or 0) >= total and group not in weak]
    strong = sorted(strong, key=lambda group: (others(group) or 0) - bounds[group][0])[:_MOST_FINDINGS]
    return tuple(finding(g, YES, failed) for g in strong), tuple(finding(g, NO, passed) for g in weak)


def _example(run: Run, system: str, column: int) -> Example:
    verdict = run.verdicts[system][column]
    source, question = run.testset.item(verdict.id).source, run.checkers.by_key[verdict.id, verdict.checkpoint].question
    return Example(verdict.id, verdict.checkpoint, source, question, verdict.translation, verdict.evidence)


def split(run: Run, outcomes: Outcomes, system: str) -> Split | None:
    sealed = np.array([run.testset.items[position].sealed for position in outcomes.items], bool)
    if not sealed.any():
        return None
    parts = share(outcomes, system, ~sealed), share(outcomes, system, sealed)
    # An agent that says nothing has failed. A line that a vendor left empty says nothing about tuning.
    texts = run.translations[system]
    given = np.array([bool(run.dialogues or texts[position].strip()) for position in outcomes.items], bool)
    missing = bool(given[sealed].mean() < _MOSTLY <= (given[~sealed].mean() if not sealed.all() else 0))
    _, translated = gap(share(outcomes, system, ~sealed & given), share(outcomes, system, sealed & given))
    return Split(*parts, *gap(*parts), flagged=bool(not missing and translated and translated[0] > 0), missing=missing)


def passed_by_all(run: Run, seal: Seal, outcomes: Outcomes) -> tuple[str, ...]:
    """The open items that no longer tell systems apart."""
    if len(outcomes.systems) < 2:
        return ()
    telling = set(outcomes.items[(outcomes.values != YES).any(axis=0)].tolist())
    items = (run.testset.items[position] for position in sorted(set(outcomes.items.tolist()) - telling))
    return tuple(item.id for item in items if item.id not in seal.items)
