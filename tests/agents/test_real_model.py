"""Opt-in: set MTEVAL_TEST_BASE_URL and MTEVAL_TEST_MODEL. It shows that the plumbing holds, and nothing of quality."""

import os

import pytest

from tests.support.agents import dialogues

URL, MODEL = os.environ.get("MTEVAL_TEST_BASE_URL"), os.environ.get("MTEVAL_TEST_MODEL")


@pytest.mark.skipif(not (URL and MODEL), reason="set MTEVAL_TEST_BASE_URL and MTEVAL_TEST_MODEL to run a real model")
def test_every_kind_runs_on_a_real_model_and_resumes_without_calls(tmp_path, cli_json):
    agents = ["ask-first", "clarify", "interpreter", "implied", "--style", "yaml", "--style", "enforced"]
    server = ["--base-url", URL, "--model", MODEL, "--max-tokens", "40", "--concurrency", "1", "--timeout", "600"]
    command = ["agent", "run", *agents, "en-ja-ambiguity", "--items", "2", *server, "-o", tmp_path]
    systems = cli_json(*command)["systems"]
    assert [(s["agent"]["errors"], s["agent"]["dialogues"]) for s in systems] == [(0, 2)] * 5
    assert all(dialogue["translation"] or dialogue["deviation"] for dialogue in dialogues(tmp_path))
    journal = (tmp_path / "journal.jsonl").read_bytes()
    assert cli_json(*command)["systems"] == systems
    assert (tmp_path / "journal.jsonl").read_bytes() == journal
