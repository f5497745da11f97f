"""All that the workshop's page shows. A file that cannot be read is reported in its place, and stops nothing else."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from mteval.agents.model import Agent
from mteval.agents.workshop.drafting import STEPS, Drafter
from mteval.agents.workshop.folder import Folder
from mteval.agents.workshop.model import Example, Settings
from mteval.agents.workshop.rehearsal import FINISHED, ending, next_speaker
from mteval.agents.workshop.rehearsing import REHEARSALS, Rehearser
from mteval.agents.workshop.results import stored_rates
from mteval.agents.workshop.script import as_text
from mteval.errors import MtevalError
from mteval.files.text import read_bytes

_DIALOGUES: tuple[Literal["rehearsals", "trials"], ...] = ("rehearsals", "trials")


def version(folder: Folder, name: str) -> str:
    """A save must name the version that it replaces, so that it cannot undo what an editor has just written."""
    return hashlib.sha256(read_bytes(folder.file(name))).hexdigest() if folder.has(name) else ""


def page_state(rehearser: Rehearser) -> dict[str, Any]:
    workshop, drafter = rehearser.workshop, Drafter(rehearser.workshop)
    state: dict[str, Any] = {
        "files": {name: _file(drafter, name) for name in ("settings", *STEPS, *_DIALOGUES)},
        "defaults": {name: Settings.model_fields[name].default for name in ("phases", "utterances")},
        "count": REHEARSALS,
        "steps": STEPS,
        "model": None,
        "cast": False,  # whether there are an agent and a partner to rehearse
        "opener": "partner",
        "results": stored_rates(rehearser),
    }
    with suppress(MtevalError):
        state["steps"] = drafter.steps()
        state["definition"] = workshop.values()["definition"]
    try:
        state["model"] = workshop.server("agent").model
    except MtevalError as error:
        state["no_model"] = str(error)
    with suppress(MtevalError):
        state["opener"] = next_speaker((), workshop.agent())
        state["cast"] = workshop.folder.has("partner")
    for file in _DIALOGUES:
        state[file] = []
        with suppress(MtevalError):
            state[file] = list(_dialogues(replace(rehearser, file=file)))
    with suppress(MtevalError):
        # A part that was changed in an editor reaches the agent with the next action.
        if state["results"] and "agent" in state["steps"] and drafter.status("agent").due:
            state["results"]["stale"] = True
    return state


def _dialogues(rehearser: Rehearser) -> Iterator[dict[str, Any]]:
    agent, outdated = rehearser.workshop.agent(), rehearser.outdated()
    for number, rehearsal in enumerate(rehearser.rehearsals(), 1):
        why = ending(rehearsal.turns, rehearser.turns)
        yield rehearsal.model_dump(include={"turns", "error"}) | {
            "ending": why and ("The dialogue is over." if why.kind == FINISHED else f"Stopped: {why}."),
            "next": next_speaker(rehearsal.turns, agent),
            "outdated": number in outdated,
        }


def _file(drafter: Drafter, name: str) -> dict[str, Any]:
    folder = drafter.workshop.folder
    shown: dict[str, Any] = {"version": version(folder, name), "data": None, "state": "missing", "outdated": False}
    shown["ready"] = drafter.ready(name)
    if not folder.has(name):
        return shown
    try:
        value = folder.value(name)
        shown |= {"state": "edited", "data": None if name in _DIALOGUES else value.model_dump(mode="json")}
        if isinstance(value, Example):
            shown["text"] = as_text(value)
        if isinstance(value, Agent):
            shown["kind"] = value.kind
        if name in STEPS:
            status = drafter.status(name)
            shown |= {"state": status.state, "outdated": status.outdated}
    except MtevalError as error:
        shown |= {"state": "edited", "error": str(error)}
    return shown
