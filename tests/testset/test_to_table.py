from dataclasses import replace

import pytest

from mteval.languages import Pair
from mteval.testset.load import load_testset
from mteval.testset.model import Checkpoint, Item, TestSet
from mteval.testset.to_table import write_testset

FULL = Checkpoint(
    "007",
    1,
    "voice",
    "passives",
    ("Is it a passive?", "受身ですか"),
    "passive",
    (" 被", "=x"),
    ("被子",),
    "undecided",
    (("高兴", "开心"), ("a", "b")),
    ("好", "也好"),
    ("坏",),
    0.25,
)
SET = TestSet(
    "set",
    (
        Item(
            "007", '=1+1, "a"\nb', ("一", "#N/A"), (FULL, Checkpoint("007", 2, "c", "p", rule="x")), "voice", "passives"
        ),
        Item("1.10", " s\x1b", ("None",), (Checkpoint("1.10", 1, "c", "p", ("Q",)),), "news", "headlines", sealed=True),
        Item("3", "bank", ambiguous="polysemy", clarification="river", context="walk", fragments=("ba", "nk")),
    ),
    Pair("ja", "zh"),
    systems={"A": ("x", "", "z")},
)


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "tsv", "jsonl"])
def test_a_written_set_reads_back_equal(tmp_path, suffix):
    write_testset(tmp_path / f"set.{suffix}", SET)
    assert load_testset(tmp_path / f"set.{suffix}") == SET


@pytest.mark.parametrize("name", ["ja-zh", "en-ja-fragments"])
def test_so_does_a_bundled_set(tmp_path, name):
    write_testset(tmp_path / f"{name}.csv", load_testset(name))
    assert load_testset(tmp_path / f"{name}.csv") == load_testset(name)


def test_a_dfki_set_keeps_every_checkpoint_and_pattern(tmp_path, public_data):
    testset = load_testset(public_data / "dfki-de-en" / "items.json")
    write_testset(tmp_path / "set.csv", testset)
    read = load_testset(tmp_path / "set.csv").checkpoints
    changed = [a.id for a, b in zip(testset.checkpoints, read, strict=True) if a != replace(b, questions=())]
    assert changed == [c.id for c in testset.checkpoints if any("\n" in p or not p.strip() for p in c.match + c.reject)]
