"""What a column's header means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

_REMARK = re.compile(r"[(\[【〔]([^)\]】〕]*)[)\]】〕]")
_WITH_LANGUAGE = re.compile("(source|src|reference|ref)(?:en|ja|zh|ko|de|fr|es|it|pt|ru)")
_NOISE = re.compile(r"[\s_\-.:*]+")


def _plain(header: str) -> str:
    return _NOISE.sub("", unicodedata.normalize("NFKC", header).casefold())


class Headers:
    """Columns and their aliases. Case, spacing, character width and a bracketed remark do not count."""

    def __init__(
        self,
        aliases: Mapping[str, Sequence[str]],
        numbered: Sequence[str] = (),
        remarks: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """A `numbered` column may be given several times, as `reference`, `reference 2` or `ref B`.

        `remarks` are those that do count, after an unknown header or a translation's: 訳文(参照訳) is the reference.
        """
        self.numbered = tuple(numbered)
        self.examples = tuple(aliases)[:5]
        self._columns = {_plain(alias): name for name, others in aliases.items() for alias in (name, *others)}
        self._remarks = {_plain(word): name for name, words in (remarks or {}).items() for word in words}

    def column(self, header: str) -> str | None:
        if len(header) > 100:
            return None
        plain = _plain(header)
        bare = _REMARK.sub("", plain)
        column = self._columns.get(bare) or self._qualified(bare)
        if column in (None, "translation"):
            remarks = (self._remarks.get(remark.rstrip("0123456789")) for remark in _REMARK.findall(plain))
            return next(filter(None, remarks), column)
        return column

    def _qualified(self, bare: str) -> str | None:
        """The column of `reference 2`, `ref B` or `source_en`."""
        if with_language := _WITH_LANGUAGE.fullmatch(bare):
            return self._columns.get(with_language[1])
        unnumbered = self._columns.get(re.sub(r"\d+$|(?<=ref)[a-d]$|(?<=reference)[a-d]$", "", bare))
        return unnumbered if unnumbered in self.numbered else None

    def count(self, cells: Sequence[str]) -> int:
        """How many different known columns these cells name."""
        return len({self.column(cell) for cell in cells if cell} - {None})
