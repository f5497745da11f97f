import os
import shlex
import subprocess
import sys
from functools import cache

import pytest

from mteval.testset.load import load_testset
from tests.support.agents import (
    BANK,
    BAT,
    ITEMS,
    QUESTION,
    RAIN,
    RIGHT,
    WHERE,
    careful,
    picked,
    sentence,
    write_items,
)
from tests.support.server import Completion

KINDS = ["ask-first", "clarify", "interpreter", "implied"]
STYLES = ["--style", "yaml", "--style", "prose", "--style", "enforced"]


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
    assert "ask-first@lucky 50.0% (2/4) 0.0% 0.0%" in " ".join(shown.split())
    assert "Fault: translated without asking" in shown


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
    assert (figures, result["warnings"]) == (dict.fromkeys(names, (1, 1, 0)), [])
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
