"""The user in an experiment: a script, or a model that knows what was meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from mteval.agents.conversation import Caller, paragraphs, transcript
from mteval.chat.client import Client
from mteval.run.dialogue import Step, Turn
from mteval.testset.model import Item

# Is given the item, the dialogue up to the agent's question, and the name of the sample.
User: TypeAlias = Callable[[Item, Sequence[Turn], str], Turn]

_PERSONA = "You are the user. You have given a sentence to a translator, who has asked you a question about it."
_CONDUCT = """\
Answer the translator's last question in one short sentence, in the language of your own sentence. Say only what was \
asked, and only what follows from what you meant. Never translate."""


def scripted_user(item: Item, turns: Sequence[Turn], sample: str) -> Turn:
    return Turn("user", item.clarification or f"I have nothing to add. Please translate it as it stands: {item.source}")


@dataclass(frozen=True)
class ModelUser:
    """It is never shown a reference, which it could pass on to the agent."""

    client: Client
    persona: str = _PERSONA

    def __call__(self, item: Item, turns: Sequence[Turn], sample: str) -> Turn:
        instructions = paragraphs(
            self.persona,
            f"Your sentence: {item.source}",
            f"Your situation: {item.context}" if item.context else "",
            f"What you meant: {item.clarification or 'Just what it says, in its most ordinary sense.'}",
            _CONDUCT,
        )
        said = transcript([turn for turn in turns if turn.text], "You", "Translator")
        reply = Caller(self.client, f"{sample}, user").ask(instructions, said)
        if reply.whole:
            return Turn("user", reply.text)
        # The simulated user's failure is not the agent's.
        step = Step("scripted answer", f"The model's answer was {'cut off' if reply.cut_off else 'empty'}.")
        return Turn("user", scripted_user(item, turns, sample).text, steps=(step,))
