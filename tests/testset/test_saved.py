from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval.errors import MtevalError
from mteval.testset.judgments import load_judgments, read_rows
from mteval.testset.model import Checkpoint, Item, Judgment, TestSet, graded_form
from mteval.testset.saved import saved_line, saved_table

SET = TestSet("set", (Item("007", checkpoints=(Checkpoint("007", 1), Checkpoint("007", 2))),))
FIRST = Judgment("007", "愛子", 1, None, "一つ目。", True)
SECOND = Judgment("007", "愛子", 2, None, 'a "{b}" \\ {"format": 1}', False, (("adequacy", 4.0),), sampled=True)


def lines(*rows):
    return "".join(saved_line(row) + "\n" for row in rows).encode()


@pytest.fixture
def load(tmp_path):
    def load(data, **options):
        (tmp_path / "saved.jsonl").write_bytes(data)
        return load_judgments(SET, [tmp_path / "saved.jsonl"], {}, **options)

    return load


def test_format_1_stays_as_it_is():
    row = Judgment("007", "Aiko", 2, None, "猫\u2028", False, (("fluency", 3.0),), sampled=True)
    assert saved_line(row) == (
        '{"format": 1, "id": "007", "checkpoint": 2, "translation": "猫\\u2028", "rater": "Aiko", "verdict": "no", '
        '"fluency": 3, "sampled": true}'
    )


@given(st.text() | st.text('{}"\\\n\r\x00\x85\u2028 a=:,') | st.sampled_from(["None", "1.10", "translation"]))
def test_any_text_comes_back_as_it_was(text):
    row = Judgment("007", "Aiko", 1, None, graded_form(text), True)
    assert read_rows(saved_table(Path("x"), lines(row)), "x", SET, {}).rows == (row,)


def test_a_later_row_replaces_the_raters_answer_and_a_blank_one_takes_it_back(load):
    changed, other = (Judgment("007", rater, 1, None, "一つ目。", False) for rater in ("愛子", "Ben"))
    assert load(lines(FIRST, other, changed)).rows == (changed, other)
    assert load(lines(FIRST, other, Judgment("007", "愛子", 1, None, "一つ目。"))).rows == (other,)


def test_a_row_cut_short_at_any_byte_costs_only_that_row(load):
    last = lines(SECOND)
    for length in range(1, len(last) - 1):
        found = load(lines(FIRST) + last[:length])
        assert found.rows == (FIRST,), length
        assert "left out 1 row cut short while being written (line 2)" in found.warnings[0]
        assert load(last[:length] + b"\n" + lines(FIRST)).rows == (FIRST,), length


def test_files_may_be_joined_even_after_a_torn_row(load):
    assert load(lines(SECOND)[:50] + lines(FIRST)).rows == (FIRST,)


def test_zeros_after_a_power_cut_a_mark_and_crlf_are_passed_over(load):
    found = load(b"\xef\xbb\xbf" + lines(FIRST, SECOND).replace(b"\n", b"\r\n") + b"\0" * 40)
    assert (found.rows, found.warnings) == ((FIRST, SECOND), ())


def test_it_is_utf8_whatever_the_encoding_of_the_other_files(load):
    assert load(lines(FIRST), encoding="cp932").rows == (FIRST,)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"format": 1', b'"format": 2', "row 2: is in format 2.*Upgrade"),
        (b'"yes"', b"yes", "line 2: is not valid JSON"),
        (b'"yes"', b'"maybe"', "row 2: the verdict “maybe”"),
        (b'"translation"', b'"text"', "line 2: has no “translation”"),
        ("愛子".encode(), "愛子".encode("cp932"), "line 2: is not UTF-8"),
    ],
)
def test_a_row_that_was_edited_wrongly_is_an_error(load, old, new, message):
    with pytest.raises(MtevalError, match=message):
        load(lines(SECOND) + lines(FIRST).replace(old, new))


def test_it_outlives_items_and_checkpoints(load):
    found = load(lines(FIRST, Judgment("8", "Ben", 1, None, "x", True), Judgment("007", "Ben", 3, None, "x", True)))
    assert found.rows == (FIRST,)
    assert [warning.split(": ")[1] for warning in found.warnings] == [
        "skipped 1 row of ids that are not in the test set",
        "skipped 1 row of checkpoints that are not in the test set",
    ]
