import unicodedata

import numpy as np
import pandas as pd
import pytest

import mteval
from mteval.errors import MtevalError
from mteval.testset import columns
from mteval.testset.judgments import load_judgments
from mteval.testset.load import load_testset
from mteval.testset.to_table import write_testset
from mteval.testset.translations import load_translations

SOURCES = ["Open the file.", "Save your work.", "It is raining.", "Choose a password."]
REFERENCES = ["ファイルを開きます。", "作業を保存します。", "雨が降っています。", "パスワードを選びます。"]
OUTPUT = ["ファイルを開く。", "仕事を保存して。", "雨だ。", "パスワードを選択。"]


def frame(**more):
    return pd.DataFrame({"source": SOURCES, "reference": REFERENCES, "Acme": OUTPUT, **more})


@pytest.mark.parametrize(
    ("header", "cells", "is_system"),
    [
        ("translator", ["Sato", "Kim", "Li", "Ng"], False),
        ("Reviewer comments", ["Too stiff.", "", "", "Fine by me."], False),
        ("担当者", [""] * 4, False),
        ("Batch", ["first", "first", "second", "second"], False),
        ("Sent", ["2026-01-02", "2026/1/3", "2026年1月4日", ""], False),
        ("Where", ["menu.open", "IDS_SAVE", "src/a.c:12", "T-42"], False),
        ("Extra", [{"a": 1}, {"a": 2}, {"a": 3}, {"a": 4}], False),
        ("translator", OUTPUT, True),
        ("Hybrid", ["打开文件。", "保存工作。", "下雨了。", "选择密码。"], True),
        ("Copy", SOURCES, True),
        ("Late", [""] * 4, True),
    ],
)
def test_which_spare_columns_are_systems(header, cells, is_system):
    own_columns = load_translations(load_testset(frame(**{header: cells})))
    reply = pd.DataFrame({"id": [1, 2, 3, 4], "Acme": OUTPUT, header: cells})
    for given in own_columns, load_translations(load_testset(frame().drop(columns="Acme")), [reply]):
        assert list(given.systems) == (["Acme", header] if is_system else ["Acme"])
        assert [w.fields["columns"] for w in given.warnings] == ([] if is_system else [(header,)])


def test_keys_serve_as_ids():
    testset = load_testset(frame(Key=list("abcd")))
    reply = pd.DataFrame({"key": list("dcba"), "translation": OUTPUT[::-1]})
    assert load_translations(testset, [reply]).systems == {"translation": tuple(OUTPUT)}


@pytest.mark.parametrize(
    ("header", "column"),
    [
        ("訳文(参照訳)", "reference"),
        ("译文（参考）", "reference"),
        ("Translation [ref 2]", "reference"),
        ("English (source)", "source"),
        ("ref_ja", "reference"),
        ("設問（参考）", "question"),
        ("Acme (中文)", None),
        ("source id", None),
    ],
)
def test_headers(header, column):
    assert columns.TESTSET.column(header) == columns.TRANSLATIONS.column(header) == column


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a/x / b/ /y", "a/x a/x b/ b/y"),
        ("a/x / b/x /", "a/x a/x b/x b/x"),
        ("/x / /(none) /", "/x /x / /"),
        ("/x / /x /", "/x / /x /"),
        ("/ /x / /y", "/ /x / /y"),
    ],
)
def test_a_label_on_a_groups_first_row(written, meant, tmp_path):
    categories, phenomena = zip(*(labels.split("/") for labels in written.split()), strict=True)
    testset = load_testset(frame(match="。", category=categories, phenomenon=phenomena))
    assert " ".join(f"{c.category or ''}/{c.phenomenon or ''}" for c in testset.checkpoints) == meant
    part = type(testset)("part", testset.items[1:])
    write_testset(tmp_path / "part.csv", part)
    assert load_testset(tmp_path / "part.csv").items == part.items


def test_a_heading_row_labels_the_rows_below(write):
    testset = load_testset(write("a.csv", "phenomenon,source,match\nx,,\n,A,a\n,B,b\ny,,\n,C,c"))
    assert [checkpoint.phenomenon for checkpoint in testset.checkpoints] == ["x", "x", "y"]


@pytest.mark.parametrize("listed", [list, tuple, np.array])
def test_a_list_is_several_references(listed):
    testset = load_testset(pd.DataFrame({"source": ["a"], "references": [listed(["b\nc", "d"])]}))
    assert testset.items[0].references == ("b\nc", "d")


@pytest.mark.parametrize("row", [{"reference": "['b', 'c']"}, {"reference": {"en": "b"}}, {"A": ["b", "c"]}])
def test_other_nested_cells_are_refused(row):
    with pytest.raises(MtevalError, match="list"):
        mteval.score(pd.DataFrame([{"source": "a", "reference": "b", "A": "b"} | row]))


def test_decomposed_letters_are_composed_unless_they_are_strays():
    decomposed = [unicodedata.normalize("NFD", text) for text in REFERENCES]
    testset = load_testset(frame(reference=decomposed))
    assert [item.references[0] for item in testset.items] == REFERENCES
    assert load_translations(testset, [{"A": decomposed}]).systems["A"] == tuple(REFERENCES)
    stray = [decomposed[2], *(f"{number}が" for number in range(9))]
    assert load_translations(load_testset(pd.DataFrame({"ref": stray})), [{"A": stray}]).systems["A"] == tuple(stray)


@pytest.mark.parametrize("typed", ["BOLT", "Bolt.", "Ｂｏｌｔ"])
def test_a_system_is_found_however_it_is_typed(typed):
    testset = load_testset(frame(Bolt=OUTPUT))
    assert list(load_translations(testset, systems=[typed]).systems) == ["Bolt"]
    ratings = pd.DataFrame({"system": [typed], "id": [1], "score": [3]})
    assert [row.system for row in load_judgments(testset, [ratings], testset.systems).rows] == ["Bolt"]
    assert load_judgments(testset, [ratings], {"Bolt": OUTPUT, "bolt": OUTPUT}).rows == ()


def test_a_sentence_in_the_id_column_is_not_quoted():
    reply = pd.DataFrame({"id": ["1", "x9", OUTPUT[1]], "translation": OUTPUT[:3]})
    (warning,) = load_translations(load_testset(frame().drop(columns="Acme")), [reply]).warnings
    assert warning.endswith("unknown ids: x9, (row 3).")


def test_a_csv_named_txt_is_a_table_even_if_its_lines_add_up(write):
    testset = load_testset(write("set.txt", "source,reference\na,b\nc,d"))
    assert load_translations(testset, [write("A.txt", "id,translation\n2,x")]).systems == {"A": ("", "x")}


def test_a_system_of_few_short_outputs_is_no_label():
    table = pd.DataFrame({"source": SOURCES, "match": "a", "A": ["Ja", "Nein", "Doch", "Ja"], "B": ["Ja", "Nein"] * 2})
    assert list(load_translations(load_testset(table)).systems) == ["A", "B"]


def test_files_of_one_name_are_named_by_the_folders_that_differ(write):
    paths = [write(f"{vendor}/ja/messages/app.txt", "a") for vendor in ("acme", "bolt")]
    assert list(load_translations(load_testset(paths[0]), paths).systems) == ["acme/app", "bolt/app"]
