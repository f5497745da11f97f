import re
import zipfile

import openpyxl
import pandas as pd
import pytest

import mteval
from mteval.report.excel import book
from mteval.report.labels import LANGUAGES, label_file
from tests.support.reports import AWKWARD, agent_run, awkward_run, language_pair, records, sheets
from tests.support.tables import scored, verdict_table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "report.xlsx"


@pytest.fixture
def report(path):
    def report(*runs, language="en"):
        mteval.write_report(runs, path, language=language)
        return sheets(path)

    return report


def test_the_summary_opens_with_the_conclusion_and_the_ranking(report):
    summary = report(scored(weak="n" * 9 + "y", strong="y" * 10))["Summary"]
    assert summary[3][0] == "strong leads, and the lead is significant."
    ranking = records(summary, "Rank", "Checkpoint score")[:2]
    assert [(r["Rank"], r["System"], r["Checkpoint score"]) for r in ranking] == [
        ("1", "strong", "1"),
        ("2", "weak", "0.1"),
    ]


def test_every_verdict_is_listed_under_a_frozen_header_with_filters(report, path):
    rows = records(report(scored(A="yn?", B="nny"))["Verdicts"], "Verdict")
    assert [(r["Id"], r["Verdict"]) for r in rows if r["System"] == "A"] == [
        ("s1", "Yes"),
        ("s2", "No"),
        ("s3", "Undecided"),
    ]
    assert rows[0]["Evidence"] == "Found “ok”"
    sheet = openpyxl.load_workbook(path)["Verdicts"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("B2", sheet.dimensions)


def test_grammar_items_have_a_colour_scale_and_a_chart(report, path):
    rows = records(report(scored(list("aabb"), A="yn??", B="yyyn"))["Grammar items"], "Grammar item")
    assert [(r["Grammar item"], r["A"], r["B"]) for r in rows] == [("a", "0.5", "1"), ("b", "", "0.5")]
    workbook = openpyxl.load_workbook(path)
    (scale,) = workbook["Grammar items"].conditional_formatting
    assert (str(scale.sqref), scale.rules[0].type) == ("C4:D5", "colorScale")
    (chart,) = workbook["Chart"]._charts
    assert [cell.value for (cell,) in workbook["Chart"][chart.series[0].cat.strRef.f.split("!")[1]]] == ["b", "a"]


def test_the_rankings_error_bars_reach_the_ends_of_the_intervals(report, path):
    report(scored(A="yyyn", B="ynnn"))
    sheet = openpyxl.load_workbook(path)["Summary"]
    series = sheet._charts[0].series[0]

    def first(source):
        return sheet[source.numRef.f.split("!")[1]][0][0]

    score = first(series.val)
    assert score.value - first(series.errBars.minus).value == pytest.approx(score.offset(0, 1).value)
    assert score.value + first(series.errBars.plus).value == pytest.approx(score.offset(0, 2).value)


def test_a_comparison_puts_the_higher_ranked_system_first(report):
    (row,) = records(report(scored(weak="n" * 9 + "y", strong="y" * 10))["Comparisons"], "A − B")
    assert (row["System A"], row["A − B"], row["Significantly better"]) == ("strong", "0.9", "strong")


def test_a_row_is_as_high_as_its_text(report, path):
    report(mteval.score(verdict_table("g", A="yy").assign(source=["文", "文" * 200])))
    heights = openpyxl.load_workbook(path)["Verdicts"].row_dimensions
    assert heights[3].height > 4 * heights[2].height


def test_the_weighted_score_is_given_only_where_there_are_weights(report):
    table = verdict_table("g", A="yn")
    assert not any("Weighted" in row for row in report(mteval.score(table))["Summary"])
    row = records(report(mteval.score(table.assign(weight=[3, 1])))["Summary"], "Weighted")[0]
    assert (row["Score"], row["Weighted"]) == ("0.5", "0.75")


def test_users_text_stays_text(report, path):
    found = report(awkward_run(), awkward_run("'" + "long[name]" * 5))
    rows = records(next(rows for name, rows in found.items() if name.endswith("Verdicts")), "Verdict")
    for column in ("Id", "Grammar item", "Source", "Question", "System", "Translation"):
        assert {row[column] for row in rows} == set(AWKWARD)
    workbook = openpyxl.load_workbook(path)
    assert {cell.data_type for sheet in workbook for row in sheet.rows for cell in row} == {"s", "n"}
    assert "org_model_8b · Summary" in workbook.sheetnames
    assert max(map(len, workbook.sheetnames)) <= 31
    links = [cell.hyperlink.location for sheet in workbook for (cell, *_) in sheet.rows if cell.hyperlink]
    assert {link.removesuffix("'!A1")[1:] for link in links} == set(workbook.sheetnames[1:])


@pytest.mark.parametrize("character", ["x", "😀"])
def test_text_too_long_for_a_cell_is_cut_in_plain_sight(report, character):
    found = report(mteval.score(verdict_table("g", A="y").assign(A="ok" + character * 40_000)))
    text = records(found["Verdicts"], "Verdict")[0]["Translation"]
    assert text.endswith("[cut here: 40,002 characters in all]")
    assert len(text.encode("utf-16-le")) <= 2 * 32_767
    assert any("“Verdicts”, text too long" in row[0] for row in found["Summary"])


def test_rows_past_the_last_go_on_in_another_sheet(report, monkeypatch):
    monkeypatch.setattr(book, "SHEET_ROWS", 8)
    found = report(scored(A="y" * 10))
    rows = records(found["Verdicts"], "Id") + records(found["Verdicts 2"], "Id")
    assert [row["Id"] for row in rows] == [f"s{n}" for n in range(1, 11)]


def test_sealed_sentences_are_nowhere_in_the_file(report, path):
    report(mteval.score(verdict_table("g", A="nn", B="yy").assign(split=["open", "sealed"])))
    with zipfile.ZipFile(path) as archive:
        whole = "".join(archive.read(name).decode() for name in archive.namelist())
    assert "文1" in whole
    assert "文2" not in whole


def test_human_judgments_add_agreement_ratings_and_correlation(report):
    human = pd.DataFrame(
        {"id": "s1", "system": ["A", "B", "C"], "verdict": ["yes", None, "yes"], "adequacy": [5, 3, 1]}
    )
    found = report(mteval.score(verdict_table("g", A="yy", B="yn", C="nn"), human=human))
    assert records(found["Agreement"], "Kappa")[0]["A: No\nB: Yes"] == "1"
    assert records(found["Disputed checkers"], "Overruled")[0]["Source"] == "文1"
    assert [row["Mean"] for row in records(found["Ratings"], "Mean")[:3]] == ["5", "3", "1"]
    assert records(found["Correlation"], "Systems")[0]["Pearson’s r"] == "1"


def test_versions(report):
    found = report(scored(A="y" * 10), scored(A="nnnnnnnnyy"))
    assert found["Overview"][1][0].startswith("A is significantly worse")
    assert [row["Change"] for row in records(found["Versions"], "Change")] == ["", "-0.8"]
    assert records(found["Versions by item"], "Grammar item")[0]["test set (2)"] == "0.2"


def test_versions_without_checkpoints_follow_the_metric(report):
    references = pd.DataFrame({"reference": [f"the cat sat on mat {n}" for n in range(12)]})
    runs = [mteval.score(references, {"A": list(texts)}) for texts in (["dog"] * 12, references.reference)]
    old, new = records(report(*runs)["Versions"], "Change")
    assert float(new["Change"]) == pytest.approx(100 - float(old["chrF"]))


def test_language_pairs(report, path):
    found = report(language_pair("en", "ok"), language_pair("zh", ["ok", "no", "ok"]))
    assert records(found["Language pairs"], "Measure")[0]["ja-en / ja-zh"] == "1.5"
    hardest = records(found["Sentences by pair"], "Source")[0]
    assert (hardest["Source"], hardest["ja-en − ja-zh"]) == ("二", "5")
    assert openpyxl.load_workbook(path)["Language pairs"]._charts[0].tagname == "scatterChart"


def test_agents(report):
    found = report(agent_run())
    measures = {row["Measure"]: row["bot"] for row in records(found["Agents"], "Measure")}
    assert (measures["Accuracy"], measures["Detection"], measures["Guesses"]) == ("0.5", "0.5", "1")
    asked, guessed = records(found["Dialogues"], "Dialogue")
    assert asked["Dialogue"] == "User: =1+1\nAgent: Which <one>?"
    assert guessed["Fault"] == "translated without asking"


@pytest.mark.parametrize(("language", "name"), [("ja", "全体"), ("zh", "总览")])
def test_labels(report, language, name):
    found = report(agent_run(), agent_run(), language_pair("en", "ok"), language_pair("zh", "no"), language=language)
    assert next(iter(found)) == name
    assert not {"System", "Score", "Yes"} & {cell for rows in found.values() for row in rows for cell in row}


@pytest.mark.parametrize("file", ["excel", "markdown", "judging"])
def test_every_label_has_each_language_with_the_same_blanks(file):
    def labels(entry):
        return [entry] if "en" in entry else [label for own in entry.values() for label in labels(own)]

    for label in labels(label_file(file)):
        assert set(label) == set(LANGUAGES)
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in label.values()}) == 1, label
