"""Parallel text from any kind of file, with its languages settled."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.headers import Headers
from mteval.files.table import PathLike, Table, TableSource, is_table, read_table
from mteval.languages import Pair, language_by_script, main_script, parse_pair
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.from_table import testset_from_table
from mteval.testset.load import load_testset
from mteval.testset.model import TestSet
from mteval.testset.sides import SideHeaders, settle_sides

# Common in any English text, and in no other language's.
_ENGLISH = frozenset("the and that with this you are were have from they not it what would she his your".split())  # noqa: SIM905
_ENGLISH_SHARE = 0.06


def read_parallel(
    text: TableSource,
    *,
    source: PathLike | None = None,
    references: Sequence[PathLike] = (),
    languages: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> TestSet:
    given = parse_pair(languages) if languages else Pair()
    path = Path(text) if isinstance(text, str | os.PathLike) else None
    is_sheet = path is None or (is_table(path) and path.is_file() and path.suffix.lower() != ".json")
    parallel = _from_table(text, path.stem if path else "test set", given, encoding, sheet) if is_sheet else text
    testset = load_testset(
        parallel, languages=languages, references=references, source=source, encoding=encoding, sheet=sheet
    )
    sources = [item.source for item in testset.items]
    targets = [text for item in testset.items for text in item.references[:1]]
    if not targets:
        raise MtevalError(
            f"{testset.origin}: holds no reference translations to mine. "
            "In a table, head their column “reference”; or name a text file of them with --ref."
        )
    pair = testset.languages.completed_by(Pair(_english(sources), _english(targets)))
    return replace(testset, languages=pair, warnings=(*testset.warnings, *_doubts(testset.origin, pair, targets)))


def _from_table(text: TableSource, name: str, given: Pair, encoding: str | None, sheet: str | None) -> TestSet:
    headers = SideHeaders(_WithTarget(), given)
    table, named = settle_sides(_one_target(read_table(text, headers, encoding, sheet)), headers, "reference")
    testset = testset_from_table(table, name)
    return replace(testset, languages=testset.languages.completed_by(named))


class _WithTarget(Headers):
    """A test set's columns, and `target` or `translation`, as parallel text calls its second side."""

    def __init__(self) -> None:
        super().__init__({}, columns.TESTSET.numbered)

    def column(self, header: str) -> str | None:
        target = columns.TRANSLATIONS.column(header) == "translation"
        return columns.TESTSET.column(header) or ("translation" if target else None)


def _one_target(table: Table) -> Table:
    """Beside a reference, a column of translations is a system's. Alone, it is the reference."""
    alone = "reference" not in table.columns and table.columns.count("translation") == 1
    meaning = "reference" if alone else None
    return replace(table, columns=[meaning if known == "translation" else known for known in table.columns])


def _english(texts: Sequence[str]) -> str | None:
    words = re.findall(r"\w+", " ".join(texts[:2000]).lower())
    common = [word for word in words if word in _ENGLISH]
    return "en" if len(set(common)) > 1 and len(common) > _ENGLISH_SHARE * len(words) else None


def _doubts(origin: str, pair: Pair, targets: Sequence[str]) -> list[Message]:
    """Swapped files, or a swapped pair, would otherwise give a set with next to no checkpoints and no word of why."""
    seen = language_by_script(targets) or _english(targets)
    latin = main_script(targets) == "Latin" and pair.target in ("ja", "zh", "ko")
    if pair.target and (latin or seen not in (None, pair.target)):
        return [Message("input.unlike_language", file=origin, language=pair.target)]
    return []
