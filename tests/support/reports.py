"""Runs that put a report's writers to the test, and a way to read a workbook back."""

from dataclasses import replace

import pandas as pd

import mteval
from mteval.files.workbook import read_workbook
from mteval.run.dialogue import AgentInfo, Dialogue, Turn
from tests.support.tables import scored

AWKWARD = (
    "=HYPERLINK(A1)&1",
    "#N/A",
    "+1",
    "007",
    "<b>bold</b> &amp; <!-- x",
    "**stars** _under_ `tick` [link](x) ![i](y) a|b ~~gone~~ $x$",
    "bell\x07 escape\x1b[31m _x0041_",
    "two\nlines\tand a tab",
    "org/model:8b",
)


def awkward_run(name="org/model:8b"):
    """Each text is an id, a grammar item, a source, a question, a failed translation and a system's name."""
    testset = pd.DataFrame(dict.fromkeys(("id", "phenomenon", "source", "question"), AWKWARD))
    return mteval.score(testset.assign(match="ok"), dict.fromkeys(AWKWARD, AWKWARD), name=name)


def language_pair(target, passes):
    testset = pd.DataFrame({"source": ["一", "二", "三"], "match": "ok", "A": passes})
    return mteval.score(testset, languages=f"ja-{target}", name=f"ja-{target}")


def agent_run():
    """One conversation of two items: the agent asks about the first, and guesses the second."""
    run = scored(bot="yy")._run
    items = tuple(replace(item, ambiguous="polysemous") for item in run.testset.items)
    turns = (Turn("user", "=1+1"), Turn("agent", "Which <one>?", "asked"))
    same = {"translation": "ok", "prompt_tokens": 1200, "context_tokens": 600, "context_characters": 2400}
    dialogues = (
        Dialogue("bot", "s1", outcome="yes", turns=turns, asked=True, position=1, **same),
        Dialogue("bot", "s2", outcome="no", asked=False, guessed=True, position=2, **same),
    )
    testset = replace(run.testset, items=items)
    return mteval.Result(replace(run, testset=testset, dialogues=dialogues, agents=(AgentInfo("bot", "prompt"),)))


def sheets(path):
    """Each sheet's rows, as text."""
    return {grid.sheet: [row.cells for row in grid.rows] for grid in read_workbook(path)}


def records(rows, *header):
    """The table whose header has these cells, as a dict for each row down to the first blank one."""
    top = next(n for n, row in enumerate(rows) if set(header) <= set(row))
    end = next((n for n in range(top, len(rows)) if not any(rows[n])), len(rows))
    return [dict(zip(rows[top], row, strict=True)) for row in rows[top + 1 : end]]
