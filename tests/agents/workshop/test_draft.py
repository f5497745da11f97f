import json

import pytest
import yaml

from mteval.agents.load import load_agent
from tests.support.server import Completion, failure
from tests.support.travel import CONDITION, EXAMPLE, OPENING, SETTINGS, Travel


def read(folder, name):
    return yaml.safe_load((folder / f"{name}.yaml").read_text(encoding="utf-8"))


def said(folder):
    return [line["text"] for phase in read(folder, "example")["phases"] for line in phase["utterances"]]


def prompt(folder):
    return load_agent(folder / "agent.yaml").prompt


@pytest.fixture
def draft(cli_json, named, shop):
    """Run `draft` on the workshop, and return the steps that it wrote."""
    return lambda *more: [s["step"] for s in cli_json("agent", "draft", shop, *more, *named)["steps"] if s["written"]]


def test_one_command_goes_from_conditions_to_an_agent_a_partner_and_a_checklist(shop):
    assert [phase["name"] for phase in read(shop, "example")["phases"]] == ["Greeting", "Second thoughts", "Booking"]
    for part in (CONDITION, "short sentences", "a student", "You ask about Okinawa", "when: Greeting is over."):
        assert part in prompt(shop)
    assert "nurse" not in prompt(shop)
    partner = load_agent(shop / "partner.yaml")
    assert (partner.opening, load_agent(shop / "agent.yaml").opening) == (OPENING, "")
    assert len(partner.prompt) < 300
    # The third question's pattern fails on the example itself, so the judge takes that question.
    assert [question.get("match") for question in read(shop, "checklist")["questions"]] == [None, ["(?i)thank"], None]
    assert {read(shop, path.stem)["format"] for path in shop.glob("*.yaml")} == {1}
    assert not (shop / "history").exists()


def test_the_same_command_again_calls_nothing_and_changes_nothing(shop, draft, server):
    before = {path: path.read_bytes() for path in shop.iterdir()}
    assert draft(*SETTINGS) == []
    assert (server.requests, {path: path.read_bytes() for path in shop.iterdir()}) == ([], before)


def test_a_profile_is_chosen_without_a_server(shop, cli):
    cli("agent", "draft", shop, "--profile", "3")
    assert "nurse" in prompt(shop)
    assert "from 1 to 3" in cli("agent", "draft", shop, "--profile", "4", code=1).output


def test_a_step_is_redone_alone_and_the_old_file_is_kept(shop, draft, server, edit):
    edit(shop / "background.yaml", "politely", "gruffly")
    edit(shop / "agent.yaml", "kind: prompt", "kind: prompt\ntemperature: 0.3")
    assert draft("--redo", "scenario") == ["scenario", "agent"]
    assert "temperature" not in server.requests[0].body
    assert len(server.requests) == 1
    assert "(draft 2)" in prompt(shop)
    assert "gruffly" in prompt(shop)
    assert load_agent(shop / "agent.yaml").temperature == 0.3
    assert "(draft 1)" in read(shop, "history/scenario.1")["text"]


def test_a_change_reaches_what_follows_from_it_except_what_was_edited(shop, draft, cli, named, edit):
    edit(shop / "example.yaml", "week in Okinawa", "week in Taipei")
    edit(shop / "flow.yaml", "Take part in Booking.", "Haggle.")
    assert draft() == ["background", "profile", "scenario", "agent", "partner", "checklist"]
    assert "Taipei" in prompt(shop)
    assert "Haggle." in prompt(shop)
    assert "kept with your edits, though out of date (--redo flow)" in cli("agent", "draft", shop, *named).output


def test_an_edited_prompt_stays_until_the_agent_is_redone(shop, draft, edit):
    edit(shop / "agent.yaml", "a student", "a pilot")
    draft("--profile", "2")
    assert "a pilot" in prompt(shop)
    draft("--redo", "agent")
    assert "retired teacher" in prompt(shop)


def test_redoing_the_checklist_keeps_the_users_questions(shop, draft, edit):
    edit(shop / "checklist.yaml", "(?i)thank", "(?i)thanks?")
    edit(shop / "checklist.yaml", "questions:", "questions:\n- question: Is it brief?")
    for _ in range(2):
        draft("--redo", "checklist")
        questions = {entry["question"]: entry.get("match") for entry in read(shop, "checklist")["questions"]}
        assert len(questions) == len(read(shop, "checklist")["questions"]) == 4
        assert (questions["Is it brief?"], questions["Does the customer say thank you?"]) == (None, ["(?i)thanks?"])


