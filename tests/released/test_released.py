"""What was released keeps working: the names in api.txt, and the files in format-*/, which are never regenerated."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import mteval
from mteval.agents.load import load_agent
from mteval.chat.journal import Journal
from tests.released.surface import listed, surface
from tests.support.review import SYSTEMS
from tests.support.server import serve
from tests.support.travel import Travel


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "stored"))


def lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def within(old, new):
    """`new`, cut down to the keys that `old` has, since later releases may add some."""
    if isinstance(old, dict):
        return {key: within(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return pytest.approx(new) if isinstance(new, float) else new


def test_nothing_public_has_gone():
    assert sorted(set(listed()) - set(surface())) == []


def test_everything_public_is_listed():
    assert sorted(set(surface()) - set(listed())) == []


@pytest.mark.parametrize("folder", ["run", "agent-run"])
def test_a_run_opens_with_its_figures_and_verdicts(folder):
    head, result = json.loads(Path(folder, "run.json").read_bytes()), mteval.load_run(folder)
    figures = {key: value for key, value in head.items() if key not in ("format", "mteval", "run", "warnings")}
    assert figures == within(figures, result.to_dict())
    columns = ["id", "system", "translation", "verdict", "decided_by"]
    assert result.verdicts[columns].equals(pd.DataFrame(lines(f"{folder}/verdicts.jsonl"))[columns])


def test_checkers_judgments_and_a_judging_sheet_give_their_verdicts():
    systems = dict(zip("ABCD", SYSTEMS.values(), strict=True))
    result = mteval.score("set.csv", systems, checkers="checkers.yaml", human=["judgments.jsonl", "judging.xlsx"])
    found = result.verdicts.groupby("system").verdict.agg(" ".join)
    assert list(found) == ["yes yes yes", "yes yes yes", "yes no no", "yes no yes"]


def test_learned_checkers_give_their_verdicts():
    given = pd.read_csv("learned-verdicts.csv")
    result = mteval.score("learned-set.csv", given.drop(columns="verdict"), checkers="learned.yaml")
    both = given.merge(result.verdicts, on=["id", "system"])
    assert list(both.verdict_y) == list(given.verdict)


def test_a_journal_gives_its_replies():
    journal, rows = Journal(Path("agent-run/journal.jsonl")), lines("agent-run/journal.jsonl")
    assert [journal.get(row["key"]).content for row in rows] == [row["reply"]["content"] for row in rows] != []


def test_an_agent_of_each_kind_loads():
    assert {load_agent(path).kind for path in Path("agents").iterdir()} == {"prompt", "scenario", "flow", "bdi"}


def test_a_workshop_has_its_steps_and_rehearsals():
    steps = mteval.draft_agent("workshop").steps
    assert {(step.state, step.outdated, step.written) for step in steps} == {("drafted", False, False)}
    with serve(Travel()) as server:
        rates = mteval.rehearse_agent("workshop", server=server.url, model="scripted", rehearsals=2).pass_rates
    assert list(rates.yes) == [1, 2, 2]
    assert [request for request in server.requests if not request.system.startswith("You judge")] == []
