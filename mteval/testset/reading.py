"""A test set and its translations, read with one set of options."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from mteval.files.table import PathLike, TableSource
from mteval.testset import columns
from mteval.testset.load import load_testset
from mteval.testset.model import TestSet
from mteval.testset.translations import Translations, TranslationSource, load_translations


@dataclass(frozen=True)
class ReadOptions:
    languages: str | None = None
    references: Sequence[PathLike] = ()
    source: PathLike | None = None
    systems: Sequence[str] = ()  # the only ones to score
    encoding: str | None = None
    sheet: str | None = None

    def testset(self, source: TableSource) -> TestSet:
        testset = self._loaded(source)
        if testset.checkpoints or any(item.references for item in testset.items):
            return testset
        # With nothing else to score against, a corpus's `target` is the reference.
        targets = [name for name in testset.systems if columns.folded(name) in ("target", "tgt")]
        if not targets or targets[0] in self.systems:
            return testset
        texts = zip(testset.items, testset.systems[targets[0]], strict=True)
        items = tuple(replace(item, references=_references(cell)) for item, cell in texts)
        return self._loaded(replace(_without(testset, targets[:1]), items=items))

    def translations(
        self, testset: TestSet, sources: Sequence[TranslationSource], labels: Collection[str] = ()
    ) -> Translations:
        """`labels` are the test set's columns that are known to be no systems."""
        unlabelled = _without(testset, labels) if labels else testset
        return load_translations(unlabelled, sources, systems=self.systems, encoding=self.encoding, sheet=self.sheet)

    def _loaded(self, source: "TableSource | TestSet") -> TestSet:
        return load_testset(source, **vars(self))


def _references(cell: str) -> tuple[str, ...]:
    """A list, in JSON or a DataFrame, is several."""
    return tuple(filter(str.strip, getattr(cell, "entries", None) or (cell,)))


def _without(testset: TestSet, names: Collection[str]) -> TestSet:
    return replace(testset, systems={name: cells for name, cells in testset.systems.items() if name not in names})
