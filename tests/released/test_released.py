"""What was released keeps working: the names in api.txt, and the files in format-*/, which are never regenerated."""

import json
import shutil
from pathlib import Path

import numpy as np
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


def cut_down(rows, stored):
    """Rows with only the keys that the stored ones have, since later releases may add some."""
    if isinstance(stored, dict):
        return {key: cut_down(rows[key], value) for key, value in stored.items()}
    return [cut_down(*pair) for pair in zip(rows, stored, strict=True)] if isinstance(stored, list) else rows


def test_nothing_public_has_gone():
    assert sorted(set(listed()) - set(surface())) == []


def test_everything_public_is_listed():
    assert sorted(set(surface()) - set(listed())) == []


@pytest.mark.parametrize("folder", ["run", "agent-run"])
def test_a_run_opens_whole(folder):
    """Saved again, it holds all that it held. What is worked out from that, such as an interval, may be bettered."""
    mteval.load_run(folder).save("again")
    for name in ("items", "translations", "verdicts", "judgments", "dialogues"):
        stored = lines(f"{folder}/{name}.jsonl")
        assert cut_down(lines(f"again/{name}.jsonl"), stored) == stored
    stored, again = (json.loads(Path(run, "run.json").read_bytes())["run"] for run in (folder, "again"))
    assert cut_down(again, stored) == stored
    with np.load(f"{folder}/statistics.npz") as stored, np.load("again/statistics.npz") as again:
        assert {name: again[name].tolist() for name in again} == {name: stored[name].tolist() for name in stored}
    assert mteval.load_run("again")._run.checkers == mteval.load_run(folder)._run.checkers


@pytest.mark.parametrize("folder", ["run", "agent-run"])
def test_a_run_gives_the_scores_and_the_keys_that_it_gave(folder):
    head, result = json.loads(Path(folder, "run.json").read_bytes()), mteval.load_run(folder).to_dict()
    assert set(head) - set(result) == {"mteval", "run"}
    for stored, system in zip(head["systems"], result["systems"], strict=True):
        assert set(stored) <= set(system)
        assert system["metrics"] == pytest.approx(stored["metrics"])
        for key in ("yes", "no", "undecided", "score", "coverage"):
            assert system["checkpoints"][key] == stored["checkpoints"][key]


def test_a_reason_that_was_stored_in_english_alone_can_be_put_in_other_languages():
    reasons = [verdict.evidence for verdicts in mteval.load_run("run")._run.verdicts.values() for verdict in verdicts]
    assert [reason for reason in reasons if reason.in_language("ja") == reason] == []


def test_checkers_judgments_and_a_judging_sheet_give_their_verdicts():
    systems = dict(zip("ABCD", SYSTEMS.values(), strict=True))
    result = mteval.score("set.csv", systems, checkers="checkers.yaml", human=["judgments.jsonl", "judging.xlsx"])
    verdicts = result.verdicts.groupby("system").verdict.agg(" ".join)
    assert list(verdicts) == ["yes yes yes", "yes yes yes", "yes no no", "yes no yes"]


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
