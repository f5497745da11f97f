import pandas as pd
import pytest

from mteval.errors import MtevalError
from mteval.testset.judgments import human_verdicts, load_judgments
from mteval.testset.model import Checkpoint, Item, Judgment, TestSet

SYSTEMS = {"A": ["It's one.", "two", "three"], "B": ["uno", " two ", "tres"]}


def make_set(ids=("1", "2", "3")):
    one, two, none = ids
    both = Checkpoint(two, 1, questions=("First?",)), Checkpoint(two, 2, questions=("Second?",))
    return TestSet("set", (Item(one, checkpoints=(Checkpoint(one),)), Item(two, checkpoints=both), Item(none)))


@pytest.fixture
def load(write):
    return lambda text, *ids: load_judgments(make_set(*ids), [write("mei.csv", text)], SYSTEMS)


def test_a_row_gains_its_systems_text_and_the_files_name(load):
    found = load("system,id,checkpoint,verdict,adequacy\nB,2,Second?,no,3\n")
    assert found.rows == (Judgment("2", "mei", 2, "B", "two", False, (("adequacy", 3.0),)),)
    assert not found.warnings


@pytest.mark.parametrize("pair", ["yes no", "Y N", "TRUE false", "1 0", "1.0 0.0", "○ ×", "はい いいえ", "是 否"])
def test_spellings_of_yes_and_no(load, pair):
    yes, no = pair.split()
    assert [row.verdict for row in load(f"system,id,verdict\nA,1,{yes}\nB,1,{no}\nA,2,\n").rows] == [True, False]


def test_a_japanese_sheet_with_a_title_semicolons_and_decimal_commas(load):
    (row,) = load("評価表\n\n番号;システム;評価者;判定;流暢さ\n1;A;愛子;○;3,5\n").rows
    assert row == Judgment("1", "愛子", 1, "A", "It's one.", True, (("fluency", 3.5),))


def test_a_data_frame_whose_ids_became_floats():
    frame = pd.DataFrame({"id": [1.0, None], "translation": ["uno", None], "verdict": [True, None]})
    assert load_judgments(make_set(), [frame], {}).rows == (Judgment("1", "human", 1, None, "uno", True),)


@pytest.mark.parametrize(
    ("ids", "header", "typed", "meant"),
    [
        (("1", "2", "3"), "id", "1.0", ["1"]),
        (("00101", "00102", "x"), "id", "101", ["00101"]),
        (("01", "001", "x"), "id", "1", []),
        (("1.1", "1.10", "x"), "id", "1.100", []),
        (("a", "b", "c"), "line", "1", ["a"]),
        (("a", "b", "c"), "line", "4", []),
        (("a", "b", "c"), "id", "1", []),
    ],
)
def test_an_id_retyped_as_a_number_counts_only_where_one_item_can_be_meant(load, ids, header, typed, meant):
    found = load(f"system,{header},verdict\nA,{typed},yes\n", ids)
    assert [row.id for row in found.rows] == meant
    assert bool(found.warnings) == (not meant)


def test_one_rater_typed_in_several_ways(load):
    rows = "".join(f"A,1,{name},yes\n" for name in ("Jose\u0301", "JOSÉ", "ｊｏｓé", "Josef"))
    assert [row.rater for row in load("system,id,rater,verdict\n" + rows).rows] == ["José"] * 3 + ["Josef"]


@pytest.mark.parametrize(
    ("text", "warned"), [("It’s one.", True), ("It's\xa0one.", True), ("It's one.", False), ("An old text.", False)]
)
def test_a_translation_that_was_retyped_is_named(load, text, warned):
    found = load(f"id,translation,verdict\n1,{text},yes\n")
    assert found.rows[0].translation == text
    assert ["row 2: the translation differs" in warning for warning in found.warnings] == [True] * warned


def test_rows_that_apply_to_nothing_are_counted(load):
    found = load("system,id,verdict,score\nC,1,yes,\nA,9,yes,\nA,3,yes,80\n")
    assert found.rows == (Judgment("3", "mei", 1, "A", "three", None, (("score", 80.0),)),)
    assert [warning.split(" of ")[1] for warning in found.warnings] == [
        "unknown systems: C.",
        "ids that are not in the test set: 9.",
        "verdicts on items that have no checkpoint: 3.",
    ]


def test_a_column_format_that_holds_words_is_the_users_own(load):
    assert len(load("system,id,verdict,format\nA,1,yes,html\n").rows) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("system,id,verdict\nA,1,perhaps\n", "mei.csv, row 2: the verdict “perhaps”"),
        ("system,id,score\nA,1,NaN\n", "row 2: the score “NaN” is not a number"),
        ("system,id,verdict\nA,2,yes\n", "row 2: id 2 has 2 checkpoints, but the row names none"),
        ("system,id,checkpoint,verdict\nA,1,2,yes\n", "id 1 has 1 checkpoint, but the row names “2”"),
        ("id,verdict\n1,yes\n", "Judgments need “id”, “system” or “translation”"),
    ],
)
def test_bad_tables(load, text, message):
    with pytest.raises(MtevalError, match=message):
        load(text)


def test_each_rater_has_one_vote_and_a_tie_decides_nothing():
    def majority(*votes):
        found = human_verdicts(Judgment("1", rater, 1, None, "t", verdict) for rater, verdict in votes)
        return found.get(("1", 1, "t"))

    assert majority(("a", True), ("b", False), ("c", False)) == (False, ("b", "c"))
    assert majority(("a", True), ("a", True), ("b", False)) is None
    assert majority(("a", True), ("a", False), ("b", False)) == (False, ("b",))
