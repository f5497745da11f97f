from dataclasses import replace

import pytest
import regex

from mteval.authoring.review.editor import open_checker, save_form, try_form
from mteval.authoring.review.session import Session
from mteval.authoring.review.trial import Form
from mteval.authoring.review.wordings import wording_pattern
from mteval.checking.checker import Decision
from mteval.checking.grading import grade
from mteval.checking.store import read_checkers
from mteval.errors import MtevalError
from tests.support.review import BANK, HUSBAND, ITEMS, PARTNER, scored

ONE, TWO = ("1", 1), ("2", 1)


def save(session, key, match, otherwise="undecided"):
    opened = open_checker(session, key).form
    save_form(session, key, Form(match, opened.reject, otherwise), opened)


def test_a_trial_sets_the_draft_against_what_is_known(start):
    session = start()
    session.answer("Aiko", "undecided", ("2", 1, BANK[1]), False, {})
    trial = try_form(session, TWO, Form("bench|seat|pew", "bank", "undecided"))
    assert {"".join(text for text, _ in row.pieces): (row.kind, row.before, row.verdict) for row in trial.rows} == {
        "He sat on the bench.": ("reference", "yes", "yes"),
        BANK[1]: ("judged", "undecided", "yes"),
        BANK[0]: ("unjudged", "undecided", "yes"),
        "He sat on the bank.": ("unjudged", "no", "no"),
    }
    assert (trial.right, trial.wrong, trial.unjudged_decided) == (1, 1, 2)
    assert "matches every text" in try_form(session, TWO, Form("bench|", "", "no")).warnings[0]
    assert not session.edits.path.exists()


def test_a_saved_checker_settles_texts_here_in_other_servers_and_in_scoring(start):
    session, other = start(), start()
    save(session, ONE, "husband|partner")
    other.refresh()
    assert [own.view("Aiko", "undecided").undecided for own in (session, other)] == [2, 2]
    assert list(read_checkers(session.edits.path).by_key) == [ONE]
    assert set(scored(checkers=session.edits.path).verdicts.query(f"translation == {PARTNER!r}").verdict) == {"yes"}


def test_a_narrowed_checker_brings_texts_into_the_queue(start):
    session = start()
    save(session, ONE, "partner")
    keys = []
    while card := session.view("Aiko", "undecided").card:
        keys.append(card.key[2])
        session.skip("Aiko", "undecided", card.key)
    assert sorted(keys) == sorted([HUSBAND, *BANK])


def test_two_editors_lose_nothing(start):
    first, second = start(), start()
    stale = open_checker(second, ONE).form
    save(first, ONE, "husband|partner")
    save(second, TWO, "bench|seat")
    with pytest.raises(MtevalError, match="someone else changed this checker"):
        save_form(second, ONE, Form("spouse", "", "no"), stale)
    assert [c.match for c in read_checkers(first.edits.path).by_key.values()] == [("husband|partner",), ("bench|seat",)]


def test_the_new_file_keeps_what_the_run_had_from_another(start, write):
    earlier = write("earlier.yaml", "format: 1\ncheckers:\n- {id: '3', match: [rain|pour]}\n")
    session = start(checkers=earlier)
    save(session, ONE, "husband|partner")
    assert read_checkers(session.edits.path).by_key["3", 1].match == ("rain|pour",)


def test_the_model_judges_verdicts_outlast_an_edit(tmp_path):
    def judge(_, keys):
        return dict.fromkeys(keys, Decision("yes", "judge", "fine"))

    run = scored()._run
    judged = replace(run, verdicts=grade(run.testset, run.checkers, run.translations, judge=judge))
    session = Session(judged, tmp_path / "answers.jsonl", tmp_path / "checkers.yaml")
    save(session, TWO, "bench|sofa")
    assert session.view("Aiko", "undecided").undecided == 0


@pytest.mark.parametrize(("match", "message"), [("(a", "not a valid"), ("^(a|aa)+$", "too slow")])
def test_a_bad_pattern_is_not_saved(start, match, message):
    session = start(ITEMS[:1], {"A": ["a" * 60 + "!"]})
    with pytest.raises(MtevalError, match=message):
        save(session, ONE, match)
    assert not session.edits.path.exists()


def test_plain_words_are_escaped_and_keep_their_flags_to_themselves():
    pattern = regex.compile("Husband|" + wording_pattern("spouse (m.)"))
    texts = ["SPOUSE (M.)", "Husband", "husband", "spouse mx"]
    assert [bool(pattern.search(text)) for text in texts] == [True, True, False, False]
