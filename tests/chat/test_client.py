import json
import threading

import pytest

from mteval.chat.client import Client
from mteval.chat.journal import Journal
from mteval.chat.model import ChatMessage, Reply, ServerError
from mteval.chat.server import Server
from mteval.errors import MtevalError
from tests.support.server import Completion, Raw, failure, serve

HELLO = [ChatMessage("user", "hello")]


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("MTEVAL_BASE_URL", "OPENAI_BASE_URL", "MTEVAL_MODEL", "MTEVAL_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("mteval.chat.client.FIRST_WAIT_SECONDS", 0)


def ask(server, journal=None, sample="", **settings):
    with Client(Server(server.url, "m", **settings), journal and Journal(journal)) as client:
        return client.complete(HELLO, sample)


def test_a_reply_comes_with_its_tokens_and_only_given_settings_are_sent():
    with serve(lambda request: request.last * 2) as server:
        assert ask(server) == Reply("hellohello", "stop", 1, 2)
        ask(server, temperature=0, max_tokens=9)
    assert set(server.requests[0].body) == {"model", "messages"}
    assert (server.requests[1].body["temperature"], server.requests[1].body["max_tokens"]) == (0, 9)


@pytest.mark.parametrize(
    ("answer", "text", "whole"),
    [
        (Completion(None), "", False),
        (Completion("半分", "length"), "半分", False),
        (Completion("<think>bank?</think>\n銀行", usage=False), "銀行", True),
        (Completion("bank?</think>銀行"), "銀行", True),
        (Completion("<think>still thinking"), "", False),
        (Completion("半分", "MAX_TOKENS"), "半分", False),
        (Completion("<thought>a</thought> <reasoning>b</reasoning>銀行"), "銀行", True),
        (Completion("[THINK]a[/THINK]銀行"), "銀行", True),
        (Completion("[THINK]still thinking"), "", False),
        (Completion("<|channel|>analysis<|message|>a<|end|><|channel|>final<|message|>銀行<|return|>"), "銀行", True),
        (Completion("彼の<thought>考え</thought>だ"), "彼の<thought>考え</thought>だ", True),
        (Completion("[Reasoning] is a menu"), "[Reasoning] is a menu", True),
        (Completion("a\ud800b"), "a?b", True),
        (Raw(200, json.dumps({"choices": [{"message": {"content": [{"text": "a"}, {"text": "b"}]}}]})), "ab", True),
    ],
)
def test_what_the_model_did_is_a_reply_and_is_stored(tmp_path, answer, text, whole):
    with serve(lambda request: answer) as server:
        reply = ask(server, tmp_path / "journal")
        assert (reply.text, reply.whole) == (text, whole)
        assert ask(server, tmp_path / "journal") == reply
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("answer", "message", "attempts"),
    [
        (failure(429, "slow down"), "HTTP 429: slow down", 9),
        (failure(500, "out of memory"), "HTTP 500: out of memory", 3),
        (failure(400, "maximum context length is 8192"), "HTTP 400: maximum context length is 8192", 1),
        (Raw(200, "<html>Sign in</html>", {"Content-Type": "text/html"}), "not a chat completion: <html>Sign in", 1),
        (Raw(200, '{"choices": []}'), "not a chat completion", 1),
        (Raw(200, '{"error": {"message": "no credit"}}'), "no credit", 3),
        (Raw(200, '{"error": {"message": "too long", "code": 400}}'), "HTTP 400: too long", 1),
        (Raw(200, '{"choices": [{"message": {"content": "半"}, "error": {"code": 502}}]}'), "HTTP 502", 3),
        (failure(429, "Request too large for m"), "too large", 1),
        (Completion("半分", "abort"), "cut its reply off", 3),
        (Completion("半分", "insufficient_system_resource"), "cut its reply off", 3),
    ],
)
def test_an_unanswered_call_gives_the_servers_message_and_is_not_stored(tmp_path, answer, message, attempts):
    with serve(lambda request: answer) as server, pytest.raises(ServerError, match=message):
        ask(server, tmp_path / "journal")
    assert len(server.requests) == attempts
    assert not (tmp_path / "journal").exists()


def test_a_busy_server_is_tried_again():
    answers = iter([failure(429, "busy"), failure(503, "loading"), "at last"])
    with serve(lambda request: next(answers)) as server:
        assert ask(server).text == "at last"


def test_a_server_that_is_down_is_not_retried_for_every_call():
    with serve(lambda request: failure(500, "down")) as server, Client(Server(server.url, "m")) as client:
        for _ in range(12):
            with pytest.raises(ServerError):
                client.complete(HELLO)
    assert len(server.requests) == 8 * 3 + 4


