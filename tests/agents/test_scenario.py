import re
from pathlib import Path

import pytest

from mteval.agents.conversation import Caller
from mteval.agents.load import bundled_agents, load_agent
from mteval.agents.start import describe, start
from mteval.chat.client import Client
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.yamlfile import parse_yaml
from mteval.languages import Pair
from tests.support.server import serve

# As published: no kind, and a top-level key for each definition.
DESK = """\
def_action:
  name: find_booking
  function: Look for the booking.
def_action:
  name: hand_key
  function: Hand over the key.
def_event:
  name: receive_message
  content: The guest speaks.
def_action:
  name: apologise
  function: Say that there is no booking.
def_event:
  name: booking_found
  content: The booking exists.
def_scenario:
  name: front_desk
  states:
    - name: idle
      rules:
        - event: receive_message
          actions:
            - action: find_booking
          go_state: looking
    - name: looking
      rules:
        - event: booking_found
          actions:
            - action: hand_key
          go_state: done
        - event: otherwise
          actions:
            - action: apologise
          go_state: idle
    - name: done
"""
FUNCTIONS = ["Look for the booking.", "Hand over the key.", "Say that there is no booking."]


@pytest.fixture
def desk(write):
    return lambda style, text=DESK: load_agent(write("desk.yaml", f"{text}style: {style}\n"))


def test_a_published_file_keeps_every_repeated_definition(write):
    agent = load_agent(write("desk.yaml", DESK))
    assert (agent.kind, agent.name) == ("scenario", "desk")
    assert [action.function for action in agent.def_action] == FUNCTIONS
    assert [event.name for event in agent.def_event] == ["receive_message", "booking_found"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("go_state: looking", "go_state: loking", "line 24: the state “loking” is not defined.*looking"),
        ("- action: hand_key", "- action: hand_keys", "line 29: the action “hand_keys” is not defined"),
        ("- event: booking_found", "- event: found", "line 27: the event “found” is not defined"),
        ("go_state: done", "goto: done", "line 30: “goto” is not a known key"),
        ("go_state: done", "go_state: idle", "line 35: the state “done” is unreachable"),
        ("name: apologise", "name: hand_key", "line 11: the action “hand_key” is defined twice"),
        ("- event: otherwise", "- event: booking_found", "line 31: “looking” has two rules for “booking_found”"),
        ("  function: Hand over the key.\n", "", "line 5: “function” is missing"),
        ("  name: front_desk", "\tname: front_desk", "line 17: is not valid YAML"),
    ],
)
def test_a_fault_in_a_scenario_gives_its_line(write, old, new, message):
    with pytest.raises(MtevalError, match=rf"desk\.yaml, {message}"):
        load_agent(write("desk.yaml", DESK.replace(old, new)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Translate this.", "line 1: is not an agent"),
        ("prompt: Hello", "“kind” is missing"),
        ("prompt: Hello\nkind: promt", "line 2: “promt” is not a kind of agent"),
        ("kind: program", "a file cannot start a program"),
        ("kind: prompt\nprompt: Hello\napi_key: abc", "line 3: “api_key” is not a known key"),
        ("kind: prompt\nprompt: Hello\nlanguages: Japanese", "line 3: “Japanese” is not a language pair"),
        ("format: 2\nkind: new", "line 1: is in format 2"),
        ("kind: flow\ngoal: g\ntasks: [t]\ncommands:\n- {description: d, action: say}", "line 5: .*needs a “text”"),
        ("kind: bdi\nself: {role: a}\nother: {role: b}\nlevel: -1", "line 4: “level” is not valid"),
    ],
)
def test_a_fault_in_any_agent_gives_its_line(write, text, message):
    with pytest.raises(MtevalError, match=message):
        load_agent(write("agent.yaml", text))


