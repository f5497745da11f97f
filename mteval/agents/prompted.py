"""An agent that is one prompt: `kind: prompt`, and a scenario in the yaml or the prose style."""

from mteval.agents.conversation import Caller, Conversation, Utterance, paragraphs, situation, spoken
from mteval.chat.model import ChatMessage


class Prompted(Conversation):
    def __init__(self, call: Caller, prompt: str, reminder: str = "", opening: str = "") -> None:
        super().__init__(call)
        self.prompt, self.reminder, self.opening = prompt, reminder, opening

    def open(self) -> Utterance | None:
        return self.remember(Utterance(self.opening, act="opened")) if self.opening else None

    def answer(self, context: str) -> Utterance:
        messages = self.messages(paragraphs(self.prompt, situation(context)))
        if self.reminder:
            messages[-1] = ChatMessage("user", paragraphs(self.reminder, messages[-1].content))
        return spoken(self.call(messages))
