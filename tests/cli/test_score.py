import json

import openpyxl
import pytest
from rich.cells import cell_len

from mteval.files.sheets import write_table


def test_the_terminal_view_lines_up_and_gives_examples(cli, write):
    testset = write("set.csv", "id,文法項目,原文,match,システム甲,B\n1,比較,兄は速い。,比,哥哥比我快,哥哥快\n")
    lines = cli("score", testset).stdout.split("\n")
    assert len({cell_len(line) for line in lines if line.startswith("=1")}) == 1
    assert {"Weakest in B", "        Source: 兄は速い。", "        Translation: 哥哥快"} <= set(lines)


def test_markup_and_control_characters_stay_text_in_the_terminal(cli, write):
    testset = write("set.csv", "id,phenomenon,source,match,[red]x[/] :smile:\n1,[/bold],s,ok,\x1b[2Jbad\n")
    shown = cli("score", testset).stdout
    assert "[red]x[/] :smile:" in shown and "[/bold]" in shown and "\\x1b[2Jbad" in shown


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".txt"])
def test_a_vendor_gets_the_sources_alone_and_the_reply_scores(suffix, cli, cli_json, write, tmp_path):
    testset = write("set.csv", "id,source,reference,match\n007,=1+1,secret,two\n1.10,猫,secret,cat\n")
    sent = tmp_path / f"vendor{suffix}"
    cli("export", testset, "-o", sent)
    if suffix == ".xlsx":
        book = openpyxl.load_workbook(sent)
        assert list(book.active.values) == [
            ("id", "source", "translation"),
            ("007", "=1+1", None),
            ("1.10", "猫", None),
        ]
        assert book.active["B2"].data_type == "s"
        book.active["C2"], book.active["C3"] = "two", "cat"
        book.save(sent)
    else:
        text = sent.read_text(encoding="utf-8")
        assert "secret" not in text
        filled = "two\ncat\n" if suffix == ".txt" else text.replace("+1,", "+1,two").replace("猫,", "猫,cat")
        sent.write_text(filled, encoding="utf-8")
    (system,) = cli_json("score", testset, sent)["systems"]
    assert (system["name"], system["checkpoints"]["yes"]) == ("vendor", 2)


def test_export_never_overwrites_the_test_set_or_breaks_alignment(cli, write, tmp_path):
    testset = write("set.csv", 'id,source\n1,"two\nlines"\n')
    assert "also an input" in cli("export", testset, "-o", testset, code=1).stderr
    assert "id 1" in cli("export", testset, "-o", tmp_path / "out.txt", code=1).stderr


def test_bad_input_leaves_no_run(cli, inputs, tmp_path):
    cli("score", inputs / "bad-pattern.csv", "-o", tmp_path / "run", code=1)
    cli("score", inputs / "averages.csv", "-o", tmp_path / "run", "--report", tmp_path / "report.pdf", code=1)
    assert list(tmp_path.iterdir()) == []


def test_every_sheet_is_its_own_test_set(cli, cli_json, tmp_path):
    path = tmp_path / "sets.xlsx"
    write_table(path, ["id", "source", "match", "A"], [["1", "s", "ok", "ok"]])
    book = openpyxl.load_workbook(path)
    book.active.title = "first"
    second = book.copy_worksheet(book.active)
    second.title, second["D2"] = "second", "bad"
    book.save(path)
    assert "--sheet" in cli("score", path, code=1).stderr
    runs = cli_json("score", path, "--sheet", "all", "-o", tmp_path / "runs")["runs"]
    assert [(run["name"], run["systems"][0]["checkpoints"]["score"]) for run in runs] == [("first", 1), ("second", 0)]
    assert json.loads((tmp_path / "runs" / "second" / "run.json").read_bytes())["name"] == "second"


def test_demo_writes_both_reports_and_can_be_run_again(cli, cli_json, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "model-written" in cli("demo").stderr
    assert len(cli_json("demo")["systems"]) == 3
    assert {"run.json", "report.html", "report.xlsx"} <= {path.name for path in (tmp_path / "mteval-demo").iterdir()}


def test_list(cli, cli_json):
    listed = cli_json("list")
    assert {"name": "ja-en", "items": 330, "grammar_items": 30, "languages": "ja-en"} in listed["testsets"]
    assert {agent["kind"] for agent in listed["agents"]} == {"prompt", "scenario", "flow", "bdi"}
    assert "placeholders" in cli("list").stdout
