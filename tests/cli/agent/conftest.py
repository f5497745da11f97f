import pytest

from tests.support.agents import (
    ENVIRONMENT,
    careful,
    write_items,
)
from tests.support.server import serve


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
