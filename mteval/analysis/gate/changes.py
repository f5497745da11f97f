"""The sentences behind the gate's figures: verdicts that changed, and translations that lowered a metric."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mteval.analysis.alignment import Alignment
from mteval.analysis.gate.model import Change, Fall
from mteval.analysis.outcomes import CODES, NO, UNDECIDED, YES, Mask
from mteval.analysis.sealing import Seal, seal_of
from mteval.messages import Message, verbatim
from mteval.metrics.model import Metric
from mteval.run.dialogue import Dialogue
from mteval.run.model import Run
from mteval.testset.model import Key

_ANSWERS = {code: answer for answer, code in CODES.items()}


@dataclass(frozen=True)
class Seals:
    """A sentence is shown only if neither run withholds it."""

    alignment: Alignment

    @cached_property
    def _both(self) -> tuple[Seal, Seal]:
        old, new = self.alignment.old, self.alignment.new
        return seal_of(old, [new]), seal_of(new, [old])

    def hide(self, old_system: str, new_system: str, id: str) -> bool:
        old, new = self._both
        return new.hides(new_system, id) or old.hides(old_system, self.alignment.items[id].id)


def changes(seals: Seals, old_system: str, new_system: str, waived: Mask) -> Iterator[Change]:
    alignment = seals.alignment
    (old, new), (then, now) = alignment.outcomes, alignment.columns
    before, after = old.of(old_system), new.of(new_system)
    said_before, said_now = _said(alignment.old, old_system, old.measure), _said(alignment.new, new_system, new.measure)
    moved = (before[then] != after[now]) & (before[then] != UNDECIDED)
    for earlier, column in zip(then[moved].tolist(), now[moved].tolist(), strict=True):
        (id, number), group = new.keys[column], new.grammar_items[column]
        change = Change(
            id,
            number,
            group.name,
            group.category,
            "broken" if after[column] == NO else "fixed" if after[column] == YES else "undecided",
            _ANSWERS[int(before[earlier])],
            bool(waived[column]),
        )
        item = alignment.new.testset.item(id)
        if seals.hide(old_system, new_system, id):
            yield change
            continue
        if new.measure == "checkpoints":
            question = alignment.new.checkers.by_key[id, number].question
        else:
            question = item.checkpoints[0].question if item.checkpoints else ""
        old_text, _ = said_before.get(old.keys[earlier], ("", ""))
        new_text, evidence = said_now.get((id, number), ("", verbatim("")))
        yield replace(change, source=item.source, question=question, old=old_text, new=new_text, evidence=evidence)


def falls(seals: Seals, metric: Metric, old_system: str, new_system: str, waived_items: Mask) -> Iterator[Fall]:
    """In the order of what the score would regain if that one sentence had its old translation again."""
    alignment = seals.alignment
    old, new = alignment.old, alignment.new
    before, after = alignment.statistics(metric.name, old_system, new_system)
    total = after.sum(axis=0)
    regained = metric.score(total - after + before) - metric.score(total)
    if metric.lower_is_better:
        regained = -regained
    for row in np.argsort(-regained, kind="stable")[: np.count_nonzero(regained > 1e-12)]:
        position = new.measurements.positions[alignment.segments[1][row]]
        item = new.testset.items[position]
        earlier = alignment.items[item.id]
        if not (waived_items[position] or seals.hide(old_system, new_system, item.id)):
            old_text = old.translations[old_system][old.testset.positions[earlier.id]]
            yield Fall(item.id, item.source, old_text, new.translations[new_system][position])


def _said(run: Run, system: str, measure: str) -> dict[Key, tuple[str, Message]]:
    """Each column's translation, and the reason for its outcome."""
    if measure == "checkpoints":
        return {(v.id, v.checkpoint): (v.translation, v.evidence) for v in run.verdicts[system]}
    return {(d.id, d.repeat): (d.translation, _reason(d)) for d in run.dialogues if d.system == system}


def _reason(dialogue: Dialogue) -> Message:
    if trouble := dialogue.error or dialogue.deviation:
        return trouble if isinstance(trouble, Message) else verbatim(trouble)
    return Message("gate.guessed") if dialogue.guessed else verbatim("")
