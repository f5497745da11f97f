"""What goes to a chat model and what comes back."""

import re
from dataclasses import dataclass
from typing import Literal

from mteval.errors import MtevalError

# Some chat templates open the tag themselves, so that only its end is in the reply; a cut-off reply never closes it.
_THINKING = re.compile(r"\A.*</think(?:ing)?>|\A\s*<think(?:ing)?>.*", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Message:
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
        return _THINKING.sub("", self.content, count=1).strip()

    @property
    def cut_off(self) -> bool:
        return self.finish_reason in ("length", "content_filter")

    @property
    def whole(self) -> bool:
        """Neither empty nor cut off."""
        return bool(self.text) and not self.cut_off


class ServerError(MtevalError):
    """A call that the server did not answer. It says nothing about the model, and is never put in the journal."""
