"""What differs between two runs besides the translations, and may explain a change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mteval.analysis.alignment import Alignment
from mteval.messages import Message


@dataclass(frozen=True)
class Differences:
    testset: bool
    checkers: bool
    warnings: tuple[Message, ...]


def differences(alignment: Alignment) -> Differences:
    changes, edited = tuple(_testset_changes(alignment)), _edited_checkers(alignment)
    warnings = list(_not_compared(alignment))
    if changes:
        warnings.append(Message("gate.testset", changes=changes))
    if edited:
        warnings.append(Message("gate.checkers", ids=edited))
    old, new = alignment.old, alignment.new
    if bool(old.dialogues) != bool(new.dialogues):
        warnings.append(Message("gate.one_agent"))
    elif old.dialogues and (old.dialogues[0].position is None) != (new.dialogues[0].position is None):
        warnings.append(Message("gate.experiments"))
    if set(old.judgments) != set(new.judgments):
        warnings.append(Message("gate.judgments"))
    return Differences(bool(changes), bool(edited), tuple(warnings))


def _not_compared(alignment: Alignment) -> Iterator[Message]:
    for run, paired in zip((alignment.old, alignment.new), zip(*alignment.systems, strict=True), strict=True):
        if alone := tuple(name for name in run.systems if name not in paired):
            yield Message("gate.alone", run=run.name, systems=alone)
    old, new = alignment.old.measurements.metrics, alignment.new.measurements.metrics
    if unlike := tuple(name for name in new if name in old and name not in alignment.metrics):
        yield Message("gate.unlike", metrics=unlike)
    if unmeasured := tuple(name for name in (*old, *new) if name not in old or name not in new):
        yield Message("gate.unmeasured", metrics=unmeasured)


def _testset_changes(alignment: Alignment) -> Iterator[Message]:
    old, new, earlier = alignment.old.testset, alignment.new.testset, alignment.items
    kept = {item.id for item in earlier.values()}
    changes = {
        "gate.added": tuple(item.id for item in new.items if item.id not in earlier),
        "gate.removed": tuple(item.id for item in old.items if item.id not in kept),
        "gate.edited": tuple(id for id, item in earlier.items() if item != new.item(id)),
    }
    return (Message(kind, count=len(ids), ids=ids) for kind, ids in changes.items() if ids)


def _edited_checkers(alignment: Alignment) -> tuple[str, ...]:
    old, new = alignment.old.checkers.by_key, alignment.new.checkers.by_key
    ids = (
        key[0]
        for key, earlier in alignment.checkpoints.items()
        if replace(new[key], id=earlier[0], checkpoint=earlier[1]) != old[earlier]
    )
    return tuple(dict.fromkeys(ids))
