import json

import pytest

from mteval.agents.load import bundled_agents
from mteval.api.rehearse import rehearse_agent
from tests.support.server import Completion, failure
from tests.support.travel import OPENING, Travel


def texts(results, number=1):
    return [turn["text"] for turn in results["rehearsals"][number - 1]["turns"]]


def rates(results):
    return [row["pass_rate"] for row in results["questions"]]


@pytest.fixture
def rehearse(cli_json, named, shop):
    return lambda *more: cli_json("agent", "rehearse", shop, *more, *named, "--concurrency", "1")


@pytest.fixture
def own(write):
    """A partner and a checklist of the user's own."""
    partner = write("caller.yaml", "kind: prompt\nprompt: You are the caller.\nopening: Good morning.")
    return ["--partner", partner, "--checklist", write("list.yaml", "questions:\n- question: Any?\n  match: '[a-z]'")]


def test_the_travel_agency_goes_from_conditions_to_pass_rates_over_five_rehearsals(rehearse, server, shop):
    results = rehearse()
    assert [rehearsal["ending"] for rehearsal in results["rehearsals"]] == ["finished"] * 5
    assert texts(results)[0] == OPENING
    assert texts(results)[-2:] == ["It is booked.", "Thank you!"]
    assert rates(results) == [0.6, 1, 1]
    assert [row["graded_by"] for row in results["questions"]] == ["judge", "pattern", "judge"]
    failed = {"rehearsal": 2, "verdict": "no", "decided_by": "judge", "reason": "“Hokkaido” is not in the dialogue."}
    assert results["questions"][0]["verdicts"][1] == failed
    assert server.requests[0].last == (
        f"(You are a customer at a travel agency. What follows is said by a clerk.)\n\n{OPENING}"
    )
    assert json.loads((shop / "results.json").read_text(encoding="utf-8")) == results
    server.requests.clear()
    assert (rehearse(), server.requests) == (results, [])


def test_progress_is_told_from_the_start_and_at_every_turn(server, shop):
    told = []
    rehearse_agent(shop, server=server.url, model="m", rehearsals=1, turns=2, progress=lambda *step: told.append(step))
    assert told[:5] == [
        ("Rehearsing (0 turns)", 0, 1),
        ("Rehearsing (1 turn)", 0, 1),
        ("Rehearsing (2 turns)", 0, 1),
        ("Rehearsing (2 turns)", 1, 1),
        ("Judging", 0, 2),
    ]


def test_the_text_gives_rates_and_reasons(cli, named, shop):
    output = cli("agent", "rehearse", shop / "agent.yaml", "--show", "--concurrency", "1", *named).output
    for line in ("60%", f"1 partner: {OPENING}", "1, in rehearsal 2: “Hokkaido” is not in the dialogue."):
        assert line in output


def test_the_api_gives_a_data_frame(server, shop):
    assert list(rehearse_agent(shop, server=server.url, model="m").pass_rates["pass_rate"]) == [0.6, 1, 1]


def test_a_turn_is_typed_and_the_rest_is_played_anew(rehearse, shop):
    first = rehearse()
    typed = rehearse("--redo", "3:2", "--say", "I'd like a week in Seoul, please.")
    assert texts(typed, 3)[:3] == [OPENING, "I'd like a week in Seoul, please.", "Seoul is 90,000 yen in May."]
    assert typed["rehearsals"][2]["turns"][1]["by"] == "hand"
    assert typed["rehearsals"][:2] + typed["rehearsals"][3:] == first["rehearsals"][:2] + first["rehearsals"][3:]
    assert (shop / "history" / "rehearsals.1.yaml").exists()


def test_a_redone_turn_is_drawn_afresh_and_not_from_the_journal(rehearse, server):
    assert "That is fine." in texts(rehearse(), 2)
    assert "Hokkaido instead, then." in texts(rehearse("--redo", "2:4"), 2)
    server.requests.clear()
    rehearse("--fresh")
    assert len(server.requests) == 5 * 7


def test_edits_take_effect(rehearse, shop, server, edit):
    rehearse()
    edit(shop / "rehearsals.yaml", "That is fine.", "No, Hokkaido.")
    edit(shop / "checklist.yaml", "(?i)thank", "booked\n  speaker: partner\n  reject: yen")
    assert rates(rehearse()) == [1, 0, 1]
    edit(shop / "settings.yaml", "changes their mind once", "is stubborn")
    results = rehearse()
    assert rates(results)[0] == 0
    assert "--redo checklist" in results["warnings"][1]


def test_each_task_may_have_its_own_model(rehearse, server):
    rehearse("-n", "1", "--partner-model", "small", "--judge", "large")
    assert [request.model for request in server.requests] == ["scripted", "small"] * 3 + ["scripted"] + ["large"] * 2


def test_a_rehearsal_that_the_server_broke_off_is_left_out_and_finished_later(rehearse, server, cli, named, shop):
    sound = server.script
    server.script = lambda request: failure(500, "down") if "That is fine" in request.last else sound(request)
    results = rehearse()
    assert (results["questions"][0]["yes"], results["questions"][0]["no"]) == (3, 0)
    assert "did not answer: rehearsal 2, 4" in results["warnings"][0]
    server.script = sound
    assert rates(rehearse()) == [0.6, 1, 1]


