import pytest

SET = "id,source,reference,question,A\n1,門,门开了,「门」を使っていますか,门\n2,窓,窗开了,自然ですか,窗\n"


def test_lists_what_needs_a_pattern_and_score_uses_the_edited_file(cli, cli_json, write, tmp_path):
    testset, checkers = write("set.csv", SET), tmp_path / "checkers.yaml"
    shown = cli("compile", testset, "-o", checkers).stdout
    assert "1 compiled from the question" in shown and "2: 自然ですか" in shown
    checkers.write_text(checkers.read_text(encoding="utf-8").replace("match: []", "match: [窗]"), encoding="utf-8")
    cli("compile", testset, "--checkers", checkers, "-o", checkers)
    assert cli_json("score", testset, "--checkers", checkers)["systems"][0]["checkpoints"]["yes"] == 2


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("dog,cat,,", "refuses its reference"),
        ("cat,cat,kitten,", "refuses a good example"),
        ("cat,cat,,cattle", "accepts a bad example"),
        ("cat,cat|,,", "matches everything"),
    ],
)
def test_check_fails(row, problem, cli, write):
    testset = write("set.csv", f"id,reference,match,good,bad\nq7,{row}\n")
    assert f"q7 {problem}" in cli("compile", testset, "--check", code=1).stdout
    assert "--check finds 1 fault" in cli("compile", testset).stdout


def test_checkers_of_another_set_are_refused_and_stale_ones_named(cli, cli_json, write):
    testset = write("set.csv", SET)
    other = write("other.yaml", "checkers: [{id: x, match: a}]")
    assert "none of its ids" in cli("score", testset, "--checkers", other, code=1).stderr
    stale = write("stale.yaml", "checkers: [{id: 1, question: Old, match: a}]")
    assert "different question for 1" in cli_json("score", testset, "--checkers", stale)["warnings"][0]


def test_compiling_again_keeps_the_edited_file(cli, write, tmp_path):
    testset, output = write("set.csv", "id,match\n1,cat\n"), tmp_path / "checkers.yaml"
    cli("compile", testset, "-o", output)
    cli("compile", testset, "-o", output)
    assert not (backup := tmp_path / "checkers.yaml.bak").exists()
    write(output.name, edited := output.read_text(encoding="utf-8").replace("cat", "dog"))
    cli("compile", testset, "-o", output)
    assert backup.read_text(encoding="utf-8") == edited != output.read_text(encoding="utf-8")


def test_says_what_it_understood_in_the_language_of_the_question(cli, cli_json, write):
    testset = write("set.csv", SET)
    shown = cli("compile", testset, "-l", "ja-zh").stdout
    assert "「门」が必要です" in shown and "引用するか" in shown
    assert "需要“门”" in cli("compile", testset, "-l", "ja-zh", "--report-language", "zh").stdout
    assert [row["as"] for row in cli_json("compile", testset, "-l", "ja-zh")["understood"]] == ["needs “门”"]
