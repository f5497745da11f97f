"""A flow agent's second prompt: one digit that says whether to speak, or how long to listen."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from mteval.agents.conversation import Caller, transcript
from mteval.run.dialogue import Step, Turn


@dataclass(frozen=True)
class Scale:
    label: str
    question: str
    steps: tuple[str, str, str, str]

    @property
    def prompt(self) -> str:
        steps = "\n".join(f"{digit}: {meaning}" for digit, meaning in enumerate(self.steps))
        return f"{self.question}\n{steps}\nAnswer with one digit and nothing else."


FINISHED = Scale(
    "user has finished",
    "These are the last turns of a spoken conversation. The user's words arrive in fragments. "
    "How likely is it that the user has finished speaking?",
    ("certainly not finished", "probably not finished", "probably finished", "certainly finished"),
)
EXPECTED = Scale(
    "reply expected",
    "These are the last turns of a spoken conversation. How strongly does the agent's last turn call for a reply?",
    (
        "not a question, and no reply is needed",
        "not a question, but the user may reply",
        "a question that the user need not answer",
        "a question that the user must answer",
    ),
)


def rate(call: Caller, scale: Scale, turns: Sequence[Turn], most: int) -> tuple[int | None, Step]:
    """The rating, None if it cannot be read, and its line in the transcript."""
    # Fragments in a row are one turn: however many there are, the start of the sentence stays in view.
    joined = [Turn(speaker, " ".join(t.text for t in said)) for speaker, said in groupby(turns, lambda t: t.speaker)]
    reply = call.ask(scale.prompt, transcript(joined[-most:]))
    numbers = set(re.findall(r"[0-9]+", unicodedata.normalize("NFKC", reply.text)))
    if reply.whole and len(numbers) == 1 and numbers <= set("0123"):
        rating = int(numbers.pop())
        return rating, Step(scale.label, f"{rating}: {scale.steps[rating]}")
    return None, Step(scale.label, f"unreadable: {reply.text}")
