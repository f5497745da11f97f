"""Failures come worst first, and a routine run's report counts them."""

import pandas as pd
import pytest

import mteval
from mteval.report.model import build_report
from mteval.report.text import render_text
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import listed, rows, show, texts  # noqa: F401
from tests.support.reports import records, sheets

# ruff: noqa: F811


@pytest.fixture(scope="module")
def routine():
    sources = ["Open it (now)", "Take 12 pills", "Wait 5 days (or so)", "Add 3 eggs (large)"]
    table = pd.DataFrame(
        {"id": f"s{n}", "source": source, "rule": rule, "phenomenon": name}
        for n, source in enumerate(sources, 1)
        for rule, name in (("brackets", "brackets and quotation marks"), ("numbers", "numbers"))
        if "(" in source or rule == "numbers"
        if n > 1 or rule == "brackets"
    )
    first = ["Öffne es (jetzt", "Nimm Pillen", "Warte 6 Tage (etwa)", "Nimm 3 Eier (groß)"]
    second = ["Öffne es (jetzt)", "Nimm Pillen", "Warte 5 Tage (etwa)", "Nimm 3 Eier (groß)"]
    return mteval.score(table, {"A": first, "B": second}, languages="en-de")


def test_a_routine_run_leads_with_counts_and_opens_its_failures_worst_first(routine, show):
    page = show(routine)
    assert rows(page, "#faults") == [
        ["Drops or changes numbers", "1", "2"],
        ["Has unpaired brackets or quotes", "0", "1"],
        ["In all", "1", "3"],
    ]
    assert page.locator("#grammar, #findings, #wear").count() == 0
    assert texts(page, "#failures .badge") == ["Major", "Major", "Minor"]
    assert texts(page, "#failures mark")[:3] == ["5", "6", "12"]  # the last is missing, so it is marked in the source
    page.click("#failures .listing button")
    assert listed(page) == ["s3", "s2", "s1"]


def test_one_systems_conclusion_is_a_count(tmp_path):
    table = pd.DataFrame({"source": ["12 pills", "5 days"], "rule": "numbers", "A": ["Pillen", "5 Tage"]})
    mteval.score(table, languages="en-de").report(tmp_path / "r.md")
    assert "**A fails 1 of 2 checkpoints.**" in (tmp_path / "r.md").read_text("utf-8")


def test_its_workbook_lists_the_failures_and_not_the_passes(routine, tmp_path):
    routine.report(tmp_path / "r.xlsx")
    book = sheets(tmp_path / "r.xlsx")
    listing = [(row["Id"], row["System"]) for row in records(book["Failures"], "Id")]
    assert listing == [("s3 #2", "A"), ("s2", "B, A"), ("s1", "A")]
    assert "Verdicts" not in book and len(records(book["Translations"], "Id")) == 8


def test_a_pattern_is_only_a_detail(show, tmp_path):
    run = mteval.score(pd.DataFrame({"source": ["鶴"], "reject": r"\bcranes?\b", "A": "a crane"}))
    run.report(tmp_path / "r.md")
    terminal = render_text(build_report([run._analysed]), 200)
    for text in (terminal, (tmp_path / "r.md").read_text("utf-8")):
        assert "has “crane”, which is refused" in text and "cranes?" not in text
    page = show(run)
    assert "cranes?" not in page.inner_text("#failures")
    page.click("#failures summary")
    assert r"\bcranes?\b" in page.inner_text("#failures")


def test_an_empty_translation_is_one_error_and_not_one_of_every_kind(tmp_path):
    table = pd.DataFrame({"id": 1, "source": "Add 3 eggs (large)", "rule": ["numbers", "brackets"], "A": ""})
    mteval.score(table, {"A": [""]}, languages="en-de").report(tmp_path / "r.md")
    report = (tmp_path / "r.md").read_text(encoding="utf-8")
    assert "| No translation | 1 |\n| **In all** | 1 |" in report and "Drops or changes numbers" not in report
