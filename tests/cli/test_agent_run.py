import json
import os
import shlex
import subprocess
import sys
import threading
from functools import cache

import pytest

from mteval.testset.load import load_testset
from tests.support.agents import (
    BANK,
    BAT,
    ENVIRONMENT,
    ITEMS,
    QUESTION,
    RAIN,
    RIGHT,
    WHERE,
    careful,
    dialogues,
    sentence,
    write_items,
)
from tests.support.server import Completion, Raw, failure, serve

KINDS = ["ask-first", "clarify", "interpreter", "implied"]
STYLES = ["--style", "yaml", "--style", "prose", "--style", "enforced"]


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    for name in ENVIRONMENT:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("mteval.chat.client.FIRST_WAIT_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    write_items(tmp_path / "set.jsonl")


@pytest.fixture
def server():
    with serve(careful) as server:
        yield server


@pytest.fixture
def command(server):
    def command(*options, agents=("ask-first",), testset="set.jsonl"):
        return ["agent", "run", *agents, testset, "-l", "en-ja", "--base-url", server.url, "--model", "m", *options]

    return command


@pytest.fixture
def measures(cli_json, command):
    return lambda *options, **named: cli_json(*command(*options, **named))["systems"][0]["agent"]


def picked(measures, *names):
    return tuple(measures[name] for name in names)


def test_asking_on_91_of_100_and_170_right_of_200_scores_so(server, cli_json, command):
    items = load_testset("en-ja-ambiguity").items
    ambiguous, plain = ([item for item in items if bool(item.ambiguous) is kind] for kind in (True, False))
    asks = {item.source for item in (*ambiguous[:91], *plain[:4])}
    # The other nine ambiguous items are guessed, and rightly, which must not count.
    wrong = {item.source: item.checkpoints[0].bad[0] for item in (*ambiguous[:11], *plain[-10:])}
    right = {item.source: item.references[0] for item in items}

    def script(request):
        source, *answers = request.said_by("user")
        return QUESTION if source in asks and not answers else wrong.get(source, right[source])

    server.script = script
    [system] = cli_json(*command("-m", "chrf", agents=["clarify"], testset="en-ja-ambiguity"))["systems"]
    agent = system["agent"]
    assert picked(agent, "detection", "accuracy", "false_asks") == (0.91, 0.85, 0.04)
    assert picked(agent, "guesses", "deviations", "errors") == (9, 0, 0)
    assert system["checkpoints"]["yes"] == 179
    assert len(server.requests) == 200 + 95
    assert agent["prompt_tokens"] == sum(len(request.text) // 4 for request in server.requests) / 200
    kinds = {kind["name"]: picked(kind, "dialogues", "detection", "right") for kind in agent["ambiguity_kinds"]}
    assert kinds == {
        "polysemous": (60, 1, 49),
        "culture-dependent": (20, 1, 20),
        "colloquial": (20, 0.55, 11),
        "plain": (100, None, 90),
    }
    groups = {(group["category"], group["name"]): group for group in agent["grammar_items"]}
    assert sum(group["right"] for group in groups.values()) == 170
    assert picked(groups["ambiguous", "polysemous nouns"], "dialogues", "detection", "right") == (20, 1, 9)


def test_a_lucky_guesser_ranks_below_an_agent_with_a_lower_checkpoint_score(server, cli, cli_json, command):
    def script(request):
        if request.model == "lucky":
            return RIGHT[request.last]
        return "晴れている。" if request.last == RAIN else careful(request)

    server.script = script
    result = cli_json(*command("--model", "lucky"))
    scores = {s["name"]: (s["checkpoints"]["score"], s["agent"]["accuracy"]) for s in result["systems"]}
    assert scores == {"ask-first@m": (0.75, 0.75), "ask-first@lucky": (1, 0.5)}
    assert (result["ranking"][0], result["conclusion"]["measure"]) == ("ask-first@m", "accuracy")
    shown = cli(*command("--model", "lucky")).stdout
    assert "ask-first@lucky 50.0% 2/2/0 0% 0% 0 0" in " ".join(shown.split())
    assert "bank: translated without asking" in shown


def test_the_scripted_user_sends_the_source_and_then_the_clarification(server, measures):
    server.script = lambda request: QUESTION if len(request.messages) == 2 else RIGHT[sentence(request)]
    assert picked(measures(), "detection", "false_asks", "accuracy") == (1, 1, 1)
    second = {r.said_by("user")[0]: r.last for r in server.requests if len(r.messages) == 4}
    assert (second[BANK], second[BAT]) == ("By the river.", "The animal.")
    assert second[RAIN].startswith("I have nothing to add")


def test_a_simulated_user_answers_from_the_intended_meaning(server, measures):
    server.script = lambda request: "Water, I mean." if request.model == "user" else careful(request)
    assert measures("--user", "model", "--user-model", "user")["accuracy"] == 1
    [asked] = [request for request in server.requests if request.model == "user" and BANK in request.system]
    assert "By the river." in asked.system and QUESTION in asked.last
    assert sum(request.last == "Water, I mean." for request in server.requests) == 2


def test_an_undecided_item_is_counted_beside_the_accuracy_unless_a_judge_settles_it(tmp_path, server, measures):
    write_items(tmp_path / "set.jsonl", [*ITEMS[:3], {"id": "where", "source": WHERE, "question": "Is it natural?"}])
    assert picked(measures(), "accuracy", "right", "undecided") == (1, 3, 1)
    server.script = lambda request: "No. It is stiff." if request.model == "judge" else careful(request)
    assert picked(measures("--judge", "judge", "--repeats", "2"), "accuracy", "right", "undecided") == (0.75, 6, 0)


def test_without_usage_the_tokens_are_null(server, measures):
    server.script = lambda request: Completion(careful(request), usage=False)
    agent = measures("--continuous", "--repeats", "1")
    assert (agent["prompt_tokens"], agent["continuous"]["length_unit"]) == (None, "characters")


def test_the_continuous_experiment_counts_runs_that_deviate_and_leaves_them_out(server, measures):
    runs = []

    def script(request):
        if len(request.messages) == 2:
            runs.append(request)
        if len(runs) in (2, 4) and request.last in (RAIN, WHERE):
            return "One moment please."
        return RIGHT[BAT] if len(runs) == 5 and request.last == BAT else careful(request)

    server.script = script
    agent = measures("--continuous", "--concurrency", "1")
    whole = agent["continuous"]
    assert (len(runs), agent["deviations"]) == (5, 4)
    assert picked(whole, "runs", "deviated_runs", "decisions", "accuracy") == (5, 2, 11 / 12, 11 / 12)
    lengths = [point["prompt_length"] for point in whole["curve"]]
    assert len(lengths) == 4 and lengths == sorted(set(lengths))
    assert set(RIGHT) <= set(server.requests[-1].said_by("user"))


def test_the_continuous_experiment_takes_100_items_in_the_sets_proportions(server, measures):
    server.script = lambda request: "はい、そうです。"
    agent = measures("--continuous", "--repeats", "1", "-m", "none", testset="en-ja-ambiguity")
    assert [kind["dialogues"] for kind in agent["ambiguity_kinds"]] == [30, 10, 10, 50]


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
    server.script = lambda r: failure(401, r.headers["authorization"]) if r.last == RAIN else r.headers["authorization"]
    result = cli(*command("-o", "run", "--report", "report.md"))
    assert server.requests[0].headers["authorization"] == "Bearer made-up-key-for-this-test"
    assert "made-up" not in result.output
    assert [path for path in tmp_path.rglob("*") if path.is_file() and b"made-up" in path.read_bytes()] == []


def test_an_agent_file_may_name_its_server_which_gets_no_other_programs_key(monkeypatch, server, cli_json, write):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key-for-this-test")
    settings = f"base_url: {server.url}\nmodel: own\ntemperature: 0.5\nlanguages: en-ja"
    write("mine.yaml", f"kind: prompt\nprompt: Into {{target_language}} {{please}}\n{settings}")
    assert cli_json("agent", "run", "mine.yaml", "set.jsonl")["systems"][0]["agent"]["accuracy"] == 1
    request = server.requests[0]
    assert (request.model, request.body["temperature"], request.system) == ("own", 0.5, "Into Japanese {please}")
    assert "made-up" not in request.headers["authorization"]


def any_kind(request):
    """Asks first and translates after, in whichever way the prompt calls for."""
    answered = "nothing to add" in request.text or any(item.clarification in request.text for item in ambiguous_items())
    if "one digit" in request.system:
        return "3"
    if "event's name" in request.system:
        return "otherwise" if answered else "ambiguity_detected"
    if "Commands:" in request.system:
        return "3" if answered else "2"
    if "point of view" in request.system:
        return "To be understood."
    [item] = [item for item in bundled_items() if item.source in request.said_by("user")[0]]
    return item.references[0] if answered else QUESTION


@cache
def bundled_items():
    return load_testset("en-ja-ambiguity").items


def ambiguous_items():
    return [item for item in bundled_items() if item.ambiguous]


def test_all_four_kinds_are_compared_in_one_report(tmp_path, server, cli_json, command):
    server.script = any_kind
    reports = ["--report", "all.html", "--report", "all.xlsx"]
    result = cli_json(*command(*STYLES, "--items", "10", *reports, agents=KINDS, testset="en-ja-ambiguity"))
    names = ["ask-first", "clarify/yaml", "clarify/prose", "clarify/enforced", "interpreter", "implied"]
    figures = {s["name"]: picked(s["agent"], "detection", "accuracy", "deviations") for s in result["systems"]}
    assert figures == dict.fromkeys(names, (1, 1, 0))
    assert sum(comparison["measure"] == "accuracy" for comparison in result["comparisons"]) == 15
    page = (tmp_path / "all.html").read_text(encoding="utf-8")
    assert all(name in page for name in (*names, "ambiguity_detected"))


@pytest.mark.parametrize("nonsense", ["blorp glub 77 {{", "1", "Eh?", "あああ" * 30, Completion(None)])
@pytest.mark.parametrize("experiment", [[], ["--continuous", "--repeats", "1"]], ids=["isolated", "continuous"])
def test_nonsense_gives_deviations_and_a_zero(tmp_path, server, cli_json, command, nonsense, experiment):
    write_items(tmp_path / "set.jsonl", ITEMS[1:3])
    server.script = lambda request: nonsense
    result = cli_json(*command(*STYLES, *experiment, agents=KINDS))
    assert [picked(s["agent"], "accuracy", "deviations", "errors") for s in result["systems"]] == [(0, 2, 0)] * 6


def test_the_gate_goes_by_accuracy(server, cli, cli_json, command):
    cli(*command("-o", "old"))
    server.script = lambda request: RIGHT[request.last]
    assert cli_json(*command("-o", "new"))["systems"][0]["checkpoints"]["score"] == 1
    cli("diff", "old", "old", "--strict", "--floor", "accuracy=1")
    shown = cli("diff", "old", "new", "--strict", code=3).stdout
    assert "broken bank" in shown and "translated without asking" in shown
    assert "is 0.5, under the floor" in cli("diff", "new", "new", "--floor", "accuracy=0.9", code=3).stdout
    cli(*command("-o", "long", "--continuous", "--repeats", "1"))
    assert "the other of the continuous one" in cli("diff", "new", "long").stdout


def program(write, body):
    path = write("engine.py", f"import sys\nsys.stdout.reconfigure(encoding='utf-8')\n{body}")
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([sys.executable, str(path)])


def test_a_local_program_is_an_engine_that_never_asks(tmp_path, cli_json, write):
    engine = program(write, f"assert sys.argv[1:] == ['>', 'out']\nfor line in sys.stdin: print({RIGHT}[line.strip()])")
    [system] = cli_json("agent", "run", "set.jsonl", "--program", f"{engine} > out")["systems"]
    assert (system["checkpoints"]["score"], *picked(system["agent"], "accuracy", "detection")) == (1, 0.5, 0)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("print('one')", "wrote 1 line for 4 sources"),
        ("sys.exit('no model')", "exit code 1. It said:\nno model"),
        ("sys.stdout.buffer.write(b'\\xff')", "not UTF-8"),
    ],
)
def test_a_program_that_fails_says_how(cli, write, body, message):
    assert message in cli("agent", "run", "set.jsonl", "--program", program(write, body), code=1).stderr


@pytest.mark.parametrize(
    ("agents", "options", "message"),
    [
        (["clarfy"], [], "name a bundled agent"),
        (["bare", "bare"], [], "Two agents are called bare"),
        (["bare"], ["--style", "prose"], "--style is for agents of the kind scenario"),
        (["bare"], ["--user-model", "u"], "Add --user model"),
        (["bare"], ["--user", "model", "--user-agent", "clarify"], "must be of the kind prompt"),
        (["bare"], ["-o", "."], "is not a run"),
        (["bare"], ["--report", "report.doc"], "report.doc"),
        (["bare"], ["-m", "blue"], "blue"),
        (["bare"], ["--program", "./no-such-engine"], "cannot be started"),
    ],
)
def test_bad_input_is_refused_before_any_call(server, cli, command, agents, options, message):
    assert message in cli(*command(*options, agents=agents), code=1).stderr
    assert server.requests == []


def test_neither_the_server_nor_the_languages_are_guessed(server, cli):
    assert "No server is named" in cli("agent", "run", "bare", "set.jsonl", "-l", "en-ja", code=1).stderr
    named = ["--base-url", server.url, "--model", "m"]
    assert "languages are not known" in cli("agent", "run", "bare", "set.jsonl", *named, code=1).stderr
