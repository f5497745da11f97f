"""The list of all verdicts, and the answers given in it."""

import pandas as pd
import pytest

from mteval import score
from mteval.authoring.review import editor
from mteval.authoring.review.listing import Listing, Query
from mteval.authoring.review.rows import shown_rows
from mteval.authoring.review.session import Session
from mteval.errors import MtevalError
from tests.authoring.review.test_blind import ITEMS as TWENTY
from tests.authoring.review.test_blind import SYSTEMS as ONE_SYSTEM
from tests.authoring.review.test_blind import UNMENDED, cells, is_right
from tests.authoring.review.test_session import many, work_through
from tests.support.review import BANK, HUSBAND, ITEMS, PARTNER, saved_rows, scored

POURS, ON_THE_BANK = ("3", 1, "It pours."), ("2", 1, "He sat on the bank.")


def texts(session, **query):
    return [key[2] for key in Listing(session).page(Query(**query)).keys]


def test_failures_come_first_and_identical_texts_are_one_row(start):
    page = Listing(session := start()).page(Query())
    assert page.keys[:2] == [ON_THE_BANK, POURS]
    assert {key[2] for key in page.keys[2:5]} == {PARTNER, *BANK}
    assert page.counts == {"no": 2, "tie": 0, "undecided": 5, "yes": 5, "dropped": 0}
    (row,) = shown_rows(Listing(session), "Aiko", [ON_THE_BANK], "en")
    assert (row.systems, row.pieces[1]) == (["SecretDelta"], ("bank", True))
    assert row.references[0][1] == ("bench", True)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"search": "ＰＯＵＲＳ"}, ["It pours."]),
        ({"search": "regnet pours"}, ["It pours."]),
        ({"search": "mann"}, [PARTNER, HUSBAND]),
        ({"system": "SecretGamma", "standing": "undecided"}, [PARTNER, BANK[1]]),
        ({"who": "people"}, [BANK[0], "It pours."]),
        ({"who": "overruled"}, ["It pours."]),
        ({"who": "checkers", "standing": "no"}, [ON_THE_BANK[2]]),
        ({"rater": "Ben"}, [BANK[0]]),
        ({"search": "1", "system": "SecretAlpha", "standing": "no"}, [PARTNER, HUSBAND]),
    ],
)
def test_search_and_filters(start, query, expected):
    session = start()
    session.overrule("Aiko", [POURS], True)
    session.overrule("Ben", [("2", 1, BANK[0])], False)
    assert sorted(texts(session, **query)) == sorted(expected)


def test_filters_by_grammar_item_and_rule(tmp_path):
    rows = [("1", "3 Tage", "3 days", "counts", "numbers", ""), ("2", "Regen", "rain", "weather", "", "rain")]
    table = pd.DataFrame(rows, columns=["id", "source", "reference", "grammar item", "rule", "match"])
    run = score(table, {"A": ["4 days", "snow"]}, languages="de-en", metrics="none")._run
    session = Session(run, tmp_path / "answers.jsonl", tmp_path / "checkers.yaml")
    assert (texts(session, rule="numbers"), texts(session, grammar_item="weather")) == (["4 days"], ["snow"])


def test_answering_between_pages_skips_no_row(start):
    listing = Listing(session := start(many(60, otherwise="no"), {"A": ["bad"] * 60}))
    page, listed = listing.page(Query(standing="no")), []
    while True:
        listed += page.keys
        session.overrule("Aiko", page.keys, True)
        if not page.next:
            break
        page = listing.page(Query(standing="no"), page.next)
    assert sorted(int(key[0]) for key in listed) == list(range(60))


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("C019", ("c019", 1)),
        ("ｃ０１９:", ("c019", 1)),
        ("514#2", ("514", 2)),
        (" id 514 ＃ 1", ("514", 1)),
        ("514", ("514", 2)),  # the one that fails
        ("7", ("007", 1)),
        ("a #2", ("a #2", 1)),
        ("A", ("A", 1)),
        ("a", ("a", 1)),
    ],
)
def test_an_id_opens_its_checkpoint(start, typed, key):
    asked = [("c019", "x"), ("514", "x"), ("514", "y"), ("007", "x"), ("a #2", "x"), ("a", "x"), ("A", "x")]
    session = start([(id, f"S {id}", "x y", f"Q {match}", match, "", "no") for id, match in asked], {"S": ["x"] * 6})
    assert editor.find_checkpoint(session, typed) == Listing(session).page(Query(typed)).keys[0][:2] == key


