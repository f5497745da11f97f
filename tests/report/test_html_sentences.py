"""The sentence viewer."""

import pandas as pd
import pytest

import mteval
from mteval.report.html import sentences
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import listed, read_sentences, show, texts  # noqa: F401
from tests.support.tables import scored

# ruff: noqa: F811


def test_a_cell_opens_its_sentences_with_the_failures_first(show):
    page = show(scored(["tense"] * 3 + ["voice"] * 3, A="yyyyyy", B="nyyy?n"))
    page.click(".heat [data-item=voice][data-system='1']")
    assert page.inner_text("dialog h2") == "voice · B"
    assert listed(page) == ["s6", "s5", "s4"]
    assert texts(page, ".sentence >> nth=0 >> .output > bdi") == ["B", "A"]
    assert texts(page, ".sentence >> nth=0 >> .verdict") == ["No", "Yes"]
    page.get_by_text("Close", exact=True).click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    assert listed(page) == ["s1", "s2", "s3"]


@pytest.mark.parametrize(
    ("translation", "pattern", "marked"),
    [
        ("😀𠮷野家で𩸽を食べた", "𩸽を", "𩸽を"),
        ("👨‍👩‍👧 the cat sat", "cat", "cat"),
        ("  cafe\u0301 \x01 ouvert", "ouvert", "ouvert"),
    ],
)
def test_the_evidence_is_marked_to_the_character(show, translation, pattern, marked):
    page = show(mteval.score(pd.DataFrame([{"reference": "𠮷 the dog sat", "match": pattern, "A": translation}])))
    read_sentences(page)
    assert texts(page, ".output mark") == [marked]


@pytest.mark.parametrize(
    ("languages", "references", "translation", "added", "missing"),
    [
        ("de-en", ["Far off.", "The 😀 black cat sat down."], "The 😀 white cat sat.", ["white"], ["black", "down"]),
        ("ja-zh", ["𠮷他很高兴。"], "𠮷他很开心。", ["开心"], ["高兴"]),
        ("en-ja", ["私は学校へ行く。"], "私は学園へ行く。", ["学園"], ["学校"]),
    ],
)
def test_words_are_set_against_the_closest_reference(show, languages, references, translation, added, missing):
    row = {**dict(zip(["reference", "reference 2"], references, strict=False)), "A": translation}
    page = show(mteval.score(pd.DataFrame([row]), languages=languages))
    read_sentences(page)
    assert (texts(page, ".output ins"), texts(page, ".output del")) == (added, [])
    page.select_option("[name=differences]", "both")
    assert texts(page, ".output del") == missing
    page.select_option("[name=differences]", "off")
    assert page.inner_html(".output .text") == translation


def test_filters_and_search_combine(show):
    page = show(scored(["tense"] * 30 + ["voice"] * 3, A="y" * 31 + "n?", B="n" + "y" * 30 + "ny"))
    read_sentences(page)
    assert (len(listed(page)), page.inner_text("[role=status]")) == (25, "Sentences: 33 of 33")
    page.get_by_text("Show more").click()
    assert len(listed(page)) == 33 and page.is_hidden(".further")
    for choice, ids in [("differ", ["s1"]), ("undecided", ["s33"]), ("no", ["s1", "s32"])]:
        page.select_option("[name=show]", choice)
        assert listed(page) == ids
    page.select_option("[name=system]", label="A")
    assert listed(page) == ["s32"]
    page.select_option("[name=group]", label="tense")
    assert listed(page) == [] and page.is_visible(".nothing")
    page.select_option("[name=show]", "")
    for query, ids in [("文3", ["s3", "s30"]), ("文1 ＢＡＤ", ["s1"]), ("id:s2", ["s2"]), (".*", [])]:
        page.fill("[name=search]", query)
        assert listed(page) == ids


def test_each_checkpoint_of_a_sentence_marks_its_own_evidence(show):
    common = {"id": "1", "source": "x", "A": "did not go"}
    table = [{**common, "phenomenon": "negation", "match": "not"}, {**common, "phenomenon": "past", "match": "did"}]
    page = show(mteval.score(pd.DataFrame(table)))
    read_sentences(page)
    assert texts(page, ".output mark") == ["not"]
    page.click(".sentence .switch button >> nth=1")
    assert texts(page, ".output mark") == ["did"]


def test_every_reason_that_grading_gives_is_translated(show):
    table = pd.DataFrame(
        [
            ("a", "b", "undecided", "a b"),
            ("a", "", "no", "a"),
            ("", "b", "no", "b"),
            ("a", "", "no", "c"),
            ("(?#x)a", "", "no", "c"),
            ("", "b", "no", "c"),
            ("a", "", "undecided", "c"),
            ("", "", "no", "c"),
            ("a", "", "no", "c"),
        ],
        columns=["match", "reject", "otherwise", "A"],
    ).assign(question="?")
    human = pd.DataFrame([{"system": "A", "id": "9", "rater": "r1", "verdict": "yes"}])
    page = show(mteval.score(table, human=human), language="zh")
    read_sentences(page)
    reasons = texts(page, ".why")
    assert len(set(reasons)) == 9 and texts(page, ".why code")[-1] == "b"
    assert all("一" <= reason[0] <= "鿿" for reason in reasons), reasons
    page.select_option("[name=show]", "overruled")
    assert listed(page) == ["9"]


def test_a_huge_run_keeps_the_failures_of_every_grammar_item_and_says_so(show, monkeypatch):
    monkeypatch.setattr(sentences, "MOST_CHARACTERS", 150)
    page = show(scored(["tense"] * 20 + ["voice"] * 3, A="y" * 17 + "nnn" + "yyn"))
    read_sentences(page)
    assert listed(page) == ["s18", "s19", "s21", "s23"]
    assert "19 more are left out" in page.inner_text("[role=status]")


def test_25000_verdicts_make_a_small_file_that_draws_a_page_at_a_time(show, public_data):
    folder = public_data / "dfki-de-en"
    page = show(mteval.score(folder / "items.json", sorted((folder / "systems").iterdir())))
    assert show.path.stat().st_size < 2_500_000
    read_sentences(page)
    assert (len(listed(page)), page.inner_text("[role=status]")) == (25, "Sentences: 2,767 of 2,767")
    assert page.locator("*").count() < 15_000
    assert "not a random sample" in page.text_content("#agreement")
