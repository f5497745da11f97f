"""A BDI agent: each level infers an intention from beliefs, desires and its model of the other party."""

from dataclasses import dataclass, replace

from mteval.agents.conversation import Caller, Conversation, Stuck, Utterance, paragraphs, situation, spoken, transcript
from mteval.agents.model import BdiAgent, Mind, Party
from mteval.run.dialogue import Step

_ESTIMATE = """\
Take the point of view of {role}. From the dialogue, estimate their {what}: {meaning}. Write at most three short \
lines and nothing else."""
_MEANINGS = {"beliefs": "what they take to be true", "desires": "what they want"}
_INFER = """\
Take the point of view of {role}. From their beliefs and desires, infer their intention: what they now mean to \
bring about. Write one short sentence and nothing else."""


@dataclass(frozen=True)
class _State:
    role: str
    beliefs: str
    desires: str
    intention: str
    below: "_State | None"

    def whole(self) -> str:
        """With the levels beneath, which are part of its beliefs."""
        mind = f"Beliefs of {self.role}:\n{self.beliefs}\nDesires of {self.role}:\n{self.desires}\n{self.intended()}"
        return f"{mind}\nTheir model of the other party:\n{_indented(self.below.whole())}" if self.below else mind

    def intended(self) -> str:
        return f"Intention of {self.role}: {self.intention}"


class Bdi(Conversation):
    def __init__(self, call: Caller, agent: BdiAgent) -> None:
        super().__init__(call)
        self.agent = agent

    def answer(self, context: str) -> Utterance:
        steps: list[Step] = []
        top = self._state(self.agent.level, context, steps)
        system = paragraphs(
            f"You are {self.agent.own.role}. Reply to the user so as to carry out your intention.",
            f"Your intention: {top.intention}",
            self.agent.reply,
            situation(context),
        )
        return spoken(self.call(self.messages(system)), steps)

    def _state(self, level: int, context: str, steps: list[Step]) -> _State:
        below = self._state(level - 1, context, steps) if level else None
        party = self._party(level)
        said = transcript(self.turns, self.agent.other.role, self.agent.own.role)
        dialogue = paragraphs(f"Situation: {context}" if context else "", f"The dialogue so far:\n{said}")

        def think(what: str, instructions: str, material: str) -> str:
            reply = self.call.ask(instructions, material)
            steps.append(Step(f"level {level} ({party.role}): {what}", reply.text))
            if not reply.whole:
                raise Stuck(replace(spoken(reply, steps), text=""))
            return reply.text

        def held(what: str, given: tuple[str, ...] | None) -> str:
            if given is None:
                instructions = _ESTIMATE.format(role=party.role, what=what, meaning=_MEANINGS[what])
                return think(f"{what}, estimated", instructions, dialogue)
            text = "\n".join(f"- {entry}" for entry in given) or "(none)"
            steps.append(Step(f"level {level} ({party.role}): {what}", text))
            return text

        beliefs, desires = held("beliefs", party.beliefs), held("desires", party.desires)
        model = ""
        if below:
            passed = below.whole() if self.agent.pass_up == "state" else below.intended()
            model = f"What they believe of the other party:\n{_indented(passed)}"
        material = paragraphs(f"Beliefs:\n{beliefs}", model, f"Desires:\n{desires}", dialogue)
        return _State(party.role, beliefs, desires, think("intention", _INFER.format(role=party.role), material), below)

    def _party(self, level: int) -> Party:
        """The top level is the agent, the next its model of the other party, the next their model of the agent."""
        party = self.agent.other if (self.agent.level - level) % 2 else self.agent.own
        return party.model_copy(update=self.agent.levels.get(level, Mind()).model_dump(exclude_none=True))


def _indented(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")
