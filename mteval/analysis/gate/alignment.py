"""What two runs have in common: systems, items and checkpoints."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from mteval.analysis.outcomes import Outcomes, checkpoint_outcomes, ranked_outcomes
from mteval.errors import MtevalError, counted, some
from mteval.metrics.model import Integers
from mteval.run.model import Run
from mteval.testset.model import Item


@dataclass(frozen=True, eq=False)
class Alignment:
    systems: list[tuple[str, str]]
    old: Outcomes
    new: Outcomes
    columns: tuple[Integers, Integers]  # of the outcomes: old, new
    segments: tuple[Integers, Integers]  # of the metrics' statistics: old, new
    metrics: list[str]
    testset_changed: bool
    checkers_changed: bool
    warnings: list[str]


def align(old: Run, new: Run) -> Alignment:
    warnings: list[str] = []
    systems = _systems(old, new, warnings)
    earlier = _earlier_items(old, new)
    outcomes = ranked_outcomes if old.dialogues and new.dialogues else checkpoint_outcomes
    before, after = outcomes(old), outcomes(new)
    checkpoints = _earlier_checkpoints(new, earlier)
    repeats = {(id, n): (earlier[id].id, n) for id, n in after.keys if id in earlier}
    keys = repeats if after.measure == "accuracy" else checkpoints
    at = {key: column for column, key in enumerate(before.keys)}
    columns = [(at[keys[key]], column) for column, key in enumerate(after.keys) if keys.get(key) in at]
    segments = _segments(old, new, earlier)
    whole = len(segments) == len(old.measurements.positions) == len(new.measurements.positions)
    metrics = _metrics(old, new, whole, warnings) if segments else []
    if not columns and not metrics:
        raise MtevalError(
            f"{old.name} and {new.name} share no checkpoint and no metric, so they cannot be compared. "
            "Score both on the same test set with the same options."
        )
    edited = [
        id
        for (id, number), key in checkpoints.items()
        if replace(new.checkers.by_key[id, number], id=key[0], checkpoint=key[1]) != old.checkers.by_key[key]
    ]
    changes = _testset_changes(old, new, earlier)
    if changes:
        warnings.append(
            f"The test set changed between the runs: {'; '.join(changes)}. Only what both have is compared."
        )
    if edited:
        warnings.append(
            f"The checkers changed between the runs, for {some(dict.fromkeys(edited))}. A verdict may differ for that "
            "reason alone; score the old translations again to be sure."
        )
    if bool(old.dialogues) != bool(new.dialogues):
        warnings.append("Only one of the runs is an agent's, so they are compared on checkpoints and not on accuracy.")
    elif len({run.dialogues[0].position is None for run in (old, new) if run.dialogues}) > 1:
        warnings.append("One run is of the isolated experiment and the other of the continuous one.")
    if set(old.judgments) != set(new.judgments):
        warnings.append("The runs were given different human judgments, which may explain some changes.")
    return Alignment(
        systems, before, after, _sides(columns), _sides(segments), metrics, bool(changes), bool(edited), warnings
    )


def _sides(pairs: list[tuple[int, int]]) -> tuple[Integers, Integers]:
    old, new = np.array(pairs, np.int64).reshape(-1, 2).T
    return old, new


def _systems(old: Run, new: Run, warnings: list[str]) -> list[tuple[str, str]]:
    if len(old.systems) == len(new.systems) == 1:
        return [(old.systems[0], new.systems[0])]
    shared = [name for name in new.systems if name in old.systems]
    if not shared:
        raise MtevalError(
            f"{old.name} has the systems {some(old.systems)}, and {new.name} has {some(new.systems)}. "
            "Give them the same names, or score one system in each run."
        )
    for run in (old, new):
        if alone := [name for name in run.systems if name not in shared]:
            warnings.append(f"Only in {run.name}, and so not compared: {some(alone)}.")
    return [(name, name) for name in shared]


def _earlier_items(old: Run, new: Run) -> dict[str, Item]:
    """Each new item's counterpart: the same sentence, even where an inserted row has renumbered it."""

    def sentence(item: Item) -> tuple[str, ...]:
        return (item.source.strip(),) if item.source.strip() else item.references[:1]

    by_id = {(item.id, sentence(item)): item for item in old.testset.items}
    uses = Counter(sentence(item) for run in (old, new) for item in run.testset.items)
    by_text = {sentence(item): item for item in old.testset.items if uses[sentence(item)] == 2}
    found = {item.id: by_id.get((item.id, sentence(item))) or by_text.get(sentence(item)) for item in new.testset.items}
    return {id: item for id, item in found.items() if item}


def _earlier_checkpoints(new: Run, earlier: dict[str, Item]) -> dict[tuple[str, int], tuple[str, int]]:
    """By question where that tells, and otherwise by number."""
    found = {}
    for id, item in earlier.items():
        own, free = new.testset.item(id).checkpoints, list(item.checkpoints)
        for field in ("questions", "number"):
            for checkpoint in (checkpoint for checkpoint in own if checkpoint.key not in found):
                for other in free:
                    if getattr(other, field) and getattr(other, field) == getattr(checkpoint, field):
                        found[checkpoint.key] = other.key
                        free.remove(other)
                        break
    return found


def _segments(old: Run, new: Run, earlier: dict[str, Item]) -> list[tuple[int, int]]:
    at = {old.testset.items[position].id: n for n, position in enumerate(old.measurements.positions)}
    items = (new.testset.items[position] for position in new.measurements.positions)
    return [
        (at[earlier[item.id].id], n)
        for n, item in enumerate(items)
        if item.id in earlier and earlier[item.id].references == item.references and earlier[item.id].id in at
    ]


def _metrics(old: Run, new: Run, same_references: bool, warnings: list[str]) -> list[str]:
    def settings(run: Run, metric: str) -> list[str]:
        parts = run.measurements.signatures[metric].split("|")
        return [part for part in parts if not part.startswith(("version:", "mteval:", "nrefs:"))]

    shared = [metric for metric in new.measurements.statistics if metric in old.measurements.statistics]
    # NIST weighs each n-gram by all the references, so any change to them changes every segment.
    alike = [m for m in shared if settings(old, m) == settings(new, m) and (same_references or m != "nist")]
    if unlike := [metric for metric in shared if metric not in alike]:
        warnings.append(f"Not compared, because the tokeniser or the references changed: {some(unlike)}.")
    return alike


def _testset_changes(old: Run, new: Run, earlier: dict[str, Item]) -> list[str]:
    kept = {item.id for item in earlier.values()}
    groups = {
        "added or reworded": [item.id for item in new.testset.items if item.id not in earlier],
        "removed or reworded": [item.id for item in old.testset.items if item.id not in kept],
        "edited or renumbered": [id for id, item in earlier.items() if item != new.testset.item(id)],
    }
    return [f"{counted(len(ids), 'item')} {what} ({some(ids, 5)})" for what, ids in groups.items() if ids]
