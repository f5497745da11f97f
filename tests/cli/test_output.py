import io
import os
import subprocess
import sys
import threading

import pytest

from mteval.agents.program import split_command
from mteval.cli.output import progress_bar
from mteval.files.lock import turn_at
from mteval.files.shell import shell_word


@pytest.mark.parametrize(
    "line",
    [
        "score set.csv --ref a.md --report a.md",
        "score set.csv --source a.md --report ./x/../a.md",
        "score set.csv --checkers a.md --report a.md",
        "score set.csv --human run/judgments.jsonl -o run",
        "compile set.csv --rules own -o own/ja/rules.yaml",
        "diff run run --junit run/run.json",
        "diff run run --waive a.md --markdown a.md",
        "mine set.csv -o set.csv",
        "agent run a.md set.csv --report a.md",
    ],
)
def test_no_output_replaces_an_input(cli, write, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    files = [write(name, "kept") for name in ("set.csv", "a.md", "x/a", "own/ja/rules.yaml")]
    files += [write(f"run/{name}", "kept") for name in ("run.json", "judgments.jsonl")]
    assert "is also an input" in cli(*line.split(), code=1).output
    assert {path.read_text() for path in files} == {"kept"}


def test_two_outputs_need_two_names(cli, tmp_path):
    assert "same file" in cli("split", "ja-en", "-o", tmp_path / "a.csv", "--open", tmp_path / "a.csv", code=2).output


def test_a_pipe_gets_utf8_whatever_the_code_page(write):
    table = write("set.csv", "source,match,鶴\na,b,b")
    command = [sys.executable, "-m", "mteval", "export", table, "-o", table.with_name("鶴.csv")]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert "鶴.csv" in done.stdout.decode()


def test_the_progress_bar_shows_while_the_first_step_is_still_going_on(monkeypatch):
    drawn = threading.Event()

    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            if "Judging" in text and "0/3" in text:
                drawn.set()
            return len(text)

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("mteval.cli.output._PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(sys, "stderr", Terminal())
    with progress_bar() as progress:
        progress("Judging", 0, 3)
        assert drawn.wait(30)


def test_commands_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (shell_word(r"C:\runs\a"), shell_word(r"C:\my runs")) == (r"C:\runs\a", r'"C:\my runs"')
    assert split_command(r"C:\o" + "'" + r'neil\mt.exe --model="D:\my models\a"') == [
        r"C:\o'neil\mt.exe",
        r"--model=D:\my models\a",
    ]


def test_a_second_writer_waits_its_turn(tmp_path):
    order = []

    def second():
        with turn_at(tmp_path / "a"):
            order.append("second")

    with turn_at(tmp_path / "a"):
        (waiting := threading.Thread(target=second)).start()
        waiting.join(0.1)
        order.append("first")
    waiting.join()
    assert order == ["first", "second"]


def test_no_other_output_takes_the_place_of_a_file_of_the_run(cli, write, tmp_path):
    table, run = write("set.csv", "source,reference,A\n猫,a cat,the cat\n"), tmp_path / "run"
    verdicts = run / "verdicts.jsonl"
    assert "part of the run" in cli("score", table, "-o", run, "--segments", verdicts, code=2).stderr
    cli("score", table, "-o", run, "--segments", run / "segments.jsonl")
    assert "also an input" in cli("score", run, "--segments", verdicts, code=1).stderr
    cli("score", run, "-o", run)


def test_the_junit_of_a_check_may_go_into_its_run(cli, write, tmp_path):
    table, run = write("strings.csv", "source,target\n5 cats,5 Katzen\n"), tmp_path / "run"
    cli("check", table, "-l", "en-de", "-o", run, "--junit", run / "junit.xml")
    assert (run / "junit.xml").is_file()


def test_feedback_for_two_systems_is_refused_so_that_neither_gets_the_others(cli, tmp_path):
    options = "--system", "acme", "--system", "globex", "-o", tmp_path / "acme.md"
    assert "one system" in cli("report", tmp_path / "run", *options, code=2).stderr
