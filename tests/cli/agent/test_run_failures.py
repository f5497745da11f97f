import json
import subprocess
import sys
import threading

import pytest

from tests.support.agents import (
    RAIN,
    RIGHT,
    careful,
    dialogues,
    picked,
    sentence,
    write_items,
)
from tests.support.server import Completion, Raw, failure


def test_a_context_overflow_ends_a_conversation_and_keeps_what_came_before(server, cli_json, command):
    overflow = failure(400, "This model's maximum context length is 150 tokens.")
    server.script = lambda request: overflow if len(request.messages) > 4 else RIGHT[request.last]
    result = cli_json(*command("--continuous", "--repeats", "2"))
    agent = result["systems"][0]["agent"]
    assert (agent["errors"], agent["right"] + agent["wrong"], len(server.requests)) == (4, 4, 6)
    assert picked(agent["continuous"], "deviated_runs", "unfinished_runs") == (0, 2)
    assert "maximum context length is 150" in result["warnings"][0]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (failure(429, "slow down"), "HTTP 429: slow down"),
        (failure(500, "out of memory"), "HTTP 500: out of memory"),
        (failure(400, "maximum context length is 8"), "maximum context length is 8"),
        (Raw(200, "<html>Sign in</html>", {"Content-Type": "text/html"}), "<html>Sign in"),
        (Raw(200, trickle=True), "no answer within 2 s"),
    ],
)
def test_an_unanswered_call_is_an_error_and_the_only_call_of_a_resume(server, cli_json, command, answer, message):
    server.script = lambda request: answer if request.last == "By the river." else careful(request)
    result = cli_json(*command("-o", "run", "--timeout", "2", "--retries", "0"))
    [system] = result["systems"]
    assert picked(system["agent"], "errors", "deviations", "right", "accuracy", "detection") == (1, 0, 3, 1, 1)
    assert picked(system["checkpoints"], "no", "undecided") == (0, 1)
    [warning] = result["warnings"]
    assert message in warning and "bank" in warning
    server.script, server.requests = careful, []
    assert picked(cli_json(*command("-o", "run"))["systems"][0]["agent"], "errors", "right") == (0, 4)
    assert [request.last for request in server.requests] == ["By the river."]


def test_a_run_in_which_nothing_was_answered_fails(server, cli, command):
    server.script = lambda request: failure(401, "no key")
    result = cli(*command("-f", "json"), code=1)
    assert picked(json.loads(result.stdout)["systems"][0]["agent"], "errors", "accuracy") == (4, None)
    assert "MTEVAL_API_KEY" in result.stderr


@pytest.mark.parametrize("experiment", [[], ["--continuous", "--repeats", "1"]])
def test_no_warning_repeats_a_sealed_sentence_from_a_servers_error(tmp_path, server, cli, command, experiment):
    items = [{"id": n, "source": f"Secret {n}.", "match": "秘", "split": "sealed"} for n in range(10)]
    write_items(tmp_path / "set.jsonl", [*items, {"id": "open", "source": RAIN, "match": "雨"}])
    server.script = lambda request: failure(422, request.text)
    result = cli(*command("-f", "json", "--concurrency", "1", *experiment), code=1)
    assert "Secret" not in str(json.loads(result.stdout)["warnings"])


def test_a_wrong_key_stops_the_judge(server, cli, write):
    write("asked.csv", "source,question,A\n" + "".join(f"Sentence {n}.,Is it natural?,文{n}。\n" for n in range(20)))
    server.script = lambda request: failure(401, "wrong key")
    result = cli("score", "asked.csv", "--system", "A", "--judge", "m", "--base-url", server.url, code=1)
    assert "wrong key" in result.stderr
    assert len(server.requests) <= 4


def test_a_spent_quota_stops_the_run_and_the_same_command_finishes_it(server, cli, command, measures):
    server.script = lambda request: failure(402, "no credit") if len(server.requests) > 2 else careful(request)
    assert "no credit" in cli(*command("-o", "run", "--concurrency", "1"), code=1).stderr
    server.script = careful
    assert (measures("-o", "run")["accuracy"], len(server.requests)) == (1, 6 + 1)