def test_only_the_span_is_rewritten_and_the_comment_reaches_the_prompt(shop, draft, server):
    before = said(shop)
    draft("--span", "90,000 yen", "--comment", "Say 九万円")
    assert "Okinawa is ⟦90,000 yen⟧ in May." in server.requests[0].last
    assert said(shop) == [*before[:2], "Okinawa is 九万円 in May.", *before[3:]]
    assert "Say 九万円 (about “90,000 yen”)" in prompt(shop)
    assert "example" not in draft("--condition", "It rains.")
    assert "It rains." in prompt(shop)


def test_whole_utterances_are_rewritten(shop, draft):
    before = said(shop)
    draft("--lines", "3-4", "--comment", "Make it dearer.")
    assert said(shop) == [*before[:2], "That is 120,000 yen.", "So much?", "Then Hokkaido.", *before[4:]]


def test_a_comment_without_a_span_regenerates_the_example_even_an_edited_one(shop, draft, server, edit):
    edit(shop / "example.yaml", "week in Okinawa", "week in Taipei")
    assert "example" in draft("--comment", "Be brisker.")
    assert "Be brisker." in server.requests[0].last
    assert "Taipei" in (shop / "history" / "example.1.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--span", "Okinawa", "--comment", "x"], "stands 2 times in the example, in utterances 2, 3"),
        (["--span", "Paris", "--comment", "x"], "No utterance"),
        (["--lines", "6-7", "--comment", "x"], "from 1 to 6"),
        (["--span", "May"], "--comment"),
        (["--span", "May", "--comment", " "], "blank"),
        (["--phases", "5-2"], "“phases” is not valid"),
        (["-l", "english"], "not a language pair"),
        (["--templates", "nowhere"], "not a folder"),
    ],
)
def test_bad_options_change_nothing(shop, cli, named, server, arguments, message):
    before = {path: path.read_bytes() for path in shop.iterdir()}
    assert message in cli("agent", "draft", shop, *arguments, *named, code=1).output
    assert (server.requests, {path: path.read_bytes() for path in shop.iterdir()}) == ([], before)


def test_a_fault_in_a_file_is_shown_with_its_line(shop, cli, named, edit):
    edit(shop / "profile.yaml", "chosen:", "choosen:")
    assert "profile.yaml, line 3: “choosen” is not a known key" in cli("agent", "draft", shop, *named, code=1).output
    edit(shop / "example.yaml", "format: 1", "format: 2")
    assert "Upgrade mteval" in cli("agent", "draft", shop, *named, code=1).output


def test_a_folder_of_other_files_is_left_alone(cli, named, write, tmp_path):
    write("notes.txt", "mine")
    assert "not a workshop" in cli("agent", "draft", tmp_path, *SETTINGS, *named, code=1).output
    assert "both roles" in cli("agent", "draft", tmp_path / "new", "--role", "x", *named, code=1).output
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_templates_are_overridden_from_a_folder_that_is_remembered(shop, draft, cli, server, edit):
    assert draft("--copy-templates") == []
    edit(shop / "templates" / "scenario.txt", "four sentences", "{{ 2 + 7 }} words")
    assert draft() == ["scenario", "agent"]
    assert "at most 9 words" in server.requests[0].last
    edit(shop / "templates" / "scenario.txt", "2 + 7", "weather")
    assert "scenario.txt: 'weather' is undefined. It may use: role" in cli("agent", "draft", shop, code=1).output
    edit(shop / "templates" / "scenario.txt", "weather", "role.__class__.__mro__")
    assert "unsafe" in cli("agent", "draft", shop, code=1).output
    (shop / "templates" / "scenario.txt").rename(shop / "templates" / "senario.txt")
    assert "Did you mean “scenario”?" in cli("agent", "draft", shop, code=1).output


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("このために" * 50, "no line starts"),
        (Completion(None), "is empty"),
        (Completion(EXAMPLE, "length"), "--max-tokens"),
    ],
)
def test_nonsense_is_asked_about_again_and_then_reported(cli, named, server, tmp_path, answer, message):
    server.script = lambda request: answer
    output = cli("agent", "draft", tmp_path, *SETTINGS, *named, code=1).output
    assert "no usable example in 3 attempts" in output
    assert message in output
    assert "cannot be used" in server.requests[2].last
    assert [path.name for path in tmp_path.iterdir()] == ["settings.yaml"]


