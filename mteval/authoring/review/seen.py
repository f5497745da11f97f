"""The texts whose verdict each rater has been shown. An answer of theirs on such a text is not blind."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from mteval.authoring.review.order import lot
from mteval.errors import MtevalError
from mteval.files.lock import stamp
from mteval.files.text import read_bytes
from mteval.files.write import append_line
from mteval.testset.judgments import TextKey


class Seen:
    """Kept in a hidden file beside the answers: a line for each showing, with digests of the rater and the texts."""

    def __init__(self, keys: Collection[TextKey], judgments: Path) -> None:
        self._keys, self._path = keys, judgments.with_name(f".{judgments.name}.seen")
        self._stamp: object = None
        self._lines: set[bytes] = set()
        self._by_rater: dict[bytes, set[TextKey]] = {}

    def by(self, rater: str) -> set[TextKey]:
        if (now := stamp(self._path)) and now != self._stamp:
            for line in set(read_bytes(self._path).splitlines()) - self._lines:
                name, *digests = line.split(b" ")
                keys = (self._by_digest[digest] for digest in digests if digest in self._by_digest)
                self._by_rater.setdefault(name, set()).update(keys)
                self._lines.add(line)
            self._stamp = now
        return self._by_rater.setdefault(_digest(rater), set())

    def add(self, rater: str, keys: Iterable[TextKey]) -> None:
        seen = self.by(rater)
        if new := [key for key in keys if key not in seen]:
            seen.update(new)
            line = b" ".join([_digest(rater), *(_digest(*key) for key in new)])
            self._lines.add(line)
            with suppress(MtevalError):  # where nothing can be written, verdicts can still be read, and not answered
                append_line(self._path, line.decode())

    @cached_property
    def _by_digest(self) -> dict[bytes, TextKey]:
        return {_digest(*key): key for key in self._keys}


def _digest(*parts: object) -> bytes:
    return lot(*parts).hex().encode()
