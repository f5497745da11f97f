"""The page of one run."""

import pandas as pd
import pytest

import mteval
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import listed, read_sentences, rows, show, texts  # noqa: F401
from tests.support.tables import scored, verdict_table

# ruff: noqa: F811


def disagreeing():
    """A passes every checkpoint, while B is the reference word for word."""
    references = [f"this is reference number {n} here" for n in range(30)]
    testset = pd.DataFrame({"reference": references, "match": "ok"})
    return mteval.score(testset, {"A": ["ok"] * 30, "B": references})


@pytest.mark.parametrize(
    ("run", "headline", "detail"),
    [
        (lambda: scored(B="n" * 19 + "y", A="y" * 20), "A leads, and the lead is significant.", "100.0% to B’s 5.0%"),
        (lambda: scored(A="yyyn", B="yynn", C="ynyn"), "Too close to call on checkpoint score: A, B and C.", "p = 1"),
        (lambda: scored(**dict.fromkeys("ABCDEF", "yn")), "Too close to call", ": A, B, C, D and 2 more systems."),
        (disagreeing, "The measures disagree.", "B is significantly better than A on BLEU, chrF"),
        (lambda: scored(A="yyyn?"), "A has 75.0% on checkpoint score.", "20.0% are undecided"),
        (lambda: scored(A="y?", B="?y"), "Nothing could be scored for every system", "50.0% are undecided"),
    ],
    ids=["lead", "close", "many", "disagree", "single", "nothing"],
)
def test_the_report_opens_with_its_conclusion(show, run, headline, detail):
    page = show(run())
    first = page.locator("main section").first
    assert first.locator(".headline").inner_text().startswith(headline)
    assert detail in first.inner_text()


def test_ranking_heat_map_and_findings(show):
    page = show(scored(["tense"] * 12 + ["voice"] * 12, C="n" * 23 + "?", A="y" * 21 + "nnn", B="y" * 20 + "nnnn"))
    assert [row[:3] for row in rows(page, ".ranking")] == [
        ["=1", "A", "91.3%"],
        ["=1", "B", "87.0%"],
        ["3", "C", "0.0%"],
    ]
    assert rows(page, ".heat >> nth=0 >>")[1] == ["voice", "75% 9/12", "67% 8/12", "0% 0/11 +1?"]
    assert texts(page, "#findings .examples >> nth=0 >> .head bdi") == ["voice"]
    assert texts(page, "#findings .examples >> nth=1 >> .head bdi") == ["tense"]
    assert rows(page, ".matrix")[0][2:] == ["≈ +4.2 p = 1.00", "▲ +91.3 p < 0.001"]
    assert "correction:holm" in page.inner_text("#signatures")


def test_agreement_gives_the_published_kappas(show, inputs):
    page = show(mteval.score(inputs / "kappa-set.csv", human=inputs / "kappa-human.csv", metrics="none"))
    pairs = rows(page, "#agreement > .scroll")
    assert [pair[1].split()[0] for pair in pairs] == ["0.55", "0.56", "0.66"]
    assert sum(int(count.replace(",", "")) for count in pairs[0][5:9]) == 1506
    page.get_by_text("Checkers that people overrule most").click()
    disputed = page.locator("#agreement button bdi").first
    disputed.click()
    assert listed(page) == [disputed.text_content()]


def test_ratings_and_their_correlation(show):
    table = verdict_table("g", A="yyyy", B="yynn", C="nnnn")
    given = [("A", 5, 1), ("B", 3, 3), ("C", 1, 5)]
    human = pd.DataFrame([{"system": name, "id": "s1", "adequacy": a, "fluency": f} for name, a, f in given])
    page = show(mteval.score(table, human=human))
    figures = [[cell.split()[0] for cell in row[1:4]] for row in rows(page, "#correlation")]
    assert figures == [["1.000", "1.00", "100%"], ["-1.000", "-1.00", "0%"]]
    assert "too few to mean much" in page.inner_text(".warnings")


