"""No text of a sealed item reaches a report, by any route."""

import json
from contextlib import suppress
from dataclasses import replace

import pandas as pd
import pytest

import mteval
from mteval import bundled
from mteval.analysis.sealing import seal_of
from mteval.messages import verbatim
from mteval.report.model import build_report
from mteval.report.text import render_text
from mteval.run.dialogue import AgentInfo, Dialogue, Step, Turn
from mteval.testset.load import load_testset
from tests.support.reports import sheets
from tests.support.tables import verdict_table

ITEMS = load_testset("ja-zh").items[::8]
DEMO = pd.read_csv(bundled.TESTSETS / "ja-zh" / "demo.tsv", sep="\t", dtype=str).set_index("id")
LINES = [DEMO["Example B"][item.id] for item in ITEMS]
SEALED = range(1, len(ITEMS), 2)
TABLE = pd.DataFrame(
    {
        "id": [item.id for item in ITEMS],
        "source": [item.source for item in ITEMS],
        "reference": [item.references[0] for item in ITEMS],
        "phenomenon": [f"group {n % 9}" for n in range(len(ITEMS))],
        "reject": ".{9}",
        "split": ["sealed" if n in SEALED else "open" for n in range(len(ITEMS))],
    }
)
SECRETS = [text for n in SEALED for text in (LINES[n], ITEMS[n].source, *ITEMS[n].references)]


def everything(folder, *results):
    """All that any format, the JSON and the judging sheet hold."""
    for suffix in ("html", "md", "xlsx"):
        mteval.write_report(results, folder / f"r.{suffix}")
    with suppress(mteval.MtevalError):  # there may be nothing left to judge
        results[-1].judging_sheet(folder / "j.xlsx", ratings=True)
    texts = [(folder / name).read_text("utf-8") for name in ("r.html", "r.md")]
    texts += [str(sheets(path)) for path in folder.glob("*.xlsx")]
    texts += [json.dumps(results[-1].to_dict(), ensure_ascii=False)]
    return "\n".join([*texts, render_text(build_report([result._analysed for result in results]), 400)])


def moved(**changes):
    return [changes.get(f"line{n}", line) for n, line in enumerate(LINES)]


@pytest.mark.parametrize(
    "lines",
    [
        [*LINES[:3], *LINES[4:], ""],
        ["", *LINES[:-1]],
        [*LINES[:10], *LINES[31:], *[""] * 21],
        sorted(LINES),
        moved(line20=LINES[21], line21=LINES[20]),
        moved(line20=LINES[20] + LINES[21], line21=""),
        moved(line20=LINES[41]),
        moved(line20=f"{LINES[20]} ({ITEMS[63].source})"),
    ],
    ids=["dropped", "added", "far", "sorted", "swapped", "merged", "repeated", "quoted"],
)
def test_a_sealed_translation_on_an_open_line_is_withheld(lines, tmp_path):
    human = pd.DataFrame({"system": "engine", "id": TABLE.id, "verdict": "yes"})[:30]
    result = mteval.score(TABLE, {"engine": lines}, human=human, languages="ja-zh")
    shown = everything(tmp_path, result)
    assert [secret for secret in SECRETS if secret in shown] == []
    assert ITEMS[20].source in shown and "translations that are withheld" in shown


def test_an_aligned_file_loses_nothing():
    assert seal_of(mteval.score(TABLE, {"engine": LINES}, languages="ja-zh")._run).translations == set()


def test_without_references_the_lengths_give_a_slip_away():
    table = TABLE.drop(columns="reference").assign(source=["x" * 2 * len(line) for line in LINES])
    table["source"] += table.id
    seal = seal_of(mteval.score(table, {"engine": [*LINES[:3], *LINES[4:], ""]})._run)
    assert all(seal.hides("engine", id) for id in TABLE.id[3:-1])


def test_warnings_contexts_prompts_and_dialogues_quote_nothing_sealed(tmp_path):
    run = mteval.score(TABLE.assign(context=TABLE.source.shift(fill_value="")), {"bot": LINES}, languages="ja-zh")._run
    turns = {2: Turn("agent", f"As with {ITEMS[1].source}"), 4: Turn("agent", "?", steps=(Step("beliefs", "RETOLD"),))}
    dialogues = tuple(
        Dialogue("bot", item.id, outcome="no", turns=(turns.get(n, Turn("agent", LINES[n])),), position=n + 1)
        for n, item in enumerate(ITEMS)
    )
    warning = verbatim(f"The judge said “{LINES[3][2:]}”.")
    agent = AgentInfo("bot", "prompt", prompt=f"For example: {ITEMS[5].source}")
    shown = everything(tmp_path, mteval.Result(replace(run, dialogues=dialogues, agents=(agent,), warnings=(warning,))))
    assert [secret for secret in [*SECRETS, "RETOLD", LINES[3][2:]] if secret in shown] == []
    assert LINES[6] in shown


def test_a_slip_in_an_unsealed_run_does_not_show_what_another_run_seals(tmp_path):
    before = mteval.score(TABLE.drop(columns="split"), {"engine": [*LINES[1:], ""]}, languages="ja-zh")
    after = mteval.score(TABLE, {"engine": [item.references[0] for item in ITEMS]}, languages="ja-zh")
    shown = everything(tmp_path, before, after)
    assert [secret for secret in SECRETS if secret in shown] == []


@pytest.mark.parametrize(
    ("sealed", "said", "unsaid"), [("", "sealed part missing", "may be tuned"), ("bad", "may be tuned", "part missing")]
)
def test_a_missing_sealed_part_is_not_taken_for_tuning(sealed, said, unsaid, tmp_path):
    table = verdict_table("g", A="y" * 40).assign(split=["open"] * 20 + ["sealed"] * 20, A=["ok"] * 20 + [sealed] * 20)
    mteval.score(table).report(tmp_path / "r.md")
    text = (tmp_path / "r.md").read_text("utf-8").lower()
    assert said in text and unsaid not in text