@pytest.mark.parametrize(
    ("answer", "deviation"),
    [(Completion(None), "empty"), (Completion("雨が", "length"), "cut off"), ("Why?", "asking without end")],
)
def test_a_bad_reply_is_a_deviation_is_not_graded_and_is_not_retried(tmp_path, server, measures, answer, deviation):
    server.script = lambda request: answer if sentence(request) == RAIN else careful(request)
    first, calls = measures("-o", "run"), len(server.requests)
    assert picked(first, "accuracy", "errors", "deviation_kinds") == (0.75, 0, {deviation: 1})
    [rain] = [dialogue for dialogue in dialogues(tmp_path / "run") if dialogue["id"] == "rain"]
    assert (rain["translation"], rain["turns"][-1]["text"]) == ("", getattr(answer, "content", answer) or "")
    assert (measures("-o", "run"), len(server.requests)) == (first, calls)


def test_only_new_repeats_models_and_prompts_cost_calls(server, cli, command, write):
    def calls(*options):
        server.requests = []
        cli(*command("-o", "run", *options, agents=["mine.yaml"]))
        return len(server.requests)

    write("mine.yaml", "kind: prompt\nprompt: Translate.")
    assert [calls(), calls(), calls("--repeats", "3"), calls("--model", "other")] == [6, 0, 12, 6]
    write("mine.yaml", "kind: prompt\nprompt: Translate well.")
    assert calls() == 6


def test_a_killed_run_loses_nothing(tmp_path, server, cli, command, measures):
    reached = threading.Event()

    def script(request):
        if len(server.requests) == 4:
            reached.set()
            server.stopping.wait()
        return careful(request)

    server.script = script
    arguments = command("-o", "run", "--concurrency", "1")
    with subprocess.Popen([sys.executable, "-m", "mteval", *arguments]) as process:
        reached.wait(120)
        process.kill()
    assert "was interrupted" in cli("report", "run", "-o", "report.md", code=1).stderr
    assert measures("-o", "run")["accuracy"] == 1
    assert len(server.requests) == 6 + 1


def test_the_key_reaches_the_server_and_no_file_or_message(tmp_path, monkeypatch, server, cli, command):
    monkeypatch.setenv("MTEVAL_API_KEY", "made-up-key-for-this-test")
    server.script = lambda r: failure(400, r.headers["authorization"]) if r.last == RAIN else r.headers["authorization"]
    result = cli(*command("-o", "run", "--report", "report.md"))
    assert server.requests[0].headers["authorization"] == "Bearer made-up-key-for-this-test"
    assert "made-up" not in result.output
    assert [path for path in tmp_path.rglob("*") if path.is_file() and b"made-up" in path.read_bytes()] == []


def test_the_prompt_names_the_variant_of_the_target_language(server, cli, write):
    write("mine.yaml", "kind: prompt\nprompt: From {source_language} into {target_language}")
    cli("agent", "run", "mine.yaml", "set.jsonl", "-l", "en_US-zh_Hant", "--base-url", server.url, "--model", "m")
    assert server.requests[0].system == "From English into Chinese (Traditional)"


def test_an_agent_file_may_name_its_server_which_gets_no_other_programs_key(monkeypatch, server, cli_json, write):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key-for-this-test")
    settings = f"base_url: {server.url}\nmodel: own\ntemperature: 0.5\nlanguages: en-ja"
    write("mine.yaml", f"kind: prompt\nprompt: Into {{target_language}} {{please}}\n{settings}")
    assert cli_json("agent", "run", "mine.yaml", "set.jsonl")["systems"][0]["agent"]["accuracy"] == 1
    request = server.requests[0]
    assert (request.model, request.body["temperature"], request.system) == ("own", 0.5, "Into Japanese {please}")
    assert "made-up" not in request.headers["authorization"]
