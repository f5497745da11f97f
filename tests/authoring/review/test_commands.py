"""A review's work reaches the next score and diff."""

import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from mteval import diff, learn, load_run, score
from mteval.authoring.review import editor
from mteval.authoring.review.commands import next_commands
from mteval.authoring.review.session import Session
from mteval.checking.checker import Decision
from mteval.checking.grading import grade
from mteval.checking.store import read_checkers
from mteval.errors import MtevalError
from mteval.files.shell import command_lines
from mteval.messages import verbatim
from mteval.run.store import read_run, write_run
from tests.support.review import ITEMS, PARTNER, SYSTEMS, scored, table

# The first item has two checkpoints, so that dropping its first must leave the second its number.
TWO = [ITEMS[0], (*ITEMS[0][:3], "Did he arrive?", "arrived", "", "no"), *ITEMS[1:]]
RELEASED = Path(__file__).parents[2] / "released" / "format-1"
POURS = "3", 1, "It pours."


def reviewed(folder):
    return Session(read_run(folder), Path(f"{folder}.judgments.jsonl"), Path(f"{folder}.checkers.yaml"))


def run_commands(cli, session, folder, *names, old=""):
    lines = {step.name: step.lines[""] for step in next_commands(folder, session.answers.path, session.edits.path)}
    return [cli(*shlex.split(lines[name].replace("OLD_RUN", old))[1:]) for name in names]


def verdicts(result):
    return {(row.id, row.checkpoint, row.translation): row.verdict for row in result.verdicts.itertuples()}


@pytest.mark.parametrize("name", ["Ben's $run 一", "ja-zh", "-x"])
def test_the_commands_run_as_shown(cli, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    for folder in Path("old"), Path(name):
        score(table(TWO), SYSTEMS, languages="de-en", metrics="wer").save(folder)
    session = reviewed(folder)
    assert next_commands(folder, session.answers.path, session.edits.path) == []
    session.overrule("Aiko", [POURS], True)
    editor.drop(session, ("1", 1), True)
    opened = editor.open_checker(session, ("1", 2)).form
    editor.save_form(session, ("1", 2), replace(opened, match="came"), opened)

    run_commands(cli, session, folder, "score", "learn", "score")
    files = {"human": session.answers.path, "checkers": session.edits.path}
    again, anew = load_run(folder), score(table(TWO), SYSTEMS, languages="de-en", metrics="wer", **files)
    assert again.systems.equals(anew.systems)
    assert verdicts(again) == verdicts(anew)
    assert (verdicts(again)[POURS], verdicts(again)["1", 2, PARTNER]) == ("yes", "yes")
    assert ("1", 1, PARTNER) not in verdicts(again)
    assert [warning.fields["ids"] for warning in again.warnings if warning.kind == "review.dropped"] == [("1 #1",)]
    run_commands(cli, session, folder, "diff", old="old")
    assert diff("old", folder, **files).changes.empty
    assert not diff("old", folder).changes.empty


def test_answers_and_drops_can_be_taken_back_after_the_run_was_graded_with_them(cli, tmp_path):
    (before := scored(TWO)).save(folder := tmp_path / "run")
    session = reviewed(folder)
    session.overrule("Aiko", [POURS], True)
    editor.drop(session, ("1", 1), True)
    run_commands(cli, session, folder, "score")
    for report in "report.html", "report.xlsx", "report.md":
        load_run(folder).report(tmp_path / report)
    later = reviewed(folder)
    assert later.view("Aiko", "undecided").left == 2
    later.overrule("Aiko", [POURS], None)
    editor.drop(later, ("1", 1), False)
    run_commands(cli, later, folder, "score")
    assert load_run(folder).verdicts.equals(before.verdicts)
    later.overrule("Aiko", [POURS], False)
    run_commands(cli, later, folder, "score")
    assert "input.no_answers" not in [warning.kind for warning in load_run(folder).warnings]


def test_the_model_judge_is_not_asked_again(tmp_path):
    def judge(_, keys):
        return dict.fromkeys(keys, Decision("yes", "judge", verbatim("fine")))

    run = scored()._run
    write_run(tmp_path / "run", replace(run, verdicts=grade(run.testset, run.checkers, SYSTEMS, judge=judge)), {})
    assert list(score(tmp_path / "run").verdicts.query("decided_by == 'judge'").evidence) == ["fine"] * 5


@pytest.mark.parametrize("folder", sorted(RELEASED.glob("*/run.json")), ids=lambda head: head.parent.name)
def test_a_released_run_of_engines_or_agents_is_graded_again_as_it_was(folder):
    assert score(folder.parent).systems.equals(load_run(folder).systems)


def test_what_cannot_be_graded_again_is_refused(tmp_path, write):
    scored().save(tmp_path / "run")
    with pytest.raises(MtevalError, match="name the test set in its place"):
        score(tmp_path / "run", SYSTEMS)
    with pytest.raises(MtevalError, match="none of its ids"):
        score(tmp_path / "run", checkers=write("other.yaml", "checkers: [{id: zz, match: a}]"))
    renumbered = scored([(f"n{id}", *rest) for id, *rest in ITEMS])
    with pytest.raises(MtevalError, match="number their checkpoints differently"):
        diff(tmp_path / "run", renumbered, checkers=write("mended.yaml", "checkers: [{id: '1', match: a}]"))


def test_a_row_deleted_from_a_table_is_forgotten_on_request(tmp_path):
    rows = pd.DataFrame({"id": "1", "translation": [PARTNER, "Her spouse came."], "verdict": ["no", "yes"]})
    learn(table(), human=rows).save(checkers := tmp_path / "learned.yaml")
    learn(table(), human=rows[1:], checkers=checkers).save(checkers)
    assert read_checkers(checkers).by_key["1", 1].learned.failed == (PARTNER,)
    learn(table(), human=rows[1:], checkers=checkers, forget=True).save(checkers)
    assert "partner" not in checkers.read_text(encoding="utf-8")


def test_each_shell_of_windows_gets_its_own_quoting_where_it_needs_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_lines(["mteval", r"C:\my runs"]) == {"": r'mteval "C:\my runs"'}
    assert command_lines(["mteval", "Ben's $5 %x%"]) == {
        "Command Prompt": 'mteval "Ben\'s $5 "^%"x"^%""',
        "PowerShell": "mteval 'Ben''s $5 %x%'",
    }
