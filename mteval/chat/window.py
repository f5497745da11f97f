"""Telling from the usage counts that a server has cut a prompt to its context window, as Ollama does in silence."""

from collections.abc import Sequence

import regex

from mteval.chat.model import ChatMessage
from mteval.languages import HAN_AND_KANA

# No window is smaller. A lower count is a placeholder, or leaves out the tokens that the server had cached.
_SMALLEST_WINDOW = 500
# Each of these takes a token, or nearly, in any vocabulary: a word, or three characters of Chinese or Japanese.
_TOKEN = regex.compile(rf"[{HAN_AND_KANA}]{{1,3}}|\w+")
_LEEWAY = 0.8


class Window:
    def __init__(self) -> None:
        self._counted: dict[int, tuple[str, int]] = {}  # by all but a prompt's last message: that, and the tokens

    def cut(self, messages: Sequence[ChatMessage], tokens: int | None) -> bool:
        """Whether the count is too low for the text, or has not grown since the conversation's last turn."""
        if not tokens or not _SMALLEST_WINDOW <= tokens <= sum(len(message.content.encode()) for message in messages):
            return False
        if tokens < _LEEWAY * sum(len(_TOKEN.findall(message.content)) for message in messages):
            return True
        if len(messages) >= 3:
            last, earlier = self._counted.get(hash(tuple(messages[:-3])), ("", 0))
            # The end alone, since an agent's reminder stands before the newest message only.
            if last.endswith(messages[-3].content) and tokens <= earlier:
                return True
        self._counted[hash(tuple(messages[:-1]))] = messages[-1].content, tokens
        return False