@pytest.mark.parametrize("typed", ["4", "1 #2", ""])
def test_an_id_without_that_checkpoint_is_refused(start, typed):
    with pytest.raises(MtevalError, match="No checkpoint has the id"):
        editor.find_checkpoint(start(), typed)


def test_a_tie_shows_as_a_tie(start):
    session = start()
    session.overrule("Aiko", [POURS], True)
    session.overrule("Ben", [POURS], False)
    (row,) = shown_rows(Listing(session), "Aiko", Listing(session).page(Query(standing="tie")).keys, "en")
    assert (row.standing, row.automatic, row.votes) == ("tie", "no", [("Aiko", True), ("Ben", False)])
    trial = editor.try_form(session, ("3", 1), editor.open_checker(session, ("3", 1)).form)
    assert ["".join(text for text, _ in row.pieces) for row in trial.rows if row.kind == "tie"] == ["It pours."]
    session.overrule("Ben", [POURS], None)
    assert Listing(session).standing(POURS) == "yes"


def test_a_repeated_sentence_has_twins(start):
    session = start([ITEMS[2], ("9", *ITEMS[2][1:]), ("8", "Es gießt.", *ITEMS[2][2:])], {"A": ["It pours."] * 3})
    assert Listing(session).twins(POURS) == [("9", 1, "It pours.")]


def test_an_answer_from_a_table_is_shown_and_not_cancelled(start):
    session = start(human=pd.DataFrame({"id": ["3"], "system": "SecretGamma", "rater": "Aiko", "verdict": "yes"}))
    assert texts(session, rater="Aiko") == ["It pours."]
    with pytest.raises(MtevalError, match="Correct it in that table"):
        session.overrule("Aiko", [POURS], False)


def test_answers_in_the_list_decide_and_measure_nothing(start):
    session = start()
    session.overrule("Aiko", [POURS], True)
    session.overrule("Ben", [POURS], True)
    assert [(row.get("sampled"), row["seen"]) for row in saved_rows(session.answers.path)] == [(None, True)] * 2
    result = scored(human=session.answers.path)
    assert list(result.verdicts.query("translation == 'It pours.'").verdict) == ["yes"]
    assert result.agreement.empty
    assert result.correlation.empty


def test_a_verdict_that_was_seen_leaves_that_raters_sample_for_good(start):
    session = start()
    shown_rows(Listing(session), "Aiko", [POURS], "en")
    editor.try_form(session, ("2", 1), editor.open_checker(session, ("2", 1)).form, "Aiko")
    later = start()
    assert later.view("Aiko", "sample").seen == 3
    assert {key[2] for key in work_through(later, "Aiko", "sample")} == {HUSBAND, "It rains.", "It is raining."}
    assert POURS in work_through(later, "Ben", "sample")
    later.answer("Aiko", "sample", POURS, False, {})  # from a tab that had the card open before
    assert "sampled" not in saved_rows(later.answers.path)[-1]


def test_changing_ones_mind_in_the_list_does_not_move_the_kappa(start):
    session = start(TWENTY, ONE_SYSTEM)
    asked = work_through(session, "Aiko", "sample", is_right)
    before = session.view("Aiko", "sample").kappa
    session.overrule("Aiko", [key for key in asked if "good" not in key[2]], False)
    result = scored(TWENTY, ONE_SYSTEM, human=session.answers.path)
    assert set(result.verdicts.verdict[:6]) == {"no"}
    assert (cells(result), session.view("Aiko", "sample").kappa) == (UNMENDED, before)


def test_nor_does_dropping_the_checkpoints_that_were_wrong(start):
    session = start(TWENTY, ONE_SYSTEM)
    work_through(session, "Aiko", "sample", is_right)
    for id in range(6):
        editor.drop(session, (str(id), 1), True)
    result = scored(TWENTY, ONE_SYSTEM, human=session.answers.path, checkers=session.edits.path)
    assert (len(result.verdicts), cells(result)) == (14, UNMENDED)
