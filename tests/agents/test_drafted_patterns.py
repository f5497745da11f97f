import json

import pytest

from mteval.checking.store import read_checkers
from tests.support.server import Completion, failure, serve

ITEM = {"id": "1", "source": "嬉しいです。", "question": "Is the feeling conveyed?"}
SENTENCES = {"reference": "I am really glad about it.", "good": "I'm happy.", "bad": "I am not glad."}
SOUND = {"required": [["glad", "happy", "pleased"]], "forbidden": ["not"]}


@pytest.fixture
def compiled(cli, write, tmp_path):
    """Compile the items with a model that gives these answers in turn; return the first checker and the requests."""

    def compiled(answers, items=(ITEM | SENTENCES,), code=0):
        testset, left = write("set.jsonl", "\n".join(map(json.dumps, items))), list(answers)

        def script(request):
            answer = left.pop(0) if len(left) > 1 else left[0]
            return json.dumps(answer) if isinstance(answer, dict) else answer

        with serve(script) as server:
            named = ["--draft", "m", "--base-url", server.url, "--retries", "0", "--concurrency", "1"]
            result = cli("compile", testset, "-o", tmp_path / "c.yaml", "--check", *named, code=code)
        return None if code else read_checkers(tmp_path / "c.yaml").by_key["1", 1], server.requests, result.output

    return compiled


def test_a_sound_draft_is_kept_marked_and_grades_synonyms(compiled, cli_json, write, tmp_path):
    checker, requests, output = compiled([SOUND], [ITEM | SENTENCES, {"id": "2", "source": "猫", "match": "cat"}])
    assert (checker.origin, len(requests)) == ("model-drafted", 1)
    assert "1 model-drafted" in output
    files = [write("a.txt", "So PLEASED!\ncat\n"), write("b.txt", "I am unhappy.\ncat\n")]
    systems = cli_json("score", tmp_path / "set.jsonl", *files, "--checkers", tmp_path / "c.yaml", "-m", "none")[
        "systems"
    ]
    assert {system["name"]: system["checkpoints"]["yes"] for system in systems} == {"a": 2, "b": 1}


def test_the_model_is_told_of_a_fault_and_may_mend_it(compiled):
    checker, requests, _ = compiled(
        [{"required": [["glad", "happy"]]}, '{"match": "glad|happy", "reject": "\\bnot\\b"}']
    )
    assert "accepts a bad example, “I am not glad.”" in requests[1].last
    assert checker.reject == (r"\bnot\b",)


@pytest.mark.parametrize(
    ("answer", "item", "note"),
    [
        ({"required": [["sad"]]}, SENTENCES, "refuses its reference"),
        ({"required": [["sad"]]}, {"reference": "Glad.", "otherwise": "undecided"}, "refuses its reference"),
        ({"required": [["glad"]], "forbidden": ["not"]}, SENTENCES, "refuses a good example"),
        ({"match": ".*"}, SENTENCES, "matches everything"),
        ({"match": "(glad"}, SENTENCES, "not a valid regular expression"),
        ({"required": [[SENTENCES["reference"]]]}, {"reference": SENTENCES["reference"]}, "whole reference"),
        ({"required": [["xyzzy"]]}, {"bad": "Sad."}, "no reference or good example"),
        ({"forbidden": ["xyzzy"]}, {"reference": "Glad."}, "no bad example"),
        ({"required": [["…"]]}, SENTENCES, "no usable form"),
        ({"required": 5}, SENTENCES, "not the JSON object"),
        ("このために、このために", SENTENCES, "not the JSON object"),
        (Completion(json.dumps(SOUND), "length"), SENTENCES, "cut off"),
        ({"impossible": True}, SENTENCES, "no wording can settle"),
        (SOUND, {}, "no reference or example to try"),
    ],
)
def test_a_draft_that_is_not_borne_out_is_dropped_with_the_reason(compiled, answer, item, note):
    checker, requests, _ = compiled([answer], [ITEM | item])
    assert checker.origin == ("examples" if item is SENTENCES else "none")
    assert note in checker.note
    assert len(requests) <= 2 * bool(item)


def test_a_draft_that_passes_any_sentence_is_dropped_though_there_is_no_bad_example(compiled):
    items = [ITEM | {"reference": "I am glad."}, *({"id": f"o{n}", "reference": f"I have {n}."} for n in range(5))]
    checker, requests, _ = compiled([{"required": [["I"]]}, {"required": [["glad"]]}], items)
    assert "checks nothing" in requests[1].last
    assert "glad" in checker.match[0]


def test_a_failed_call_is_a_warning_unless_all_fail(compiled):
    items = [ITEM | SENTENCES, ITEM | SENTENCES | {"id": "2"}]
    assert "did not answer for 1 checkpoint: 2" in compiled([SOUND, failure(500, "down")], items)[2]
    assert "down" in compiled([failure(500, "down")], items, code=1)[2]


def test_no_server_is_called_unless_asked_for(cli, write):
    testset = write("set.jsonl", json.dumps(ITEM | SENTENCES))
    with serve(lambda request: json.dumps(SOUND)) as server:
        cli("compile", testset, env={"MTEVAL_BASE_URL": server.url, "MTEVAL_MODEL": "m"})
        cli("compile", testset, "--base-url", server.url, code=2)
    assert server.requests == []
