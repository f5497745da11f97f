"""What a column's header means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

_REMARK = re.compile(r"[(\[【〔][^)\]】〕]*[)\]】〕]")
_NOISE = re.compile(r"[\s_\-.:*]+")


def _plain(header: str) -> str:
    return _NOISE.sub("", unicodedata.normalize("NFKC", header).casefold())


class Headers:
    """Columns and their aliases. Case, spacing, character width and a bracketed remark do not count."""

    def __init__(self, aliases: Mapping[str, Sequence[str]], numbered: Sequence[str] = ()) -> None:
        """A `numbered` column may be given several times, as `reference`, `reference 2` or `ref B`."""
        self.numbered = tuple(numbered)
        self.examples = tuple(aliases)[:5]
        self._columns = {_plain(alias): name for name, others in aliases.items() for alias in (name, *others)}

    def column(self, header: str) -> str | None:
        if len(header) > 100:
            return None
        bare = _REMARK.sub("", _plain(header))
        if bare in self._columns:
            return self._columns[bare]
        unnumbered = self._columns.get(re.sub(r"\d+$|(?<=ref)[a-d]$|(?<=reference)[a-d]$", "", bare))
        return unnumbered if unnumbered in self.numbered else None

    def count(self, cells: Sequence[str]) -> int:
        """How many different known columns these cells name."""
        return len({self.column(cell) for cell in cells if cell} - {None})
