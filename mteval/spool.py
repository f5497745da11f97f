"""Lists that are kept in a temporary file, so that a very large corpus need not fit in memory."""

import pickle
import threading
import weakref
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeAlias, TypeVar, overload

from mteval.errors import MtevalError

T = TypeVar("T")

LARGE = 200_000  # segments, from which texts and statistics are spooled
_BLOCK = 500


class Spool(Sequence[T]):
    """The file has no name, so nothing else can change it, and it goes when the process does."""

    def __init__(self) -> None:
        from tempfile import TemporaryFile

        self._file = TemporaryFile()  # noqa: SIM115 (it lives as long as the list)
        weakref.finalize(self, self._file.close)
        self._starts: list[int] = []
        self._lock = threading.Lock()

    def append(self, value: T) -> None:
        try:
            with self._lock:
                self._starts.append(self._file.seek(0, 2))
                pickle.dump(value, self._file)
                self._file.flush()
        except OSError as error:
            raise MtevalError(
                f"A corpus this large needs a temporary file, which cannot be written ({error.strerror}). "
                "Set TMPDIR to a folder with more room."
            ) from error

    def __len__(self) -> int:
        return len(self._starts)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        with self._lock:
            self._file.seek(self._starts[index])
            value: T = pickle.load(self._file)
        return value


class SpooledTexts(Sequence[str]):
    """Quick to read in order, since the last block that was read is kept."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._blocks, self._positions = Spool[Sequence[str]](), range(len(texts))
        for start in self._positions[::_BLOCK]:
            self._blocks.append(texts[start : start + _BLOCK])
        self._last = 0, texts[:_BLOCK]

    def __len__(self) -> int:
        return len(self._positions)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._blocks)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(map(self._text, self._positions[index]))
        return self._text(self._positions[index])

    def _text(self, position: int) -> str:
        (wanted, offset), (number, block) = divmod(position, _BLOCK), self._last
        if number != wanted:
            self._last = _, block = wanted, self._blocks[wanted]
        return block[offset]


Pile: TypeAlias = Spool[T] | list[T]


def pile(segments: int) -> Pile[T]:
    """An empty list, for what is worked out about so many segments."""
    return Spool() if segments >= LARGE else []


def kept(texts: Sequence[str]) -> Sequence[str]:
    """A system's translations, in the form to hold them in for the rest of a run."""
    if isinstance(texts, SpooledTexts):
        return texts
    return SpooledTexts(texts) if len(texts) >= LARGE else tuple(texts)
