from contextlib import contextmanager

import pytest

from mteval.agents.conversation import Caller
from mteval.agents.load import load_agent
from mteval.agents.start import start
from mteval.api.agent_run import run_agents
from mteval.chat.client import Client
from mteval.chat.server import Server
from mteval.testset.load import load_testset
from tests.support.agents import write_items
from tests.support.server import serve

GUIDE = """\
kind: flow
goal: Recommend a sight.
tasks: [Ask what they like., Recommend one.]
commands:
  - {description: Look up the hours. Run it once a sight is chosen., action: inform, text: Open from nine.}
  - {description: Show the map., action: say, text: Here is the map.}
  - {description: End when they are done., action: close}
opening: Welcome.
closing: Goodbye.
time_limit: 60
turn_taking: {silences: 1}
"""


def rated(speech, expected="0"):
    """A model that takes a full stop for the end of a turn."""

    def script(request):
        if "finished speaking" in request.system:
            return "3" if request.last.endswith((".", "?")) else "1"
        return expected if "call for a reply" in request.system else speech(request)

    return script


@pytest.fixture
def guide(write):
    @contextmanager
    def guide(script, clock=None):
        with serve(script) as server, Client(Server(server.url, "m")) as client:
            yield start(load_agent(write("guide.yaml", GUIDE)), Caller(client), clock=clock), server.requests

    return guide


def test_it_waits_out_a_fragment_runs_a_command_and_closes_on_time(guide):
    now = [0.0]
    script = rated(lambda request: "It opens at nine." if "Open from nine." in request.system else "1")
    with guide(script, lambda: now[0]) as (flow, requests):
        assert (flow.open().text, requests) == ("Welcome.", [])
        assert (flow.hear("I would like").act, len(requests)) == ("waited", 1)
        turn = flow.hear("the castle.")
        assert turn.text == "It opens at nine."
        assert [step.label for step in turn.steps] == ["user has finished", "command 1: inform", "reply expected"]
        assert requests[2].last == "I would like\nthe castle."
        assert all(part in requests[2].system for part in ("Recommend a sight.", "Ask what", "2: Show the map."))
        now[0], calls = 60.0, len(requests)
        assert (flow.hear("And the zoo?").text, flow.closed, len(requests)) == ("Goodbye.", True, calls)


def test_without_a_clock_time_is_the_length_of_what_was_said(guide):
    with guide(rated(lambda request: "Yes.")) as (flow, _):
        assert [flow.hear("word " * 100 + ".").text for _ in range(2)] == ["Yes.", "Goodbye."]


@pytest.mark.parametrize(
    ("reply", "text", "deviation"),
    [
        ("2", "Here is the map.", None),
        ("２。", "Here is the map.", None),
        ("Command 2", "Here is the map.", None),
        ("2: Show the map", "Here is the map.", None),
        ("2 sights are near.", "2 sights are near.", None),
        ("3", "Goodbye.", None),
        ("9", "", "unknown command"),
        ("1", "", "commands without end"),
    ],
)
def test_a_number_is_a_command_and_anything_else_is_speech(guide, reply, text, deviation):
    with guide(rated(lambda request: reply)) as (flow, _):
        turn = flow.hear("Hello.")
    assert (turn.text, turn.deviation) == (text, deviation)


@pytest.mark.parametrize(
    ("rating", "seconds", "deviation"), [("0", 2, None), ("3", 30, None), ("?", 30, "unreadable rating")]
)
def test_how_strongly_a_reply_is_expected_sets_how_long_it_listens(guide, rating, seconds, deviation):
    with guide(rated(lambda request: "Yes.", rating)) as (flow, _):
        assert (flow.hear("Hello.").deviation, flow.listen_seconds()) == (deviation, seconds)


def test_it_goes_on_after_a_silence_but_not_for_ever(guide):
    with guide(rated(lambda request: f"After {request.last}")) as (flow, _):
        flow.hear("Hello.")
        assert [turn and turn.text for turn in (flow.silence(), flow.silence(), flow.silence())] == [
            "After (The user says nothing.)",
            None,
            "Goodbye.",
        ]


def measured(script, testset, agent="interpreter", **settings):
    with serve(script) as server:
        result = run_agents(agent, testset, server=server.url, models="m", languages="en-ja", **settings)
    return result.to_dict()["systems"][0]["agent"], server.requests


def test_premature_and_missed_turns_are_counted(tmp_path):
    pieces = {"a": ["Rain", "falls."], "early": ["Rain.", "It falls."], "late": ["Rain", "falls", "on"]}
    items = [{"id": id, "source": " ".join(own), "fragments": own, "match": "雨"} for id, own in pieces.items()]
    script = rated(lambda request: "3" if "Commands:" in request.system else "雨が降る。")
    testset = write_items(tmp_path / "set.jsonl", items)
    agent, requests = measured(script, testset)
    assert agent["turn_taking"] == {"fragments": 4, "premature_turns": 1, "due": 3, "missed_turns": 1}
    assert agent["accuracy"] == 1
    assert {request.last for request in requests if "has stopped speaking" in request.system} == {"Rain\nfalls\non"}
    agent, requests = measured(script, testset, "bare")
    assert (agent["turn_taking"], {request.last for request in requests}) == (None, {item["source"] for item in items})


def test_the_interpreter_can_get_all_of_the_bundled_fragments_right():
    items = load_testset("en-ja-fragments").items
    whole = {" ".join(item.fragments): item.references[0] for item in items}

    def script(request):
        if "one digit" in request.system:
            return "3" if request.last.rpartition("User: ")[2] in whole else "0"
        return whole[request.last.replace("\n", " ")]

    agent, _ = measured(script, "en-ja-fragments", metrics="none")
    turns = agent["turn_taking"]
    assert (agent["accuracy"], turns["premature_turns"], turns["missed_turns"]) == (1, 0, 0)
    assert turns["fragments"] >= turns["due"] >= 30


def test_the_interpreter_looks_up_only_the_terms_that_were_said(tmp_path, write):
    def speech(request):
        assert "valve" not in request.system
        return "ポンプを止めて。" if "pump = ポンプ" in request.system else "1"

    testset = write_items(tmp_path / "set.jsonl", [{"source": "Stop the pump.", "match": "止め"}])
    agent, _ = measured(rated(speech), testset, glossary=write("terms.csv", "en,ja\npump,ポンプ\nvalve,弁\n"))
    assert agent["accuracy"] == 1
