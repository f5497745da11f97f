"""Several runs in one report."""

import pandas as pd

import mteval
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import listed, rows, show, texts  # noqa: F401
from tests.support.tables import verdict_table

# ruff: noqa: F811


def test_versions_over_time(show):
    versions = {"v1": "y" * 5 + "n" * 15, "v2": "y" * 19 + "n", "v3": "y" * 20, "v4": "y" * 10 + "n" * 10}
    page = show(*(mteval.score(verdict_table("g", engine=marks), name=name) for name, marks in versions.items()))
    assert page.inner_text("#conclusion .headline").startswith("engine is significantly worse in v4 than in v3: −50.0")
    assert texts(page, "#history .halves .plot .value") == ["25.0%", "50.0%"]
    assert texts(page, "#history :is(.better, .same, .worse) b") == [
        "▲ +70.0",
        "≈ +5.0",
        "▼ −50.0",
        "≈ +25.0",
        "≈ +25.0",
        "▼ −50.0",
    ]
    page.click("#history .group .group summary")
    page.click("#history .heat button >> nth=1")
    assert listed(page)[:2] == ["s20", "s1"]
    page.keyboard.press("Escape")
    page.click("nav >> text=v1")
    assert page.is_visible("#ranking-0")


def pair(languages, marks, **options):
    return mteval.score(verdict_table("g", A=marks), languages=languages, name=languages, **options)


def test_two_pairs_show_what_is_hard_in_only_one(show):
    page = show(pair("ja-zh", "yyyyn"), pair("ja-en", "ynnnn"))
    assert page.inner_text("h1") == "Japanese → Chinese · Japanese → English"
    assert rows(page, "#pairs table >> nth=0 >>") == [["Checkpoint score", "80.0%", "20.0%", "4.00"]]
    assert texts(page, "#pairs circle title")[0] == "文2\n文3\n文4"
    assert texts(page, "#pairs h3")[1:] == ["Harder in ja-en (3)"]
    page.click("#pairs td button >> nth=0")
    assert (listed(page), texts(page, ".output .verdict")) == (["s2"], ["No"])


def test_ratings_count_in_a_sentence_s_score(show):
    def rated(adequacy):
        return pd.DataFrame([{"system": "A", "id": "s1", "adequacy": adequacy, "fluency": 4}])

    page = show(pair("ja-zh", "n", human=rated(2)), pair("ja-en", "y", human=rated(5)), language="ja")
    assert rows(page, "#pairs")[-1][-1] == "−8.00"


def test_a_sentence_sealed_in_one_run_does_not_show_through_another(show):
    table = verdict_table(["tense"] * 3 + ["voice"] * 3, A="yyynnn", B="yyyyyy")
    table.loc[2:, "source"] += "SECRET"
    before = mteval.score(table, name="before", human=pd.DataFrame([{"system": "B", "id": "s4", "verdict": "no"}]))
    page = show(before)
    assert "SECRET" in page.text_content("main")
    page = show(before, mteval.score(table.assign(split=["open"] * 2 + ["sealed"] * 4), name="after"))
    assert "SECRET" not in show.path.read_text(encoding="utf-8")
    assert texts(page, "#ranking-0 td.score") == ["83.3%", "50.0%"]
