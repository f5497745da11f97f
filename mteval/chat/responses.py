"""What a server's response means: a reply, or a failure and whether to try again."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Literal, TypeAlias

from mteval import limits
from mteval.chat.model import Reply

# passing: try again. limited: wait, with every other call. refused: this call never will be answered. fatal: none will.
Outlook: TypeAlias = Literal["passing", "limited", "refused", "fatal"]

_MESSAGE_CHARACTERS = 500
_CHECK_KEY = " Set the key in MTEVAL_API_KEY."
_CHECK_CREDIT = " Check the account's credit."
_CHECK_NAMES = " Check the model's name, and the address, which mostly ends in /v1."
_FATAL: dict[int | str, str] = {  # by status, or by the error's code or type, with the remedy
    401: _CHECK_KEY,
    402: _CHECK_CREDIT,
    404: _CHECK_NAMES,
    "invalid_api_key": _CHECK_KEY,
    "authentication_error": _CHECK_KEY,
    "insufficient_quota": _CHECK_CREDIT,
    "billing_hard_limit_reached": _CHECK_CREDIT,
    "model_not_found": _CHECK_NAMES,
}


class Unanswered(Exception):
    def __init__(self, message: str, outlook: Outlook, wait: float | None = None) -> None:
        super().__init__(message)
        self.outlook = outlook
        self.wait = wait  # the seconds that the server asked for


def read_reply(body: str, headers: Mapping[str, str]) -> Reply:
    """The body is read by hand: openai passes on whatever came, HTML included, unchecked."""
    # A gateway that has sent its 200 can report the provider's failure only in the body.
    if _error_in(body):
        raise failure(200, body, headers)
    try:
        data = json.loads(body)
        choice = data["choices"][0]
        content = choice["message"].get("content") or choice["message"].get("refusal") or ""
        if isinstance(content, list):
            content = "".join(part.get("text") or "" for part in content if part.get("type", "text") == "text")
        content = content.replace("\0", "").encode(errors="replace").decode()
        finish = choice.get("finish_reason")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unanswered(f"the answer is not a chat completion: {one_line(body)}", "refused") from None
    if len(content) > limits.SEGMENT_CHARACTERS:
        content, finish = content[: limits.SEGMENT_CHARACTERS], "length"
    usage = data["usage"] if isinstance(data.get("usage"), dict) else {}
    counts = (usage.get("prompt_tokens"), usage.get("completion_tokens"))
    prompt, completion = (count if type(count) is int else None for count in counts)
    reply = Reply(content, finish if isinstance(finish, str) else None, prompt, completion)
    if reply.broken_off:
        raise Unanswered(f"the server cut its reply off ({reply.finish_reason}).", "passing")
    return reply


def failure(status: int, body: str, headers: Mapping[str, str]) -> Unanswered:
    error = _error_in(body)
    code, kind = str(error.get("code")), str(error.get("type"))
    if status == 200 and len(code) == 3 and code.isdecimal():
        status = int(code)
    said = one_line(str(error.get("message") or body))
    message = f"the server failed: {said}" if status == 200 else f"HTTP {status}: {said}"
    for cause in (status, code, kind):
        if cause in _FATAL:
            return Unanswered(message + _FATAL[cause], "fatal")
    # OpenAI also answers 429 to one request that is larger than a whole minute's allowance.
    if (status == 429 or "rate_limit" in code + kind) and not said.startswith("Request too large"):
        return Unanswered(message, "limited", _asked_wait(headers))
    if status in (408, 409) or status >= 500 or (status == 200 and kind != "invalid_request_error"):
        return Unanswered(message, "passing", _asked_wait(headers))
    return Unanswered(message, "refused")


def one_line(text: str) -> str:
    return " ".join(text.split())[:_MESSAGE_CHARACTERS].encode(errors="replace").decode() or "(no message)"


def _error_in(body: str) -> dict[str, Any]:
    """The error object, from any of the places where servers put it; empty if there is none."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = json.loads(body)
        data = data[0] if isinstance(data, list) else data
        error = data if data.get("object") == "error" else data.get("error") or data["choices"][0].get("error")
        if error:
            return error if isinstance(error, dict) else {"message": error}
    return {}


def _asked_wait(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if (number := headers.get(name, "")).replace(".", "", 1).isdecimal():
            return float(number) * unit
    with suppress(ValueError, OverflowError):
        if then := parsedate_tz(headers.get("retry-after", "")):
            now = parsedate_tz(headers.get("date", ""))  # the server's clock, which may differ from ours
            return max(0, mktime_tz(then) - (mktime_tz(now) if now else time.time()))
    return None