def test_a_sealed_part_has_scores_but_no_sentences(show):
    table = verdict_table(["open too"] * 30 + ["all sealed"] * 10, tuned="y" * 20 + "n" * 20, fair="yn" * 20)
    table["split"] = ["open"] * 20 + ["sealed"] * 20
    table["reference"], table["question"] = "an answer", "Is it right?"
    for column in ("source", "reference", "question", "tuned", "fair"):
        table.loc[20:, column] += " SECRET"
    table.loc[20:, "reject"] += "|SECRETX"
    human = pd.DataFrame([{"system": "fair", "id": f"s{n}", "verdict": "no"} for n in (21, 22)])
    page = show(mteval.score(table, human=human))
    assert "SECRET" not in show.path.read_text(encoding="utf-8")
    tuned, fair = rows(page, "#wear")
    assert [cell.split()[0] for cell in tuned[:4]] == ["tuned", "100.0%", "0.0%", "+100.0"]
    assert (tuned[4], fair[4]) == ("May be tuned to the set", "No sign of tuning")
    page.click(".heat [data-item='all sealed'] >> nth=0")
    assert listed(page) == []
    assert "sealed sentences are not in this report" in page.inner_text("[role=status]")
    page.keyboard.press("Escape")
    page.get_by_text("Passed by all").click()
    assert listed(page) == [f"s{n}" for n in range(1, 20, 2)]


def test_users_text_stays_text(show):
    markup = "</script><img src=x><!-- {{ 1 }} {text} &amp; \"'"
    table = pd.DataFrame(
        {
            "id": ["<b>1</b>", "2"],
            "category": markup,
            "phenomenon": [markup + "\x07", "=1+1"],
            "source": markup,
            "reference": markup,
            "question": markup,
            "match": "<img",
            "org/model:8b": [f"\x1b[31m\u202e{markup}", "no"],
            markup: ["no", markup],
        }
    )
    page = show(mteval.score(table, name=markup))
    assert texts(page, ".heat >> nth=0 >> thead bdi")[1:] == ["org/model:8b", markup]
    page.click(".heat .member button >> nth=0")
    assert listed(page) == ["<b>1</b>"]
    assert texts(page, ".chosen .text") == [f"\\x1b[31m\\u202e{markup}"]
    assert texts(page, ".chosen mark") == ["<img"]
    assert texts(page, ".line.question .text") == [markup]
    assert page.locator("img").count() == 0
    assert not set("\x07\x1b\u202e") & set(show.path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("language", "headline", "reason"),
    [
        ("en", "A leads, and the lead is significant.", "“ok”"),
        ("ja", "A が首位で、その差は有意です。", "「ok」"),
        ("zh", "A 领先，且差异显著。", "找到“ok”"),
    ],
)
def test_labels_follow_the_language(show, language, headline, reason):
    page = show(scored(A="y" * 20, B="n" * 20), language=language)
    read_sentences(page)
    assert page.get_attribute("html", "lang") == language
    assert page.inner_text(".headline") == headline and reason in texts(page, ".why")[0]
    assert "undefined" not in page.inner_text("dialog")


def test_print_unfolds_every_system_and_a_phone_needs_no_sideways_scroll(show):
    systems = {f"a-rather-long-name/{n}": "y" * n + "n" * (12 - n) for n in range(1, 9)}
    page = show(scored(["tense"] * 6 + ["voice"] * 6, **systems))
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".group[open]").count() == 1
    page.evaluate("addEventListener('beforeprint', () => window.shut = document.querySelector('.group:not([open])'))")
    assert page.pdf().startswith(b"%PDF")
    assert page.evaluate("window.shut === null")
    assert page.locator(".group[open]").count() == 1
    page.emulate_media(media="print")
    assert page.is_hidden("nav")


def test_the_figures_need_no_scripts(browser, tmp_path):
    scored(A="yyyn", B="ynnn").report(tmp_path / "report.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "report.html").as_uri())
        assert page.is_visible(".heat") and page.is_hidden(".primary")


def test_the_dark_theme_follows_the_reader_but_not_onto_paper(show):
    page = show(scored(A="yn"))
    paper = "getComputedStyle(document.body).backgroundColor"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(paper) == "rgb(16, 22, 28)"
    page.emulate_media(media="print")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
