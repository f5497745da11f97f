"""A seeded split into an open part, to tune on, and a sealed part, to tell whether the tuning generalises."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from mteval.errors import MtevalError
from mteval.testset.model import Item, TestSet, graded_form


def drawn(seed: int, key: str) -> bytes:
    """A lot that depends on nothing but the seed and the key: not on the order of rows, nor on Python's version."""
    return hashlib.sha256(f"{seed}\n{key}".encode()).digest()


def grammar_items(item: Item) -> list[str]:
    """Each once. What has no grammar item counts as the one named by the empty string."""
    names = [checkpoint.phenomenon for checkpoint in item.checkpoints] or [item.phenomenon]
    return list(dict.fromkeys(name or "" for name in names))


def subset(testset: TestSet, ids: Iterable[str]) -> TestSet:
    wanted = set(ids)
    positions = [position for position, item in enumerate(testset.items) if item.id in wanted]
    return replace(
        testset,
        items=tuple(testset.items[position] for position in positions),
        systems={name: tuple(texts[position] for position in positions) for name, texts in testset.systems.items()},
        judgments=tuple(judgment for judgment in testset.judgments if judgment.id in wanted),
    )


def seal(testset: TestSet, share: float, seed: int) -> TestSet:
    """Seal a share of each grammar item. A sentence may have several, so the rarest are served first."""
    groups: dict[str, set[str]] = {}
    for item in testset.items:
        for name in grammar_items(item):
            groups.setdefault(name, set()).add(_sentence(item))
    if len(set(map(_sentence, testset.items))) < 2:
        raise MtevalError(f"{testset.origin or testset.name}: has only one sentence. It takes two to split.")
    # A grammar item with one sentence cannot be on both sides, so those are split as one group.
    lone = set().union(*(group for group in groups.values() if len(group) == 1))
    strata = [group for _, group in sorted(groups.items(), key=lambda g: (len(g[1]), g[0])) if len(group) > 1]
    sealed: dict[str, bool] = {}
    for group in (*strata, lone):
        wanted = min(max(int(share * len(group) + 0.5), 1), len(group) - 1)
        needed = wanted - sum(sealed.get(sentence, False) for sentence in group)
        free = sorted(group - sealed.keys(), key=lambda sentence: drawn(seed, sentence))
        sealed |= {sentence: position < needed for position, sentence in enumerate(free)}
    return replace(testset, items=tuple(replace(item, sealed=sealed[_sentence(item)]) for item in testset.items))


def _sentence(item: Item) -> str:
    """Items with the same sentence go to the same side, or the open part would give the sealed one away."""
    return " ".join((graded_form(item.source) or graded_form("".join(item.references[:1])) or item.id).split())