@pytest.mark.parametrize(
    "again", [["--fresh"], ["--redo", "2:3"], ["--redo", "2:3", "--say", "No."], ["--temperature", "1"]]
)
def test_a_replay_that_fails_leaves_the_dialogues_as_they_were(rehearse, server, cli, named, shop, again):
    rehearse("-n", "2")
    before = (shop / "rehearsals.yaml").read_bytes()
    server.script = lambda request: failure(500, "down")
    assert "down" in cli("agent", "rehearse", shop, "-n", "2", *again, *named, code=1).output
    assert (shop / "rehearsals.yaml").read_bytes() == before


def test_a_judge_that_the_server_does_not_have_stops_the_command(server, cli, named, shop):
    sound = server.script
    server.script = lambda request: failure(404, "no such model") if request.model == "typo" else sound(request)
    assert "no such model" in cli("agent", "rehearse", shop, "--judge", "typo", *named, code=1).output


@pytest.mark.parametrize(
    ("script", "ending", "turns", "expected"),
    [
        (lambda request: "blah", "went round in circles", 7, [None, 0, None]),
        (lambda request: f"blah {len(request.text)}", "reached the limit of turns", 12, [None, 0, None]),
        (lambda request: Completion("\b\x1b[31m: - #", "length"), "went round in circles", 7, [None, 0, None]),
        (lambda request: Completion(None), "the agent gave no answer", 2, [0, 0, 0]),
    ],
)
def test_nonsense_is_recorded_and_ends(rehearse, server, script, ending, turns, expected):
    server.script = script
    results = rehearse("-n", "1", "--turns", "12")
    assert (results["rehearsals"][0]["ending"], len(texts(results)), rates(results)) == (ending, turns, expected)
    assert ending in results["warnings"][0]
    assert ("unreadable" in results["warnings"][-1]) == (None in expected)


@pytest.mark.parametrize("name", [agent.name for agent in bundled_agents()])
def test_every_bundled_agent_is_rehearsed_with_nothing_but_a_server(cli_json, named, server, name):
    drafting = Travel()

    def script(request):
        if "Add [END]" in request.system:
            return "That is all. [END]"
        if request.system.startswith("You judge"):
            return "Yes. It does."
        return "Thank you, I have it." if request.system else drafting(request)

    server.script = script
    results = cli_json("agent", "rehearse", name, "-n", "1", *named)
    assert "AGENT behaves as this definition says" in server.requests[0].last
    assert texts(results)[-4:] == [OPENING, "Thank you, I have it.", "That is all.", "Thank you, I have it."]
    assert (results["agent"], rates(results)) == (name, [1, 1, 1])


def test_an_agent_with_a_state_keeps_it_between_turns_and_after_a_redo(cli_json, named, server, write, own, tmp_path):
    states = [
        {"name": name, "rules": [{"event": "receive_message", "actions": [name], "go_state": following}]}
        for name, following in (("one", "two"), ("two", "three"), ("three", "done"))
    ]
    agent = {
        "kind": "scenario",
        "style": "enforced",
        "def_scenario": {"name": "n", "states": [*states, {"name": "done"}]},
    }
    agent["def_action"] = [{"name": name, "function": f"say <{name}>"} for name in ("one", "two", "three")]
    agent["def_event"] = [{"name": "receive_message", "content": "a message arrives"}]
    path = write("counter.yaml", json.dumps(agent))
    server.script = lambda request: request.system.split("<")[1].split(">")[0] if "<" in request.system else "Go on."
    command = ["agent", "rehearse", path, "-o", tmp_path / "out", *own, *named]
    assert texts(cli_json(*command, "-n", "1"))[1::2] == ["one", "two", "three"]
    assert len(server.requests) == 5
    assert texts(cli_json(*command, "--redo", "1:5", "--say", "And?"))[3:] == ["two", "And?", "three"]
    assert len(server.requests) == 6


def test_a_flow_agent_opens_and_does_not_wait_for_a_partner_that_has_finished(cli_json, named, server, write, own):
    path = write("desk.yaml", "kind: flow\ngoal: Help.\ntasks: [Listen]\nopening: Front desk.")

    def script(request):
        return "Bye. [END]" if "caller" in request.system else "certainly" if "Goal" in request.system else "0"

    server.script = script
    results = cli_json("agent", "rehearse", path, "-n", "1", *own, *named)
    assert texts(results) == ["Front desk.", "Good morning.", "certainly", "Bye.", "certainly"]
    assert any("silence" in step for step in results["rehearsals"][0]["turns"][2]["steps"])


def test_bad_input_is_refused_before_any_call(cli, named, server, shop, write, tmp_path):
    broken = write("list.yaml", "questions:\n- question: Any?\n  match: '('")
    for arguments, message in [
        ([shop, "--checklist", broken], "list.yaml, line 3"),
        ([shop, "--checklist", write("none.yaml", "questions: []")], "no question"),
        ([shop, "--say", "Hi"], "--redo"),
        ([shop, "--redo", "4:1"], "no rehearsal 4"),
        ([shop, "--redo", "1:9"], "no turn 9"),
        ([shop, "-o", tmp_path / "other"], "Leave out -o"),
        (["clarify", "-o", shop], "workshop of another agent"),
        (["nobody"], "name a bundled agent"),
    ]:
        assert message in cli("agent", "rehearse", *arguments, *named, code=1).output
    assert server.requests == []


def test_a_model_that_cannot_draft_a_partner_is_reported_with_the_way_round(cli, named, server):
    server.script = lambda request: "blah"
    assert "give --partner and --checklist" in cli("agent", "rehearse", "bare", *named, code=1).output
