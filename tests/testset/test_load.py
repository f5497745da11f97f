"""Test sets and their translations."""

import pytest

from mteval import MtevalError
from mteval.languages import Pair, parse_pair
from mteval.testset.load import load_testset
from mteval.testset.translations import load_translations


def test_rows_of_one_id_are_one_item_with_numbered_checkpoints(write):
    text = 'id,source,question,weight\n7,猫,Q1,\n7,,Q2,"0,5"\n,,Q3,2\n8,犬,,\n'
    cat, dog = load_testset(write("a.csv", text)).items
    assert [(c.number, c.question, c.weight) for c in cat.checkpoints] == [(1, "Q1", 1), (2, "Q2", 0.5), (3, "Q3", 2)]
    assert (dog.id, dog.checkpoints) == ("8", ())


def test_a_grammar_item_typed_in_several_ways_is_one(write):
    names = ["passive", "Passive.", "ｐａｓｓｉｖｅ", "passive", "passives"]
    testset = load_testset(write("a.csv", "phenomenon,source\n" + "".join(f"{name},x\n" for name in names)))
    assert [item.phenomenon for item in testset.items] == [*["passive"] * 4, "passives"]
    assert "“Passive.” as “passive”" in testset.warnings[0]


@pytest.mark.parametrize(
    ("rows", "systems"),
    [
        ("1,acme,a\n2,ACME,b\n", {"acme": ("a", "b")}),
        ("1,acme,a\n1,ACME,b\n", {"acme": ("a", ""), "ACME": ("b", "")}),
    ],
)
def test_two_spellings_are_one_system_unless_they_translate_the_same_item(rows, systems, write):
    testset = load_testset(write("set.txt", "x\ny\n"))
    assert load_translations(testset, [write("a.csv", "id,system,translation\n" + rows)]).systems == systems


def test_files_with_one_stem_are_named_by_their_folders(write):
    testset = load_testset(write("set.txt", "x\n"))
    files = [write("old/out.txt", "a\n"), write("new/out.txt", "b\n")]
    assert load_translations(testset, files).systems == {"old/out": ("a",), "new/out": ("b",)}


def test_blank_lines_after_the_last_item_are_no_translations(write):
    testset = load_testset(write("set.txt", "x\ny\n"))
    assert load_translations(testset, [write("a.txt", "a\nb\n\n \n")]).systems == {"a": ("a", "b")}
    with pytest.raises(MtevalError, match=r"has 3 lines, but .* has 2 items"):
        load_translations(testset, [write("a.txt", "a\n\nb\n")])
    with pytest.raises(MtevalError, match=r"Remove the blank lines at the end of .*set\.txt"):
        load_translations(load_testset(write("set.txt", "x\ny\n\n")), [write("a.txt", "a\nb\n")])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("translation\na\nb\n", "has no id column"),
        ("id,translation\n001,a\n", "001 is not 1"),
        ("id,translation\n1,a\n1,b\n", "row 3: id 1 has two different translations"),
    ],
)
def test_translations_that_cannot_be_joined(text, words, write):
    with pytest.raises(MtevalError, match=words):
        load_translations(load_testset(write("set.txt", "x\ny\n")), [write("a.csv", text)])


@pytest.mark.parametrize("text", ["ja-zh", "ja_JP-zh_CN", "ja-JP-zh-Hans", "JA>ZH", "jpn-chs", "jazh"])
def test_language_pairs(text):
    assert parse_pair(text) == Pair("ja", "zh")


def test_sources_in_kanji_alone_are_not_taken_for_the_target_language(write):
    assert load_testset(write("a.csv", "source,reference\n手紙,信\n")).languages == Pair(None, "zh")
