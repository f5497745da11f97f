"""What the workshop's page may ask of its server, and the command that starts it."""

import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from mteval.agents.workshop.rehearsing import Rehearser
from mteval.agents.workshop.workshop import Workshop
from mteval.api.draft import draft_agent
from mteval.chat.server import Server
from mteval.web.app import create_app
from mteval.web.workshop import workshop_page
from tests.support.server import serve
from tests.support.travel import CONDITION, Travel


@pytest.fixture
def client(tmp_path):
    with serve(Travel()) as server, Workshop(tmp_path, Server(server.url, "m", concurrency=1)) as workshop:
        draft_agent(
            tmp_path, server=server.url, model="m", role="a guest", partner_role="a clerk", conditions=CONDITION
        )
        yield create_app(workshop_page(Rehearser(workshop))).test_client()


def version(client, name):
    return client.get("/workshop/state").json["files"][name]["version"]


def save(client, name, data):
    return client.post("/workshop/save", json={"name": name, "version": version(client, name), "data": data})


def test_a_bad_request_is_refused_in_words_and_changes_nothing(client, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    rewrite = {"version": version(client, "example"), "comment": "x"}
    turn = {"file": "rehearsals", "version": "", "action": "exchange"}
    for action, sent, message in [
        ("save", {"name": "../other", "version": ""}, "name"),
        ("draft", {"step": "rehearsals"}, "not a step"),
        ("rewrite", rewrite | {"span": {"first": 2, "last": 9}}, "from 1 to 6"),
        ("rewrite", rewrite | {"span": {"first": 2, "last": 2, "start": 99}}, "empty"),
        ("turn", turn | {"cue": {"rehearsal": 3}}, "no rehearsal 3"),
        ("turn", turn | {"cue": {"rehearsal": 1, "text": " "}}, "blank"),
        ("turn", turn | {"file": "trials", "action": "delete", "cue": {"rehearsal": 1}}, "no trial 1"),
        ("play", {"count": 0}, "from 1 to"),
        ("grade", {}, "no rehearsal to grade"),
    ]:
        response = client.post(f"/workshop/{action}", json=sent)
        assert (response.status_code, message in response.json["error"]) == (400, True), response.json
    assert "line 2" in save(client, "example", {"text": "AGENT: Hi.\nWho says this?"}).json["error"]
    assert "blank" in save(client, "settings", {"role": " "}).json["error"]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_page_cannot_name_a_file_or_a_server(client):
    settings = save(client, "settings", {"templates": "..", "agent": "../x.yaml"}).json["files"]["settings"]["data"]
    assert (settings["templates"], settings["agent"]) == ("", "")
    agent = save(client, "agent", {"prompt": "Be brief.", "base_url": "elsewhere"}).json["files"]["agent"]["data"]
    assert (agent["prompt"], agent["base_url"]) == ("Be brief.", None)


def test_rehearsals_of_an_earlier_agent_are_marked_until_they_are_played_again(client):
    client.post("/workshop/play", json={"count": 2})
    assert client.get("/workshop/progress").json == [2, 2]
    assert [own["outdated"] for own in save(client, "scenario", {"text": "Haggle."}).json["rehearsals"]] == [True] * 2
    client.post("/workshop/play", json={"count": 1})
    (warning,) = client.post("/workshop/grade", json={}).json["results"]["warnings"]
    assert warning.endswith("a model changed: rehearsal 2.")


def test_deleting_a_rehearsal_leaves_the_others_and_its_successor_is_no_copy(client, tmp_path):
    played = client.post("/workshop/play", json={"count": 3}).json["rehearsals"]
    sent = {"file": "rehearsals", "version": version(client, "rehearsals"), "action": "delete", "cue": {"rehearsal": 1}}
    assert client.post("/workshop/turn", json=sent).json["rehearsals"] == played[1:]
    assert (tmp_path / "history" / "rehearsals.1.yaml").exists()
    journal = (tmp_path / "journal.jsonl").stat().st_size
    assert client.post("/workshop/play", json={"count": 3}).json["rehearsals"][:2] == played[1:]
    assert (tmp_path / "journal.jsonl").stat().st_size > journal


def test_the_command_serves_the_page_and_says_that_no_model_is_named(tmp_path, monkeypatch):
    for name in ("MTEVAL_BASE_URL", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    roles = ["--role", "a guest", "--partner-role", "a clerk"]
    command = [sys.executable, "-m", "mteval", "agent", "draft", tmp_path, *roles, "--page"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(f"{url}workshop/state") as response:
                state = json.load(response)
        finally:
            process.terminate()
        assert process.wait(30) == 0
    assert state["files"]["settings"]["data"]["role"] == "a guest"
    assert "--base-url" in state["no_model"]
