"""What goes to a chat model and what comes back."""

import re
from dataclasses import dataclass
from typing import Literal

from mteval.errors import MtevalError

_TAGS = "think|thinking|thoughts?|reasoning|reflection|scratchpad|seed:think"
_REASONING = re.compile(
    # Some chat templates open the block themselves, so that only its end is in the reply.
    r"\A.*(?:</(?:seed:)?think(?:ing)?>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<channel\|>"
    r"|<\|channel\|>final<\|message\|>)"
    # A reply that was cut off never closes it.
    rf"|\A(?:\s*<({_TAGS})>.*?(?:</\1>|\Z)|\s*\[({_TAGS})\].*?\[/\2\])+"
    r"|\A\s*(?:(?-i:\[THINK\])|◁think▷|<\|begin_of_thought\|>|<\|channel>thought|<\|channel\|>analysis).*",
    re.DOTALL | re.IGNORECASE,
)
_END_MARKS = re.compile(r"<\|(?:begin_of_solution|end_of_solution|return|end)\|>")
# Finish reasons. Servers have many words for a natural end, so it is the others that are listed.
_CUT_OFF = {
    "length", "max_tokens", "model_length", "model_context_window_exceeded", "repetition",
    "content_filter", "safety", "recitation", "sensitive",
}  # fmt: skip
_BROKEN_OFF = {"error", "network_error", "abort", "aborted", "cancelled", "timeout", "insufficient_system_resource"}


@dataclass(frozen=True, slots=True)
class ChatMessage:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Reply:
    content: str  # as the model wrote it; empty where the server sent null
    finish_reason: str | None = "stop"
    prompt_tokens: int | None = None  # None where the server gives no usage
    completion_tokens: int | None = None

    @property
    def text(self) -> str:
        """The answer without a reasoning model's thoughts."""
        return _END_MARKS.sub("", _REASONING.sub("", self.content, count=1)).strip()

    @property
    def cut_off(self) -> bool:
        """The model met a limit, which it would meet again."""
        return str(self.finish_reason).lower() in _CUT_OFF

    @property
    def broken_off(self) -> bool:
        """The server gave up on it, which says nothing about the model."""
        return str(self.finish_reason).lower() in _BROKEN_OFF

    @property
    def whole(self) -> bool:
        """Neither empty nor cut off."""
        return bool(self.text) and not self.cut_off


class ServerError(MtevalError):
    """A call that the server did not answer. It says nothing about the model, and is never put in the journal."""
