"""A workshop's rehearsals: playing, redoing and grading them, with each result kept in the folder."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mteval.agents.judge import failure_warnings
from mteval.agents.model import Agent
from mteval.agents.workshop import checklist
from mteval.agents.workshop.folder import FORMAT, RESULTS, checked, read_block
from mteval.agents.workshop.model import Checklist, Rehearsal, Rehearsals, Said, digest
from mteval.agents.workshop.rehearsal import Cast, ending, next_speaker
from mteval.agents.workshop.workshop import Workshop
from mteval.chat.model import ServerError
from mteval.errors import MtevalError, counted, some
from mteval.files.write import write_text
from mteval.progress import Progress, silent

REHEARSALS = 5
TURNS = 30


@dataclass(frozen=True)
class Rehearser:
    """Rehearsals and turns are counted from 1. `partner` and `questions` stand in for the folder's own."""

    workshop: Workshop
    turns: int = TURNS
    partner: Agent | None = None
    questions: Path | None = None

    def rehearsals(self) -> list[Rehearsal]:
        folder = self.workshop.folder
        return list(folder.read("rehearsals", Rehearsals).rehearsals) if folder.has("rehearsals") else []

    def checklist(self) -> Checklist:
        folder = self.workshop.folder
        found = read_block(self.questions, Checklist) if self.questions else folder.read("checklist", Checklist)
        if not found.questions:
            raise MtevalError(f"{self.questions or folder.file('checklist')}: has no question. Add one.")
        return found

    def cast(self) -> Cast:
        workshop = self.workshop
        agent, partner = workshop.agent(), self.partner or workshop.folder.agent("partner")
        own, other = workshop.client(workshop.server("agent")), workshop.client(workshop.server("partner", partner))
        return Cast(agent, partner, {"agent": own, "partner": other}, workshop.pair())

    def outdated(self) -> list[int]:
        """The rehearsals that another agent, partner or model played."""
        try:
            current = self.cast().digest
        except MtevalError:  # grading by patterns needs neither a partner nor a server
            return []
        return [n for n, own in enumerate(self.rehearsals(), 1) if own.turns and own.cast not in ("", current)]

    def play(self, count: int, progress: Progress = silent) -> None:
        """Finish the first `count`. One that another agent, partner or model played starts again."""
        cast, old = self.cast(), self.rehearsals()
        starts = [
            rehearsal if rehearsal.cast in ("", cast.digest) else Rehearsal(cast=cast.digest, redone=rehearsal.redone)
            for rehearsal in [*old, *[Rehearsal(cast=cast.digest)] * count][:count]
        ]
        played = cast.clients["agent"].map(
            lambda n: cast.play(n + 1, starts[n], self.turns), range(count), "Rehearsing", progress
        )
        if (new := played + old[count:]) != old:
            self._save(new)
        if all(rehearsal.error for rehearsal in played):
            raise ServerError(played[0].error)

    def step(self, number: int) -> None:
        """One more turn, even after the end. The number after the last starts a new rehearsal."""
        self._put(number, self.cast().step(number, self._get(number)))

    def finish(self, number: int) -> None:
        """Play one rehearsal on to its end."""
        self._put(number, played := self.cast().play(number, self._get(number), self.turns))
        if played.error:
            raise ServerError(played.error)

    def say(self, number: int, text: str) -> None:
        """Type the next turn, for whichever side is to speak."""
        rehearsal = self._get(number)
        speaker = next_speaker(rehearsal.turns, self.workshop.agent())
        said = checked(Said, {"speaker": speaker, "text": text, "by": "hand"}, "The turn")
        if not said.text:
            raise MtevalError("The turn is blank. Type what is said.")
        self._put(number, rehearsal.model_copy(update={"turns": (*rehearsal.turns, said), "error": ""}))

    def cut(self, number: int, turn: int) -> None:
        """Drop a turn and all after it. What the models say in their place is drawn afresh."""
        old = self._get(number)
        if not 1 <= turn <= len(old.turns) + 1:
            raise MtevalError(f"Rehearsal {number} has no turn {turn}: it has {counted(len(old.turns), 'turn')}.")
        self._put(number, Rehearsal(cast=self.cast().digest, redone=(*old.redone, turn), turns=old.turns[: turn - 1]))

    def restart(self) -> None:
        if old := self.rehearsals():
            self._save([Rehearsal(cast=self.cast().digest, redone=(*rehearsal.redone, 1)) for rehearsal in old])

    def fingerprint(self) -> str:
        """Stands for all that is graded: results that bear another are out of date."""
        said = [[(turn.speaker, turn.text) for turn in rehearsal.turns] for rehearsal in self.rehearsals()]
        return digest([self.checklist().model_dump(), said])

    def grade(self, count: int | None = None, progress: Progress = silent) -> dict[str, Any]:
        """What `results.json` holds. A rehearsal that the server broke off is left out."""
        workshop, questions = self.workshop, self.checklist()
        rehearsals = dict(enumerate(self.rehearsals()[:count], 1))
        dialogues = {number: own.turns for number, own in rehearsals.items() if own.turns and not own.error}
        if not dialogues:
            raise MtevalError("There is no rehearsal to grade. Play one first.")
        instructions = workshop.templates().render("judge", **workshop.values())
        rows = checklist.grade(
            questions, dialogues, lambda: workshop.client(workshop.server("judge")), instructions, progress
        )
        endings = {n: "error" if own.error else ending(own.turns, self.turns) for n, own in rehearsals.items()}
        reasons = [(f"rehearsal {found['rehearsal']}", found["reason"]) for row in rows for found in row["verdicts"]]
        results = {
            "format": FORMAT,
            "agent": workshop.agent().name,
            "fingerprint": self.fingerprint(),
            "questions": rows,
            "rehearsals": [
                {"number": number, "ending": endings[number], "error": own.error or None}
                | own.model_dump(mode="json", include={"turns"})
                for number, own in rehearsals.items()
            ],
            "warnings": [*_warnings(rehearsals, endings, self.outdated()), *failure_warnings(reasons), *_slow(rows)],
        }
        write_text(workshop.folder.path / RESULTS, json.dumps(results, ensure_ascii=False, indent=1) + "\n")
        return results

    def _get(self, number: int) -> Rehearsal:
        known = self.rehearsals()
        if not 1 <= number <= len(known) + 1:
            raise MtevalError(f"There is no rehearsal {number}: the workshop has {counted(len(known), 'rehearsal')}.")
        return known[number - 1] if number <= len(known) else Rehearsal(cast=self.cast().digest)

    def _put(self, number: int, rehearsal: Rehearsal) -> None:
        known = self.rehearsals()
        self._save([*known[: number - 1], rehearsal, *known[number:]])

    def _save(self, new: Sequence[Rehearsal]) -> None:
        lost = any(now.turns[: len(was.turns)] != was.turns for was, now in zip(self.rehearsals(), new, strict=False))
        self.workshop.folder.write("rehearsals", Rehearsals(rehearsals=tuple(new)), keep_old=lost)


