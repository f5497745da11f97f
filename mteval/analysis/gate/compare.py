"""Two runs held against a policy."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.gate.alignment import Alignment, align
from mteval.analysis.gate.drops import COVERAGE_LOSS, loss
from mteval.analysis.gate.model import Change, Gate, GrammarItemChange, MeasureChange, Policy, SystemDiff
from mteval.analysis.outcomes import CODES, NO, UNDECIDED, YES, GrammarItem, Mask, Outcomes
from mteval.analysis.significance import LEVEL, Draws, Resampled, holm, paired_outcomes
from mteval.errors import MtevalError, counted, suggestion
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.run.model import Run
from mteval.testset.waivers import Waiver

_ANSWERS = {code: answer for answer, code in CODES.items()}
_SHARES = ("score", "coverage", "grammar_item")


def compare_runs(old: Run, new: Run, policy: Policy) -> Gate:
    alignment = align(old, new)
    _check_floors(policy, new, alignment.new)
    systems = tuple(_Pairing(old, new, *names, alignment, policy).diff() for names in alignment.systems)
    unused = [
        f"{waiver.place}: waives nothing in the new run. Check it, or remove it."
        for waiver in policy.waivers
        if not any(_waived(waiver, alignment.new, system).any() for _, system in alignment.systems)
    ]
    passed = not any(system.failures for system in systems)
    return Gate(passed, systems, alignment.testset_changed, alignment.checkers_changed, (*alignment.warnings, *unused))


def _check_floors(policy: Policy, new: Run, outcomes: Outcomes) -> None:
    known = [*(_SHARES if outcomes.keys else ()), *new.measurements.statistics]
    for measure, floor in policy.floors.items():
        if measure not in known:
            raise MtevalError(f"{new.name}: has no measure “{measure}” to set a floor on. {suggestion(measure, known)}")
        if not math.isfinite(floor) or (measure in _SHARES and not 0 <= floor <= 1):
            raise MtevalError(f"The floor {measure}={floor:g} is out of range. Write a share as 0.8 or 80%.")


def _waived(waiver: Waiver, outcomes: Outcomes, system: str) -> Mask:
    return np.array(
        [
            waiver.system in ("", system)
            and waiver.id in ("", id)
            and waiver.grammar_item in ("", group.name)
            and (waiver.checkpoint in (None, number) or outcomes.measure == "accuracy")
            for (id, number), group in zip(outcomes.keys, outcomes.grammar_items, strict=True)
        ],
        bool,
    )


def _share(values: NDArray[np.int8]) -> float | None:
    decided = int((values != UNDECIDED).sum())
    return int((values == YES).sum()) / decided if decided else None


@dataclass
class _Pairing:
    """One system in both runs. Every array has the new run's columns."""

    old: Run
    new: Run
    old_name: str
    new_name: str
    alignment: Alignment
    policy: Policy

    def __post_init__(self) -> None:
        self.outcomes = self.alignment.new
        self.after = self.outcomes.of(self.new_name)
        then, now = self.alignment.columns
        self.earlier = dict(zip(now.tolist(), then.tolist(), strict=True))
        self.before = np.full_like(self.after, UNDECIDED)
        self.before[now] = self.alignment.old.of(self.old_name)[then]
        self.waived = np.zeros(len(self.after), bool)
        for waiver in self.policy.waivers:
            self.waived |= _waived(waiver, self.outcomes, self.new_name)
        self.compared = np.isin(np.arange(len(self.after)), now) & ~self.waived
        # For floors. A verdict that turned undecided must not lift a score by leaving it.
        self.standing = np.where((self.after == UNDECIDED) & (self.before != UNDECIDED), NO, self.after)

    def diff(self) -> SystemDiff:
        measures = [*self.totals(), *self.metrics()]
        groups = [self.grammar_item(group) for group in self.outcomes.by_grammar_item]
        groups.sort(key=lambda group: (not group.failure, group.new_yes - group.old_yes))
        failures = [
            *(f"{g.name}: {g.failure}" for g in groups if g.failure),
            *(m.failure for m in measures if m.failure),
        ]
        changed = [column for column in self.earlier if self.before[column] not in (self.after[column], UNDECIDED)]
        changes = tuple(map(self.change, changed))
        return SystemDiff(self.old_name, self.new_name, tuple(failures), tuple(measures), tuple(groups), changes)

    def below_floor(self, measure: str, value: float | None) -> str | None:
        if (floor := self.policy.floors.get(measure)) is None:
            return None
        if measure in LOWER_IS_BETTER:
            return f"{measure} is over the limit of {floor:g}" if value is None or value > floor else None
        what = "its score" if measure == "grammar_item" else measure
        shown = f"{value:.4g}" if value is not None else "undefined"
        return f"{what} is {shown}, under the floor of {floor:g}" if value is None or value < floor - 1e-12 else None

    def totals(self) -> Iterator[MeasureChange]:
        if not self.outcomes.keys:
            return
        before, after, items = self.before[self.compared], self.after[self.compared], self.outcomes.items[self.compared]
        both = (before != UNDECIDED) & (after != UNDECIDED)
        difference, p = paired_outcomes(after, before, items)
        worse = (difference or 0) < 0
        failure = "the total is significantly worse" if worse and p < LEVEL else None
        failure = failure or self.below_floor("score", _share(self.standing[~self.waived]))
        yield MeasureChange(self.outcomes.measure, _share(before[both]), _share(after[both]), p, worse, failure)
        lost = loss(before != UNDECIDED, after != UNDECIDED, items)
        clear = lost.is_clear() and lost.net >= COVERAGE_LOSS * lost.size
        failure = f"coverage is clearly lower, by {counted(lost.net, 'verdict')}" if clear else None
        decided = self.after[~self.waived] != UNDECIDED
        failure = failure or self.below_floor("coverage", float(decided.mean()) if len(decided) else None)
        old, new = (lost.had / lost.size, (lost.had - lost.net) / lost.size) if lost.size else (None, None)
        yield MeasureChange("coverage", old, new, lost.p, lost.net > 0, failure)

    def metrics(self) -> Iterator[MeasureChange]:
        """Without checkpoints, the metrics are the total."""
        then, now = self.alignment.segments
        draws, tested = Draws(len(now), self.new.seed), {}
        statistics = {
            m: own[self.new.systems.index(self.new_name)] for m, own in self.new.measurements.statistics.items()
        }
        for metric in self.alignment.metrics:
            earlier = self.old.measurements.statistics[metric][self.old.systems.index(self.old_name)]
            tested[metric] = Resampled(
                self.new.measurements.metrics[metric], np.stack([earlier[then], statistics[metric][now]]), draws
            )
        ps = {metric: resampled.p(0, 1) for metric, resampled in tested.items()}
        corrected = dict(zip(ps, holm(list(ps.values())), strict=True))
        for metric, own in statistics.items():
            value = float(self.new.measurements.metrics[metric].score(own.sum(axis=0, dtype=float)))
            floor = self.below_floor(metric, None if math.isnan(value) else value)
            if metric not in tested or np.isnan(tested[metric].scores).any():
                yield MeasureChange(metric, None, None if math.isnan(value) else value, None, False, floor)
                continue
            old, new = tested[metric].scores.tolist()
            worse = new > old if metric in LOWER_IS_BETTER else new < old
            gated = worse and corrected[metric] < LEVEL and (self.policy.strict or not self.earlier)
            yield MeasureChange(
                metric, old, new, ps[metric], worse, f"{metric} is significantly worse" if gated else floor
            )

    def grammar_item(self, group: GrammarItem) -> GrammarItemChange:
        every = self.outcomes.by_grammar_item[group]
        columns = every[self.compared[every]]
        before, after, items = self.before[columns], self.after[columns], self.outcomes.items[columns]
        both, tests = (before != UNDECIDED) & (after != UNDECIDED), len(self.outcomes.by_grammar_item)
        # An undecided verdict is no pass; nor may one that became a pass hide one that broke.
        passes = loss(before == YES, after == YES, items)
        decided = loss(before[both] == YES, after[both] == YES, items[both])
        lost = int(((before == YES) & (after != YES)).sum())
        broken, fixed = (int(((before == a) & (after == b)).sum()) for a, b in ((YES, NO), (NO, YES)))
        turned = int(((before != UNDECIDED) & (after == UNDECIDED)).sum())
        if self.policy.max_drop is None:
            dropped = passes.is_clear(tests) or decided.is_clear(tests)
        else:
            dropped = max(passes.net, decided.net) > self.policy.max_drop * len(columns) + 1e-9
        failure = None
        if dropped or (self.policy.strict and lost):
            causes = [f"{broken} broken"] * bool(broken) + [f"{turned} turned undecided"] * bool(turned)
            failure = (
                f"passes went from {passes.had} to {passes.had - passes.net} of {len(columns)} ({', '.join(causes)})"
            )
        elif len(standing := self.standing[every[~self.waived[every]]]) and (share := _share(standing)) is not None:
            failure = self.below_floor("grammar_item", share)
        return GrammarItemChange(
            *group, len(columns), passes.had, passes.had - passes.net, broken, fixed, turned, failure
        )

    def change(self, column: int) -> Change:
        key, earlier = self.outcomes.keys[column], self.alignment.old.keys[self.earlier[column]]
        change = Change(
            *key,
            *self.outcomes.grammar_items[column],
            "broken" if self.after[column] == NO else "fixed" if self.after[column] == YES else "undecided",
            _ANSWERS[int(self.before[column])],
            bool(self.waived[column]),
        )
        item = self.new.testset.item(key[0])
        if item.sealed or self.old.testset.item(earlier[0]).sealed:
            return change
        question = item.checkpoints[0].question if item.checkpoints else ""
        if self.outcomes.measure == "checkpoints":
            question = self.new.checkers.by_key[key].question
        (old, _), (new, evidence) = self.said[0].get(earlier, ("", "")), self.said[1].get(key, ("", ""))
        return replace(change, source=item.source, question=question, old=old, new=new, evidence=evidence)

    @cached_property
    def said(self) -> list[dict[tuple[str, int], tuple[str, str]]]:
        """For the old run and the new, each column's translation and the reason for its outcome."""
        sides = (self.old, self.old_name), (self.new, self.new_name)
        if self.outcomes.measure == "checkpoints":
            return [
                {(v.id, v.checkpoint): (v.translation, v.evidence) for v in run.verdicts[name]} for run, name in sides
            ]
        return [
            {
                (d.id, d.repeat): (d.translation, d.error or d.deviation or "translated without asking" * d.guessed)
                for d in run.dialogues
                if d.system == name
            }
            for run, name in sides
        ]
