import pandas as pd
import pytest

import mteval
from mteval.analysis.alignment import Alignment


def run(sources, wrong=(), **options):
    rows = [(source, f"the crane {source} flies", "crane", f"the crane {source} flies") for source in sources]
    table = pd.DataFrame(rows, columns=["source", "reference", "match", "engine"])
    table.loc[list(wrong), "engine"] = "a hoist"
    return mteval.score(table, languages="ja-en", **options)._run


@pytest.mark.parametrize(
    ("old", "new", "pairs"),
    [
        ("abc", "xabc", {"2": "1", "3": "2", "4": "3"}),
        ("abc", "ca", {"1": "3", "2": "1"}),
        ("aab", "xaab", {"2": "1", "3": "2", "4": "3"}),
        ("aab", "aaa", {"1": "1", "2": "2"}),
        ("aab", "bxa", {"1": "3"}),
    ],
)
def test_items_pair_by_sentence_and_each_only_once(old, new, pairs):
    assert {id: item.id for id, item in Alignment(run(old), run(new)).items.items()} == pairs


def test_a_shift_is_taken_on_the_shared_sentences():
    alignment = Alignment(run("abcd"), run("xyabcd", wrong=[0, 1, 2]))
    checkpoints, wer = (alignment.shift(measure, "engine", "engine") for measure in ("checkpoints", "wer"))
    assert (checkpoints.old, checkpoints.new, checkpoints.worse) == (1, 0.75, True)
    assert (wer.difference, wer.worse) == (pytest.approx(3 / 16, abs=1 / 16), True)
    assert alignment.shift("nist", "engine", "engine") is None  # its weights changed with the corpus
    assert alignment.shift("accuracy", "engine", "engine") is None
