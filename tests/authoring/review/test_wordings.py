"""Accepting and refusing words: the verdict flips, and no other does, or the page says why not."""

import pytest

from mteval.authoring.review.wordings import accept, refuse
from mteval.checking.applying import check
from mteval.checking.checker import Checker
from mteval.checking.patterns import Searcher

NIGHTS = Checker("1", match=(r"[2二两]\s*[夜晚]", r"[3三]\s*[天日]"), reject=("第三",))
TRIPLED = Checker("1", match=("到三倍",), reject=("增长了三倍",))
NO_MAN = Checker("1", reject=(r"(?i)\bman\b",))


def verdict(checker, text):
    return check(checker, text, Searcher()).verdict


@pytest.mark.parametrize(
    ("checker", "wording", "text", "others"),
    [
        (NIGHTS, "2泊", "出差2泊3日。", {"出差2泊。": "no", "出差两晚2泊。": "no", "三天两夜": "yes"}),
        (NIGHTS, "2泊3号", "2泊3号", {"2泊": "no"}),
        (TRIPLED, "增长了三倍", "销售额增长了三倍。", {"涨到三倍": "yes", "少了": "no"}),
        (NO_MAN, "young man", "Her young  man came.", {"Her Man came.": "no", "Her husband came.": "yes"}),
        (NO_MAN, "man to man", "A man to man talk.", {"A young man, a man.": "no"}),
        (Checker("1", reject=("^(?!.*rain)",)), "It pours.", "It pours.", {"It snows.": "no"}),
        (Checker("1"), "pours", "It pours.", {"It rains.": "undecided"}),
        (Checker("1", reject=("snow",), otherwise="undecided"), "pours", "It pours.", {"It rains.": "undecided"}),
        (Checker("1", match=("(?words en) rain",)), "pours", "It pours.", {"It rained.": "yes", "It snows.": "no"}),
        (Checker("1", reject=("(?words en) man",)), "young man", "Her young man came.", {"Her man came.": "no"}),
    ],
)
def test_accepted_words_pass_the_translation(checker, wording, text, others):
    mend = accept(checker, wording, text, ["三天两夜"])
    assert (verdict(mend.checker, text), mend.obstacle) == ("yes", None)
    assert mend.changes
    assert {other: verdict(mend.checker, other) for other in others} == others


@pytest.mark.parametrize(
    ("checker", "wording", "text", "why"),
    [
        (NIGHTS, "3日", "出差2泊3日。", "still_lacking"),
        (NO_MAN, "came", "Her man came.", "still_refused"),
        (NO_MAN, "husband", "Her husband came.", "passes_already"),
        (NO_MAN, "husband", None, "passes_already"),
        (Checker("1", match=("rain",)), "pou", "It pours.", "not_whole_words"),
    ],
)
def test_words_that_cannot_help_change_nothing_and_say_why(checker, wording, text, why):
    mend = accept(checker, wording, text, [])
    assert (mend.checker, mend.changes, mend.obstacle.kind) == (checker, (), f"review.{why}")


def test_two_missing_things_take_two_steps():
    first = accept(NIGHTS, "3号", "2泊3号", ["三天两夜"])
    assert (first.checker.match[0], first.obstacle.kind) == (NIGHTS.match[0], "review.still_lacking")
    assert verdict(accept(first.checker, "2泊", "2泊3号", []).checker, "2泊3号") == "yes"


def test_a_first_refusal_passes_nothing():
    mended = refuse(Checker("1"), "snows", "It snows.").checker
    assert [verdict(mended, text) for text in ("It snows.", "It hails.")] == ["no", "undecided"]


def test_a_refusal_beside_a_match_says_that_it_decides_nothing():
    checker = Checker("1", match=("rain",), otherwise="undecided")
    assert refuse(checker, "no rain", "There is no rain.").obstacle.kind == "review.only_undecided"
