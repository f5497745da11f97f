"""An answer that a checker was mended or taught from is no evidence for that checker."""

from dataclasses import replace

import pandas as pd
import pytest

from mteval import learn
from mteval.authoring.review import editor
from mteval.authoring.review.cards import Said
from mteval.checking.store import read_checkers
from tests.authoring.review.test_session import many, work_through
from tests.support.review import PARTNER, scored, table

ITEMS = many(20, otherwise="no")
# The checkers wrongly fail the six that say "fine".
SYSTEMS = {"A": ["fine day"] * 6 + ["good day"] * 7 + ["bad day"] * 7}
UNMENDED = {"yes_yes": 7, "yes_no": 0, "no_yes": 6, "no_no": 7}
KEY = "1", 1, PARTNER


def is_right(key):
    return "bad" not in key[2]


def cells(result, rater="Aiko (random sample)", part="auto"):
    (row,) = (row for row in result.to_dict()["agreement"] if (row["a"], row["b"]) == (part, rater))
    return {cell: row[cell] for cell in UNMENDED}


def mend(session):
    for id in map(str, range(6)):
        opened = editor.open_checker(session, (id, 1)).form
        editor.save_form(session, (id, 1), replace(opened, match="good|fine"), opened)
    return session.edits.path


def as_table():
    verdicts = ["no" if "bad" in text else "yes" for text in SYSTEMS["A"]]
    return pd.DataFrame({"id": [item[0] for item in ITEMS], "system": "A", "rater": "Aiko", "verdict": verdicts})


def test_mending_on_the_page_does_not_move_the_kappa(start):
    session = start(ITEMS, SYSTEMS)
    work_through(session, "Aiko", "sample", is_right)
    before = session.view("Aiko", "sample").kappa
    files = {"human": session.answers.path, "checkers": mend(session)}
    result = scored(ITEMS, SYSTEMS, **files)
    assert set(result.verdicts.automatic[:6]) == {"yes"}
    assert cells(result) == cells(result, "Aiko") == UNMENDED
    assert [warning.fields for warning in result.warnings if warning.kind == "review.changed_since"] == [{"count": 6}]
    later = start(ITEMS, SYSTEMS, checkers=files["checkers"])
    work_through(later, "Ben", "sample", is_right)
    assert later.view("Aiko", "sample").kappa == later.view("Ben", "sample").kappa == before


def test_nor_does_mending_the_test_set_by_hand(start):
    session = start(ITEMS, SYSTEMS)
    work_through(session, "Aiko", "sample", is_right)
    assert cells(scored(many(20, "good|fine", "no"), SYSTEMS, human=session.answers.path)) == UNMENDED


def test_nor_do_answers_from_a_table_or_answers_given_after_the_mend(start):
    checkers = mend(start(ITEMS, SYSTEMS))
    assert cells(scored(ITEMS, SYSTEMS, human=as_table(), checkers=checkers), "Aiko") == UNMENDED
    later = start(ITEMS, SYSTEMS, checkers=checkers)
    work_through(later, "Aiko", "sample", is_right)
    assert cells(scored(ITEMS, SYSTEMS, human=later.answers.path, checkers=checkers)) == UNMENDED


def test_nor_do_applied_proposals(tmp_path):
    learn(table(ITEMS), SYSTEMS, human=as_table(), apply=True).save(checkers := tmp_path / "learned.yaml")
    result = scored(ITEMS, SYSTEMS, human=as_table(), checkers=checkers)
    assert set(result.verdicts.automatic[:6]) == {"yes"}
    assert cells(result, "Aiko") == UNMENDED


def test_a_mended_checker_earns_agreement_on_new_translations(start):
    checkers, newer = mend(start(ITEMS, SYSTEMS)), {"B": [f"{text}!" for text in SYSTEMS["A"]]}
    later = start(ITEMS, newer, checkers=checkers)
    work_through(later, "Aiko", "sample", is_right)
    assert later.view("Aiko", "sample").kappa.kappa == 1


def test_remembered_texts_are_neither_sampled_nor_counted(start, tmp_path):
    items = many(20)
    learn(table(items), SYSTEMS, human=as_table()).save(checkers := tmp_path / "learned.yaml")
    result = scored(items, SYSTEMS, human=as_table(), checkers=checkers)
    assert set(result.verdicts.automatic[:6]) == {"yes"}
    assert [(row["a"], row["n"], row["undecided"]) for row in result.to_dict()["agreement"]] == [("auto", 14, 6)]
    asked = work_through(start(items, SYSTEMS, checkers=checkers), "Ben", "sample")
    assert sorted(int(key[0]) for key in asked) == list(range(6, 20))


def test_a_learned_verdict_that_was_wrong_stays_wrong_after_it_is_learned_from(start, tmp_path):
    items, systems, checkers = many(1), {"A": ["fine day"]}, tmp_path / "learned.yaml"
    checkers.write_text("checkers: [{id: '0', learned: {rules: [{verdict: 'no', pattern: day}]}}]")
    session = start(items, systems, checkers=checkers)
    work_through(session, "Aiko", "sample")
    learn(table(items), human=session.answers.path, checkers=checkers).save(checkers)
    result = scored(items, systems, human=session.answers.path, checkers=checkers)
    assert cells(result)["no_yes"] == cells(result, "Aiko", "learned")["no_yes"] == 1


@pytest.mark.parametrize("left", [Said(), Said(ratings={"fluency": 3})], ids=["blank", "a rating"])
def test_a_withdrawn_answer_leaves_no_trace(start, tmp_path, left):
    session, checkers = start(), tmp_path / "learned.yaml"
    session.answer("Aiko", "undecided", KEY, False, {})
    learn(table(), human=session.answers.path).save(checkers)
    assert read_checkers(checkers).by_key["1", 1].learned.failed == (PARTNER,)
    session.put("Aiko", "undecided", {KEY: left})
    learn(table(), human=session.answers.path, checkers=checkers).save(checkers)
    assert "partner" not in checkers.read_text(encoding="utf-8")


def test_nor_does_the_change_that_was_applied_for_it(start, tmp_path):
    session, checkers = start(ITEMS, SYSTEMS), tmp_path / "learned.yaml"
    work_through(session, "Aiko", "sample", is_right)
    learn(table(ITEMS), human=session.answers.path, apply=True).save(checkers)
    session.put("Aiko", "sample", {("0", 1, "fine day"): Said()})
    learning = learn(table(ITEMS), human=session.answers.path, checkers=checkers)
    learning.save(checkers)
    by_key = read_checkers(checkers).by_key
    assert "fine" not in repr(by_key["0", 1]) and "fine" in by_key["1", 1].match[0]
    assert "learned.taken_back" in [warning.kind for warning in learning.to_dict()["warnings"]]
