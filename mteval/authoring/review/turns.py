"""Sharing the work between raters, so that they are not asked the same thing at the same time."""

import time
from collections.abc import Iterable, Sequence

from mteval.authoring.review.order import lot
from mteval.testset.judgments import TextKey

_AWAY_SECONDS = 300
# A rater whose share is not within this many texts of the front takes what is there.
_LOOK_AHEAD = 200


class Turns:
    """Each item falls by lot to one of the raters at work.

    Two servers learn who is at work from the answers in their file, so they draw the same lots without ever talking.
    """

    def __init__(self) -> None:
        self._seen: dict[str, float] = {}
        self._showing: dict[str, TextKey] = {}

    def saw(self, raters: Iterable[str]) -> None:
        self._seen |= dict.fromkeys(raters, time.monotonic())

    def others(self, rater: str) -> list[str]:
        since = time.monotonic() - _AWAY_SECONDS
        return sorted(other for other, seen in self._seen.items() if other != rater and seen > since)

    def give(self, rater: str, key: TextKey) -> TextKey:
        self._showing[rater] = key
        return key

    def pick(self, rater: str, waiting: Sequence[TextKey]) -> TextKey:
        if not (others := self.others(rater)):
            return self.give(rater, waiting[0])
        held = {self._showing[other] for other in others if other in self._showing}
        taken = {key[0] for key in held}
        begun = self._showing.get(rater, (None,))[0]

        def claim(key: TextKey) -> tuple[bool, ...]:
            mine = min([rater, *others], key=lambda name: lot(name, key[0])) == rater
            return key in held, key[0] != begun, key[0] in taken, not mine

        return self.give(rater, min(waiting[:_LOOK_AHEAD], key=claim))