def _warnings(rehearsals: dict[int, Rehearsal], endings: dict[int, str | None], outdated: list[int]) -> list[str]:
    warnings = []
    if old := [number for number in outdated if number in rehearsals]:
        warnings.append(f"Played before the agent, the partner or a model changed: rehearsal {some(old)}.")
    if failed := [number for number, own in rehearsals.items() if own.error]:
        warnings.append(
            f"Left out, because the server did not answer: rehearsal {some(failed)}. Rehearse again to finish. "
            f"First: {rehearsals[failed[0]].error}"
        )
    for why in dict.fromkeys(endings.values()):
        numbers = [number for number, own in endings.items() if own == why and rehearsals[number].turns]
        if numbers and why not in ("finished", "error"):
            warnings.append(f"Graded though unfinished{f' ({why})' if why else ''}: rehearsal {some(numbers)}.")
    slips = Counter((turn.speaker, turn.deviation) for own in rehearsals.values() for turn in own.turns)
    warnings += [f"The {side} deviated in {counted(n, 'turn')}: {how}." for (side, how), n in slips.items() if how]
    said = {tuple(turn.text for turn in own.turns) for own in rehearsals.values()}
    if len(rehearsals) > 1 and len(said) == 1:
        warnings.append("All the rehearsals are the same, so they show no more than one does. Raise --temperature.")
    return warnings


def _slow(rows: list[dict[str, Any]]) -> list[str]:
    slow = [n for n, row in enumerate(rows, 1) if any(found["decided_by"] == "timeout" for found in row["verdicts"])]
    return [f"A pattern ran out of time in question {some(slow)}. Simplify it."] if slow else []
