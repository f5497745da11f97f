"""What all kinds of agent share: one side of a conversation, and its calls to the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mteval.chat.client import Client
from mteval.chat.model import ChatMessage, Reply
from mteval.run.dialogue import Act, Step, Turn

CUT_OFF = "cut off"


@dataclass(frozen=True)
class Utterance:
    """An agent's turn."""

    text: str
    steps: tuple[Step, ...] = ()
    act: Act | None = None  # None where only reading the text can tell
    deviation: str | None = None  # without the act `deviated`, a slip behind a turn that still counts


class Stuck(Exception):
    """A step behind a turn has failed, and the turn ends with this utterance."""

    def __init__(self, utterance: Utterance) -> None:
        self.utterance = utterance


@dataclass
class Caller:
    """One conversation's calls. Conversations with different samples never share a stored reply."""

    client: Client
    sample: str = ""
    calls: list[tuple[int, Reply]] = field(default_factory=list)  # each prompt's length in characters, and its reply

    def __call__(self, messages: Sequence[ChatMessage]) -> Reply:
        reply = self.client.complete(messages, f"{self.sample}, call {len(self.calls) + 1}")
        self.calls.append((sum(len(message.content) for message in messages), reply))
        return reply

    def ask(self, instructions: str, material: str) -> Reply:
        return self([ChatMessage("system", instructions), ChatMessage("user", material)])


class Conversation:
    """An agent's side of one conversation. After a ServerError it is as it was before the call."""

    takes_turns = False  # whether it chooses when to speak, and so can be given fragments
    closed = False

    def __init__(self, call: Caller) -> None:
        self.call = call
        self.turns: list[Turn] = []  # what was said aloud

    def open(self) -> Utterance | None:
        """What it says before the user has spoken."""
        return None

    def hear(self, text: str, context: str = "") -> Utterance:
        """Its answer to the user. `context` is the situation in which they speak."""
        before = list(self.turns)
        self.turns.append(Turn("user", text))
        try:
            return self.remember(self.answer(context))
        except Stuck as stuck:
            return self.remember(stuck.utterance)
        except Exception:
            self.turns = before
            raise

    def answer(self, context: str) -> Utterance:
        raise NotImplementedError

    def listen_seconds(self) -> float | None:
        """How long a silence it will sit through; None for any."""
        return None

    def silence(self) -> Utterance | None:
        """What it says when that time has passed."""
        return None

    def close(self) -> Utterance | None:
        """What it says when the user leaves."""
        return None

    def remember(self, utterance: Utterance) -> Utterance:
        if utterance.act != "waited":
            # Servers refuse an empty message, yet the turn must part this sentence from the next.
            self.turns.append(Turn("agent", utterance.text or "…", utterance.act))
        return utterance

    def messages(self, system: str) -> list[ChatMessage]:
        """The conversation for the model, with roles that alternate from the user on, as many chat templates insist."""
        messages = [ChatMessage("system", system)]
        for turn in self.turns:
            said = ChatMessage("user" if turn.speaker == "user" else "assistant", turn.text)
            if said.role == "assistant" and len(messages) == 1:
                messages[0] = ChatMessage("system", f"{messages[0].content}\n\nYou have already said: {turn.text}")
            elif said.role == messages[-1].role:
                messages[-1] = ChatMessage(said.role, f"{messages[-1].content}\n{turn.text}")
            else:
                messages.append(said)
        return messages


def spoken(reply: Reply, steps: Sequence[Step] = ()) -> Utterance:
    """A reply as a turn. One that is empty or cut off is kept, but is no answer."""
    if reply.whole:
        return Utterance(reply.text, tuple(steps))
    return Utterance(reply.text, tuple(steps), "deviated", CUT_OFF if reply.cut_off else "empty")


def transcript(turns: Sequence[Turn], user: str = "User", agent: str = "Agent") -> str:
    """Turns as material for a prompt. Further lines are indented, so that no text can pass for a turn of its own."""
    lines = (f"{user if turn.speaker == 'user' else agent}: {turn.text}".replace("\n", "\n    ") for turn in turns)
    return "\n".join(lines)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part.strip())


def situation(context: str) -> str:
    # This goes in the system prompt, so that the user's message is the sentence and nothing else.
    return f"The situation in which the user is now speaking: {context}" if context else ""
