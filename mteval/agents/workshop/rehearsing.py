"""A workshop's rehearsals and trial chats. No stored turn is removed until its replacement has arrived."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mteval.agents.model import Agent
from mteval.agents.workshop.folder import checked, read_block
from mteval.agents.workshop.model import Checklist, Rehearsal, Rehearsals, Said
from mteval.agents.workshop.rehearsal import Cast, ending, next_speaker
from mteval.agents.workshop.workshop import Workshop
from mteval.chat.model import ServerError
from mteval.errors import MtevalError, counted
from mteval.progress import Progress, silent

REHEARSALS = 5
TURNS = 30


@dataclass(frozen=True)
class Cue:
    """Where a dialogue goes on from, counted from 1. The number after the last starts a new one."""

    rehearsal: int
    turn: int | None = None  # this turn and all after it are replaced; None goes on from the end
    text: str | None = None  # the user's own words for the first new turn


@dataclass(frozen=True)
class Rehearser:
    """`partner` and `questions` stand in for the folder's own."""

    workshop: Workshop
    turns: int = TURNS
    partner: Agent | None = None
    questions: Path | None = None
    file: Literal["rehearsals", "trials"] = "rehearsals"  # trial chats are never graded

    def rehearsals(self) -> list[Rehearsal]:
        folder = self.workshop.folder
        return list(folder.read(self.file, Rehearsals).rehearsals) if folder.has(self.file) else []

    def checklist(self) -> Checklist:
        path = self.questions or self.workshop.folder.existing("checklist")
        if not (checklist := read_block(path, Checklist)).questions:
            raise MtevalError(f"{path}: has no question. Add one.")
        return checklist

    def cast(self) -> Cast:
        workshop = self.workshop
        agent, partner = workshop.agent(), self.partner or workshop.folder.agent("partner")
        clients = workshop.client(workshop.server("agent")), workshop.client(workshop.server("partner", partner))
        return Cast(agent, partner, {"agent": clients[0], "partner": clients[1]}, workshop.pair())

    def outdated(self) -> list[int]:
        """The rehearsals that another agent, partner or model played."""
        try:
            current = self.cast().digest
        except MtevalError:  # grading by patterns needs neither a partner nor a server
            return []
        return [n for n, played in enumerate(self.rehearsals(), 1) if played.turns and played.cast not in ("", current)]

    def play(self, count: int, progress: Progress = silent, *, fresh: bool = False, redo: Cue | None = None) -> None:
        """Finish the first `count`. One that another agent, partner or model played starts again."""
        cast, stored = self.cast(), self.rehearsals()
        starts = {number: self._new(number, stored) for number in range(len(stored) + 1, count + 1)}
        for number, old in enumerate(stored[:count], 1):
            starts[number] = old
            if fresh or old.cast not in ("", cast.digest):
                redone = (*old.redone, 1) if fresh else old.redone
                starts[number] = Rehearsal(cast=cast.digest, sample=old.sample, redone=redone)
        if redo:
            starts[redo.rehearsal] = self._from(redo)
        self._finish(dict(sorted(starts.items())), progress)

    def finish(self, number: int) -> None:
        """Play one on to its end."""
        self._finish({number: self._from(Cue(number))}, silent)

    def exchange(self, cue: Cue) -> None:
        """One more turn, even after the end. As in any chat, the agent answers what its partner has just said."""
        number, rehearsal = cue.rehearsal, self._from(cue)
        if cue.text is None:
            rehearsal = self.cast().step(number, rehearsal)
        if rehearsal.turns[-1].speaker == "partner" and not ending(rehearsal.turns, self.turns):
            if cue.turn is None:  # it replaces nothing, so it is kept even if no answer comes
                self._put({number: rehearsal})
            rehearsal = self.cast().step(number, rehearsal)
        self._put({number: rehearsal})

    def delete(self, number: int) -> None:
        stored = self.rehearsals()
        self._check_number(number, len(stored))
        # Those that move up keep their names in the journal, from which an agent's state is brought back.
        later = [old.model_copy(update={"sample": old.sample_as(n)}) for n, old in enumerate(stored, 1) if n > number]
        self._save([*stored[: number - 1], *later], keep_old=True)

    def _finish(self, starts: Mapping[int, Rehearsal], progress: Progress) -> None:
        cast, stored = self.cast(), dict(enumerate(self.rehearsals(), 1))
        turns, finished, lock = 0, 0, threading.Lock()

        def advance(new_turns: int = 1, newly_finished: int = 0) -> None:
            """Turns are shown too, since a slow model takes many minutes over one dialogue."""
            nonlocal turns, finished
            with lock:
                turns, finished = turns + new_turns, finished + newly_finished
                progress(f"Rehearsing ({counted(turns, 'turn')})", finished, len(starts))

        def play(number: int) -> Rehearsal:
            rehearsal = cast.play(number, starts[number], self.turns, advance)
            advance(0, 1)
            return rehearsal

        advance(0)
        ends = cast.clients["agent"].map(play, list(starts))
        played = dict(zip(starts, ends, strict=True))
        spoilt = [n for n, new in played.items() if new.error and n in stored and not new.continues(stored[n])]
        self._put({number: new for number, new in played.items() if number not in spoilt})
        if spoilt:
            raise ServerError(f"{played[spoilt[0]].error} The dialogues that could not be replaced are as they were.")
        for client in cast.clients.values():
            if client.stopped:
                raise client.stopped
        if all(rehearsal.error for rehearsal in ends):
            raise ServerError(ends[0].error)

    def _from(self, cue: Cue) -> Rehearsal:
        stored = self.rehearsals()
        self._check_number(cue.rehearsal, len(stored) + 1)
        old = stored[cue.rehearsal - 1] if cue.rehearsal <= len(stored) else self._new(cue.rehearsal, stored)
        start = old
        if cue.turn is not None:
            if not 1 <= cue.turn <= len(old.turns) + 1:
                has = counted(len(old.turns), "turn")
                raise MtevalError(f"Rehearsal {cue.rehearsal} has no turn {cue.turn}: it has {has}.")
            kept = old.turns[: cue.turn - 1]
            start = Rehearsal(cast=self.cast().digest, sample=old.sample, redone=(*old.redone, cue.turn), turns=kept)
        if cue.text is None:
            return start
        speaker = next_speaker(start.turns, self.workshop.agent())
        said = checked(Said, {"speaker": speaker, "text": cue.text, "by": "hand"}, "The turn")
        if not said.text:
            raise MtevalError("The turn is blank. Type what is said.")
        return start.model_copy(update={"turns": (*start.turns, said), "error": ""})

    def _new(self, number: int, stored: Sequence[Rehearsal]) -> Rehearsal:
        """One whose replies are drawn afresh, and are not another dialogue's from the journal."""
        new = Rehearsal(cast=self.cast().digest)
        if self.file == "trials" or any(old.sample == new.sample_as(number) for old in stored):
            return new.model_copy(update={"sample": f"dialogue {secrets.token_hex(4)}"})
        return new

    def _check_number(self, number: int, most: int) -> None:
        if not 1 <= number <= most:
            noun = self.file.removesuffix("s")
            raise MtevalError(f"There is no {noun} {number}: the workshop has {counted(len(self.rehearsals()), noun)}.")

    def _put(self, changed: Mapping[int, Rehearsal]) -> None:
        stored = dict(enumerate(self.rehearsals(), 1))
        if (merged := {**stored, **changed}) != stored:
            lost = any(not merged[number].continues(old) for number, old in stored.items())
            self._save(list(merged.values()), keep_old=lost)

    def _save(self, rehearsals: Sequence[Rehearsal], keep_old: bool) -> None:
        self.workshop.folder.write(self.file, Rehearsals(rehearsals=tuple(rehearsals)), keep_old)
