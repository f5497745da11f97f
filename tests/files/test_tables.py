"""Tables as people save them give the cells that their authors see."""

import datetime

import openpyxl
import pytest

from mteval import MtevalError
from mteval.files.table import read_table
from mteval.testset.columns import TESTSET

ROWS = [["1", "猫, 犬", "None"], ["02", 'He said "hi"', "N/A"]]
PLAIN = 'id,source,reference\n1,"猫, 犬",None\n02,"He said ""hi""",N/A\n'
SAVED = {
    "bom.csv": "\ufeff" + PLAIN,
    "crlf.csv": PLAIN.replace("\n", "\r\n"),
    "cr.csv": PLAIN.replace("\n", "\r"),
    "titled.csv": "Test set 3\n,,\n" + PLAIN,
    "blank-rows.csv": PLAIN.replace("\n", "\n,,\n\n"),
    "header-again.csv": PLAIN + "id,source,reference\n",
    "spaced.csv": 'id, source, reference\n1, "猫, 犬", None\n02, "He said ""hi""", N/A\n',
    "semicolons.csv": 'ID;Source;Reference\n1;猫, 犬;None\n02;"He said ""hi""";N/A\n',
    "hint.csv": 'sep=;\nid;source;reference\n1;猫, 犬;None\n02;"He said ""hi""";N/A\n',
    "empty-columns.csv": ',id,,source,reference,\n,1,,"猫, 犬",None,\n,02,,"He said ""hi""",N/A,\n',
    "aliases.tsv": '番号\t原文\t正解（参照訳）\n1\t猫, 犬\tNone\n02\tHe said "hi"\tN/A\n',
    "excel.tsv": 'id\tsource\treference\n1\t"猫, 犬"\tNone\n02\t"He said ""hi"""\tN/A\n',
    "rows.jsonl": '{"id": 1, "source": "猫, 犬", "reference": "None"}\n\n'
    '{"reference": "N/A", "id": "02", "source": "He said \\"hi\\""}\n',
}


def cells(table):
    return [list(row) for row in zip(*map(table.values, ("id", "source", "reference")), strict=True)]


def workbook(path, *rows, **far):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, value in far.items():
        book.active[cell] = value
    book.save(path)
    return path


@pytest.mark.parametrize("name", SAVED)
def test_saved_forms_read_alike(name, write):
    table = read_table(write(name, SAVED[name]), TESTSET)
    assert (cells(table), table.warnings) == (ROWS, ())


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.csv", "id,source\n1,a,b\n", "row 2: has 3 cells"),
        ("a.csv", 'id,source\n1,"a\n2,b\n', "row 2: a quotation mark"),
        ("a.csv", "x,y\n1,2\n", "no row names a known column"),
        ("a.csv", "id,source\n1,a\0\n", "line 2: holds a NUL"),
        ("a.csv", "", "is empty"),
        ("a.json", " \n", "is empty"),
        ("a.jsonl", '{"id": 1}\n{"id": 2, "id": 3}\n', "line 2.*given twice"),
        ("a.jsonl", '{"id": "\\ud800"}\n', "line 1: is not valid JSON"),
        ("a.xlsx", "id,source\n", "is not a workbook"),
        ("a.xlsx", "PK\3\4", "is not a workbook"),
    ],
)
def test_the_error_names_the_file_and_the_cause(name, text, words, write):
    with pytest.raises(MtevalError, match=f"{name}.*{words}"):
        read_table(write(name, text), TESTSET)


def test_typed_cells_read_as_shown(tmp_path):
    rows = ["id", "source", "reference"], [1500, 0.1 + 0.2, True], [1e15, datetime.date(2024, 3, 1), None]
    table = read_table(workbook(tmp_path / "a.xlsx", *rows), TESTSET)
    assert cells(table) == [["1500", "0.3", "TRUE"], ["1000000000000000", "2024-03-01", ""]]


def test_errors_and_formulas_with_no_value_are_named(tmp_path):
    path = workbook(tmp_path / "a.xlsx", ["id", "source", "reference"], [1, "#N/A", "a"], [2, "b", "=B3"])
    (warning,) = read_table(path, TESTSET).warnings
    assert "read B2, C3 as blank" in warning


def test_a_stray_cell_nearby_is_named_and_one_far_away_is_refused(tmp_path):
    rows = ["id", "source"], [1, "a"]
    assert "column 28 has no header" in read_table(workbook(tmp_path / "a.xlsx", *rows, AB2="x"), TESTSET).warnings[0]
    with pytest.raises(MtevalError, match="as far as XFD1048576"):
        read_table(workbook(tmp_path / "b.xlsx", *rows, XFD3="x", A1048576="y"), TESTSET)
