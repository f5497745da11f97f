"""A part of a mined set that covers its grammar items evenly."""

from collections import Counter

from mteval.authoring.split import drawn, grammar_items
from mteval.testset.model import Item, TestSet


def balanced_sample(testset: TestSet, size: int, seed: int) -> list[str]:
    """The ids of a sample that takes each next item for whichever grammar item has the fewest so far."""
    order = sorted(testset.items, key=lambda item: drawn(seed, item.id), reverse=True)
    waiting: dict[str, list[Item]] = {}
    for item in order:
        for name in grammar_items(item) if item.checkpoints else ():
            waiting.setdefault(name, []).append(item)
    chosen: set[str] = set()
    counts: Counter[str] = Counter()
    while waiting and len(chosen) < size:
        name = min(waiting, key=lambda name: (counts[name], len(waiting[name]), name))
        item = waiting[name].pop()
        if not waiting[name]:
            del waiting[name]
        if item.id not in chosen:
            chosen.add(item.id)
            counts.update(grammar_items(item))
    rest = sorted((item for item in order if item.id not in chosen), key=lambda item: not item.references)
    return [*chosen, *(item.id for item in rest[: size - len(chosen)])]
