import re
import zipfile

import openpyxl
import pandas as pd
import pytest

import mteval
from mteval.report.labels import Labels
from tests.support.reports import AWKWARD, awkward_run, records, sheets
from tests.support.tables import scored, verdict_table

TESTSET = pd.DataFrame(
    {
        "id": ["001", "001", "2", "3"],
        "source": ["一", "一", "二", "三"],
        "question": ["Polite?", "Past?", "Short?", None],
    }
)
SYSTEMS = {"vendor-x": ["same", "x2", "x3"], "vendor-y": ["same ", "y2", "y3"], "vendor-z": ["other", "", "x3"]}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rater1.xlsx"


def fill(path, answers):
    """Type into the cells that are open to typing, as a rater would. `answers` is given a row's cells."""
    workbook = openpyxl.load_workbook(path)
    for row in workbook.active.rows:
        cells = [cell for cell in row if not cell.protection.locked]
        for cell in cells:
            cell.value = answers(
                [own.value for own in row], workbook.active.cell(header_row(workbook), cell.column).value
            )
    workbook.save(path)


def header_row(workbook):
    return workbook.active[workbook.active.freeze_panes].row - 1


def asked(path):
    return records(sheets(path)["Judging"], "Id")


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_answers_come_back_to_the_right_systems(path, language):
    labels = Labels(language)
    mteval.score(TESTSET, SYSTEMS).judging_sheet(path, ratings=True, language=language)
    adequacy = {"same": 5, "other": 2, "x2": 4, "y2": 3, None: 1, "x3": 3, "y3": 1}

    def answers(row, header):
        translation, question = row[3:5]
        passed = (translation, question) in {("same", "Polite?"), ("other", "Past?"), ("y2", "Short?")}
        verdict = labels("yes" if passed else "no")
        return {labels("verdict"): verdict, labels("measures.adequacy"): adequacy[translation]}.get(header, 2)

    fill(path, answers)
    result = mteval.score(TESTSET, SYSTEMS, human=path)
    assert result.verdicts.groupby("system").verdict.agg(" ".join).to_dict() == {
        "vendor-x": "yes no no",
        "vendor-y": "yes no yes",
        "vendor-z": "no yes no",
    }
    data = result.to_dict()
    # The empty translation is rated too, or leaving out a hard sentence would raise a system's mean.
    assert [(s["human"]["adequacy"], s["human"]["fluency"]) for s in data["systems"]] == [(4, 2), (3, 2), (2, 2)]
    assert {row["rater"] for row in data["ratings"]} == {None, "rater1"}
    assert not [warning for warning in result.warnings if "rater1" in warning]


def test_a_text_is_asked_once_and_no_system_is_named(path):
    mteval.score(TESTSET, SYSTEMS).judging_sheet(path)
    assert sorted((row["Id"], row["Checkpoint"], row["Translation"]) for row in asked(path)) == [
        ("001", "1", "other"),
        ("001", "1", "same"),
        ("001", "2", "other"),
        ("001", "2", "same"),
        ("2", "1", "x2"),
        ("2", "1", "y2"),
    ]
    with zipfile.ZipFile(path) as archive:
        assert not any(b"vendor" in archive.read(name) for name in archive.namelist())


def test_the_order_gives_no_system_away(path):
    scored(A="y" * 40, B="n" * 40).judging_sheet(path)
    assert 10 < [row["Translation"] for row in asked(path)[::2]].count("ok") < 30


def test_drop_downs_and_protection(path):
    scored(A="yn").judging_sheet(path, ratings=True)
    sheet = openpyxl.load_workbook(path).active
    assert [(str(own.sqref), own.formula1, own.showErrorMessage) for own in sheet.data_validations.dataValidation] == [
        ("E6:E7", '"Yes,No"', True),
        ("F6:F7", '"5,4,3,2,1"', True),
        ("G6:G7", '"5,4,3,2,1"', True),
    ]
    assert sheet.protection.sheet
    assert [cell.column_letter for cell in sheet[6] if not cell.protection.locked] == ["E", "F", "G"]
    assert sheet["D6"].value == "Is this translated correctly: g?"


