"""Two runs held against a policy."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.alignment import Alignment, Shift
from mteval.analysis.gate.changes import Seals, changes, falls
from mteval.analysis.gate.differences import differences
from mteval.analysis.gate.drops import COVERAGE_LOSS, FEWEST, METRIC_LOSS, loss
from mteval.analysis.gate.model import Fall, Gate, GrammarItemChange, MeasureChange, Policy, SystemDiff
from mteval.analysis.outcomes import NO, UNDECIDED, YES, GrammarItem, Mask
from mteval.analysis.significance import LEVEL, holm
from mteval.errors import MtevalError, some, suggestion
from mteval.messages import Message
from mteval.run.model import Run
from mteval.testset.spellings import matching_name
from mteval.testset.waivers import Waiver

_SHARES = ("score", "coverage", "grammar_item")
_FALLS_SHOWN = 5


def compare_runs(old: Run, new: Run, policy: Policy) -> Gate:
    alignment = Alignment(old, new)
    _check_comparable(alignment)
    _check_floors(policy, alignment)
    seals = Seals(alignment)
    systems = tuple(_Pairing(alignment, seals, *names, policy).diff() for names in alignment.systems)
    idle = [
        Message("gate.idle_waiver", place=waiver.place)
        for waiver in policy.waivers
        if not any(mask.any() for _, system in alignment.systems for mask in _waived(waiver, alignment, system))
    ]
    differing = differences(alignment)
    passed = not any(system.failures for system in systems)
    return Gate(passed, systems, differing.testset, differing.checkers, (*differing.warnings, *idle))


def _check_comparable(alignment: Alignment) -> None:
    old, new = alignment.old, alignment.new
    if not alignment.systems:
        raise MtevalError(
            f"{old.name} has the systems {some(old.systems)}, and {new.name} has {some(new.systems)}. "
            "Give them the same names, or score one system in each run."
        )
    if not len(alignment.columns[0]) and not alignment.metrics:
        raise MtevalError(
            f"{old.name} and {new.name} share no checkpoint and no metric, so they cannot be compared. "
            "Score both on the same test set with the same options."
        )


def _check_floors(policy: Policy, alignment: Alignment) -> None:
    new = alignment.new
    known = [*(_SHARES if alignment.outcomes[1].keys else ()), *new.measurements.metrics]
    for measure, floor in policy.floors.items():
        if measure not in known:
            raise MtevalError(f"{new.name}: has no measure “{measure}” to set a floor on. {suggestion(measure, known)}")
        if not math.isfinite(floor) or (measure in _SHARES and not 0 <= floor <= 1):
            raise MtevalError(f"The floor {measure}={floor:g} is out of range. Write a share as 0.8 or 80%.")


def _waived(waiver: Waiver, alignment: Alignment, system: str) -> tuple[Mask, Mask]:
    """Of the new run: the columns that a waiver covers, and the items, which need have no checkpoint."""
    outcomes, testset = alignment.outcomes[1], alignment.new.testset
    columns, items = np.zeros(len(outcomes.keys), bool), np.zeros(len(testset.items), bool)
    if not waiver.system or matching_name(waiver.system, alignment.new.systems) == system:
        columns[:] = [
            waiver.id in ("", id)
            and waiver.grammar_item in ("", group.name)
            and (waiver.checkpoint in (None, number) or outcomes.measure == "accuracy")
            for (id, number), group in zip(outcomes.keys, outcomes.grammar_items, strict=True)
        ]
        items[outcomes.items[columns]] = True
        if waiver.id in testset.positions and not (waiver.grammar_item or waiver.checkpoint):
            items[testset.positions[waiver.id]] = True
    return columns, items


def _share(values: NDArray[np.int8]) -> float | None:
    decided = int((values != UNDECIDED).sum())
    return int((values == YES).sum()) / decided if decided else None


def _measure_change(measure: str, shift: Shift | None, failure: Message | None) -> MeasureChange:
    if shift is None:
        return MeasureChange(measure, None, None, None, False, failure)
    return MeasureChange(measure, shift.old, shift.new, shift.p, shift.worse, failure)


class _Pairing:
    """One system in both runs. Every array but `waived_items` has the new run's columns."""

    def __init__(self, alignment: Alignment, seals: Seals, old_system: str, new_system: str, policy: Policy) -> None:
        self.alignment, self.seals, self.systems, self.policy = alignment, seals, (old_system, new_system), policy
        (earlier, self.outcomes), (then, now) = alignment.outcomes, alignment.columns
        self.after = self.outcomes.of(new_system)
        self.before = np.full_like(self.after, UNDECIDED)
        self.before[now] = earlier.of(old_system)[then]
        if self.outcomes.measure == "checkpoints":
            # A mined checkpoint is undecided where the wording differs from the reference, which is no loss.
            mined = np.array([checkpoint.mined for checkpoint in alignment.new.testset.checkpoints], bool)
            self.before[mined & (self.after == UNDECIDED)] = UNDECIDED
        self.waived = np.zeros(len(self.after), bool)
        self.waived_items = np.zeros(len(alignment.new.testset.items), bool)
        for waiver in policy.waivers:
            columns, items = _waived(waiver, alignment, new_system)
            self.waived |= columns
            self.waived_items |= items
        self.compared = np.isin(np.arange(len(self.after)), now) & ~self.waived
        # For floors. A verdict that turned undecided must not lift a score by leaving it.
        self.standing = np.where((self.after == UNDECIDED) & (self.before != UNDECIDED), NO, self.after)

    def diff(self) -> SystemDiff:
        measures = [self.total(), self.coverage()] if self.outcomes.keys else []
        measures += [*self.translated(), *self.metrics()]
        groups = [self.grammar_item(group) for group in self.outcomes.by_grammar_item]
        groups.sort(key=lambda group: (not group.failure, group.new_yes - group.old_yes))
        failures = (
            *(Message("gate.of_group", name=group.name, failure=group.failure) for group in groups if group.failure),
            *(measure.failure for measure in measures if measure.failure),
        )
        changed = tuple(changes(self.seals, *self.systems, self.waived))
        return SystemDiff(*self.systems, failures, tuple(measures), tuple(groups), changed, self.falls(measures))

    def falls(self, measures: Sequence[MeasureChange]) -> tuple[Fall, ...]:
        metrics = self.alignment.new.measurements.metrics
        failed = [metrics[m.measure] for m in measures if m.measure in metrics and m.failure and m.worse]
        if not failed:
            return ()
        metric = min(failed, key=lambda metric: metric.precedence)
        return tuple(islice(falls(self.seals, metric, *self.systems, self.waived_items), _FALLS_SHOWN))

    def missed_floor(self, measure: str, value: float | None, lower_is_better: bool = False) -> Message | None:
        if (floor := self.policy.floors.get(measure)) is None:
            return None
        name = Message("gate.its_score") if measure == "grammar_item" else measure
        if value is None:
            return Message("gate.undefined", measure=name, floor=floor)
        if (value - floor if lower_is_better else floor - value) <= 1e-12:
            return None
        return Message("gate.over" if lower_is_better else "gate.under", measure=name, value=value, floor=floor)

    def total(self) -> MeasureChange:
        shift = self.alignment.outcome_shift(*self.systems, ~self.waived)
        failure = self.missed_floor("score", _share(self.standing[~self.waived]))
        if shift and shift.worse and shift.p < LEVEL:
            failure = Message("gate.total")
        return _measure_change(self.outcomes.measure, shift, failure)

    def coverage(self) -> MeasureChange:
        before, after, items = self.before[self.compared], self.after[self.compared], self.outcomes.items[self.compared]
        lost = loss(before != UNDECIDED, after != UNDECIDED, items)
        decided = self.after[~self.waived] != UNDECIDED
        failure = self.missed_floor("coverage", float(decided.mean()) if len(decided) else None)
        if lost.is_clear() and lost.net >= COVERAGE_LOSS * lost.size:
            failure = Message("gate.coverage", count=lost.net)
        shift = Shift(lost.had / lost.size, lost.has / lost.size, lost.p, lost.net > 0) if lost.size else None
        return _measure_change("coverage", shift, failure)

    def translated(self) -> Iterator[MeasureChange]:
        """The share of the sentences that have a translation, where one has lost it. That is never mere rewording."""
        old, new = self.alignment.old, self.alignment.new
        if new.dialogues:  # an agent may rightly hold its translation back
            return
        earlier, later = old.translations[self.systems[0]], new.translations[self.systems[1]]
        was_given, is_given = [bool(text.strip()) for text in earlier], [bool(text.strip()) for text in later]
        given = {
            id: (was_given[old.testset.positions[item.id]], is_given[position])
            for id, item in self.alignment.items.items()
            if not self.waived_items[position := new.testset.positions[id]]
        }
        if not (wiped := tuple(id for id, (then, now) in given.items() if then and not now)):
            return
        before, after = np.array(list(given.values())).T
        lost = loss(before, after, np.arange(len(given)))
        # `check` gives an untranslated entry no verdict, so wiping a faulty one would look like a mend.
        graded = {verdict.id for verdict in new.verdicts[self.systems[1]] if verdict.verdict != "undecided"}
        is_unseen = any(self.alignment.items[id].checkpoints and id not in graded for id in wiped)
        failure = Message("gate.wiped", count=len(wiped), ids=wiped) if is_unseen or lost.net >= FEWEST else None
        shift = Shift(lost.had / lost.size, lost.has / lost.size, lost.p, lost.net > 0)
        yield _measure_change("translated", shift, failure)

    def metrics(self) -> Iterator[MeasureChange]:
        run = self.alignment.new
        shifts = {
            name: shift
            for name in self.alignment.metrics
            if (shift := self.alignment.metric_shift(name, *self.systems, ~self.waived_items))
        }
        corrected = dict(zip(shifts, holm([shift.p for shift in shifts.values()]), strict=True))
        least = 0 if self.policy.strict else METRIC_LOSS
        for name, metric in run.measurements.metrics.items():
            statistics = run.measurements.statistics[name][run.systems.index(self.systems[1])]
            score = float(metric.score(statistics.sum(axis=0)))
            value = None if math.isnan(score) else score
            failure = self.missed_floor(name, value, metric.lower_is_better)
            if not (shift := shifts.get(name)):
                yield MeasureChange(name, None, value, None, False, failure)
                continue
            if shift.worse and corrected[name] < LEVEL and abs(shift.difference) >= least * abs(shift.old):
                failure = Message("gate.metric", metric=name, old=metric.shown(shift.old), new=metric.shown(shift.new))
            yield _measure_change(name, shift, failure)

    def grammar_item(self, group: GrammarItem) -> GrammarItemChange:
        every = self.outcomes.by_grammar_item[group]
        columns = every[self.compared[every]]
        before, after, items = self.before[columns], self.after[columns], self.outcomes.items[columns]
        both, tests = (before != UNDECIDED) & (after != UNDECIDED), len(self.outcomes.by_grammar_item)
        # An undecided verdict is no pass; nor may one that became a pass hide one that broke.
        passes = loss(before == YES, after == YES, items)
        decided = loss(before[both] == YES, after[both] == YES, items[both])
        broken, fixed = (int(((before == a) & (after == b)).sum()) for a, b in ((YES, NO), (NO, YES)))
        turned = int(((before != UNDECIDED) & (after == UNDECIDED)).sum())
        if self.policy.max_drop is None:
            dropped = passes.is_clear(tests) or decided.is_clear(tests)
        else:
            dropped = max(passes.net, decided.net) > self.policy.max_drop * len(columns) + 1e-9
        failure = None
        if dropped or (self.policy.strict and ((before == YES) & (after != YES)).any()):
            counts = {"gate.broken": broken, "gate.turned": turned}
            causes = tuple(Message(kind, count=count) for kind, count in counts.items() if count)
            failure = Message("gate.passes", old=passes.had, new=passes.has, size=len(columns), causes=causes)
        elif (share := _share(self.standing[every[~self.waived[every]]])) is not None:
            failure = self.missed_floor("grammar_item", share)
        return GrammarItemChange(*group, len(columns), passes.had, passes.has, broken, fixed, turned, failure)
