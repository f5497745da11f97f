import pandas as pd
import pytest

import mteval
from mteval.api.order import in_natural_order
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


@pytest.mark.parametrize(
    ("given", "order"),
    [
        ("step-10000 step-2000 step-500", "step-500 step-2000 step-10000"),
        ("base v1.10 v1.9 final", "base v1.9 v1.10 final"),
        ("s100/run s1000/run s20/run", "s20/run s100/run s1000/run"),
        ("s1000/run s100/run s20/run", "s20/run s100/run s1000/run"),
        ("old new", "old new"),
        ("v2 v1", "v2 v1"),
        ("12-31 01-01", "12-31 01-01"),
    ],
)
def test_only_a_shells_order_of_numbered_runs_is_changed(given, order):
    assert in_natural_order(given.split(), str) == order.split()


def test_the_report_gives_the_change_from_first_to_last_and_names_what_fell(cli, tmp_path):
    for step, passes in ((500, 12), (2000, 6), (10000, 0)):
        marks = "y" * passes + "n" * (12 - passes) + "y" * 4
        table = verdict_table(["passives"] * 12 + ["idioms"] * 4, engine=marks)
        mteval.score(table, name=f"step-{step}").save(tmp_path / f"step-{step}")
    cli("report", *sorted(tmp_path.iterdir()), "-o", tmp_path / "r.md")
    conclusion = (tmp_path / "r.md").read_text("utf-8").split("###")[1]
    assert "worse in step-10000 than in step-500: −75.0 points" in conclusion
    assert "fell significantly since step-500: passives (100% → 0%)." in conclusion
    assert "fell significantly since step-2000: passives (50% → 0%)." in conclusion


def test_a_system_is_followed_however_its_name_is_typed():
    may, june = scored(Acme="n" * 8, Bolt="y" * 8), scored(acme="y" * 8)
    assert [series.name for series in report(may, june).history] == ["Acme → acme"]
    assert set(mteval.diff(may, june).changes.kind) == {"fixed"}
