"""A checker made from a rule that is code: grading, storing and loading."""

import pytest

import mteval
from mteval.checking.grading import decide
from mteval.run.store import read_run

REFERENCE = "The shop was closed on Sundays and on all public holidays."
SET = f"id,source,reference,rule\na,店は休みだった。,{REFERENCE},{{}}\n"


def verdict(testset, text, **options):
    result = mteval.score(testset, {"mt": [text]}, languages="ja-en", metrics="none", **options)
    return result.verdicts.iloc[0]


def test_it_is_stored_by_name_and_grades_again(write, tmp_path):
    testset, checkers = write("set.csv", SET.format("length")), tmp_path / "checkers.yaml"
    mteval.compile_checkers(testset, languages="ja-en").save(checkers)
    assert "builtin:\n  - length" in checkers.read_text(encoding="utf-8")
    assert REFERENCE not in checkers.read_text(encoding="utf-8")
    assert verdict(testset, REFERENCE, checkers=checkers).verdict == "yes"
    short = verdict(testset, "Closed.", checkers=checkers)
    assert (short.verdict, short.evidence[:19]) == ("no", "it has 7 characters")


def test_the_checkers_of_a_stored_run_grade_again(write, tmp_path, cli):
    cli("score", write("set.csv", SET.format("length")), write("mt.txt", REFERENCE), "-m", "none", "-o", tmp_path / "r")
    run = read_run(tmp_path / "r")
    (decision,) = decide(run.testset, run.checkers, [("a", 1, "Closed.")]).values()
    assert decision.verdict == "no" and "訳抜け" in decision.evidence.in_language("ja")


def test_a_rule_stored_as_patterns_grades_by_them(write):
    stored = write("old.yaml", "format: 1\ncheckers:\n- {id: a, origin: rule, rule: length, match: '^.{5}'}")
    assert verdict(write("set.csv", SET.format("length")), "Closed.", checkers=stored).verdict == "yes"


@pytest.mark.parametrize("cell", ['"length, past"', "past; length", "past、length"])
def test_a_cell_may_name_several_rules(write, cell):
    testset = write("set.csv", SET.format(cell))
    texts = (REFERENCE, "It was shut.", REFERENCE.replace("was", "is"))
    assert [verdict(testset, text).verdict for text in texts] == ["yes", "no", "no"]


def test_an_unknown_stored_rule_is_refused(write):
    stored = write("checkers.yaml", "format: 1\ncheckers:\n- {id: a, builtin: lenght}")
    with pytest.raises(mteval.MtevalError, match=r"line 3.*Did you mean “length”"):
        verdict(write("set.csv", SET.format("length")), "Closed.", checkers=stored)
