from collections import Counter

import pandas as pd
import pytest

from mteval.api.split import split
from mteval.errors import MtevalError
from mteval.testset.load import load_testset


def table(**sizes):
    rows = [(f"{name}{n}", name, f"{name} {n}", "x") for name, size in sizes.items() for n in range(size)]
    return pd.DataFrame(rows, columns=["id", "phenomenon", "source", "match"])


def sealed(frame, **options):
    return [item for item in split(frame, **options)._testset.items if item.sealed]


def test_each_grammar_item_gives_its_share_and_is_on_both_sides():
    assert Counter(item.phenomenon for item in sealed(table(a=20, b=10, c=2))) == {"a": 6, "b": 3, "c": 1}
    assert Counter(item.phenomenon for item in sealed(table(a=20, c=2), sealed=0.99)) == {"a": 19, "c": 1}


def test_grammar_items_of_one_sentence_are_split_as_one_group():
    assert len(sealed(table(**dict.fromkeys("abcdefghij", 1)))) == 3


def test_the_seed_decides_and_the_order_of_rows_does_not():
    frame = table(a=30)
    assert set(sealed(frame, seed=1)) == set(sealed(frame[::-1], seed=1)) != set(sealed(frame, seed=2))


def test_a_repeated_sentence_is_on_one_side_only():
    frame = table(a=10, b=10).assign(source=[f"s{n % 10}" for n in range(20)])
    assert set(Counter(item.source for item in sealed(frame)).values()) == {2}


def test_the_open_file_holds_nothing_of_the_sealed_part(cli_json, tmp_path):
    whole, part = tmp_path / "whole.xlsx", tmp_path / "open.csv"
    data = cli_json("split", "ja-zh", "-o", whole, "--open", part)
    items = load_testset(whole).items
    assert load_testset(part).items == tuple(item for item in items if not item.sealed)
    assert data["sealed_items"] == sum(item.sealed for item in items) == pytest.approx(0.3 * len(items), rel=0.15)
    assert all(0 < row["sealed"] < row["checkpoints"] for row in data["grammar_items"])


def test_notes_and_translations_stay_with_their_rows():
    frame = table(a=4).assign(note=list("pqrs"), A=list("wxyz"))
    assert len(split(frame).to_frame()[["id", "note", "A"]].merge(frame)) == 4
    assert len(split(frame).open.to_frame()[["id", "note"]].merge(frame)) == 3


def test_the_open_file_holds_nothing_of_any_vendor():
    frame = table(a=4).assign(**{"Acme": list("wxyz"), "Acme price": 0.08, "translator": "Acme"})
    assert "Acme" not in split(frame).open.to_frame().to_csv()


def test_splitting_anew_warns():
    marked = split(table(a=30)).to_frame()
    assert not split(marked).warnings
    assert "already split" in split(marked, seed=5).warnings[0]


def test_what_cannot_be_split_is_refused(cli, tmp_path):
    with pytest.raises(MtevalError, match="only one sentence"):
        split(table(a=1))
    with pytest.raises(MtevalError, match="between 0 and 1"):
        split(table(a=9), sealed=30)
    out = tmp_path / "a.csv"
    cli("split", "ja-zh", "-o", out, "--sealed", "1", code=2)
    assert "same file" in cli("split", "ja-zh", "-o", out, "--open", out, code=2).output
