"""The one client of chat models: bounded concurrency, retries, deadlines, and a journal."""

import asyncio
import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from dataclasses import asdict
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from mteval import limits
from mteval.chat.journal import Journal, request_key
from mteval.chat.model import Message, Reply, ServerError
from mteval.chat.server import Server
from mteval.progress import Progress, silent

T = TypeVar("T")
R = TypeVar("R")

FIRST_WAIT_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 60.0
# After this many failed calls in a row the server is down, not busy: retrying every call would only delay the news.
_FAILURES_WHEN_DOWN = 8
_MESSAGE_CHARACTERS = 500
_ADVICE = {
    401: " Set the key in MTEVAL_API_KEY.",
    404: " Check the model's name, and the address, which mostly ends in /v1.",
}


class _Unanswered(Exception):
    def __init__(self, message: str, passing: bool = False, wait: float | None = None) -> None:
        super().__init__(message)
        self.passing = passing  # worth another attempt
        self.wait = wait


class Client:
    """Use it in a `with` block. Any number of threads may call it; `server.concurrency` calls are in flight at most."""

    def __init__(self, server: Server, journal: Journal | None = None) -> None:
        self.server = server.named()
        self.journal = journal
        self._key = self.server.key()
        self._failures = 0
        self._slots = asyncio.Semaphore(self.server.concurrency)
        self._lock = threading.Lock()
        self._closed = False
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def model(self) -> str:
        return str(self.server.model)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def complete(self, messages: Sequence[Message], sample: str = "") -> Reply:
        """The model's reply, from the journal if it is there. Another `sample` draws a fresh one.

        An empty or cut-off reply is returned like any other. ServerError means that the server did not answer.
        """
        settings = {"temperature": self.server.temperature, "max_tokens": self.server.max_tokens}
        request = {"model": self.model, "messages": [asdict(message) for message in messages]}
        request |= {name: value for name, value in settings.items() if value is not None}  # type: ignore[misc]
        key = request_key([self.server.base_url, request, sample])
        if self.journal and (stored := self.journal.get(key)):
            return stored
        with self._lock:
            if self._closed:
                raise CancelledError
            call = asyncio.run_coroutine_threadsafe(self._call(request), self._loop or self._start())
        reply = call.result()
        return self.journal.add(key, reply, self.model, sample) if self.journal else reply

    def map(
        self, work: Callable[[T], R], items: Sequence[T], task: str = "Asking the model", progress: Progress = silent
    ) -> list[R]:
        """Do work that calls this client on several items at once. The results keep the items' order."""
        pool = ThreadPoolExecutor(self.server.concurrency)
        try:
            futures = [pool.submit(work, item) for item in items]
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(task, done, len(items))
            return [future.result() for future in futures]
        finally:
            # After Ctrl-C, closing the client ends the calls in flight: do not wait for them here.
            pool.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        with self._lock:
            loop, self._loop, self._closed = self._loop, None, True
        if loop:
            asyncio.run_coroutine_threadsafe(self._stop(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            self._thread.join()
            loop.close()

    def _start(self) -> asyncio.AbstractEventLoop:
        """Calls run on an event loop because only there can one be stopped: openai's own timeout is per read."""
        import openai

        local = urlsplit(str(self.server.base_url)).hostname in ("127.0.0.1", "localhost", "::1")
        self._openai = openai.AsyncOpenAI(
            base_url=self.server.base_url,
            api_key=self._key or "none",  # the package wants one even where the server does not
            max_retries=0,
            timeout=None,
            # A redirect would send the user's sentences to a server that they did not name.
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not local),
        )
        self._completions = self._openai.chat.completions.with_raw_response  # a slow import: not on a call's clock
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self._loop

    async def _stop(self) -> None:
        calls = asyncio.all_tasks() - {asyncio.current_task()}
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
        await self._openai.close()

    async def _call(self, request: dict[str, Any]) -> Reply:
        async with self._slots:
            attempt = 0
            while True:
                try:
                    reply = await self._attempt(request)
                except _Unanswered as failure:
                    if not failure.passing or attempt >= self.server.retries or self._failures >= _FAILURES_WHEN_DOWN:
                        self._failures += failure.passing
                        raise ServerError(f"{self.server.base_url}: {failure}") from None
                    wait = FIRST_WAIT_SECONDS * 2**attempt if failure.wait is None else failure.wait
                    await asyncio.sleep(min(wait, _LONGEST_WAIT_SECONDS))
                    attempt += 1
                else:
                    self._failures = 0
                    return reply

    async def _attempt(self, request: dict[str, Any]) -> Reply:
        import openai

        try:
            async with asyncio.timeout(self.server.timeout):
                response = await self._completions.create(**request)
        except TimeoutError:
            raise _Unanswered(f"no answer within {self.server.timeout:g} s. Raise --timeout.", passing=True) from None
        except openai.APIStatusError as error:
            status, after = error.status_code, error.response.headers.get("retry-after", "")
            raise _Unanswered(
                f"HTTP {status}: {self._said(error.response.text)}{_ADVICE.get(status, '')}",
                passing=status in (408, 409, 429) or status >= 500,
                wait=float(after) if after.replace(".", "", 1).isdecimal() else None,
            ) from None
        except openai.APIConnectionError as error:
            cause = self._said(str(error.__cause__ or "") or str(error))
            raise _Unanswered(f"no connection ({cause}). Check that the server is running.", passing=True) from None
        return self._reply(response.text)

    def _reply(self, body: str) -> Reply:
        """Read the body by hand: openai passes on whatever came, HTML included, unchecked."""
        try:
            data = json.loads(body)
            choice = data["choices"][0]
            content = choice["message"].get("content") or choice["message"].get("refusal") or ""
            if isinstance(content, list):
                content = "".join(part.get("text") or "" for part in content)
            content = self._without_key(content).replace("\0", "").encode(errors="replace").decode()
            finish = choice.get("finish_reason")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _Unanswered(f"the answer is not a chat completion: {self._said(body)}") from None
        if finish == "error":
            raise _Unanswered(f"the server failed while answering: {self._said(body)}", passing=True)
        if len(content) > limits.SEGMENT_CHARACTERS:
            content, finish = content[: limits.SEGMENT_CHARACTERS], "length"
        usage = data["usage"] if isinstance(data.get("usage"), dict) else {}
        counts = (usage.get("prompt_tokens"), usage.get("completion_tokens"))
        prompt, completion = (count if type(count) is int else None for count in counts)
        return Reply(content, finish if isinstance(finish, str) else None, prompt, completion)

    def _said(self, body: str) -> str:
        """The server's own message, on one line."""
        try:
            error = json.loads(body)["error"]
            body = str(error["message"] if isinstance(error, dict) else error)
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        said = " ".join(self._without_key(body).split())[:_MESSAGE_CHARACTERS]
        return said.encode(errors="replace").decode() or "(no message)"

    def _without_key(self, text: str) -> str:
        # Servers quote a key that they refuse. A short one is a placeholder such as "none", and may well be a word.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 12 else text
