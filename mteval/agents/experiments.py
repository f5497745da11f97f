"""The isolated and the continuous experiment."""

import random
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from mteval.agents.conversation import Caller
from mteval.agents.loop import converse
from mteval.agents.model import Agent
from mteval.agents.start import start
from mteval.agents.users import User
from mteval.chat.client import Client
from mteval.languages import Pair
from mteval.progress import Progress
from mteval.run.dialogue import Dialogue
from mteval.testset.model import Item, TestSet

CONTINUOUS_ITEMS = 100
CONTINUOUS_REPEATS = 5


@dataclass(frozen=True)
class Session:
    """The items of one conversation."""

    repeat: int
    items: tuple[Item, ...]
    continuous: bool

    def blanks(self, system: str) -> list[Dialogue]:
        return [
            Dialogue(system, item.id, self.repeat, position=position if self.continuous else None)
            for position, item in enumerate(self.items, 1)
        ]


Plan: TypeAlias = Sequence[Session]


def sample(testset: TestSet, size: int, seed: int) -> TestSet:
    """That many items, with each kind of ambiguity and the plain ones in the proportions of the whole."""
    if size >= len(testset.items):
        return testset
    kinds: dict[str | None, list[Item]] = defaultdict(list)
    for item in testset.items:
        kinds[item.ambiguous].append(item)
    quotas = {kind: divmod(len(items) * size, len(testset.items)) for kind, items in kinds.items()}
    spare = size - sum(whole for whole, _ in quotas.values())
    rounded_up = sorted(quotas, key=lambda kind: -quotas[kind][1])[:spare]
    sizes = {kind: whole + 1 if kind in rounded_up else whole for kind, (whole, _) in quotas.items()}
    dice = random.Random(seed)
    ids = {item.id for kind, items in kinds.items() for item in dice.sample(items, sizes[kind])}
    items = tuple(item for item in testset.items if item.id in ids)
    return replace(testset, items=items, judgments=tuple(j for j in testset.judgments if j.id in ids), systems={})


def plan(items: Sequence[Item], continuous: bool, repeats: int, seed: int) -> Plan:
    rounds = range(1, repeats + 1)
    if not continuous:
        return [Session(repeat, (item,), False) for repeat in rounds for item in items]
    # Another order each time, so that a late position is not always the same hard item.
    dice = random.Random(seed)
    return [Session(repeat, tuple(dice.sample(items, len(items))), True) for repeat in rounds]


def hold_dialogues(
    system: str, agent: Agent, client: Client, sessions: Plan, pair: Pair, user: User, progress: Progress
) -> list[Dialogue]:
    total, done, lock = sum(len(session.items) for session in sessions), 0, threading.Lock()

    def hold(session: Session) -> list[Dialogue]:
        nonlocal done
        subject = "continuous" if session.continuous else session.items[0].id
        # The agent's name and not the system's, which changes when another style or model joins the run.
        conversation = start(agent, Caller(client, f"{agent.name}, {subject}, repeat {session.repeat}"), pair)
        dialogues: list[Dialogue] = []
        unreached = None
        for item, blank in zip(session.items, session.blanks(system), strict=True):
            # To go on after an error would give a history that a resumed run could not share.
            dialogue = replace(blank, error=unreached) if unreached else converse(conversation, item, pair, user, blank)
            unreached = dialogue.error
            dialogues.append(dialogue)
            with lock:
                done += 1
                progress(system, done, total)
        return dialogues

    progress(system, 0, total)
    return [dialogue for held in client.map(hold, sessions) for dialogue in held]
