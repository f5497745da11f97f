"""Grading a workshop's rehearsals, and what `results.json` holds."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from mteval.agents.judge import failure_warnings
from mteval.agents.workshop import checklist
from mteval.agents.workshop.folder import FORMAT, RESULTS
from mteval.agents.workshop.model import Rehearsal, digest
from mteval.agents.workshop.rehearsal import FINISHED, ending
from mteval.agents.workshop.rehearsing import Rehearser
from mteval.analysis.agents import deviation_message
from mteval.errors import MtevalError
from mteval.files.text import read_bytes
from mteval.files.write import write_text
from mteval.messages import Message
from mteval.progress import Progress, silent


@dataclass(frozen=True)
class Results:
    agent: str
    fingerprint: str
    players: str
    questions: Sequence[checklist.Graded]
    rehearsals: Mapping[int, Rehearsal]
    endings: Mapping[int, str | None]
    warnings: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "agent": self.agent,
            "fingerprint": self.fingerprint,
            "players": self.players,
            "questions": [question.to_dict() for question in self.questions],
            "rehearsals": [
                {"number": number, "ending": self.endings[number], "error": rehearsal.error or None}
                | rehearsal.model_dump(mode="json", include={"turns"})
                for number, rehearsal in self.rehearsals.items()
            ],
            "warnings": list(self.warnings),
        }


def grade(rehearser: Rehearser, count: int | None = None, progress: Progress = silent) -> Results:
    """Grade the first `count`, and store the results. A rehearsal that the server broke off is left out."""
    workshop, questions = rehearser.workshop, rehearser.checklist()
    rehearsals = dict(enumerate(rehearser.rehearsals()[:count], 1))
    dialogues = {number: played.turns for number, played in rehearsals.items() if played.turns and not played.error}
    if not dialogues:
        raise MtevalError("There is no rehearsal to grade. Play one first.")
    instructions = workshop.templates().render("judge", **workshop.values())
    graded = checklist.grade(
        questions, dialogues, lambda: workshop.client(workshop.server("judge")), instructions, progress
    )
    results = Results(
        workshop.agent().name,
        _fingerprint(rehearser),
        _players(rehearser),
        graded,
        rehearsals,
        {n: "error" if played.error else ending(played.turns, rehearser.turns) for n, played in rehearsals.items()},
        (*_about_rehearsals(rehearser, rehearsals), *_about_grading(graded)),
    )
    write_text(workshop.folder.path / RESULTS, json.dumps(results.to_dict(), ensure_ascii=False, indent=1) + "\n")
    return results


def stored_rates(rehearser: Rehearser) -> dict[str, Any] | None:
    """The stored results for the page, if they are of these dialogues and questions.

    They are `stale` if the agent, the partner or a model is no longer the one that played.
    """
    with suppress(MtevalError, ValueError, LookupError, TypeError):  # grading again mends it
        stored = json.loads(read_bytes(rehearser.workshop.folder.path / RESULTS))
        if stored["format"] == FORMAT and stored["fingerprint"] == _fingerprint(rehearser):
            graded, players = {rehearsal["number"] for rehearsal in stored["rehearsals"]}, _players(rehearser)
            stale = stored.get("players", players) != players or not graded.isdisjoint(rehearser.outdated())
            return {"questions": stored["questions"], "warnings": stored["warnings"], "stale": stale}
    return None


def _fingerprint(rehearser: Rehearser) -> str:
    said = [[(turn.speaker, turn.text) for turn in rehearsal.turns] for rehearsal in rehearser.rehearsals()]
    return digest([rehearser.checklist().model_dump(), said])


def _players(rehearser: Rehearser) -> str:
    """Unlike a rehearsal's `cast`, this is known without a server."""
    folder = rehearser.workshop.folder
    partner = rehearser.partner or (folder.agent("partner") if folder.has("partner") else None)
    return digest([rehearser.workshop.agent().model_dump(), partner.model_dump() if partner else None])


def _about_rehearsals(rehearser: Rehearser, rehearsals: Mapping[int, Rehearsal]) -> Iterator[Message]:
    if outdated := tuple(number for number in rehearser.outdated() if number in rehearsals):
        yield Message("workshop.outdated", numbers=outdated)
    if failed := tuple(number for number, rehearsal in rehearsals.items() if rehearsal.error):
        yield Message("workshop.left_out", numbers=failed, error=rehearsals[failed[0]].error)
    unfinished = defaultdict(list)
    for number, rehearsal in rehearsals.items():
        why = ending(rehearsal.turns, rehearser.turns) or Message("workshop.going_on")
        if rehearsal.turns and not rehearsal.error and why.kind != FINISHED:
            unfinished[why].append(number)
    for why, numbers in unfinished.items():
        yield Message("workshop.unfinished", ending=why, numbers=tuple(numbers))
    turns = [turn for rehearsal in rehearsals.values() for turn in rehearsal.turns if turn.deviation]
    for (side, how), count in Counter((turn.speaker, turn.deviation) for turn in turns).items():
        yield Message("workshop.deviated", side=Message(f"workshop.{side}"), count=count, how=deviation_message(how))
    said = {tuple(turn.text for turn in rehearsal.turns) for rehearsal in rehearsals.values()}
    if len(rehearsals) > 1 and len(said) == 1:
        yield Message("workshop.all_same")


def _about_grading(questions: Sequence[checklist.Graded]) -> Iterator[Message]:
    yield from failure_warnings(
        (Message("workshop.rehearsal", number=number), decision.evidence)
        for question in questions
        for number, decision in question.decisions.items()
    )
    slow = tuple(
        number
        for number, question in enumerate(questions, 1)
        if any(decision.decided_by == "timeout" for decision in question.decisions.values())
    )
    if slow:
        yield Message("workshop.slow", numbers=slow)
