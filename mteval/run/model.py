"""Everything that was graded and measured. Analysis and reports need nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from mteval.checking.checker import Checkers
from mteval.checking.grading import Verdict
from mteval.messages import Message
from mteval.metrics.model import Measurements
from mteval.run.dialogue import AgentInfo, Dialogue
from mteval.testset.judgments import TextKey
from mteval.testset.model import Judgment, TestSet

DEFAULT_SEED = 12345


@dataclass(frozen=True, eq=False)
class Run:
    name: str
    testset: TestSet
    checkers: Checkers
    translations: Mapping[str, Sequence[str]]  # for each system, in the order of the items
    verdicts: Mapping[str, tuple[Verdict, ...]]  # for each system, in the order of the checkpoints
    measurements: Measurements
    judgments: tuple[Judgment, ...] = ()
    dialogues: tuple[Dialogue, ...] = ()  # only where the systems are agents
    agents: tuple[AgentInfo, ...] = ()
    warnings: tuple[Message, ...] = ()
    by: tuple[str, ...] = ()  # the columns, or `length`, that divide the items into buckets
    costs: Mapping[str, float] = field(default_factory=dict)  # the price of each system that has one
    seed: int = DEFAULT_SEED
    created: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))

    @property
    def systems(self) -> list[str]:
        return list(self.translations)

    def verdicts_by_text(self) -> dict[TextKey, Verdict]:
        """Systems that gave the same translation share its verdict."""
        return {(v.id, v.checkpoint, v.translation): v for system in self.verdicts.values() for v in system}
