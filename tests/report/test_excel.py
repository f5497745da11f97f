import re
import zipfile

import openpyxl
import pandas as pd
import pytest

import mteval
from mteval.report.excel import book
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
    assert summary[4][0] == "strong leads, and the lead is significant."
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
    assert "“ok”" in rows[0]["Evidence"]
    sheet = openpyxl.load_workbook(path)["Verdicts"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("B2", sheet.dimensions)


def test_grammar_items_have_a_colour_scale_and_a_chart(report, path):
    rows = records(report(scored(list("aabb"), A="yn??", B="yyyn"))["Grammar items"], "Grammar item")[:2]
    assert [(r["Grammar item"], r["A"], r["B"]) for r in rows] == [("a", "0.5", "1"), ("b", "", "0.5")]
    workbook = openpyxl.load_workbook(path)
    sheet = workbook["Grammar items"]
    assert {rule.type for scale in sheet.conditional_formatting for rule in scale.rules} == {"colorScale"}
    assert [cell.value for (cell,) in cells(workbook, sheet._charts[0].series[0].cat)] == ["b", "a"]


def cells(workbook, source):
    sheet, area = (source.numRef or source.strRef).f.split("!")
    return workbook[sheet.strip("'")][area]


def test_the_rankings_error_bars_reach_the_ends_of_the_intervals(report, path):
    report(scored(A="yyyn", B="ynnn"))
    workbook = openpyxl.load_workbook(path)
    series = workbook["Summary"]._charts[0].series[0]
    score, minus, plus = (cells(workbook, of)[0][0] for of in (series.val, series.errBars.minus, series.errBars.plus))
    assert score.value - minus.value == pytest.approx(score.offset(0, 1).value)
    assert score.value + plus.value == pytest.approx(score.offset(0, 2).value)
    with zipfile.ZipFile(path) as archive:
        tags = re.findall(r"<c:(errBars|plus|minus|cat|val)>", archive.read("xl/charts/chart1.xml").decode())
    assert tags == ["errBars", "plus", "minus", "cat", "val"]  # Excel insists on the schema's order


def test_a_row_is_as_high_as_its_text(report, path):
    report(mteval.score(verdict_table("g", A="yy").assign(source=["文", "文" * 200])))
    heights = openpyxl.load_workbook(path)["Verdicts"].row_dimensions
    assert heights[3].height > 3 * heights[2].height


def test_the_weighted_score_is_given_only_where_there_are_weights(report):
    table = verdict_table("g", A="yn")
    assert not any("Weighted" in row for row in report(mteval.score(table))["Measures"])
    row = records(report(mteval.score(table.assign(weight=[3, 1])))["Measures"], "Weighted")[0]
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
    assert {link.removesuffix("!A1").strip("'") for link in links} == set(workbook.sheetnames[1:]) - {"Chart data"}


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
    assert records(found["Agreement"], "κ")[0]["No/Yes"] == "1"
    assert records(found["Agreement"], "Overruled")[0]["Source"] == "文1"
    assert [row["Adequacy"] for row in records(found["Ratings"], "Adequacy", "System")] == ["5", "3", "1"]
    assert records(found["Correlation"], "Systems")[0]["Pearson’s r"] == "1"


def test_versions_without_checkpoints_follow_the_metric(report):
    references = pd.DataFrame({"reference": [f"the cat sat on mat {n}" for n in range(12)]})
    runs = [mteval.score(references, {"A": list(texts)}) for texts in (["dog"] * 12, references.reference)]
    old, new = records(report(*runs)["Overview"], "Change")
    assert float(new["Change"]) == pytest.approx(100 - float(old["chrF"]))


def test_language_pairs(report, path):
    found = report(language_pair("en", "ok"), language_pair("zh", ["ok", "no", "ok"]))
    hardest = records(found["Sentences by pair"], "Source")[0]
    assert (hardest["Source"], hardest["Difference: ja-en − ja-zh"]) == ("二", "5")
    assert openpyxl.load_workbook(path)["Overview"]._charts[0].tagname == "scatterChart"


def test_dialogues(report):
    asked, guessed = records(report(agent_run())["Dialogues"], "Dialogue")
    assert asked["Dialogue"] == "User: =1+1\nAgent: Which <one>?"
    assert guessed["Fault"] == "translated without asking"


@pytest.mark.parametrize(("language", "name"), [("ja", "全体"), ("zh", "总览")])
def test_labels(report, language, name):
    found = report(agent_run(), agent_run(), language_pair("en", "ok"), language_pair("zh", "no"), language=language)
    assert next(iter(found)) == name
    assert not {"System", "Score", "Yes"} & {cell for rows in found.values() for row in rows for cell in row}
