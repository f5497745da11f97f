"""The cheapest system that is not significantly worse than the best."""

import zipfile

import pytest

import mteval
from tests.support.tables import verdict_table

TABLE = verdict_table("g", dear="y" * 30, fair="y" * 28 + "nn", cheap="y" * 10 + "n" * 20)


@pytest.mark.parametrize(
    ("costs", "system", "sentence"),
    [
        ({"dear": 20, "fair": 5, "cheap": 1}, "fair", "fair, at 5, is the cheapest system that is not significantly"),
        ({"dear": 5, "fair": 5, "cheap": 0.085}, "dear", "dear, at 5.000, is the best on checkpoint score, and no"),
        ({"dear": 0, "FAIR": "0,5"}, "dear", "dear, at 0.00, is both the cheapest system and the best"),
        ({"cheap": 1}, None, "No system that has a price comes within chance of dear"),
    ],
)
def test_the_choice(costs, system, sentence, tmp_path):
    run = mteval.score(TABLE, costs=costs)
    (choice,) = run.to_dict()["cheapest"]
    assert (choice["best"], choice["system"]) == ("dear", system)
    assert choice["p_corrected"] == (pytest.approx(0.5) if system == "fair" else None)
    run.report(tmp_path / "r.md")
    assert sentence in (tmp_path / "r.md").read_text("utf-8")


def test_prices_are_kept_with_the_run_and_drawn_in_every_format(cli, tmp_path):
    TABLE.to_csv(table := tmp_path / "set.csv", index=False)
    terminal = cli("score", table, "--cost", "dear=20", "--cost", "cheap=1", "-o", tmp_path / "run").output
    assert "a: cheap · b: dear" in terminal
    outputs = [word for suffix in ("md", "html", "xlsx") for word in ("-o", tmp_path / f"r.{suffix}")]
    cli("report", tmp_path / "run", "--cost", "fair=5", *outputs)
    plot = (tmp_path / "r.md").read_text("utf-8").split("```")[1].strip("\n").split("\n")
    assert plot[0] == "100% +" + " " * 40 + "c" and plot[1].endswith("|" + " " * 10 + "b")
    assert "scatter-plot" in (tmp_path / "r.html").read_text("utf-8").split("</style>")[1]
    with zipfile.ZipFile(tmp_path / "r.xlsx") as book:
        assert any(b"scatterChart" in book.read(name) and b"fair" in book.read(name) for name in book.namelist())


@pytest.mark.parametrize(
    ("costs", "code", "words"),
    [
        (["faer=1"], 1, "Did you mean “fair”?"),
        (["fair=$5"], 1, "without a currency"),
        (["fair=1,000"], 1, "not a plain number"),
        (["fair=-1"], 1, "0 or more"),
        (["fair"], 2, "one price"),
        (["fair=1", "fair=2"], 2, "one price"),
    ],
)
def test_a_bad_price_is_refused(costs, code, words, cli, tmp_path):
    TABLE.to_csv(table := tmp_path / "set.csv", index=False)
    assert words in cli("score", table, *(f"--cost={cost}" for cost in costs), code=code).output
