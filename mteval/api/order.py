"""The order of several runs."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")
_NUMBER = re.compile(r"[0-9]+")


def in_natural_order(runs: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """Undo what a shell does to `step-*`, which is to list step-10000 before step-2000.

    Neighbours whose names differ only in their numbers go by those, if they stand in the order of their text.
    Any other order is the user's own, and is kept.
    """
    ordered: list[T] = []
    for _, group in groupby(runs, lambda run: _NUMBER.split(name(run))):
        alike = list(group)
        names = list(map(name, alike))
        # Most locales sort as if there were no punctuation.
        if names in (sorted(names), sorted(names, key=lambda text: re.sub(r"[\W_]", "", text))):
            alike.sort(key=lambda run: [int(number) for number in _NUMBER.findall(name(run))])
        ordered += alike
    return ordered
