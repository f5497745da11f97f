"""Finding where a file's lines slip out of step with the test set."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from mteval.metrics.model import Floats

_FARTHEST = 12
_OPENING = 120  # characters; enough to tell sentences apart, and quick to compare
_WINDOW = 3
_MARGIN = 0.1  # by how much a line must resemble a neighbour's text more than its own, to count towards a slip
_EVIDENCE = 0.6


@dataclass(frozen=True)
class Slip:
    first: int  # positions among the items, from 0
    last: int
    offset: int  # positive where lines were dropped, so that each holds a later item's translation


def find_slip(texts: Sequence[str], anchors: Sequence[str]) -> Slip | None:
    """The first stretch of texts that resemble the anchors a fixed distance away far more than their own."""
    if len(texts) <= _WINDOW:
        return None
    openings, anchored = (np.array([text[:_OPENING] for text in side], dtype=object) for side in (texts, anchors))
    aligned = _similarity(openings, anchored)
    # Only lines that are about as close to the next anchor as to their own are worth trying at every distance.
    lead = np.convolve(aligned - _similarity(openings, np.roll(anchored, -1)), np.ones(_WINDOW) / _WINDOW, "same")
    doubtful = np.flatnonzero(np.convolve(lead < _MARGIN, np.ones(_WINDOW), "same"))
    comparable = np.array([bool(text and anchor) for text, anchor in zip(openings, anchored, strict=True)])
    slips = []
    for offset in (*range(1, _FARTHEST + 1), *range(-1, -_FARTHEST - 1, -1)):
        lines = doubtful[(doubtful + offset >= 0) & (doubtful + offset < len(texts))]
        gain = np.full(len(texts), -_MARGIN)
        gain[lines] = np.where(
            comparable[lines], _similarity(openings[lines], anchored[lines + offset]) - aligned[lines], 0
        )
        if stretch := _best_stretch(gain):
            slips.append((stretch[2], Slip(max(0, stretch[0] + min(0, offset)), stretch[1], offset)))
    # In a set of similar sentences several distances fit one stretch; the best supported is the true one.
    slips = [(w, a) for w, a in slips if not any(v > w and b.first <= a.first + _FARTHEST <= b.last for v, b in slips)]
    return min(slips, key=lambda weighed: (weighed[1].first, -weighed[0]))[1] if slips else None


def _similarity(texts: Sequence[str] | np.ndarray, others: Sequence[str] | np.ndarray) -> Floats:
    if not len(texts):
        return np.zeros(0)
    return np.asarray(process.cpdist(list(texts), list(others), scorer=Indel.normalized_similarity), dtype=float)


def _best_stretch(gain: Floats) -> tuple[int, int, float] | None:
    """The first and last line of the stretch with the largest gain, and that gain, if it is convincing."""
    total = np.concatenate([[0], np.cumsum(gain - _MARGIN)])
    rise = total - np.minimum.accumulate(total)
    end = int(rise.argmax())
    start = int(total[: end + 1].argmin())
    gaining = gain[start:end] > _MARGIN / 2
    if rise[end] < _EVIDENCE or gaining.sum() <= _WINDOW or gaining.mean() < 0.6:
        return None
    return start, end - 1, float(rise[end])