def test_the_timeout_is_a_deadline_even_while_bytes_keep_coming():
    with serve(lambda request: Raw(200, trickle=True)) as server, pytest.raises(ServerError, match=r"within 0\.3 s"):
        ask(server, timeout=0.3, retries=0)


def test_a_reply_that_is_too_slow_for_one_attempt_gets_longer_in_the_next():
    def slow(request):
        server.stopping.wait(0.3)
        return "at last"

    with serve(slow) as server:
        assert ask(server, timeout=0.2, retries=20).text == "at last"
    assert len(server.requests) > 1


def test_the_wait_in_a_one_slot_servers_queue_is_not_a_time_out():
    slot = threading.Lock()

    def one_at_a_time(request):
        with slot:
            server.stopping.wait(0.2)
        return request.last

    with (
        serve(one_at_a_time) as server,
        Client(Server(server.url, "m", concurrency=10, timeout=1.5, retries=0)) as chat,
    ):
        texts = chat.map(lambda text: chat.complete([ChatMessage("user", text)]).text, list("abcdefghij"))
    assert texts == list("abcdefghij")


def test_a_call_that_hangs_times_out_though_later_ones_are_answered():
    def script(request):
        server.stopping.wait(60 if request.last == "hang" else 0.05)
        return "done"

    given_up = threading.Event()

    def call(text):
        while not given_up.is_set():
            try:
                client.complete([ChatMessage("user", text)])
            except ServerError:
                given_up.set()
                return text

    with serve(script) as server, Client(Server(server.url, "m", concurrency=2, timeout=1, retries=0)) as client:
        assert client.map(call, ["hang", "quick"])[0] == "hang"


def test_a_redirect_is_not_followed():
    with serve(lambda request: "elsewhere") as other:
        moved = Raw(307, headers={"Location": f"{other.url}/chat/completions"})
        with serve(lambda request: moved) as server, pytest.raises(ServerError, match="HTTP 307"):
            ask(server)
    assert other.requests == []


def test_the_key_is_sent_but_never_shown_or_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("MTEVAL_API_KEY", "made-up-key-for-this-test")
    with serve(lambda request: failure(401, f"bad key {request.headers['authorization']}")) as server:
        with pytest.raises(ServerError, match=r"bad key Bearer \[key\]"):
            ask(server)
        server.script = lambda request: request.headers["authorization"]
        ask(server, tmp_path / "journal")
    assert server.requests[0].headers["authorization"] == "Bearer made-up-key-for-this-test"
    assert "made-up" not in (tmp_path / "journal").read_text()


@pytest.mark.parametrize(
    ("server", "message"),
    [
        (Server(model="m"), "No server is named"),
        (Server("127.0.0.1:8000", "m"), "must start with http"),
        (Server("http://me:secret@127.0.0.1/v1", "m"), "no password"),
        (Server("http://127.0.0.1:port/v1", "m"), "must start with http"),
        (Server("http://127.0.0.1/v1"), "No model is named"),
    ],
)
def test_the_user_must_name_the_server_and_the_model(server, message):
    with pytest.raises(MtevalError, match=message):
        server.named()


def test_calls_run_at_once_but_no_more_than_allowed():
    together, flying, most = threading.Barrier(3, timeout=30), [], []

    def script(request):
        flying.append(request)
        most.append(len(flying))
        together.wait()
        flying.pop()
        return request.last

    with serve(script) as server, Client(Server(server.url, "m", concurrency=3)) as client:
        texts = client.map(lambda text: client.complete([ChatMessage("user", text)]).text, list("abcdefghi"))
    assert (texts, max(most)) == (list("abcdefghi"), 3)


def test_another_sample_or_setting_is_a_fresh_call_and_a_torn_line_loses_only_itself(tmp_path):
    journal = tmp_path / "journal"
    with serve(lambda request: f"返事{len(server.requests)}") as server:
        assert [ask(server, journal, sample).text for sample in "aba"] == ["返事1", "返事2", "返事1"]
        journal.write_bytes(journal.read_bytes()[:-30])
        assert [ask(server, journal, sample).text for sample in "abb"] == ["返事1", "返事3", "返事3"]
        assert ask(server, journal, "a", temperature=1).text == "返事4"


def test_a_later_journal_is_refused(write):
    with pytest.raises(MtevalError, match="line 1: is in format 2"):
        Journal(write("journal.jsonl", '{"format": 2}\n'))