def test_one_of_each_kind_is_bundled_and_takes_the_language_pair():
    assert {agent.kind for agent in bundled_agents()} == {"prompt", "scenario", "flow", "bdi"}
    info = describe(load_agent("clarify"), "clarify", "m", Pair("de", "zh"))
    assert "question in German" in info.prompt and "into Chinese" in info.prompt and "Japanese" not in info.prompt
    assert [(t.state, t.event, t.next) for t in info.transitions] == [
        ("waiting", "receive_message", "confirming"),
        ("confirming", "ambiguity_detected", "clarifying"),
        ("confirming", "otherwise", "waiting"),
        ("clarifying", "receive_message", "confirming"),
    ]


def test_the_yaml_style_puts_the_whole_scenario_in_the_prompt(desk):
    block = describe(desk("yaml"), "desk", "m", Pair()).prompt.split("```")[1].removeprefix("yaml")
    data = parse_yaml(block, "prompt", ("def_action", "def_event")).data
    assert [action["function"] for action in data["def_action"]] == FUNCTIONS
    assert data["def_scenario"]["states"][1]["rules"][0]["go_state"] == "done"


def test_the_prose_style_says_the_same_without_the_languages_names(desk):
    prompt = describe(desk("prose"), "desk", "m", Pair()).prompt
    assert "_" not in prompt
    assert "The booking exists. When it happens: Hand over the key. Then go to step 3." in prompt
    assert "Otherwise: Say that there is no booking. Then go to step 1." in prompt


def talk(agent, decide, *lines):
    def script(request):
        if "event's name" in request.system:
            return decide(request)
        return next(f"Did: {function}" for function in FUNCTIONS if f"\n{function}" in request.system)

    with serve(script) as server, Client(Server(server.url, "m")) as client:
        conversation = start(agent, Caller(client))
        return [conversation.hear(line) for line in lines], conversation


def test_in_the_enforced_style_code_holds_the_state(desk):
    def decide(request):
        assert "Did: Look for the booking." in request.last
        return "**Booking found.**" if "Sato" in request.last else "Not booking_found, so otherwise"

    said, conversation = talk(desk("enforced"), decide, "I am Ito.", "Try Sato.")
    assert [turn.text for turn in said] == ["Did: Say that there is no booking.", "Did: Hand over the key."]
    assert [step.text for step in said[1].steps if "event" in step.label] == ["idle → looking", "looking → done"]
    assert conversation.closed


@pytest.mark.parametrize("answer", ["Perhaps.", "booking_found or otherwise", ""])
def test_an_unreadable_event_is_a_deviation(desk, answer):
    [turn], conversation = talk(desk("enforced"), lambda request: answer, "Hello.")
    assert (turn.act, turn.deviation, conversation.state.name) == ("deviated", "unreadable event", "idle")


def test_a_cycle_of_states_ends(desk):
    circular = desk("enforced", DESK.replace("go_state: idle", "go_state: looking"))
    [turn], conversation = talk(circular, lambda request: "otherwise", "Hello.")
    assert (turn.text, len(conversation.call.calls)) == ("Did: Say that there is no booking.", 3)


@pytest.mark.parametrize("after", ["idle", "waiting"])
def test_without_receive_message_a_turn_still_stops_at_a_question(desk, after):
    waiting = "  - {name: waiting, rules: [{event: named, go_state: idle}, {event: otherwise, actions: [key]}]}\n"
    text = f"""\
def_action: [{{name: sorry, function: {FUNCTIONS[2]}}}, {{name: key, function: {FUNCTIONS[1]}}}]
def_event: [{{name: unknown, content: No such guest.}}, {{name: named, content: They give another name.}}]
def_scenario:
  name: desk
  states:
  - name: idle
    rules: [{{event: unknown, actions: [sorry], go_state: {after}}}, {{event: otherwise, actions: [key]}}]
{waiting * (after == "waiting")}"""

    def decide(request):
        return "wait_for_user" if "wait_for_user" in request.system else "unknown"

    [turn], conversation = talk(desk("enforced", text), decide, "I am Ito.")
    assert (turn.text, conversation.state.name) == (f"Did: {FUNCTIONS[2]}", after)


def test_the_examples_in_the_manual_load(write):
    manual = (Path(__file__).parents[2] / "docs" / "agent-files.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert [load_agent(write("agent.yaml", text)).kind for text in examples] == ["prompt", "scenario", "flow", "bdi"]
