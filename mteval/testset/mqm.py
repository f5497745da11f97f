"""Tables of MQM errors, a row an error, as the penalty of each translation."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean

from mteval.errors import MtevalError, excerpt, some
from mteval.files.grid import Row
from mteval.files.headers import Headers
from mteval.files.table import Table
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.ids import named_items
from mteval.testset.model import Judgment, TestSet, graded_form
from mteval.testset.spellings import matching_name, name_key

_DATA = tomllib.loads(Path(__file__).with_name("mqm.toml").read_text(encoding="utf-8"))
_HEADERS = Headers(_DATA["columns"])
_SEVERITIES: dict[str, str] = {
    spelling: name for name, spellings in _DATA["severities"].items() for spelling in (name, *spellings)
}
_CELLS = ("id", "document", "system", "rater", "source", "translation", "severity")
# The marks round an error, and what WMT's files do not keep as the systems wrote it.
_INCIDENTAL = re.compile(r'</?v>|[\s"\u200b]')

Reading = tuple[int, str, str]  # an item's position, a system and a rater


def is_error_table(table: Table) -> bool:
    return "severity" in table.columns


def has_mqm_severities(table: Table) -> bool:
    severities = set(map(_word, table.values("severity"))) - {""}
    return bool(severities) and severities <= _SEVERITIES.keys()


def penalties(
    table: Table, rater: str, testset: TestSet, systems: Mapping[str, Sequence[str]]
) -> tuple[tuple[Judgment, ...], list[Message]]:
    """A judgment for each reading of a translation. `rater` is for rows that name none."""
    table = _named(table)
    finder, sums = _Finder(table, testset, systems), dict[Reading, float]()
    spellings: dict[str, str] = {}  # a name in another case is the same person
    skipped: dict[str, list[str]] = {}
    names = {name: matching_name(name, systems) for name in set(map(str.strip, table.values("system")))}
    if "system" not in table.columns:
        names[""] = _only_system(table, rater, systems)
    levels, lists_clean = table.positions("category"), False
    for row, *cells in zip(table.rows, *map(table.values, _CELLS), strict=True):
        cell = dict(zip(_CELLS, map(str.strip, cells), strict=True))
        category = "/".join(filter(None, (row.cells[n].strip() for n in levels)))
        if (severity := _severity(table, row, cell["severity"], category)) == "attention test":
            continue
        lists_clean |= severity == "no error"
        place = Message("input.row", row=row.number)
        if (system := names[cell["system"]]) is None:
            skipped.setdefault("input.judged_unknown_systems", []).append(cell["system"] or place)
        elif (position := finder.position(cell, system)) is None:
            skipped.setdefault("mqm.unplaced", []).append(place)
        elif not finder.is_translation(cell["translation"], system, position):
            skipped.setdefault("mqm.other_text", []).append(place)
        else:
            name = graded_form(cell["rater"]) or rater
            reading = position, system, spellings.setdefault(name_key(name), name)
            sums[reading] = sums.get(reading, 0) + _weight(severity, category)
    warnings = [
        Message(kind, file=table.name, count=len(rows), names=tuple(dict.fromkeys(rows)))
        for kind, rows in skipped.items()
    ]
    if not lists_clean:
        # Rows that were skipped are errors too, and so what is left would pass for cleaner than it is.
        if lost := skipped.get("mqm.unplaced", []) + skipped.get("mqm.other_text", []):
            raise MtevalError(
                f"{table.name}: some errors are not of these translations ({some(lost, 3)}), so the penalty would come "
                "out too low. Check the ids and the texts, and that this is the delivery which was reviewed."
            )
        listed = len({reading[:2] for reading in sums})
        sums = _with_clean(sums, rater, len(testset.items))
        if len(sums) > listed:
            warnings.append(Message("mqm.errors_only", file=table.name, count=len(sums) - listed))
    judgments = (
        Judgment(
            testset.items[n].id, name, 1, system, graded_form(systems[system][n]), ratings=(("mqm", round(total, 9)),)
        )
        for (n, system, name), total in sums.items()
    )
    return tuple(judgments), warnings


def _named(table: Table) -> Table:
    named = list(table.columns)
    for position in table.others():
        if (column := _HEADERS.column(table.header[position])) not in named:
            named[position] = column
    return replace(table, columns=named)


def _word(cell: str) -> str:
    return re.sub(r"[\s_-]+", " ", columns.folded(cell)).strip(" !.")


def _only_system(table: Table, name: str, systems: Mapping[str, Sequence[str]]) -> str:
    system = next(iter(systems)) if len(systems) == 1 else matching_name(table.sheet or "", systems)
    if system := system or matching_name(name, systems):
        return system
    raise MtevalError(
        f"{table.name}: does not say whose errors these are. "
        f"Add a column “system”, or name the sheet or the file after one of {some(systems)}."
    )


def _severity(table: Table, row: Row, cell: str, category: str) -> str:
    if severity := _SEVERITIES.get(_word(cell)):
        return severity
    if not cell and _SEVERITIES.get(_word(category), category) in ("", "no error"):
        return "no error"
    raise table.error(
        row,
        f"the severity {excerpt(cell) if cell else 'is blank, and so'} is none of MQM's. "
        "Write critical, major, minor, neutral or no-error.",
    )


def _weight(severity: str, category: str) -> float:
    if severity not in ("neutral", "no error"):
        for exception in _DATA["exceptions"]:
            if exception.get("severity", severity) == severity and re.search(exception["category"], _word(category)):
                return float(exception["weight"])
    return float(_DATA["weights"][severity])


def _with_clean(sums: Mapping[Reading, float], rater: str, items: int) -> dict[Reading, float]:
    """A list of errors alone does not say who read the rest, so it counts as one reading of all that a system gave."""
    listed: dict[str, dict[int, list[float]]] = {}
    for (position, system, _), total in sums.items():
        listed.setdefault(system, {}).setdefault(position, []).append(total)
    return {(n, system, rater): fmean(totals.get(n, [0])) for system, totals in listed.items() for n in range(items)}


def _bare(text: str) -> str:
    return _INCIDENTAL.sub("", graded_form(text))


@dataclass
class _Finder:
    """Which item a row is about. Its texts outrank its id, since WMT numbers the segments that it left unrated too."""

    table: Table
    testset: TestSet
    systems: Mapping[str, Sequence[str]]

    def __post_init__(self) -> None:
        if not {"id", "source", "translation"} & set(self.table.columns):
            raise MtevalError(f"{self.table.name}: does not say which sentences its errors are in. Add a column “id”.")
        self._by_id = named_items(self.table, self.testset) if "id" in self.table.columns else {}
        self._placed: dict[tuple[str, ...], int] = {}
        self._taken: set[tuple[int, str]] = set()

    def position(self, cell: Mapping[str, str], system: str) -> int | None:
        source, translation = _bare(cell["source"]), _bare(cell["translation"])
        segment = cell["document"], cell["id"], source, system, "" if cell["id"] else translation
        if segment not in self._placed:
            if (position := self._find(cell["id"], source, translation, system)) is None:
                return None
            self._placed[segment] = position
            self._taken.add((position, system))
        return self._placed[segment]

    def _find(self, id: str, source: str, translation: str, system: str) -> int | None:
        numbered = self.testset.positions[self._by_id[id].id] if id in self._by_id else None
        alike = self._by_text.get((None, source), [])
        if not alike and numbered is not None and self.is_translation(translation, system, numbered):
            return numbered
        alike = alike or self._by_text.get((system, translation), [])
        alike = [n for n in alike if self.is_translation(translation, system, n)] or alike
        # A sentence that the set has several times is taken in turn.
        free = [n for n in alike if (n, system) not in self._taken] or alike
        return numbered if not free or numbered in free else free[0]

    def is_translation(self, cell: str, system: str, position: int) -> bool:
        """A reviewer may quote only the words that are wrong."""
        return _bare(cell) in _bare(self.systems[system][position])

    @cached_property
    def _by_text(self) -> dict[tuple[str | None, str], list[int]]:
        """The positions of each source, and of each system's each translation."""
        positions: dict[tuple[str | None, str], list[int]] = {}
        for system, texts in [(None, [item.source for item in self.testset.items]), *self.systems.items()]:
            for position, text in enumerate(map(_bare, texts)):
                if text:
                    positions.setdefault((system, text), []).append(position)
        return positions
