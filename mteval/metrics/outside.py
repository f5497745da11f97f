"""Measures that another tool scored, such as COMET. Each is the mean of its segments' scores."""

import re

import numpy as np

from mteval.metrics.model import Floats, Measurements, Metric

# Whether lower is better, by how the name starts once its punctuation is gone.
_KNOWN = {
    "metricx": True,
    **dict.fromkeys(("comet", "xcomet", "bleurt", "bertscore", "bartscore", "yisi", "prism", "meteor"), False),
    **dict.fromkeys(("cometkiwi", "ribes", "rouge", "spbleu", "labse", "blaser"), False),
}
_PREFIX = re.compile(r"^(?:unbabel|google)?(?:wmt\d\d)?")
_FAULT = re.compile(r"error|penalt|loss|distance|perplexity|(?<![a-z])(?:[hc]?ter|cer|edits?|ppl)(?![a-z])")
_PRECEDENCE = 100  # after every metric of ours


def known_direction(name: str) -> bool | None:
    """Whether lower is better, for a published measure; None for any other, and for one that was turned round."""
    if re.search(r"neg|inv|minus|^\W*-", name.lower()) or sounds_like_faults(name):
        return None
    plain = _PREFIX.sub("", re.sub(r"[\W_]", "", name.lower()))
    return next((lower for start, lower in _KNOWN.items() if plain.startswith(start)), None)


def sounds_like_faults(name: str) -> bool:
    return bool(_FAULT.search(name.lower()))


def outside_metric(name: str, lower_is_better: bool, statistics: Floats) -> Metric:
    largest = float(np.abs(statistics[..., 0]).max(initial=0))
    return Metric(
        name=name,
        label=name,
        lower_is_better=lower_is_better,
        scale=None,
        decimals=4 if largest <= 2 else 2,
        formula=lambda totals: totals[0] / totals[1],
        precedence=_PRECEDENCE,
    )


def with_outside(measured: Measurements, name: str, lower_is_better: bool, scores: Floats) -> Measurements:
    """`scores` is systems × items, with nan for an item that has none. It may score those that have no reference."""
    scored = ~np.isnan(scores)
    positions = np.union1d(measured.positions, np.flatnonzero(scored.any(axis=0)))
    statistics = dict(measured.statistics)
    if len(positions) > len(measured.positions):  # a segment of zeros adds nothing to any score
        for metric, values in measured.statistics.items():
            statistics[metric] = np.zeros((len(values), len(positions), values.shape[2]), values.dtype)
            statistics[metric][:, positions.searchsorted(measured.positions)] = values
    statistics[name] = np.stack([np.nan_to_num(scores), scored], axis=-1)[:, positions]
    return Measurements(
        statistics,
        positions,
        {**measured.signatures, name: f"outside|mean|better:{'lower' if lower_is_better else 'higher'}"},
        {**measured.metrics, name: outside_metric(name, lower_is_better, statistics[name])},
    )
