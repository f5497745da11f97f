import pandas as pd
import pytest

import mteval
from mteval.report.model import build_report
from tests.support.tables import scored, verdict_table


def report(*results):
    return build_report([result._analysed for result in results])


def test_versions_of_one_engine_are_followed_whatever_their_names():
    built = report(scored(v1="n" * 8), scored(v2="y" * 8), scored(v3="y" * 7 + "n"))
    (series,) = built.history
    assert [(version.change, version.p) for version in series.versions[1:]] == [
        (1, pytest.approx(2 / 256)),
        (-1 / 8, 1),
    ]
    assert built.pairs == ()


@pytest.mark.parametrize(("rated", "scores"), [(False, (5, 2.5)), (True, (12, 9.5))])
def test_two_pairs_show_the_sentence_that_is_hard_in_one(rated, scores):
    human = pd.DataFrame({"system": "A", "id": ["s1", "s2"], "adequacy": 4, "fluency": 3}) if rated else None
    english = mteval.score(verdict_table("g", A="yy", B="yy"), languages="ja-en", human=human)
    chinese = mteval.score(verdict_table("g", A="yn", B="yy"), languages="ja-zh", human=human)
    built = report(english, chinese)
    (pair,) = built.pairs
    hardest = pair.sentences[0]
    assert (hardest.id, hardest.first, hardest.second, hardest.difference) == ("s2", *scores, 2.5)
    assert (pair.ratios[0].measure, pair.ratios[0].ratio) == ("checkpoints", pytest.approx(4 / 3))
    assert built.history == ()


def test_inserted_rows_change_neither_the_step_nor_the_grammar_items_that_moved():
    def run(numbers, wrong):
        return mteval.score(pd.DataFrame({"source": f"文{n}", "match": "ok", "A": "ok"[n in wrong :]} for n in numbers))

    (series,) = report(run(range(40), ()), run(range(-10, 40), range(-10, 2))).history
    assert series.versions[1].step.difference == pytest.approx(-0.05)
    assert [move.shift.difference for move in series.changes[0].moved] == [pytest.approx(-0.05)]
