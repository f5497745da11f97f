"""The ways of real servers and networks: limits, refusals, parameters, context windows, certificates and proxies."""

import json
import shutil
import socketserver
import ssl
import subprocess
import threading

import pytest

from mteval.chat.client import Client
from mteval.chat.journal import Journal
from mteval.chat.model import ChatMessage, Reply, ServerError
from mteval.chat.responses import failure as read_failure
from mteval.chat.server import Server
from mteval.errors import MtevalError
from tests.chat.test_client import ask, plain_environment  # noqa: F401
from tests.support.server import Raw, failure, serve


def error(status, headers=None, **fields):
    return Raw(status, json.dumps({"error": {"message": "no", **fields}}), headers or {})


def attempt(client, text):
    try:
        return client.complete([ChatMessage("user", text)]).text
    except ServerError:
        return None


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "1", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": "Sun, 06 Nov 1994 08:49:37 GMT", "date": "Sun, 06 Nov 1994 08:49:07 GMT"}, 30),
        ({"retry-after": "Sun Nov  6 08:49:37 1994", "date": "Sunday, 06-Nov-94 08:49:07 GMT"}, 30),
        ({"retry-after": "Sun, 06 Nov 1994 08:49:37 GMT"}, 0),
        ({"retry-after": "soon"}, None),
    ],
)
def test_the_wait_is_a_number_or_a_date(headers, seconds):
    assert read_failure(429, "", headers).wait == seconds


def test_a_rate_limit_costs_no_call_while_the_server_answers_now_and_then():
    counter = iter(range(1, 10_000))
    with (
        serve(lambda request: failure(429, "slow down") if next(counter) % 5 else request.last) as server,
        Client(Server(server.url, "m", concurrency=8)) as client,
    ):
        assert client.map(lambda text: attempt(client, text), list("abcdefghijkl")) == list("abcdefghijkl")


@pytest.mark.parametrize(
    ("answer", "requests"),
    [
        (error(401), 1),
        (error(402), 1),
        (error(404), 1),
        (error(429, code="insufficient_quota"), 1),
        (error(200, code=401), 1),
        (error(429, {"Retry-After": "86400"}), 1),
        (error(403), 8),
        (error(400, message="API key not valid."), 8),
        (error(400, message="The request exceeds the context size."), 12),
    ],
)
def test_no_call_is_made_once_none_can_succeed(answer, requests):
    with serve(lambda request: answer) as server, Client(Server(server.url, "m")) as client:
        assert {attempt(client, text) for text in "abcdefghijkl"} == {None}
    assert (len(server.requests), bool(client.stopped)) == (requests, requests < 12)


def test_a_model_that_refuses_max_tokens_is_sent_max_completion_tokens_from_then_on():
    refusal = failure(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
    with (
        serve(lambda request: refusal if "max_tokens" in request.body else "ok") as server,
        Client(Server(server.url, "m", max_tokens=9, retries=0)) as client,
    ):
        assert [attempt(client, text) for text in "ab"] == ["ok", "ok"]
    assert [request.body.get("max_completion_tokens") for request in server.requests] == [None, 9, 9]


def test_a_stored_reply_that_the_server_broke_off_is_asked_for_again(tmp_path):
    Journal(tmp_path / "journal").add("key", Reply("半", "abort"), "m", "")
    assert Journal(tmp_path / "journal").get("key") is None


def counting(window):
    def script(request):
        usage = {"prompt_tokens": min(len(request.text) // 4, window)}
        return Raw(200, json.dumps({"choices": [{"message": {"content": "ok"}}], "usage": usage}))

    return script


@pytest.mark.parametrize("text", ["one more word ", "吾輩は猫である。"])
def test_a_prompt_that_was_cut_to_the_window_is_an_error_and_is_not_stored(tmp_path, text):
    journal = Journal(tmp_path / "journal")
    with (
        serve(counting(2048)) as server,
        Client(Server(server.url, "m"), journal) as client,
        pytest.raises(ServerError, match="only 2,048 tokens"),
    ):
        client.complete([ChatMessage("user", text * 2000)])
    assert not (tmp_path / "journal").exists()


def test_a_stored_reply_to_a_cut_prompt_is_replaced_once(tmp_path, monkeypatch):
    def tokens():
        with Client(Server(server.url, "m"), Journal(tmp_path / "journal")) as client:
            return client.complete([ChatMessage("user", "one more word " * 2000)]).prompt_tokens

    with serve(counting(2048)) as server:
        with monkeypatch.context() as unnoticed:
            unnoticed.setattr("mteval.chat.window.Window.cut", lambda *arguments: False)
            assert tokens() == 2048
        server.script = counting(10**6)
        assert (tokens(), tokens(), len(server.requests)) == (7000, 7000, 2)


@pytest.mark.parametrize(("window", "turns"), [(10**6, 12), (600, 6)])
def test_a_conversation_whose_count_stops_growing_has_outgrown_the_window(window, turns):
    messages, answered = [ChatMessage("system", "Translate.")], 0
    with serve(counting(window)) as server, Client(Server(server.url, "m")) as client:
        for turn in range(12):
            said = f"{turn} " + "sentence " * 50
            try:
                client.complete([*messages, ChatMessage("user", f"(A reminder.) {said}")])
            except ServerError:
                break
            messages += [ChatMessage("user", said), ChatMessage("assistant", "ok")]
            answered += 1
    assert answered == turns


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
@pytest.mark.parametrize("local", [("127.0.0.1",), ()])
def test_a_private_authority_is_trusted_through_ssl_cert_file(tmp_path, monkeypatch, local):
    monkeypatch.setattr("mteval.chat.client._LOCAL_HOSTS", local)
    monkeypatch.setenv("no_proxy", "*")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with serve(lambda request: "ok", tls) as server:
        with pytest.raises(ServerError, match="SSL_CERT_FILE"):
            ask(server)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
        assert ask(server).text == "ok"


class Socks(socketserver.StreamRequestHandler):
    """Agrees to connect to an IPv4 address, and then answers in the server's place."""

    def handle(self):
        self.rfile.read(3)
        self.wfile.write(b"\5\0")
        self.rfile.read(10)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        self.rfile.readline()
        self.wfile.write(b'HTTP/1.0 200 OK\r\n\r\n{"choices": [{"message": {"content": "by proxy"}}]}')
        self.connection.shutdown(1)
        self.rfile.read()


def test_a_socks_proxy_is_used_but_not_for_this_machine(monkeypatch):
    for name in ("http_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with serve(lambda request: "direct") as server, socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert ask(server).text == "direct"
        monkeypatch.setattr("mteval.chat.client._LOCAL_HOSTS", ())
        assert ask(server, timeout=10, retries=0).text == "by proxy"
        monkeypatch.setenv("all_proxy", f"socks4://127.0.0.1:{proxy.server_address[1]}")
        with pytest.raises(MtevalError, match="must start with"):
            ask(server)
