import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mteval
from mteval.run import store
from mteval.run.reasons import stored_reason
from tests.support.tables import scored

TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from('\u2028\x85\r\n"\\'), max_size=8)


@settings(max_examples=20)
@given(TEXT, TEXT, TEXT, TEXT)
def test_what_is_written_reads_back_equal(tmp_path_factory, source, reference, translation, system):
    table = pd.DataFrame({"id": ["010"], "source": [f"s{source}"], "reference": [f"r{reference}"], "match": ["no"]})
    human = pd.DataFrame({"id": ["010"], "translation": ["other"], "verdict": ["yes"], "adequacy": [4]})
    result = mteval.score(table, {system: [translation], "B" * 9: ["other"]}, human=human, languages="de-en")
    folder = tmp_path_factory.mktemp("run")
    result.save(folder)
    opened = mteval.load_run(folder)
    assert opened.to_dict() == result.to_dict()
    for part in ("translations", "verdicts", "judgments", "checkers"):
        assert getattr(opened._run, part) == getattr(result._run, part)
    assert opened._run.testset.items == result._run.testset.items
    assert len((folder / "verdicts.jsonl").read_text(encoding="utf-8").splitlines()) == 2


def test_a_folder_that_is_not_a_run_is_left_alone(write, tmp_path):
    write("notes/run.json", '{"format": 1}')
    with pytest.raises(mteval.MtevalError, match="not a run"):
        scored(A="y").save(tmp_path / "notes")
    assert [path.name for path in (tmp_path / "notes").iterdir()] == ["run.json"]


def test_a_new_run_keeps_the_users_files_and_a_failed_one_keeps_the_old_run(write, tmp_path, monkeypatch):
    scored(A="n").save(tmp_path / "run")
    kept = write("run/notes/run.json", "mine")
    scored(A="y").save(tmp_path / "run")
    assert kept.read_text() == "mine"

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(store, "_write_json", full)
    with pytest.raises(mteval.MtevalError, match="No space"):
        scored(A="?").save(tmp_path / "run")
    assert list(mteval.load_run(tmp_path / "run").verdicts.verdict) == ["yes"]
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


@pytest.mark.parametrize(
    "name", ["items.jsonl", "verdicts.jsonl", "translations.jsonl", "checkers.json", "statistics.npz"]
)
@pytest.mark.parametrize("length", [0, 30])
def test_a_file_cut_short_is_named(name, length, tmp_path):
    scored(A="yn").save(tmp_path)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:length])
    with pytest.raises(mteval.MtevalError, match=name):
        mteval.load_run(tmp_path)


def test_a_later_format_is_refused(tmp_path):
    scored(A="y").save(tmp_path)
    head = tmp_path / "run.json"
    head.write_text(json.dumps(json.loads(head.read_bytes()) | {"format": 2}))
    with pytest.raises(mteval.MtevalError, match="Upgrade mteval"):
        mteval.load_run(tmp_path)


def test_reasons_and_warnings_keep_their_kinds(tmp_path):
    table = pd.DataFrame({"reference": ["one two three four", ""], "match": "two", "A": ["one two three four", "x"]})
    result = mteval.score(table, languages="de-en")
    result.save(tmp_path)
    saved, opened = result._run, mteval.load_run(tmp_path)._run
    assert [warning.to_data() for warning in opened.warnings] == [
        {"kind": "run.unreferenced", "fields": {"count": 1, "ids": ["2"]}}
    ]
    assert [v.evidence.to_data() for v in opened.verdicts["A"]] == [v.evidence.to_data() for v in saved.verdicts["A"]]


@pytest.mark.parametrize(
    ("evidence", "kind", "fields"),
    [
        ("matched “a”, “b”", "grading.matched", {"found": ("a", "b")}),
        ("matched “a” but also rejected “b”", "grading.both", {"found": ("a",), "rejected": ("b",)}),
        ("missing a|b", "grading.missing", {"pattern": "a|b"}),
        ("judged by Sato, Kim", "grading.judged", {"raters": ("Sato", "Kim")}),
        ("the model thought so", "common.verbatim", {"text": "the model thought so"}),
    ],
)
def test_a_reason_stored_in_english_alone_gets_its_kind(evidence, kind, fields):
    reason = stored_reason(None, evidence)
    assert (reason.kind, reason.fields) == (kind, fields)
