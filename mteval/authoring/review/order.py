"""The order in which translations are put to a rater."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations

import numpy as np

from mteval.analysis.outcomes import CODES, UNDECIDED, YES
from mteval.checking.checker import Answer
from mteval.run.model import Run
from mteval.testset.judgments import TextKey


def lot(*parts: object) -> bytes:
    """A place in a random order that is the same in every process, and owes nothing to the order of the systems."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()


def shuffled(keys: Iterable[TextKey], seed: int) -> list[TextKey]:
    """Each text is as likely as any other to come early.

    Kappa counts a text once for each system that gives it, so drawing common texts more often would weigh them twice.
    """
    return sorted(keys, key=lambda key: lot(seed, *key))


def by_item(keys: Iterable[TextKey], seed: int) -> list[TextKey]:
    """Items at random, each with all its translations, so that the systems are rated on the same sentences."""
    return sorted(keys, key=lambda key: (lot(seed, key[0]), lot(seed, *key)))


def most_useful_first(run: Run, verdict: Callable[[TextKey], Answer]) -> list[TextKey]:
    """The undecided texts. Those of one checkpoint stay together: it counts in the ranking only once all are decided.

    A checkpoint is worth the verdicts that it settles plus its bearing on the ranking, for each answer that it takes.
    """
    columns = [
        [(v.id, v.checkpoint, v.translation) for v in across] for across in zip(*run.verdicts.values(), strict=True)
    ]
    codes = [[CODES[verdict(key)] for key in column] for column in columns]
    waiting = [
        Counter(key for key, code in zip(column, said, strict=True) if code == UNDECIDED)
        for column, said in zip(columns, codes, strict=True)
    ]
    if not any(waiting):
        return []
    bearing = _bearing(columns, codes)
    worth = {n: (texts.total() + bearing[n]) / len(texts) for n, texts in enumerate(waiting) if texts}
    return [
        key
        for n in sorted(worth, key=lambda n: -worth[n])
        for key in sorted(waiting[n], key=lambda key: (-waiting[n][key], lot(run.seed, *key)))
    ]


def _bearing(columns: list[list[TextKey]], codes: list[list[int]]) -> list[float]:
    """How far each checkpoint could part systems that are close, from 0 to the number of systems."""
    values = np.array(codes, np.int8).T
    texts = np.array([[column.index(key) for key in column] for column in columns]).T
    ranked_on = (values != UNDECIDED).all(axis=0)
    passes = (values[:, ranked_on] == YES).sum(axis=1)
    bearing = np.zeros(len(columns))
    for a, b in combinations(range(len(values)), 2):
        may_differ = ~ranked_on & (texts[a] != texts[b]) & ((values[a] != values[b]) | (values[a] == UNDECIDED))
        lead, chances = abs(int(passes[a] - passes[b])), int(may_differ.sum())
        # Like a random walk, the open checkpoints move a lead by about the root of their number.
        if lead <= chances > 0:
            bearing += may_differ / (1 + lead**2 / chances)
    return [float(value) for value in bearing * 2 / max(len(values) - 1, 1)]
