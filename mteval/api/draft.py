"""Drafting an agent, its partner and its checklist from roles and conditions."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from mteval.agents.workshop import prompts
from mteval.agents.workshop.drafting import Drafter
from mteval.agents.workshop.folder import FORMAT, checked
from mteval.agents.workshop.model import Comment, Example, Profiles
from mteval.agents.workshop.script import Span, find_span
from mteval.agents.workshop.workshop import Workshop
from mteval.api.arguments import several
from mteval.api.servers import as_server
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.table import PathLike
from mteval.messages import Message
from mteval.progress import Progress, silent


@dataclass(frozen=True)
class DraftedStep:
    step: str
    file: str
    state: Literal["missing", "drafted", "edited"]
    outdated: bool  # what it was drafted from has changed since
    written: bool  # by this call


@dataclass(frozen=True)
class Draft:
    """Where each step of a workshop stands."""

    steps: tuple[DraftedStep, ...]
    warnings: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        return {"format": FORMAT, "steps": [asdict(step) for step in self.steps], "warnings": list(self.warnings)}


def draft_agent(
    folder: PathLike,
    *,
    server: Server | str | None = None,
    model: str | None = None,
    role: str | None = None,
    partner_role: str | None = None,
    start: str | None = None,
    end: str | None = None,
    conditions: str | Sequence[str] = (),
    languages: str | None = None,
    phases: tuple[int, int] | None = None,
    utterances: tuple[int, int] | None = None,
    templates: PathLike | None = None,
    copy_templates: bool = False,
    comment: str | None = None,
    span: str | tuple[int, int] | None = None,
    profile: int | None = None,
    redo: str | Sequence[str] = (),
    until: str | None = None,
    progress: Progress = silent,
) -> Draft:
    """Draft each step that is missing, or is out of date and unedited. The arguments are those of `mteval agent draft`.

    With `redo`, only those steps are drafted. `span` is words of the example, or its first and last utterance.
    """
    if span is not None and comment is None:
        raise MtevalError("A span needs a comment that says how it should change. Give --comment.")
    with Workshop(Path(folder), as_server(server, model)) as workshop:
        given = {"role": role, "partner_role": partner_role, "start": start, "end": end, "languages": languages}
        _configure(workshop, given | {"phases": phases, "utterances": utterances}, several(conditions))
        if copy_templates:
            templates = templates or workshop.folder.path / (workshop.settings().templates or "templates")
            prompts.copy_templates(Path(templates))
        if templates:
            workshop.use_templates(Path(templates))
        drafter = Drafter(workshop)
        steps, again = drafter.steps(), set(map(drafter.known, several(redo)))
        order = ("settings", *steps)
        wanted = order[1 : order.index(until if until == "settings" else drafter.known(until or steps[-1])) + 1]
        if profile is not None:
            drafter.known("profile")
        if comment is not None and span is None:
            comments = dict.fromkeys(
                [*workshop.settings().comments, checked(Comment, {"comment": comment}, "--comment")]
            )
            workshop.change_settings({"comments": tuple(comments)})
        written = set()
        for done, step in enumerate(steps):
            progress(f"Drafting the {step}", done, len(steps))
            if step == "example" and span is not None and comment is not None:
                where = Span(*span) if isinstance(span, tuple) else find_span(workshop.folder.read(step, Example), span)
                drafter.rewrite(where, comment)
                written.add(step)
            elif (
                step in again
                or (step == "example" and comment is not None)
                or (not again and step in wanted and drafter.status(step).due)
            ):
                drafter.draft(step)
                written.add(step)
            elif step == "agent" and step in wanted and drafter.assemble():
                written.add(step)
            if step == "profile" and profile is not None:
                candidates = workshop.folder.read(step, Profiles).candidates
                workshop.folder.write(
                    step, checked(Profiles, {"chosen": profile, "candidates": candidates}, "--profile")
                )
        standing = (
            DraftedStep(step, str(workshop.folder.file(step)), status.state, status.outdated, step in written)
            for step in steps
            for status in [drafter.status(step)]
        )
        return Draft(tuple(standing), tuple(drafter.warnings))


def _configure(workshop: Workshop, given: dict[str, Any], conditions: Sequence[str]) -> None:
    """Conditions are added to those that are there: the same command again changes nothing, and loses no edit."""
    known = workshop.settings().conditions if workshop.folder.has("settings") else ()
    changes = {name: value for name, value in given.items() if value is not None}
    workshop.change_settings(changes | {"conditions": tuple(dict.fromkeys([*known, *map(str.strip, conditions)]))})
