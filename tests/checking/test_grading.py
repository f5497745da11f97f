"""The steps of grading, in their order."""

import pytest

from mteval.checking.checker import Checker, Checkers, Decision
from mteval.checking.grading import grade
from mteval.checking.learned.model import Learned, LearnedRule
from mteval.checking.patterns import Searcher
from mteval.errors import MtevalError
from mteval.testset.model import Checkpoint, Item, Judgment, TestSet

SET = TestSet("set", (Item("a", checkpoints=(Checkpoint("a"),)),))
BOTH = {"match": ("good",), "reject": ("bad",)}
OPEN = BOTH | {"otherwise": "undecided"}


def verdicts(texts, judgments=(), judge=None, **checker):
    systems = {f"s{number}": [text] for number, text in enumerate(texts)}
    found = grade(SET, Checkers({("a", 1): Checker("a", **checker)}), systems, judgments, judge)
    return [verdict for (verdict,) in found.values()]


def said(text, *answers):
    return [Judgment("a", f"rater{n}", translation=text, verdict=answer) for n, answer in enumerate(answers)]


@pytest.mark.parametrize(
    ("checker", "expected"),
    [
        (BOTH, ["yes", "no", "no", "no"]),
        (OPEN, ["yes", "no", "undecided", "undecided"]),
        ({"match": ("good",)}, ["yes", "no", "yes", "no"]),
        ({"reject": ("bad",)}, ["yes", "no", "no", "yes"]),
        ({"match": ("good",), "otherwise": "undecided"}, ["yes", "undecided", "yes", "undecided"]),
        ({"reject": ("bad",), "otherwise": "undecided"}, ["undecided", "no", "no", "undecided"]),
        ({"match": ("good", "bad")}, ["no", "no", "yes", "no"]),
        ({"reject": ("good", "bad")}, ["no", "no", "no", "yes"]),
        ({}, ["undecided"] * 4),
    ],
)
def test_patterns(checker, expected):
    assert [found.verdict for found in verdicts(["good", "bad", "good bad", "other"], **checker)] == expected


@pytest.mark.parametrize("checker", [{}, OPEN, {"reject": ("bad",)}, {"match": ("^$",)}])
def test_an_empty_translation_fails(checker):
    found = verdicts(["", " \u3000\n"], **checker)
    assert {(own.verdict, own.decided_by) for own in found} == {("no", "empty")}


@pytest.mark.parametrize(
    ("pattern", "text", "verdict"),
    [
        ("good", "Good", "no"),
        (" a ", "banana", "no"),
        (" a ", "it is a cat", "yes"),
        ("^good$", "  good\n", "yes"),
        ("が", "か\u3099", "yes"),
        ("か\u3099", "が", "yes"),
        ("ABC", "ＡＢＣ", "no"),
    ],
)
def test_a_pattern_is_used_as_typed_on_trimmed_composed_text(pattern, text, verdict):
    assert verdicts([text], match=(pattern,))[0].verdict == verdict


def test_the_evidence_is_the_span_or_what_is_missing():
    passed, rejected, missing = verdicts([" so good", "too bad", "other"], **BOTH)
    assert (passed.evidence, passed.spans) == ("matched “good”", ((3, 7),))
    assert (rejected.evidence, rejected.spans) == ("has “bad”, which is refused", ((4, 7),))
    assert (missing.evidence, missing.spans) == ("needs “good”, which is missing", ())


@pytest.mark.parametrize(
    ("answers", "verdict", "decided_by"),
    [
        ([False], "no", "human"),
        ([True, False, False], "no", "human"),
        ([True, True, False], "yes", "human"),
        ([True, False], "yes", "pattern"),
        ([None], "yes", "pattern"),
    ],
)
def test_the_raters_majority_comes_first_and_the_automatic_verdict_is_kept(answers, verdict, decided_by):
    (found,) = verdicts(["good"], said("good", *answers), **BOTH)
    assert (found.verdict, found.decided_by) == (verdict, decided_by)
    assert (found.automatic, found.automatic_by) == ("yes", "pattern")


def test_a_human_verdict_serves_every_system_with_that_text():
    found = verdicts(["fine", " fine ", "Fine"], said("fine", True), **OPEN)
    assert [own.verdict for own in found] == ["yes", "yes", "undecided"]
    assert found[0].evidence == "judged by rater0"


def test_a_human_verdict_belongs_to_one_checkpoint():
    testset = TestSet("set", (Item("a", checkpoints=(Checkpoint("a"), Checkpoint("a", 2))),))
    checkers = Checkers({("a", number): Checker("a", number) for number in (1, 2)})
    found = grade(testset, checkers, {"s": ["x"]}, [Judgment("a", "rater", 2, translation="x", verdict=True)])
    assert [(own.checkpoint, own.verdict) for own in found["s"]] == [(1, "undecided"), (2, "yes")]


def test_learned_rules_and_then_the_judge_get_only_what_is_left():
    asked = []

    def judge(testset, keys):
        asked.extend(text for _, _, text in keys)
        return {("a", 1, "other"): Decision("yes", "judge", "it says so")}

    texts = ["good poor", "poor", "other", "other", "odd", "", "very poor"]
    learned = Learned((LearnedRule("no", "poor"),))
    found = verdicts(texts, said("very poor", True), judge, learned=learned, **OPEN)
    assert asked == ["other", "odd"]
    assert [own.decided_by for own in found] == ["pattern", "learned", "judge", "judge", "none", "empty", "human"]
    assert (found[-1].verdict, found[-1].automatic, found[-1].automatic_by) == ("yes", "no", "learned")


def test_a_pattern_that_runs_out_of_time_is_undecided_even_with_otherwise_no():
    (found,) = verdicts(["x" * 80 + "!"], match=("(x|xx)+$",), learned=Learned((LearnedRule("yes", "x"),)))
    assert (found.verdict, found.decided_by, found.evidence) == ("undecided", "timeout", "ran out of time: (x|xx)+$")


def graded(*pairs):
    """A checkpoint for each pair of a pattern and a translation."""
    ids = [str(number) for number in range(len(pairs))]
    testset = TestSet("set", tuple(Item(id, checkpoints=(Checkpoint(id),)) for id in ids))
    checkers = {(id, 1): Checker(id, match=(pattern,)) for id, (pattern, _) in zip(ids, pairs, strict=True)}
    return [v.verdict for v in grade(testset, Checkers(checkers), {"A": [text for _, text in pairs]})["A"]]


SLOW = [("^(a|aa)+$", "a" * (60 + number) + "!") for number in range(10)]


def test_slow_patterns_leave_other_verdicts_alone():
    ordinary = ".*(cat|dog).*(sat|ran)|bird", "The rain fell on the town. " * 25 + "A bird sang."
    assert graded(ordinary, *SLOW, ordinary) == ["yes", *["undecided"] * 10, "yes"]


def test_too_many_slow_patterns_are_refused_in_any_order(monkeypatch):
    monkeypatch.setattr(Searcher, "ALLOWANCE", 0.1)
    assert graded(*[SLOW[0]] * 10) == ["undecided"] * 10
    for pairs in SLOW, SLOW[::-1]:
        with pytest.raises(MtevalError, match=r"set, id \d: patterns ran out of time on \d texts.*a\|aa"):
            graded(*pairs)
