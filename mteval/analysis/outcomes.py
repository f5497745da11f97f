"""Yes, no and undecided for every system, as an array that can be cut and counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mteval.analysis.blind import blind_verdicts
from mteval.metrics.model import Floats, Integers
from mteval.run.model import Run
from mteval.testset.model import Checkpoint, Item

YES, NO, UNDECIDED = 1, 0, -1
CODES = {"yes": YES, "no": NO, "undecided": UNDECIDED}
UNCLASSIFIED = "unclassified"
Mask: TypeAlias = NDArray[np.bool_]


class GrammarItem(NamedTuple):
    name: str
    category: str | None


def grammar_item(of: Checkpoint | Item) -> GrammarItem:
    return GrammarItem(of.phenomenon or of.category or UNCLASSIFIED, of.category)


@dataclass(frozen=True, eq=False)
class Outcomes:
    """A column is a checkpoint, or for accuracy one repeat of an item. Columns of one item are not independent."""

    measure: Literal["checkpoints", "accuracy"]
    systems: list[str]
    values: NDArray[np.int8]  # systems × columns
    keys: list[tuple[str, int]]  # the id, and the checkpoint's or the repeat's number
    items: Integers  # each column's position among the test set's items
    grammar_items: list[GrammarItem]
    weights: Floats

    def of(self, system: str) -> NDArray[np.int8]:
        return np.asarray(self.values[self.systems.index(system)])

    @cached_property
    def by_grammar_item(self) -> dict[GrammarItem, Integers]:
        return _columns(self.grammar_items)

    @cached_property
    def by_category(self) -> dict[GrammarItem, Integers]:
        """A grammar item that has no category stands as one of its own."""
        return _columns([GrammarItem(item.category or item.name, None) for item in self.grammar_items])


def _columns(groups: Sequence[GrammarItem]) -> dict[GrammarItem, Integers]:
    by_group: dict[GrammarItem, list[int]] = {}
    for column, group in enumerate(groups):
        by_group.setdefault(group, []).append(column)
    return {group: np.array(columns) for group, columns in by_group.items()}


def checkpoint_outcomes(run: Run, automatic: bool = False) -> Outcomes:
    """With `automatic`, the verdicts to hold against people's: those that owe nothing to their answers."""
    checkpoints, verdicts = run.testset.checkpoints, [run.verdicts[system] for system in run.systems]
    if automatic and run.judgments:
        blind = blind_verdicts(run, run.judgments)
        codes = [[CODES[blind[v.id, v.checkpoint, v.translation].verdict] for v in system] for system in verdicts]
    else:
        codes = [[CODES[v.automatic if automatic else v.verdict] for v in system] for system in verdicts]
    return Outcomes(
        "checkpoints",
        run.systems,
        np.array(codes, np.int8).reshape(len(run.systems), len(checkpoints)),
        [checkpoint.key for checkpoint in checkpoints],
        np.array([run.testset.positions[checkpoint.id] for checkpoint in checkpoints], np.int64),
        [grammar_item(checkpoint) for checkpoint in checkpoints],
        np.array([checkpoint.weight for checkpoint in checkpoints], float),
    )


def accuracy_outcomes(run: Run) -> Outcomes:
    positions = run.testset.positions if run.dialogues else {}  # of a large corpus, it would weigh on memory
    keys = sorted({(d.id, d.repeat) for d in run.dialogues}, key=lambda key: (positions[key[0]], key[1]))
    columns = {key: column for column, key in enumerate(keys)}
    values = np.full((len(run.systems), len(keys)), UNDECIDED, np.int8)
    for dialogue in run.dialogues:
        values[run.systems.index(dialogue.system), columns[dialogue.id, dialogue.repeat]] = CODES[dialogue.outcome]
    items = np.array([positions[id] for id, _ in keys], np.int64)
    groups = [grammar_item(run.testset.item(id)) for id, _ in keys]
    return Outcomes("accuracy", run.systems, values, keys, items, groups, np.ones(len(keys)))


def ranked_outcomes(run: Run) -> Outcomes:
    """What systems are ranked and gated on: an agent's accuracy, or an engine's checkpoints."""
    return accuracy_outcomes(run) if run.dialogues else checkpoint_outcomes(run)
