import pandas as pd
import pytest

import mteval
from mteval.testset.load import load_testset

ITEMS = load_testset("ja-en").items[:60]
SOURCES = [item.source for item in ITEMS]
GOOD, OTHER, BAD = (
    [getattr(item.checkpoints[0], k)[n] for item in ITEMS] for k, n in (("good", 0), ("good", 1), ("bad", 0))
)
CHINESE = [load.references[0] for load in load_testset("ja-zh").items[280:340]]


def warnings(references=None, **systems):
    table = pd.DataFrame({"source": SOURCES, "reference": references or [item.references[0] for item in ITEMS]})
    return mteval.score(table, systems, metrics="none").warnings


def test_sound_output_raises_no_warning():
    assert warnings(A=GOOD, B=BAD) == warnings(CHINESE, A=CHINESE) == []


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ([*GOOD[:20], *GOOD[21:], "End."], "slipped from line 21 to line 59, as if by 1 line dropped"),
        ([*GOOD[:20], "A.", "B.", *GOOD[20:40], *GOOD[42:]], "slipped from line 21 to line 42, as if by 2 lines added"),
        ([*GOOD[:58], " ", ""], "2 translations missing or empty, and counted as wrong: 59, 60"),
        (GOOD[:55] + SOURCES[55:], "source is copied untranslated in 5 of 60"),
        (CHINESE, "wrong script (Han, not Latin)"),
        ([text.replace(".", " .") for text in GOOD], "already tokenised"),
    ],
)
def test_warning(texts, words):
    (warning,) = warnings(A=texts)
    assert warning.startswith("A: ") and words in warning


def test_chinese_and_japanese_are_told_apart_and_segmentation_is_seen():
    assert "(Japanese, not Han)" in warnings(CHINESE, A=[f"{text}!" for text in SOURCES])[0]
    assert "(Han, not Japanese)" in warnings(SOURCES, A=CHINESE)[0]
    assert "tokenised" in warnings(CHINESE, A=[" ".join(text) for text in CHINESE])[0]


def test_identical_systems():
    assert warnings(A=GOOD, B=BAD, C=GOOD)[0].startswith("A, C: these systems are identical")


def test_without_references_other_systems_show_who_slipped():
    table = pd.DataFrame({"source": SOURCES, "match": "the"})
    (warning,) = mteval.score(table, {"A": GOOD, "B": [*BAD[:9], *BAD[10:], "End."], "C": OTHER}).warnings
    assert warning.startswith("B: the lines seem to have slipped from line 10")