def test_a_summary_that_retells_the_dialogue_is_asked_for_again_without_showing_it(cli, named, server, shop):
    retold = "# Initial Contact\nYou: I need a trip.\nPartner: Paris? Great choice!\n\nYou: I was thinking mid-week."
    answers = iter([retold, "Goal: a trip.\nTurn: you change your mind.\nEnd: you book."])
    server.script = lambda request: next(answers)
    cli("agent", "draft", shop, "--redo", "scenario", *named)
    assert "End: you book." in (shop / "scenario.yaml").read_text(encoding="utf-8")
    assert "it is a dialogue" in server.requests[1].last
    assert "mid-week" not in server.requests[1].text


@pytest.mark.parametrize("answer", ['[1, [], {"phase": {}}]', '{"a": null}', "[]", "- \n- ", failure(500, "down")])
@pytest.mark.parametrize("task", ["Extract the flow", "Write a checklist"])
def test_a_failed_step_loses_nothing_and_is_resumed(cli, named, server, tmp_path, task, answer):
    sound = Travel()
    server.script = lambda request: answer if request.text.startswith(task) else sound(request)
    cli("agent", "draft", tmp_path, *SETTINGS, *named, code=1)
    server.script, server.requests[:] = sound, []
    cli("agent", "draft", tmp_path, *named)
    assert server.requests[0].text.startswith(task)


@pytest.mark.parametrize("step", ["background", "profile", "scenario", "flow", "partner", "checklist"])
def test_an_echo_of_the_example_is_not_taken_for_a_step(shop, cli, named, server, step):
    server.script = lambda request: request.messages[0]["content"].split("The dialogue:")[1].rsplit("\n\n", 1)[0]
    assert f"no usable {step}" in cli("agent", "draft", shop, "--redo", step, *named, code=1).output


def test_an_example_out_of_bounds_is_asked_for_again_and_kept_with_a_warning(cli_json, named, server, tmp_path):
    found = cli_json("agent", "draft", tmp_path, *SETTINGS, "--phases", "4-6", "--until", "example", *named)
    assert "4 to 6 phases" in server.requests[0].last
    assert len(server.requests) == 2
    assert "it has 3 phases, not 4 to 6" in found["warnings"][0]
    assert [step["state"] for step in found["steps"]] == ["drafted"] + ["missing"] * 7


def test_a_drafted_translation_agent_is_accepted_by_agent_run(cli, cli_json, named, server, write, tmp_path):
    drafting = Travel()
    example = (
        "# Ask\nPARTNER: A week in Rome, by the bank.\nAGENT: Which bank?\nPARTNER: The river.\nAGENT: 川岸で一週間。"
    )

    def script(request):
        if not request.system:
            return example.replace("A week", "a week") if "example dialogue" in request.text else drafting(request)
        assert "They write in English, and you translate into Japanese." in request.system
        assert request.last.startswith("(You are an interpreter.")
        if "river" in request.last:
            return "川岸で会いましょう。"
        return "Do you mean a river bank or a bank for money?" if "bank" in request.last else "猫が好きです。"

    server.script = script
    roles = ["--role", "an interpreter", "--partner-role", "a traveller", "-l", "en-ja"]
    cli("agent", "draft", tmp_path / "asker", *roles, "--phases", "1", *named)
    assert "AGENT's translations are in Japanese" in server.requests[0].last
    items = [
        {"source": "Meet me at the bank.", "ambiguous": "yes", "clarification": "By the river.", "match": "川岸"},
        {"source": "I like cats.", "match": "猫"},
    ]
    testset = write("set.jsonl", "\n".join(map(json.dumps, items)))
    agent = tmp_path / "asker" / "agent.yaml"
    (system,) = cli_json("agent", "run", agent, testset, "-l", "en-ja", "-o", tmp_path / "run", *named)["systems"]
    assert (system["name"], system["agent"]["detection"], system["agent"]["accuracy"]) == ("asker", 1, 1)
