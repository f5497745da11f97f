"""What the files of a workshop say."""

import hashlib
import json
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from mteval.checking.patterns import compile_pattern
from mteval.errors import MtevalError
from mteval.files.yamlfile import ONE_OR_MORE, Schema
from mteval.languages import parse_pair

Side: TypeAlias = Literal["agent", "partner"]


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def _filled(text: str) -> str:
    if not text:
        raise ValueError("It must not be blank")
    return text


def _pattern(text: str) -> str:
    try:
        compile_pattern(_filled(text))
    except MtevalError as error:
        raise ValueError(str(error)) from error
    if "\b" in text:
        raise ValueError("It holds a backspace where \\b was meant")
    return text


def _pair(text: str) -> str:
    try:
        return text and parse_pair(text).written()
    except MtevalError as error:
        raise ValueError(str(error)) from error


def _ordered(bounds: tuple[int, int]) -> tuple[int, int]:
    if not 1 <= bounds[0] <= bounds[1]:
        raise ValueError("Give the least, from 1 up, and then the most")
    return bounds


# Without backspaces, which the YAML reader takes for a mistyped \b and refuses.
Text = Annotated[str, AfterValidator(lambda text: text.replace("\b", "").strip())]
Words = Annotated[Text, AfterValidator(_filled)]
Patterns = Annotated[tuple[Annotated[str, AfterValidator(_pattern)], ...], ONE_OR_MORE]
Bounds = Annotated[tuple[int, int], AfterValidator(_ordered)]


class Comment(Schema):
    comment: Words
    about: Text = ""  # the span, as it then read


class Settings(Schema):
    role: Words
    partner_role: Words
    start: Text = ""
    end: Text = ""
    conditions: Annotated[tuple[Words, ...], ONE_OR_MORE] = ()
    comments: tuple[Comment, ...] = ()
    languages: Annotated[Text, AfterValidator(_pair)] = ""  # set for an agent that translates
    phases: Bounds = (3, 5)
    utterances: Bounds = (2, 6)  # in each phase
    profiles: int = Field(3, ge=1, le=20)
    agent: Text = ""  # an agent that is only rehearsed here: a bundled name, or a path from the folder
    templates: Text = ""  # a path from the folder


class Line(Schema):
    speaker: Side
    text: Words


class Phase(Schema):
    name: Words
    utterances: tuple[Line, ...] = Field(min_length=1)


class Example(Schema):
    phases: tuple[Phase, ...] = Field(min_length=1)

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for phase in self.phases for line in phase.utterances)


class Passage(Schema):
    """The background, or the scenario."""

    text: Text


class Profiles(Schema):
    chosen: int = 1
    candidates: tuple[Text, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _chooses_one(self) -> Self:
        if not 1 <= self.chosen <= len(self.candidates):
            raise ValueError(f"Choose a profile from 1 to {len(self.candidates)}")
        return self


class Stage(Schema):
    phase: Words
    do: Text = ""
    until: Text = ""  # what moves the dialogue on


class Stages(Schema):
    phases: tuple[Stage, ...] = ()


class Question(Schema):
    question: Words
    match: Patterns = ()
    reject: Patterns = ()
    speaker: Literal["agent", "partner", "both"] = "agent"  # whose words the patterns search


class Checklist(Schema):
    questions: tuple[Question, ...] = ()


class Said(Schema):
    """A turn of a rehearsal."""

    speaker: Side
    text: Text = ""
    by: Literal["model", "rule", "hand"] = "model"
    last: bool = False  # the speaker meant to end the dialogue
    deviation: Text = ""
    steps: tuple[Text, ...] = ()  # what went on behind it


class Rehearsal(Schema):
    cast: str = ""  # a digest of the agents and models that played it; one without is never out of date
    redone: tuple[int, ...] = ()  # the turns it was redone from, which tell a fresh reply from one in the journal
    sample: str = ""  # its name in the journal, where that does not follow from its number
    error: Text = ""
    turns: tuple[Said, ...] = ()

    def sample_as(self, number: int) -> str:
        return self.sample or f"rehearsal {number}"

    def continues(self, old: "Rehearsal") -> bool:
        return self.turns[: len(old.turns)] == old.turns


class Rehearsals(Schema):
    rehearsals: tuple[Rehearsal, ...] = ()
