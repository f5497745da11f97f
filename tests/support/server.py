"""A scripted OpenAI-compatible server on loopback, so that tests go through the real client.

    with serve(lambda request: f"You said {request.last}") as server:
        cli("agent", "run", ..., "--base-url", server.url, "--model", "scripted")
        assert len(server.requests) == 3

The script returns the reply's text, a `Completion` to set more than the text, or a `Raw` HTTP response.
"""

import json
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Request:
    body: dict
    headers: dict  # names in lower case

    @property
    def model(self) -> str:
        return self.body["model"]

    @property
    def messages(self) -> list[dict]:
        return self.body["messages"]

    def said_by(self, role: str) -> list[str]:
        return [message["content"] for message in self.messages if message["role"] == role]

    @property
    def system(self) -> str:
        return "\n".join(self.said_by("system"))

    @property
    def last(self) -> str:
        """The last user message."""
        return self.said_by("user")[-1]

    @property
    def text(self) -> str:
        """All the messages."""
        return "\n".join(message["content"] for message in self.messages)


@dataclass(frozen=True)
class Completion:
    content: str | None
    finish_reason: str = "stop"
    usage: bool = True  # a token is four characters


@dataclass(frozen=True)
class Raw:
    status: int
    body: str = ""
    headers: dict = field(default_factory=lambda: {"Content-Type": "application/json"})
    trickle: bool = False  # send a space now and then, and never finish


def failure(status: int, message: str) -> Raw:
    """An error as OpenAI words it. It asks for no wait before a retry, which keeps tests quick."""
    headers = {"Content-Type": "application/json", "Retry-After": "0"}
    return Raw(status, json.dumps({"error": {"message": message}}), headers)


Script = Callable[[Request], str | Completion | Raw]


@dataclass
class ScriptedServer:
    script: Script  # may be replaced while the server runs
    url: str = ""
    requests: list[Request] = field(default_factory=list)
    stopping: threading.Event = field(default_factory=threading.Event)  # a script that should hang waits on this


def _response(answer: str | Completion | Raw, request: Request) -> Raw:
    if isinstance(answer, Raw):
        return answer
    reply = Completion(answer) if isinstance(answer, str) else answer
    message = {"role": "assistant", "content": reply.content}
    body = {"id": "scripted", "object": "chat.completion", "created": 0, "model": request.model}
    body["choices"] = [{"index": 0, "message": message, "finish_reason": reply.finish_reason}]
    if reply.usage:
        body["usage"] = {"prompt_tokens": len(request.text) // 4, "completion_tokens": len(reply.content or "") // 4}
    return Raw(200, json.dumps(body))


@contextmanager
def serve(script: Script, tls: ssl.SSLContext | None = None) -> Iterator[ScriptedServer]:
    server, faults = ScriptedServer(script), []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self):
            with suppress(ConnectionError):  # the client gave up, as some tests want it to
                super().handle()

        def do_POST(self):
            sent = self.rfile.read(int(self.headers["Content-Length"]))
            if len(sent) < int(self.headers["Content-Length"]):
                raise ConnectionAbortedError
            request = Request(json.loads(sent), {name.lower(): value for name, value in self.headers.items()})
            server.requests.append(request)
            try:
                known = self.path == "/v1/chat/completions"
                response = _response(server.script(request), request) if known else failure(404, "no such path")
            except Exception as fault:
                faults.append(fault)
                response = failure(400, f"the script failed: {fault!r}")
            body = response.body.encode()
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(10**6 if response.trickle else len(body)))
            self.end_headers()
            self.wfile.write(body)
            while response.trickle and not server.stopping.wait(0.02):
                self.wfile.write(b" ")

        def log_message(self, *arguments):
            pass

    class Listener(ThreadingHTTPServer):
        request_queue_size = 64

    with Listener(("127.0.0.1", 0), Handler) as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{listener.server_port}/v1"
        threading.Thread(target=listener.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            listener.shutdown()
    if faults:  # a broken script must fail its test, not pass as a server's error
        raise faults[0]
