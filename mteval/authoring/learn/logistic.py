"""Logistic regression with a prior and fixed signs, neither of which scikit-learn's offers."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from mteval.metrics.model import Floats

_BOUNDS = {1: (0, None), -1: (None, 0), 0: (None, None)}


def fit(rows: Floats, outcomes: Floats, prior: Floats, firmness: Floats, signs: Sequence[int]) -> Floats:
    """The most probable weights, each drawn towards its `prior` with its `firmness`. With no rows, the prior."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores, pull = rows @ weights, firmness * (weights - prior)
        value = np.logaddexp(0, scores).sum() - outcomes @ scores + pull @ (weights - prior) / 2
        return float(value), rows.T @ (expit(scores) - outcomes) + pull

    bounds = [_BOUNDS[sign] for sign in signs]
    optimum = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-7})
    return np.asarray(optimum.x, dtype=np.float64)
