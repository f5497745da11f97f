import json

import pandas as pd
import pytest
from scipy.stats import binomtest

import mteval
from mteval.analysis.ranking import Comparison, conclude
from tests.support.tables import scored, verdict_table


def test_ranks_tie_where_systems_cannot_be_told_apart():
    result = scored(C="y" * 5 + "n" * 25, A="y" * 30, B="y" * 28 + "nn")
    assert result.systems["rank"].to_dict() == {"A": 1, "B": 1, "C": 3}
    conclusion = result.to_dict()["conclusion"]
    assert (conclusion["kind"], conclusion["leader"], conclusion["tied"]) == ("close", "A", ["B"])
    assert scored(A="y" * 9, B="n" * 9).to_dict()["conclusion"]["kind"] == "lead"


def test_undecided_verdicts_do_not_buy_a_rank():
    result = scored(A="yyyn" + "?" * 8, B="yyyy" + "n" * 8)
    assert result.systems[["score", "coverage"]].to_dict("index") == {
        "B": pytest.approx({"score": 1 / 3, "coverage": 1}),
        "A": pytest.approx({"score": 0.75, "coverage": 1 / 3}),
    }
    assert result.to_dict()["ranking"] == ["B", "A"]


def test_measures_that_each_prefer_a_different_system_disagree():
    comparisons = [Comparison("A", "B", m, 1, 0.01, 0.01, better) for m, better in (("chrf", "A"), ("bleu", "B"))]
    assert conclude("chrf", {"A": 1, "B": 2}, comparisons).kind == "disagree"


def test_nothing_decided_is_null_and_not_zero():
    data = scored(A="??", B="??").to_dict()
    json.dumps(data, allow_nan=False)
    scores = data["systems"][0]["checkpoints"]
    assert (scores["score"], scores["macro_category"], scores["coverage"]) == (None, None, 0)
    assert data["conclusion"]["kind"] == "nothing"


def test_the_interval_is_wilsons_and_does_not_narrow_when_checkpoints_repeat_each_other():
    table = verdict_table("g", A="y" * 14 + "n" * 6)
    wilson = tuple(binomtest(14, 20).proportion_ci(method="wilson"))
    for testset in (table, pd.concat([table] * 3)):
        assert mteval.score(testset).to_dict()["systems"][0]["checkpoints"]["interval"] == pytest.approx(wilson)


def test_weights_give_an_extra_score():
    scores = mteval.score(verdict_table("g", A="yn?").assign(weight=[3, None, 5])).to_dict()["systems"][0][
        "checkpoints"
    ]
    assert (scores["score"], scores["weighted"]) == (0.5, 0.75)


def test_a_large_weak_grammar_item_comes_before_a_single_miss():
    (system,) = scored(["one"] + ["many"] * 20 + ["fine"] * 20, A="n" + "y" + "n" * 19 + "y" * 20).to_dict()["systems"]
    assert [finding["name"] for finding in system["weaknesses"]] == ["many", "one"]
    assert [finding["name"] for finding in system["strengths"]] == ["fine"]


def test_the_sealed_part_has_scores_and_a_flagged_gap_but_no_sentences():
    table = verdict_table("g", A="y" * 20 + "n" * 19 + "y", B="yn" * 19 + "yy").assign(
        split=[""] * 20 + ["sealed"] * 20
    )
    table.loc[20:, "source"] = "secret"
    data = mteval.score(table).to_dict()
    assert [system["split"]["flagged"] for system in data["systems"]] == [True, False]
    assert "A: scores 95 points higher on the open part" in data["warnings"][-1]
    assert "secret" not in json.dumps(data)
    assert data["passed_by_all"] == [f"s{n}" for n in range(1, 20, 2)]
