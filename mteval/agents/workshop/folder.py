"""A workshop's folder: one editable file a step, the versions that were replaced, and a record of what was drafted."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from mteval.agents.load import load_agent
from mteval.agents.model import Agent
from mteval.agents.workshop.model import Checklist, Example, Passage, Profiles, Rehearsals, Settings, Stages
from mteval.chat import journal
from mteval.errors import MtevalError
from mteval.files.text import read_text
from mteval.files.write import unwritable, write_text
from mteval.files.yamlfile import Schema, dump_yaml, read_yaml

B = TypeVar("B", bound=BaseModel)

FORMAT = 1
RESULTS = "results.json"
AGENTS = ("agent", "partner")
SCHEMAS: dict[str, type[Schema]] = {
    "settings": Settings,
    "example": Example,
    "background": Passage,
    "profile": Profiles,
    "scenario": Passage,
    "flow": Stages,
    "checklist": Checklist,
    "rehearsals": Rehearsals,
    "trials": Rehearsals,
}
_HEADINGS = {
    "settings": "What the role play is about. The conditions and the comments go into the agent's prompt.",
    "example": "The example dialogue, from which the prompts and the checklist are drawn.",
    "background": "The role and the style. The conditions and the comments are added from settings.yaml.",
    "profile": "`chosen` counts the candidates from 1.",
    "scenario": "A summary of the whole dialogue.",
    "flow": "What the agent does in each phase, and what moves the dialogue on.",
    "agent": "Put together from the four parts. Once you edit its prompt, changes to the parts no longer reach it.",
    "partner": "The other side in rehearsals. It ends a dialogue by writing [END].",
    "checklist": "Yes is a pass. A question with `match` or `reject` is graded by them, any other by a model.",
    "rehearsals": "Edit or delete turns; `mteval agent rehearse` plays on from the last one.",
    "trials": "Trial chats from the page. They are not graded.",
    "drafted": "What mteval last wrote, by which it tells your edits. Without this file, every file counts as edited.",
}


class Drafted(Schema):
    wrote: str = ""  # a digest of the step's result
    asked: str = ""  # a digest of the instructions that led to it


class Record(Schema):
    steps: dict[str, Drafted] = {}  # noqa: RUF012  (pydantic copies a default)
    questions: tuple[str, ...] = ()  # digests of the drafted questions: the others are the user's


def checked(schema: type[B], data: Any, where: str) -> B:
    """Data that came from an option or the page, and so has no line to point to."""
    try:
        return schema.model_validate(data)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        place = " ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
        problem = first["msg"].removeprefix("Value error, ").rstrip(".")
        raise MtevalError(f"{where}: {f'“{place}” is not valid. ' if place else ''}{problem}.") from invalid


def read_block(path: Path, schema: type[B]) -> B:
    document = read_yaml(path)
    document.require_format(FORMAT)
    if isinstance(document.data, dict):
        document = replace(document, data={key: value for key, value in document.data.items() if key != "format"})
    return document.validate(schema)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        ours = {*(self.file(name).name for name in _HEADINGS), RESULTS, journal.FILE_NAME, "history", "templates"}
        try:
            others = (
                [f.name for f in path.iterdir() if f.name not in ours and f.name[0] != "."] if path.exists() else []
            )
        except OSError as error:
            raise unwritable(path, error) from error
        if others and not self.has("settings"):
            raise MtevalError(
                f"{path}: holds other files and is not a workshop, so it was left alone. Name a new folder."
            )

    def file(self, name: str) -> Path:
        return self.path / f"{name}.yaml"

    def has(self, name: str) -> bool:
        return self.file(name).is_file()

    def read(self, name: str, schema: type[B]) -> B:
        return read_block(self.existing(name), schema)

    def agent(self, name: str) -> Agent:
        return load_agent(self.existing(name))

    def value(self, name: str) -> BaseModel:
        return self.agent(name) if name in AGENTS else self.read(name, SCHEMAS[name])

    def write(self, name: str, value: BaseModel, keep_old: bool = True) -> None:
        """`keep_old` may be false only where the new version holds all that the old one did."""
        data = value.model_dump(exclude_defaults=not isinstance(value, Settings | Profiles), by_alias=True)
        kind = {"kind": value.kind} if isinstance(value, Agent) else {}
        text = f"# {_HEADINGS[name]}\n" + dump_yaml({"format": FORMAT, **kind, **data})
        path = self.file(name)
        old = read_text(path) if path.exists() else None
        if old == text:
            return
        if old is not None and keep_old:
            write_text(self._next_in_history(name), old)
        write_text(path, text)

    def record(self) -> Record:
        return self.read("drafted", Record) if self.has("drafted") else Record()

    def note(self, step: str, drafted: Drafted, questions: tuple[str, ...] | None = None) -> None:
        old = self.record()
        record = Record(steps=old.steps | {step: drafted}, questions=old.questions if questions is None else questions)
        self.write("drafted", record, keep_old=False)

    def relative(self, path: Path) -> str:
        """A path as the settings hold it, which still leads there from another working directory."""
        try:
            return Path(os.path.relpath(path.resolve(), self.path.resolve())).as_posix()
        except ValueError:  # another drive
            return str(path.resolve())

    def existing(self, name: str) -> Path:
        if not self.has(name):
            raise MtevalError(f"{self.file(name)}: is not there yet. Draft it with `mteval agent draft`, or write it.")
        return self.file(name)

    def _next_in_history(self, name: str) -> Path:
        history = self.path / "history"
        numbers = [path.stem.rpartition(".")[2] for path in history.glob(f"{name}.*.yaml")]
        return history / f"{name}.{max((int(n) for n in numbers if n.isdecimal()), default=0) + 1}.yaml"
