"""Small test sets, made in memory."""

import pandas as pd

import mteval

TEXTS = {"y": "ok", "n": "bad", "?": "unsure"}


def verdict_table(phenomena, **systems):
    """A test set in which each system's verdicts are spelt out, as `A="yyn?"`."""
    count = len(next(iter(systems.values())))
    return pd.DataFrame(
        {
            "id": [f"s{n}" for n in range(1, count + 1)],
            "phenomenon": [phenomena] * count if isinstance(phenomena, str) else list(phenomena),
            "source": [f"文{n}" for n in range(1, count + 1)],
            "match": "ok",
            "reject": "bad",
            "otherwise": "undecided",
            **{name: [TEXTS[mark] for mark in marks] for name, marks in systems.items()},
        }
    )


def scored(phenomena="g", **systems):
    return mteval.score(verdict_table(phenomena, **systems))
