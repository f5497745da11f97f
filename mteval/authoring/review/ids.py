"""Checkpoints by the ids that the terminal and the reports print, however they are retyped."""

import re
from collections.abc import Callable

from mteval.testset.columns import folded
from mteval.testset.model import Item, Key, TestSet

_NUMBERED = re.compile(r"(.+?)\s*[#＃]\s*(\d{1,6})")
_AROUND = re.compile(r"^(?:id\s+|[#＃])|\s*[:：,、，.。]$", re.IGNORECASE)


class Ids:
    def __init__(self, testset: TestSet) -> None:
        # The strictest first. A spreadsheet turns 007 into 7.
        spellings: list[Callable[[str], str]] = [str, folded, lambda id: re.sub(r"^0+(?=\d+$)", "", folded(id))]
        self._indexes = [(spelling, _index(testset, spelling)) for spelling in spellings]

    def find(self, typed: str) -> list[Key]:
        """The checkpoint of a label such as `12 #2`, or all those of an id."""
        for label in typed.strip(), _AROUND.sub("", typed.strip()):
            numbered = _NUMBERED.fullmatch(label)
            for spelling, items in self._indexes:
                keys = [point.key for item in items.get(spelling(label), ()) for point in item.checkpoints]
                if numbered and not keys:
                    every = (point.key for item in items.get(spelling(numbered[1]), ()) for point in item.checkpoints)
                    keys = [key for key in every if key[1] == int(numbered[2])]
                if keys:
                    return keys
        return []


def _index(testset: TestSet, spelling: Callable[[str], str]) -> dict[str, list[Item]]:
    items: dict[str, list[Item]] = {}
    for item in testset.items:
        items.setdefault(spelling(item.id), []).append(item)
    return items
