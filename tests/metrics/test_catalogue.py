import numpy as np
import pytest

from mteval.errors import MtevalError
from mteval.metrics.catalogue import DEFAULT_METRICS, METRICS, parse_metrics
from tests.support.metrics import measure


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (None, DEFAULT_METRICS),
        ("none", ()),
        ([], ()),
        ("chrF, BLEU,bleu", ("bleu", "chrf")),
        (["ter", "wer,per"], ("wer", "per", "ter")),
    ],
)
def test_names_of_metrics(names, expected):
    assert parse_metrics(names) == expected


@pytest.mark.parametrize(
    ("names", "message"),
    [("blue", "Did you mean “bleu”"), ("comet", "Choose from: bleu"), ("none,bleu", "both"), ("", "No metric")],
)
def test_wrong_names_get_a_remedy(names, message):
    with pytest.raises(MtevalError, match=message):
        parse_metrics(names)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("metric", METRICS)
def test_any_leading_axes_and_nan_for_no_segments(metric):
    references = [["a b c d e f"], ["g h i j"], ["k"]]
    systems = {"A": ["a b c d x f", "g h", ""], "B": ["x", "j i h g", "k k"]}
    statistics = measure(references, systems, language="en", metrics=[metric]).statistics[metric]
    weights = np.array([[1, 1, 1], [2, 0, 1], [0, 1, 0], [0, 0, 3], [0, 0, 0]])
    totals = weights @ statistics
    scores = METRICS[metric].score(totals)
    np.testing.assert_allclose(scores, [[METRICS[metric].score(row) for row in system] for system in totals])
    assert np.isnan(scores).tolist() == [[False] * 4 + [True]] * 2
