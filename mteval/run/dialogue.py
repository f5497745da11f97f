"""What an agent said about one item, and how that came out."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from mteval.checking.checker import Answer

# `waited` is a turn not taken, and has no text. An opening and a closing are said by rule, not by the model.
Act: TypeAlias = Literal["asked", "translated", "deviated", "waited", "opened", "closed"]


@dataclass(frozen=True)
class Step:
    """What went on behind a turn, unseen by the user: an event, a command, a rating, one level's beliefs."""

    label: str
    text: str


@dataclass(frozen=True)
class Turn:
    speaker: Literal["user", "agent"]
    text: str
    act: Act | None = None  # None for the user
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Dialogue:
    system: str
    id: str
    repeat: int = 1
    outcome: Answer = "undecided"  # yes: counts as right in the accuracy; undecided: left out of it
    turns: tuple[Turn, ...] = ()
    translation: str = ""  # the final one, out of its wrapping; empty where there was none
    asked: bool | None = None  # whether the first reply was a question; None where no reply came
    guessed: bool = False  # an ambiguous item was translated without asking: wrong, whatever its checkpoints say
    deviation: str | None = None  # how the agent left the scenario, such as "cut off" or "asking without end"
    error: str | None = None  # why the server did not answer
    position: int | None = None  # from 1 in the conversation of the continuous experiment; None in the isolated one
    prompt_tokens: int | None = None  # over all the agent's calls; None where the server gives no usage
    completion_tokens: int | None = None
    context_tokens: int | None = None  # the length of the longest prompt among those calls
    context_characters: int = 0
    premature_turns: int | None = None  # these two are None unless the agent chooses when to speak
    missed_turns: int | None = None


@dataclass(frozen=True)
class Transition:
    state: str
    event: str
    actions: tuple[str, ...]
    next: str


@dataclass(frozen=True)
class AgentInfo:
    """One system of an agent run."""

    name: str  # the system's
    kind: str  # prompt, scenario, flow, bdi or program
    style: str | None = None  # of a scenario: yaml, prose or enforced
    model: str | None = None
    states: tuple[str, ...] = ()  # of a scenario, the first state first
    transitions: tuple[Transition, ...] = ()
    prompt: str = ""  # the system prompt, where there is a single one
