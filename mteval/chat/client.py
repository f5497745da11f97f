"""The one client of chat models: bounded concurrency, retries, deadlines, and a journal."""

import asyncio
import ssl
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from dataclasses import asdict
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from mteval.chat.journal import Journal, request_key
from mteval.chat.model import ChatMessage, Reply, ServerError
from mteval.chat.pace import Pace
from mteval.chat.responses import Unanswered, failure, one_line, read_reply
from mteval.chat.server import Server
from mteval.chat.window import Window
from mteval.errors import MtevalError
from mteval.progress import Progress, silent

T = TypeVar("T")
R = TypeVar("R")

FIRST_WAIT_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 60.0
_LONGEST_ASKED_SECONDS = 300.0
_PAUSES_A_RETRY = 4  # so the default two retries outlast a limit by the minute, though the server names no wait
# After this many failed calls in a row the server is down, not busy: retrying every call would only delay the news.
_FAILURES_WHEN_DOWN = 8
_LOCAL_HOSTS = ("127.0.0.1", "localhost", "::1")


class Client:
    """Use it in a `with` block. Any number of threads may call it; `server.concurrency` calls are in flight at most."""

    def __init__(self, server: Server, journal: Journal | None = None) -> None:
        self.server = server.named()
        self.journal = journal
        self.stopped: ServerError | None = None  # why no call can succeed, such as a wrong key; none is then made
        self._why_unsent = ""
        self._key = self.server.key()
        self._failures = 0  # calls, since the last answer
        self._heard = False  # whether there has been any reply
        self._length_parameter = "max_tokens"
        self._pace = Pace(self.server.concurrency)
        self._window = Window()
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

    def complete(self, messages: Sequence[ChatMessage], sample: str = "") -> Reply:
        """The model's reply, from the journal if it is there. Another `sample` draws a fresh one.

        An empty or cut-off reply is returned like any other. ServerError means that the server did not answer.
        """
        settings = {"temperature": self.server.temperature, "max_tokens": self.server.max_tokens}
        request = {"model": self.model, "messages": [asdict(message) for message in messages]}
        request |= {name: value for name, value in settings.items() if value is not None}  # type: ignore[misc]
        key = request_key([self.server.base_url, request, sample])
        while self.journal and (stored := self.journal.get(key)):
            if not self._window.cut(messages, stored.prompt_tokens):
                self._heard = True
                return stored
            key = request_key(key)  # a journal is only added to, so the reply to the whole prompt needs its own
        reply = self._fetch(request)
        self._heard = True
        if self._window.cut(messages, reply.prompt_tokens):
            raise ServerError(
                f"{self.server.base_url}: the server read only {reply.prompt_tokens:,} tokens of a longer prompt. "
                "Raise its context length; for Ollama, set OLLAMA_CONTEXT_LENGTH."
            )
        return self.journal.add(key, reply, self.model, sample) if self.journal else reply

    def map(
        self, work: Callable[[T], R], items: Sequence[T], task: str = "Asking the model", progress: Progress = silent
    ) -> list[R]:
        """Do work that calls this client on several items at once. The results keep the items' order."""
        progress(task, 0, len(items))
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

    def _fetch(self, request: dict[str, Any]) -> Reply:
        with self._lock:
            if self._closed:
                raise CancelledError
            loop = self._loop or self._start()
            call = asyncio.run_coroutine_threadsafe(self._call(request), loop)
        return call.result()

    def _start(self) -> asyncio.AbstractEventLoop:
        """Calls run on an event loop because only there can one be stopped: openai's own timeout is per read."""
        import openai

        address = urlsplit(str(self.server.base_url))
        local = address.hostname in _LOCAL_HOSTS
        try:
            http = openai.DefaultAsyncHttpxClient(
                follow_redirects=False,  # one would send the user's sentences to a server that they did not name
                trust_env=not local,  # no proxy for this machine, but SSL_CERT_FILE must count for it all the same
                verify=ssl.create_default_context() if local and address.scheme == "https" else True,
            )
        except OSError as error:
            raise MtevalError(f"SSL_CERT_FILE: cannot be read ({error.strerror}). Name a PEM file.") from error
        except ValueError as error:  # its message would show the proxy's password
            raise MtevalError(
                "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must start with http://, https://, socks5:// "
                "or socks5h://. Change it, or unset it."
            ) from error
        self._openai = openai.AsyncOpenAI(
            base_url=self.server.base_url,
            api_key=self._key or "none",  # the package wants one even where the server does not
            max_retries=0,
            timeout=None,
            http_client=http,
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
        retries = 0
        while True:
            async with self._pace.turn() as started:
                if self.stopped:
                    raise ServerError(self._why_unsent)
                try:
                    # A reply that was too slow once would be so again, in the same time.
                    reply = await self._attempt(request, self.server.timeout * (retries + 1))
                except Unanswered as unanswered:
                    wait = self._wait_after(unanswered, retries)
                    if unanswered.outlook == "limited":
                        self._pace.pause(started, wait)
                        continue
                else:
                    self._failures = 0
                    self._pace.answered()
                    return reply
            retries += 1
            await asyncio.sleep(wait)

    def _wait_after(self, unanswered: Unanswered, retries: int) -> float:
        """The seconds until the next attempt. Raises ServerError where there is to be none."""
        outlook, message = unanswered.outlook, f"{self.server.base_url}: {unanswered}"
        if outlook == "limited":
            tries, allowed = self._pace.fruitless_pauses, self.server.retries * _PAUSES_A_RETRY
        else:
            tries, allowed = retries, self.server.retries if self._failures < _FAILURES_WHEN_DOWN else 0
        if (unanswered.wait or 0) > _LONGEST_ASKED_SECONDS:
            outlook, message = "fatal", f"{message} It asks for a wait of {unanswered.wait:,.0f} s. Try again then."
        if outlook in ("passing", "limited") and tries < allowed:
            backoff = min(FIRST_WAIT_SECONDS * 2.0**tries, _LONGEST_BACKOFF_SECONDS)
            return backoff if unanswered.wait is None else unanswered.wait
        self._failures += 1
        # Servers word a wrong key or setting in many ways. It shows in that they refuse everything, of any length.
        hopeless = outlook == "refused" and not self._heard and "context" not in message.lower()
        if outlook == "fatal" or (hopeless and self._failures >= _FAILURES_WHEN_DOWN):
            self.stopped = ServerError(message)
            # A refusal may quote its own sentence, which must not turn up under another item.
            self._why_unsent = message if outlook == "fatal" else f"{self.server.base_url}: refuses every call."
        raise ServerError(message) from None

    async def _attempt(self, request: dict[str, Any], seconds: float) -> Reply:
        import openai

        sent = {self._length_parameter if name == "max_tokens" else name: value for name, value in request.items()}
        try:
            async with self._pace.deadline(seconds):
                response = await self._completions.create(**sent)
        except TimeoutError:
            raise Unanswered(f"no answer within {seconds:g} s. Raise --timeout.", "passing") from None
        except openai.APIStatusError as error:
            # OpenAI's reasoning models take only the newer name, which other servers ignore or refuse.
            if "max_tokens" in sent and "max_completion_tokens" in error.response.text:
                self._length_parameter = "max_completion_tokens"
                return await self._attempt(request, seconds)
            raise failure(error.status_code, self._without_key(error.response.text), error.response.headers) from None
        except openai.APIConnectionError as error:
            cause = one_line(self._without_key(str(error.__cause__ or "") or str(error)))
            if "CERTIFICATE_VERIFY_FAILED" in cause:
                raise Unanswered(f"{cause}. Name its authority's certificate in SSL_CERT_FILE.", "fatal") from None
            raise Unanswered(f"no connection ({cause}). Check that the server is running.", "passing") from None
        return read_reply(self._without_key(response.text), response.headers)

    def _without_key(self, text: str) -> str:
        # Servers quote a key that they refuse. A short one is a placeholder such as "none", and may well be a word.
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 12 else text
