"""The bundled test sets keep their promises."""

from collections import Counter

import pytest

from mteval.testset.load import bundled_testsets, load_testset


@pytest.mark.parametrize("name", bundled_testsets())
def test_every_checker_passes_its_examples(name, cli_json):
    compiled = cli_json("compile", name, "--check")
    assert (compiled["need_a_pattern"], compiled["warnings"]) == ([], [])


@pytest.mark.parametrize("name", bundled_testsets())
def test_every_item_is_complete_and_its_own(name):
    testset = load_testset(name)
    for item in testset.items:
        (checkpoint,) = item.checkpoints
        assert item.references and checkpoint.question and checkpoint.phenomenon, item.id
        assert len(set(checkpoint.good) - set(item.references)) >= 2 and len(set(checkpoint.bad)) >= 2, item.id
    assert [source for source, uses in Counter(item.source for item in testset.items).items() if uses > 1] == []


def test_ja_zh_covers_the_aamt_list_and_shares_the_rest_with_ja_en():
    chinese, english = load_testset("ja-zh"), load_testset("ja-en")
    listed = Counter(item.phenomenon for item in chinese.items if item.id not in english.positions)
    assert len(listed) == 39 and min(listed.values()) >= 7 and listed.total() >= 275
    assert len(english.items) >= 325 and len({item.phenomenon for item in english.items}) >= 20
    assert [item.id for item in english.items if item.source != chinese.item(item.id).source] == []
