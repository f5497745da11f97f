import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score

import mteval
from mteval.analysis.agreement import kappa
from tests.support.tables import verdict_table


@pytest.mark.parametrize("counts", [(20, 5, 10, 15), (3, 0, 0, 2), (0, 4, 3, 0), (5, 2, 0, 0)])
def test_kappa_equals_scikit_learns(counts):
    first, second = np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts)
    found = kappa(*counts)
    assert found.kappa == pytest.approx(cohen_kappa_score(first, second))
    assert found.interval[0] <= found.kappa <= found.interval[1] and found.interval[0] < found.interval[1]


def test_kappas_interval_and_test_keep_their_promises():
    random = np.random.default_rng(5)
    related = [kappa(*counts) for counts in random.multinomial(200, [0.4, 0.1, 0.2, 0.3], 400).tolist()]
    assert 0.93 <= np.mean([found.interval[0] <= 0.4 <= found.interval[1] for found in related]) <= 0.97
    unrelated = [kappa(*counts) for counts in random.multinomial(200, [0.42, 0.28, 0.18, 0.12], 400).tolist()]
    assert 0.03 <= np.mean([found.p < 0.05 for found in unrelated]) <= 0.07


def test_agreement_uses_the_automatic_verdict_counts_each_system_and_leaves_out_the_undecided():
    human = pd.DataFrame({"system": "A", "id": ["s1", "s2", "s3", "s4"], "verdict": ["no", "no", "yes", None]})
    data = mteval.score(verdict_table("g", A="yn?y", B="yy?y"), human=human, systems=["A", "B"]).to_dict()
    (row,) = data["agreement"]
    assert [row[key] for key in ("n", "yes_no", "no_no", "undecided")] == [3, 2, 1, 2]
    assert row["grammar_items"][0]["n"] == 3
    assert [(dispute["id"], dispute["overruled"]) for dispute in data["disputes"]] == [("s1", 2)]
    assert data["systems"][1]["checkpoints"]["decided_by"] == {"human": 2, "pattern": 2}


def test_a_systems_rating_is_the_mean_over_items_and_few_systems_get_a_warning():
    rows = [
        ("A", "s1", "r1", 5),
        ("A", "s1", "r2", 3),
        ("A", "s2", "r1", 5),
        ("B", "s1", "r1", 3),
        ("C", "s1", "r1", 1),
    ]
    human = pd.DataFrame(rows, columns=["system", "id", "rater", "adequacy"])
    data = mteval.score(verdict_table("g", A="yy", B="yn", C="nn"), human=human).to_dict()
    assert [system["human"] for system in data["systems"]] == [{"adequacy": 4.5}, {"adequacy": 3}, {"adequacy": 1}]
    (row,) = data["correlation"]
    assert row["pearson"] == pytest.approx(np.corrcoef([1, 0.5, 0], [4.5, 3, 1])[0, 1])
    assert (row["kendall"], row["pairwise_accuracy"]) == pytest.approx((1, 1))
    assert "3 systems, too few" in data["warnings"][-1]


def test_a_mean_rating_has_students_interval_where_its_items_vary():
    human = pd.DataFrame({"system": [*"AAAABB"], "id": ["s1", "s2", "s3", "s4", "s1", "s2"]})
    result = mteval.score(verdict_table("g", A="yyyy", B="yyyy"), human=human.assign(fluency=[2, 3, 3, 4, 5, 5]))
    a, b = (row["interval"] for row in result.to_dict()["ratings"] if row["rater"] is None)
    assert (a, b) == (pytest.approx([1.70077, 4.29923], abs=1e-5), None)


@pytest.mark.filterwarnings("error")
def test_three_systems_on_a_line_say_nothing_of_the_correlation():
    human = pd.DataFrame({"system": [*"ABC"], "id": "s1", "fluency": [5, 3, 1]})
    (row,) = mteval.score(verdict_table("g", A="yy", B="yn", C="nn"), human=human).to_dict()["correlation"]
    assert (row["pearson"], row["interval"]) == (pytest.approx(1), [-1, 1])


def test_a_rating_does_not_follow_a_system_to_a_new_text():
    human = pd.DataFrame({"system": ["A"], "id": ["s1"], "translation": ["its old text"], "fluency": [5]})
    assert mteval.score(verdict_table("g", A="y"), human=human).to_dict()["ratings"] == []


def rated(kind="adequacy", **ratings):
    rows = [(system, f"s{n}", value) for system, values in ratings.items() for n, value in enumerate(values, 1)]
    table = verdict_table("g", **{system: "y" * len(values) for system, values in ratings.items()})
    return mteval.score(table, human=pd.DataFrame(rows, columns=["system", "id", kind]), metrics="none").to_dict()


@pytest.mark.parametrize(
    ("ratings", "tied"),
    [
        ({"A": [3, 4, 3, 4, 3, 4, 3, 3], "B": [4, 3, 3, 3, 4, 3, 3, 3]}, ["B"]),  # 3.38 against 3.25
        ({"A": [5, 5, 5], "B": [4, 4, 4]}, ["B"]),
        ({"A": [5, 4] * 5, "B": [3, 3] * 5}, []),
        ({"C": [1, 2] * 5, "B": [4, 5] * 4 + [4, 4], "A": [5, 4] * 5}, ["B"]),
    ],
)
def test_a_lead_in_ratings_has_its_test(ratings, tied):
    (lead,) = rated(**ratings)["rating_leads"]
    assert (lead["leader"], lead["runner_up"], lead["tied"]) == ("A", "B", tied)
    assert (lead["p_corrected"] < 0.05) == (not tied)


@pytest.mark.parametrize(("kind", "values", "interval"), [("adequacy", [4, 5], [1, 5]), ("score", [60, 95], [0, 100])])
def test_the_interval_of_few_ratings_stays_within_the_scale(kind, values, interval):
    assert rated(kind, A=values)["ratings"][0]["interval"] == interval
