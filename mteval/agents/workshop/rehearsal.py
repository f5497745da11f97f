"""One dialogue between the agent and its partner, a turn at a time. Either may be of any kind."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mteval.agents.conversation import Caller, Conversation, Utterance
from mteval.agents.enforced import Enforced
from mteval.agents.flow import Flow
from mteval.agents.model import Agent
from mteval.agents.start import start
from mteval.agents.workshop.model import Rehearsal, Said, Side, digest
from mteval.chat.client import Client
from mteval.chat.model import ServerError
from mteval.languages import Pair
from mteval.messages import Message
from mteval.run.dialogue import Turn

FINISHED = "workshop.finished"
_END = re.compile(r"[\[［]\s*END\s*[\]］]", re.IGNORECASE)
_SILENCE = "…"  # what one side hears when the other lets its turn pass
_GREETING = "Hello."  # what a partner answers when neither side has an opening


def ending(turns: Sequence[Said], most: int) -> Message | None:
    """Why the dialogue is over; None while it goes on."""
    if not turns:
        return None
    last = turns[-1]
    if last.deviation and not last.text:
        return Message("workshop.no_answer", side=Message(f"workshop.{last.speaker}"))
    # The agent still answers the partner's last words: they may be a sentence to translate.
    if (last.last and (last.speaker == "agent" or not last.text)) or (len(turns) > 1 and turns[-2].last):
        return Message(FINISHED)
    said = [(turn.speaker, turn.text) for turn in turns]
    if len(said) >= 6 and said[-6:] == said[-2:] * 3:
        return Message("workshop.circles")
    return Message("workshop.limit") if len(turns) >= most else None


def next_speaker(turns: Sequence[Said], agent: Agent) -> Side:
    if not turns:
        return "agent" if getattr(agent, "opening", "") else "partner"
    return "agent" if turns[-1].speaker == "partner" else "partner"


@dataclass(frozen=True)
class Cast:
    agent: Agent
    partner: Agent
    clients: dict[Side, Client]
    pair: Pair | None

    @property
    def digest(self) -> str:
        models = [(c.model, c.server.temperature, c.server.max_tokens) for c in self.clients.values()]
        return digest([self.agent.model_dump(), self.partner.model_dump(), models, str(self.pair)])

    def play(self, number: int, rehearsal: Rehearsal, most: int, after_turn: Callable[[], None]) -> Rehearsal:
        """To the end, or to the first call that the server does not answer."""
        try:
            while not ending(rehearsal.turns, most):
                rehearsal = self.step(number, rehearsal)
                after_turn()
        except ServerError as error:
            return rehearsal.model_copy(update={"error": str(error)})
        return rehearsal.model_copy(update={"error": ""})

    def step(self, number: int, rehearsal: Rehearsal) -> Rehearsal:
        turns, side = rehearsal.turns, next_speaker(rehearsal.turns, self.agent)
        conversation = start(self.agent if side == "agent" else self.partner, Caller(self.clients[side]), self.pair)

        def answer(at: int) -> Utterance:
            take = sum(redone <= at + 1 for redone in rehearsal.redone)
            conversation.call = Caller(self.clients[side], f"{rehearsal.sample_as(number)}, turn {at + 1}, take {take}")
            return _answer(conversation, turns[:at], side)

        # An opening is no answer, so the agent does not fall back on it once the partner has spoken.
        first = not turns or (side == "partner" and len(turns) == 1)
        if first and (opening := conversation.open()):
            said = Said(speaker=side, text=opening.text, by="rule")
        else:
            if isinstance(conversation, Flow | Enforced):
                # These hold a state besides what was said. Their earlier turns, from the journal, bring it back.
                for at, turn in enumerate(turns):
                    if turn.speaker == side and turn.by == "model":
                        answer(at)
            said = _said(side, answer(len(turns)), conversation.closed)
        return rehearsal.model_copy(update={"turns": (*turns, said), "error": ""})


def _answer(conversation: Conversation, turns: Sequence[Said], side: Side) -> Utterance:
    conversation.turns = [Turn("agent" if t.speaker == side else "user", t.text or _SILENCE) for t in turns[:-1]]
    utterance = conversation.hear(turns[-1].text or _SILENCE if turns else _GREETING)
    if utterance.act == "waited" and (after := conversation.silence()):  # the other side's turn is whole
        return Utterance(after.text, (*utterance.steps, *after.steps), after.act, after.deviation)
    return utterance


def _said(side: Side, utterance: Utterance, closed: bool) -> Said:
    text, marks = _END.subn("", utterance.text) if side == "partner" else (utterance.text, 0)
    return Said(
        speaker=side,
        text=text,
        last=closed or bool(marks),
        deviation=utterance.deviation or "",
        steps=tuple(f"{step.label}: {step.text}" for step in utterance.steps),
    )
