"""The workshop's page. Each request does one thing to the folder and answers with all that the page shows."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from flask import Blueprint, Response, jsonify, render_template

from mteval.agents.model import PromptAgent
from mteval.agents.workshop import results
from mteval.agents.workshop.drafting import Drafter
from mteval.agents.workshop.folder import AGENTS, SCHEMAS, checked
from mteval.agents.workshop.model import Settings
from mteval.agents.workshop.rehearsing import Cue, Rehearser
from mteval.agents.workshop.script import Span, Unreadable, from_text
from mteval.errors import MtevalError
from mteval.web.app import body
from mteval.web.workshop_state import page_state, version

_File = Literal["settings", "example", "background", "profile", "scenario", "flow", "agent", "partner", "checklist"]


@dataclass(frozen=True)
class _Save:
    name: _File
    version: str
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class _Draft:
    step: str


@dataclass(frozen=True)
class _Rewrite:
    version: str
    span: Span
    comment: str


@dataclass(frozen=True)
class _Turn:
    file: Literal["rehearsals", "trials"]
    version: str
    action: Literal["exchange", "finish", "delete"]
    cue: Cue


@dataclass(frozen=True)
class _Play:
    count: int
    fresh: bool = False


def workshop_page(rehearser: Rehearser) -> Blueprint:
    blueprint, lock = Blueprint("workshop", __name__), threading.Lock()
    workshop, folder = rehearser.workshop, rehearser.workshop.folder
    counts = [0, 0]  # of the work in hand: done, and in all

    def advance(task: str, done: int, total: int) -> None:
        counts[:] = done, total

    def action(work: Callable[[Drafter], None]) -> None:
        def respond() -> Response:
            with lock:
                drafter = Drafter(workshop)
                counts[:] = 0, 0
                work(drafter)
                return jsonify(page_state(rehearser) | {"warnings": drafter.warnings})

        blueprint.add_url_rule(f"/workshop/{work.__name__}", work.__name__, respond, methods=["POST"])

    def unchanged(name: str, seen: str) -> None:
        if version(folder, name) != seen:
            raise MtevalError(f"{folder.file(name)}: was changed outside this page, and is now shown as it stands.")

    @blueprint.get("/")
    def page() -> str:
        return render_template("workshop.html", name=folder.path.resolve().name)

    @blueprint.get("/workshop/state")
    def state() -> Response:
        with lock:
            return jsonify(page_state(rehearser))

    @blueprint.get("/workshop/progress")
    def progress() -> Response:
        return jsonify(counts)

    @action
    def save(drafter: Drafter) -> None:
        sent = body(_Save)
        unchanged(sent.name, sent.version)
        if sent.name == "settings":
            # The page may not name files to read: those two keys stay as the command line set them.
            workshop.change_settings({k: v for k, v in sent.data.items() if k not in ("agent", "templates")})
        elif sent.name == "example":
            try:
                example = from_text(str(sent.data.get("text")), folder.read("settings", Settings), strict=True)
            except Unreadable as error:
                raise MtevalError(f"The example: {error}. Indent a line by four spaces to continue.") from error
            folder.write("example", example)
        elif sent.name in AGENTS:
            old = folder.agent(sent.name).model_dump() if folder.has(sent.name) else {"name": sent.name}
            texts = {key: sent.data.get(key, "") for key in ("prompt", "reminder", "opening")}
            folder.write(sent.name, checked(PromptAgent, old | texts, f"The {sent.name}"))
        else:
            folder.write(sent.name, checked(SCHEMAS[sent.name], sent.data, f"The {sent.name}"))
        drafter.assemble()

    @action
    def draft(drafter: Drafter) -> None:
        drafter.draft(body(_Draft).step)
        drafter.assemble()

    @action
    def rewrite(drafter: Drafter) -> None:
        sent = body(_Rewrite)
        unchanged("example", sent.version)
        drafter.rewrite(sent.span, sent.comment)
        drafter.assemble()

    @action
    def turn(drafter: Drafter) -> None:
        sent = body(_Turn)
        unchanged(sent.file, sent.version)
        drafter.assemble()
        dialogues = replace(rehearser, file=sent.file)
        if sent.action == "exchange":
            dialogues.exchange(sent.cue)
        elif sent.action == "finish":
            dialogues.finish(sent.cue.rehearsal)
        else:
            dialogues.delete(sent.cue.rehearsal)

    @action
    def play(drafter: Drafter) -> None:
        sent = body(_Play)
        if not 1 <= sent.count <= 1000:
            raise MtevalError("The number of rehearsals must be from 1 to 1,000.")
        drafter.assemble()
        rehearser.play(sent.count, advance, fresh=sent.fresh)

    @action
    def grade(drafter: Drafter) -> None:
        body(dict)
        results.grade(rehearser, progress=advance)

    return blueprint
