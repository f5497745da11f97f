"""What two runs have in common, and how a system changed on it. The gate and the reports both compare through this."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mteval.analysis.outcomes import UNDECIDED, YES, Mask, Outcomes, checkpoint_outcomes, ranked_outcomes
from mteval.analysis.significance import Draws, Resampled, paired_outcomes
from mteval.metrics.model import Floats, Integers
from mteval.run.model import Run
from mteval.testset.model import Item, Key
from mteval.testset.spellings import matching_name


@dataclass(frozen=True)
class Shift:
    """One measure in both runs, on what they share."""

    old: float
    new: float
    p: float
    worse: bool  # whether or not significantly

    @property
    def difference(self) -> float:
        return self.new - self.old


@dataclass(frozen=True, eq=False)
class Alignment:
    """Items pair by their sentence, so an inserted row that renumbers the rest changes nothing."""

    old: Run
    new: Run

    @cached_property
    def systems(self) -> list[tuple[str, str]]:
        """The old and the new name: paired by name, or directly where each run has one system."""
        if len(self.old.systems) == len(self.new.systems) == 1:
            return [(self.old.systems[0], self.new.systems[0])]
        pairs = ((matching_name(name, self.old.systems), name) for name in self.new.systems)
        return [(old, new) for old, new in pairs if old and matching_name(old, self.new.systems) == new]

    @cached_property
    def items(self) -> dict[str, Item]:
        """For the id of each new item that the old run has too, the old item."""
        old, new = self.old.testset.items, self.new.testset.items
        old_uses, new_uses = Counter(map(_sentence, old)), Counter(map(_sentence, new))
        by_id = {(item.id, _sentence(item)): item for item in old}
        in_order: dict[str, list[Item]] = {}
        for item in reversed(old):
            in_order.setdefault(_sentence(item), []).append(item)
        same_ids = {(item.id, _sentence(item)) for item in new} & by_id.keys()
        unmoved = Counter(sentence for _, sentence in same_ids)
        earlier = {}
        for item in new:
            sentence = _sentence(item)
            # A repeated sentence that has moved pairs in order, if both runs have it equally often.
            if sentence and unmoved[sentence] < old_uses[sentence] == new_uses[sentence]:
                earlier[item.id] = in_order[sentence].pop()
            elif (item.id, sentence) in same_ids:
                earlier[item.id] = by_id[item.id, sentence]
        return earlier

    @cached_property
    def checkpoints(self) -> dict[Key, Key]:
        """For each new checkpoint, the old one: by question where that tells, and otherwise by number."""
        earlier: dict[Key, Key] = {}
        for id, item in self.items.items():
            checkpoints, free = self.new.testset.item(id).checkpoints, list(item.checkpoints)
            for field in ("questions", "number"):
                for checkpoint in checkpoints:
                    value = getattr(checkpoint, field)
                    other = next((other for other in free if getattr(other, field) == value), None)
                    if value and other and checkpoint.key not in earlier:
                        earlier[checkpoint.key] = other.key
                        free.remove(other)
        return earlier

    @cached_property
    def outcomes(self) -> tuple[Outcomes, Outcomes]:
        """Old and new: accuracy where both runs are of agents, and otherwise checkpoints."""
        outcomes = ranked_outcomes if self.old.dialogues and self.new.dialogues else checkpoint_outcomes
        return outcomes(self.old), outcomes(self.new)

    @cached_property
    def columns(self) -> tuple[Integers, Integers]:
        """The shared columns of the old outcomes, and of the new."""
        old, new = self.outcomes
        earlier = self.checkpoints
        if new.measure == "accuracy":
            earlier = {(id, repeat): (self.items[id].id, repeat) for id, repeat in new.keys if id in self.items}
        at = {key: column for column, key in enumerate(old.keys)}
        return _sides([(at[earlier[key]], column) for column, key in enumerate(new.keys) if earlier.get(key) in at])

    @cached_property
    def segments(self) -> tuple[Integers, Integers]:
        """The rows of the old statistics, and of the new, that have the same sentence and references."""
        at = {self.old.testset.items[position].id: row for row, position in enumerate(self.old.measurements.positions)}
        rows = []
        for row, position in enumerate(self.new.measurements.positions):
            item = self.new.testset.items[position]
            earlier = self.items.get(item.id)
            if earlier and earlier.references == item.references and earlier.id in at:
                rows.append((at[earlier.id], row))
        return _sides(rows)

    @cached_property
    def metrics(self) -> list[str]:
        """Those that both runs measured in the same way."""
        old, new = self.old.measurements, self.new.measurements
        shared = len(self.segments[0])
        same_corpus = shared == len(old.positions) == len(new.positions)
        return [
            name
            for name, metric in new.metrics.items()
            if shared
            and name in old.metrics
            and _settings(old.signatures[name]) == _settings(new.signatures[name])
            and (same_corpus or not metric.weighed)
        ]

    def shift(self, measure: str, old_system: str, new_system: str) -> Shift | None:
        """Of a metric, `checkpoints` or `accuracy`. None where the runs cannot be compared on it."""
        if measure in self.metrics:
            return self.metric_shift(measure, old_system, new_system)
        return self.outcome_shift(old_system, new_system) if measure == self.outcomes[1].measure else None

    def outcome_shift(self, old_system: str, new_system: str, counted: Mask | None = None) -> Shift | None:
        """On what is decided in both runs. `counted` picks among the new run's columns."""
        (old, new), (then, now) = self.outcomes, self.columns
        before, after = old.of(old_system)[then], new.of(new_system)[now]
        both = (before != UNDECIDED) & (after != UNDECIDED)
        if counted is not None:
            both &= counted[now]
        difference, p = paired_outcomes(after[both], before[both], new.items[now][both])
        if difference is None:
            return None
        return Shift(float(np.mean(before[both] == YES)), float(np.mean(after[both] == YES)), p, difference < 0)

    def statistics(self, name: str, old_system: str, new_system: str) -> Floats:
        """A metric's, old and new × shared segments × statistics."""
        then, now = self.segments
        before = self.old.measurements.statistics[name][self.old.systems.index(old_system), then]
        after = self.new.measurements.statistics[name][self.new.systems.index(new_system), now]
        return np.stack([before, after])

    def metric_shift(self, name: str, old_system: str, new_system: str, counted: Mask | None = None) -> Shift | None:
        """Of one of `metrics`. `counted` picks among the new run's items."""
        metric, statistics = self.new.measurements.metrics[name], self.statistics(name, old_system, new_system)
        if counted is not None:
            statistics *= counted[self.new.measurements.positions[self.segments[1]], None]
        resampled = Resampled(metric, statistics, self._draws)
        if np.isnan(resampled.scores).any():
            return None
        old, new = resampled.scores.tolist()
        return Shift(old, new, resampled.p(0, 1), new > old if metric.lower_is_better else new < old)

    @cached_property
    def _draws(self) -> Draws:
        return Draws(len(self.segments[0]), self.new.seed)


def _sentence(item: Item) -> str:
    return item.source.strip() or "".join(item.references[:1])


def _sides(pairs: list[tuple[int, int]]) -> tuple[Integers, Integers]:
    old, new = np.array(pairs, np.int64).reshape(-1, 2).T
    return old, new


def _settings(signature: str) -> list[str]:
    return [part for part in signature.split("|") if not part.startswith(("version:", "mteval:", "nrefs:"))]
