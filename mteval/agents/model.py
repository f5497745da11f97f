"""What an agent file says. The four kinds share the keys of `Agent`."""

from typing import Any, ClassVar, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field, field_validator, model_validator

from mteval.files.yamlfile import Schema

Style: TypeAlias = Literal["yaml", "prose", "enforced"]
PassUp: TypeAlias = Literal["intention", "state"]

OTHERWISE = "otherwise"
DEEPEST_LEVEL = 20  # each level costs up to three calls a turn


class _Block(Schema):
    model_config = ConfigDict(allow_inf_nan=False)


class Agent(_Block):
    kind: ClassVar[str]

    name: str  # the file's stem, unless the file says otherwise
    description: str = ""
    languages: str | None = None  # the pair where nothing else gives one
    base_url: str | None = None
    model: str | None = None
    temperature: float | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, ge=1)


class PromptAgent(Agent):
    kind = "prompt"

    prompt: str
    reminder: str = ""  # put before the newest user message: small models swap sides without one
    opening: str = ""


class Call(_Block):
    action: str

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"action": value} if isinstance(value, str) else value


class Rule(_Block):
    event: str
    actions: tuple[Call, ...] = ()
    go_state: str | None = None  # None stays


class State(_Block):
    name: str
    rules: tuple[Rule, ...] = ()


class Scenario(_Block):
    name: str
    states: tuple[State, ...] = Field(min_length=1)


class Action(_Block):
    name: str
    function: str
    speaks: bool | None = None  # in the enforced style; by default only the last step of a turn is shown


class Event(_Block):
    name: str
    content: str


class ScenarioAgent(Agent):
    kind = "scenario"

    style: Style = "yaml"
    def_scenario: Scenario
    def_action: tuple[Action, ...] = ()
    def_event: tuple[Event, ...] = ()

    @field_validator("def_scenario", mode="before")
    @classmethod
    def _only_one(cls, value: Any) -> Any:
        return value[0] if isinstance(value, list) and len(value) == 1 else value


class Command(_Block):
    description: str  # what it does and, above all, the progress that should trigger it
    action: Literal["say", "write", "inform", "glossary", "wait", "close"]
    text: str = ""  # said as it is, an instruction for what to write, or information for the model

    @model_validator(mode="after")
    def _has_its_text(self) -> Self:
        if (self.action in ("say", "write", "inform")) != bool(self.text):
            raise ValueError(f"A command with “action: {self.action}” {'takes no' if self.text else 'needs a'} “text”")
        return self


class TurnTaking(_Block):
    speak_from: int = Field(default=2, ge=0, le=3)  # the rating of “has finished” from which the agent speaks
    pause_seconds: float = Field(default=3, gt=0)  # the silence after which it speaks whatever the rating
    # How long to listen when a reply is unneeded, optional, optional after a question, and required.
    listen_seconds: tuple[float, float, float, float] = (2, 5, 10, 30)
    silences: int = Field(default=2, ge=0)  # how often in a row it may go on when nobody answers
    turns: int = Field(default=4, ge=1)  # how many of the last turns the short prompt sees

    @field_validator("listen_seconds")
    @classmethod
    def _positive(cls, seconds: tuple[float, ...]) -> tuple[float, ...]:
        if min(seconds) <= 0:
            raise ValueError("Each of the four times must be above 0")
        return seconds


class FlowAgent(Agent):
    kind = "flow"

    goal: str
    tasks: tuple[str, ...] = Field(min_length=1)
    profile: str = ""
    commands: tuple[Command, ...] = ()  # numbered from 1
    glossary: dict[str, str] = Field(default_factory=dict)
    opening: str = ""
    closing: str = ""
    time_limit: float | None = Field(default=None, gt=0)  # seconds
    turn_taking: TurnTaking = TurnTaking()


class Mind(_Block):
    """Beliefs or desires that are None are estimated from the dialogue."""

    beliefs: tuple[str, ...] | None = None
    desires: tuple[str, ...] | None = None

    @field_validator("beliefs", "desires", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value


class Party(Mind):
    role: str


class BdiAgent(Agent):
    kind = "bdi"

    level: int = Field(default=1, ge=0, le=DEEPEST_LEVEL)
    pass_up: PassUp = "intention"
    own: Party = Field(alias="self")
    other: Party
    levels: dict[int, Mind] = Field(default_factory=dict)  # what is particular to one level
    reply: str = ""  # how to word the reply