def test_awkward_text_comes_back_as_it_went(path):
    awkward_run().judging_sheet(path)
    assert {cell.data_type for row in openpyxl.load_workbook(path).active.rows for cell in row} == {"s", "n"}
    # openpyxl would rewrite the escapes of control characters, so the answers go straight into the XML.
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    part = "xl/worksheets/sheet1.xml"
    parts[part] = re.sub(rb'(<c r="E\d+" s="\d+")/>', rb"\1><v>1</v></c>", parts[part])
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    testset = pd.DataFrame({"id": AWKWARD, "match": "ok"})
    assert set(mteval.score(testset, {"A": AWKWARD}, human=path).verdicts.verdict) == {"yes"}


def test_an_answer_whose_text_was_changed_is_not_lost_in_silence(path):
    testset = pd.DataFrame({"match": ["ok"], "A": ["a\r\nb"]})
    mteval.score(testset).judging_sheet(path)
    workbook = openpyxl.load_workbook(path)
    workbook.active["B4"], workbook.active["D4"] = "a\nb", "Yes"
    workbook.save(path)
    assert any("row 4: the translation differs" in warning for warning in mteval.score(testset, human=path).warnings)


def test_undecided_asks_nothing_else(path):
    scored(A="y?n", B="yy?").judging_sheet(path, undecided=True)
    assert [(row["Id"], row["Translation"]) for row in asked(path)] == [("s2", "unsure"), ("s3", "unsure")]
    with pytest.raises(mteval.MtevalError, match=r"nothing to judge.*--undecided"):
        scored(A="y").judging_sheet(path, undecided=True)


def test_a_sample_is_seeded_and_keeps_an_items_translations_together(path):
    drawn = []
    for _ in range(2):
        scored(A="y" * 30, B="n" * 30).judging_sheet(path, sample=4)
        drawn.append([row["Id"] for row in asked(path)])
    assert drawn[0] == drawn[1] != ["s1", "s1", "s2", "s2", "s3", "s3", "s4", "s4"]
    assert (len(drawn[0]), len(set(drawn[0]))) == (8, 4)


def test_a_set_without_checkpoints_asks_for_ratings(path):
    mteval.score(pd.DataFrame({"reference": ["a b"], "A": ["a c"]})).judging_sheet(path)
    assert list(asked(path)[0]) == ["Id", "Reference", "Translation", "Adequacy", "Fluency", "format"]


def test_what_is_left_out_is_named(path):
    table = verdict_table("g", A="yyy").assign(split=["open", "sealed", "open"], A=["ok", "ok", "x" * 40_000])
    sealed, long = mteval.score(table).judging_sheet(path)
    assert [row["Id"] for row in asked(path)] == ["s1"]
    assert "1 sealed item" in sealed
    assert "too long for an Excel cell (id s3)" in long


def test_the_command_never_writes_over_answers(cli, tmp_path, path):
    scored(A="yn").save(run := tmp_path / "run")
    for _ in range(2):
        assert "--human" in cli("report", run, "--judging-sheet", path, "--ratings").stderr
    fill(path, lambda row, header: 1)
    before = path.read_bytes()
    assert "answers in it" in cli("report", run, "--judging-sheet", path, code=1).stderr
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["--judging-sheet", "a.csv"], 1, "End the name in .xlsx"),
        (["run", "--judging-sheet", "a.xlsx"], 2, "one run"),
        (["-o", "a.md", "--ratings"], 2, "without --judging-sheet"),
        (["-o", "a.xlsx", "--judging-sheet", "a.xlsx"], 2, "the same file"),
    ],
)
def test_misuse(cli, tmp_path, monkeypatch, arguments, code, words):
    monkeypatch.chdir(tmp_path)
    scored(A="yn").save("run")
    assert words in cli("report", "run", *arguments, code=code).stderr
