"""The review server as another program meets it."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from mteval.api.review import open_review
from tests.support.review import PARTNER, saved_rows, scored

ANSWER = {"rater": "Aiko", "mode": "undecided", "key": ["1", 1, PARTNER], "verdict": True}


@pytest.fixture
def run(tmp_path):
    scored().save(tmp_path / "run")
    return tmp_path / "run"


@pytest.fixture
def review(run):
    with open_review(run) as review:
        yield review


def send(review, path="/review/answer", data=ANSWER, **headers):
    """The headers vary; the connection is always to the test's own server."""
    connection = HTTPConnection(urlsplit(review.url).netloc)
    headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("POST" if data else "GET", path, data and json.dumps(data), headers)
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response.status, text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Host": "other.invalid"},
        {"Host": "localhost.other.invalid", "Origin": "http://localhost.other.invalid"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_another_origin_or_host_name_is_refused(review, headers):
    assert send(review, **headers)[0] == send(review, "/", None, **headers)[0] == 403
    assert not review.judgments.exists()


def test_its_own_origin_is_served_and_only_with_json(review):
    assert review.url.startswith("http://127.0.0.1:")
    assert send(review, Content_Type="text/plain")[0] == 415
    assert send(review, Origin=review.url.rstrip("/"))[0] == 200
    assert len(saved_rows(review.judgments)) == 1


@pytest.mark.parametrize(
    "change", [{"rater": ""}, {"mode": "all"}, {"key": ["9", 1, "x"]}, {"verdict": "maybe"}, {"ratings": {"id": 3}}]
)
def test_a_bad_request_gets_a_message(review, change):
    status, text = send(review, data=ANSWER | change)
    assert (status, list(json.loads(text))) == (400, ["error"])
    assert not review.judgments.exists()


def test_the_answer_is_flushed_to_disk_before_it_is_acknowledged(review, monkeypatch):
    flushed, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (fsync(file), flushed.append(len(saved_rows(review.judgments)))))
    send(review)
    assert flushed[0] == 1


def test_many_answers_at_once_through_two_servers_are_all_kept(run, review):
    with open_review(run) as second, ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda n: send((review, second)[n % 2], data=ANSWER | {"rater": f"r{n}"})[0], range(40))
        assert set(sent) == {200}
    assert sorted(row["rater"] for row in saved_rows(review.judgments)) == sorted(f"r{n}" for n in range(40))


def test_the_files_stand_beside_the_run_however_it_is_named(run, monkeypatch):
    monkeypatch.chdir(run)
    for name in (".", "run.json", f"{run}/"):
        with open_review(name) as review:
            assert (review.judgments, review.checkers) == (
                run.with_name("run.judgments.jsonl"),
                run.with_name("run.checkers.yaml"),
            )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing"], "there is no such run"),
        (["run", "--judgments", "human.csv"], "ends in .jsonl"),
        (["run", "--judgments", "run/judgments.jsonl"], "is inside the run"),
        (["run", "--judgments", "own.jsonl"], "was not saved by `mteval review`"),
        (["run", "--checkers", "other.yaml"], "none of its ids is a checkpoint"),
        (["run", "--rater", "auto"], "another name"),
    ],
)
def test_the_command_refuses_before_it_serves(cli, run, write, monkeypatch, arguments, message):
    monkeypatch.chdir(run.parent)
    write("own.jsonl", '{"id": "1", "source": "x"}\n')
    write("other.yaml", "format: 1\ncheckers:\n- {id: zz, match: [a]}\n")
    assert message in cli("review", *arguments, code=1).stderr


def test_a_port_in_use(cli, run, review):
    assert "Give another --port" in cli("review", run, "--port", urlsplit(review.url).port, code=1).stderr
