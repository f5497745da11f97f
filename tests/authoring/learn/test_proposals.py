"""Mends for the patterns that verdicts contradict."""

import pytest

from mteval.api.learn import learn
from mteval.checking.store import read_checkers
from tests.support.verdicts import graded, judged, table, taught, verdict_on

BAT = {"match": r"\bbat\b", "reference": "A bat flew in."}
GLAD = {"match": "高兴", "reference": "我很高兴。"}


@pytest.mark.parametrize(
    ("row", "yes", "no", "change", "new", "verdict"),
    [
        (BAT, ["A flittermouse flew in."], [], ("accept", "flittermouse"), "Flittermouse!", "yes"),
        (BAT, [], ["A baseball bat flew in."], ("reject", "baseball bat"), "My baseball bat", "no"),
        (BAT | {"reject": "club"}, ["A bat in the clubhouse."], [], ("except", "clubhouse"), "clubhouse bat", "yes"),
        (GLAD, ["我很开心。"], [], ("accept", "开心"), "见到你真开心", "yes"),
        (GLAD, [], ["我不高兴。"], ("reject", "不高兴"), "他也不高兴", "no"),
        (
            {"match": "手紙", "reference": "手紙を書く。"},
            ["レターを書く。"],
            [],
            ("accept", "レター"),
            "レターだ",
            "yes",
        ),
        (
            {"match": "You want to read"},
            [],
            ["You want to read all."],
            ("reject", "you want to read all"),
            "You want to read all",
            "no",
        ),
    ],
)
def test_a_proposal_is_made_only_when_asked_and_then_mends_new_translations(
    tmp_path, row, yes, no, change, new, verdict
):
    testset, human, path = table(a=row), judged("a", yes, no), tmp_path / "checkers.yaml"
    (proposal,) = taught(path, testset, human)["proposals"]
    assert [(made["kind"], made["form"]) for made in proposal["changes"]] == [change]
    assert proposal["mends"] == yes + no
    assert verdict_on(testset, path, new).verdict != verdict
    taught(path, testset, human, apply=True)
    found = verdict_on(testset, path, new)
    assert (found.verdict, found.decided_by) == (verdict, "pattern")
    assert learn(testset, human=human, checkers=path).proposals.empty


def test_a_compiled_checker_is_mended_too(tmp_path):
    testset = table(a={"question": 'Is it translated as "apartment"?', "reference": "My apartment is small."})
    taught(tmp_path / "c.yaml", testset, judged("a", ["My flat is small."]), apply=True)
    found = graded(testset, tmp_path / "c.yaml", judged("a", ["a small flat", "an apartment", "flatly", "a mansion"]))
    assert list(found.verdict) == ["yes", "yes", "no", "no"]


def test_an_accepted_form_leaves_the_written_pattern_case_sensitive(tmp_path):
    taught(tmp_path / "c.yaml", table(a=BAT), judged("a", ["A flittermouse flew in."]), apply=True)
    assert verdict_on(table(a=BAT), tmp_path / "c.yaml", "A BAT flew in.").verdict == "no"


def test_a_change_that_would_pass_a_failed_text_is_not_proposed(tmp_path):
    human = judged("a", ["A mouse flew in."], ["A mouse ran in.", "A mouse flew in. Not."])
    summary = taught(tmp_path / "c.yaml", table(a=BAT), human, apply=True)
    assert summary["proposals"] == []
    assert summary["unmended"] == [{"id": "a", "checkpoint": 1, "translation": "A mouse flew in.", "verdict": "yes"}]
    assert read_checkers(tmp_path / "c.yaml").by_key["a", 1].match == (BAT["match"],)


def test_a_sealed_items_translations_are_not_shown():
    human = judged("a", ["A flittermouse flew in."])
    (proposal,) = learn(table(a=BAT | {"split": "sealed"}), human=human).to_dict()["proposals"]
    assert proposal["mends"] == [None]
