from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from mteval.analysis.significance import Draws, Resampled, holm, paired_outcomes
from mteval.metrics.catalogue import METRICS
from tests.support.metrics import measure


def codes(values):
    return np.array(values, np.int8)


@pytest.mark.parametrize(("wins", "losses"), [(7, 0), (5, 2), (3, 3), (60, 40), (5200, 4900)])
def test_one_checkpoint_an_item_gives_mcnemars_exact_test(wins, losses):
    first = codes([1] * wins + [0] * losses)
    _, p = paired_outcomes(first, 1 - first, np.arange(len(first)))
    assert p == pytest.approx(binomtest(wins, wins + losses).pvalue)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(-1, 1), st.integers(-1, 1)), min_size=1, max_size=25))
def test_items_change_sign_whole(rows):
    items, first, second = np.array(sorted(rows)).T
    by_item = [sum(a - b for i, a, b in rows if i == item and -1 not in (a, b)) for item in range(6)]
    flips = [abs(np.dot(signs, by_item)) >= abs(sum(by_item)) for signs in product((1, -1), repeat=6)]
    assert paired_outcomes(codes(first), codes(second), items)[1] == pytest.approx(np.mean(flips))


def test_equal_systems_are_seldom_called_different_on_checkpoints_that_fail_together():
    random, items = np.random.default_rng(1), np.repeat(np.arange(60), 4)
    systems = (random.random((1000, 2, 60)) < 0.7).astype(np.int8)[:, :, items]
    assert np.mean([paired_outcomes(a, b, items)[1] < 0.05 for a, b in systems]) <= 0.05
    # Taking the checkpoints for independent would not do.
    assert np.mean([paired_outcomes(a, b, np.arange(240))[1] < 0.05 for a, b in systems[:200]]) > 0.2


@pytest.fixture(scope="module")
def equal_systems():
    """Each keeps a reference's word with the same chance."""
    random = np.random.default_rng(2)
    references = [[f"w{n}" for n in random.integers(0, 50, random.integers(5, 15))] for _ in range(60)]
    systems = {
        str(n): [" ".join(word if random.random() < 0.7 else "x" for word in words) for words in references]
        for n in range(600)
    }
    return measure([[" ".join(words)] for words in references], systems, language="en", metrics=("bleu", "chrf", "wer"))


@pytest.mark.parametrize("metric", ["bleu", "chrf", "wer"])
def test_equal_systems_are_seldom_called_different_on_a_metric(equal_systems, metric):
    pairs = equal_systems.statistics[metric].reshape(300, 2, 60, -1)
    draws = Draws(60, seed=3)
    # 300 trials of a true 5% land in this range 99 times in 100.
    assert 0.018 <= np.mean([Resampled(METRICS[metric], pair, draws).p(0, 1) < 0.05 for pair in pairs]) <= 0.083


def test_intervals_hold_the_true_value_about_95_times_in_100(equal_systems):
    intervals = Resampled(METRICS["wer"], equal_systems.statistics["wer"], Draws(60, seed=3)).intervals()
    assert 0.91 <= np.mean([low <= 0.3 <= high for low, high in intervals]) <= 0.98


def test_many_segments_dealt_into_blocks_keep_their_spread():
    errors = np.random.default_rng(4).integers(0, 2, (1, 40_000, 1))
    statistics = np.concatenate([errors, np.ones_like(errors)], axis=2).astype(float)
    ((low, high),) = Resampled(METRICS["wer"], statistics, Draws(40_000, seed=1)).intervals()
    assert high - low == pytest.approx(2 * 1.96 * 0.5 / 200, rel=0.1)


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
