"""A test set, or systems' translations, from WMT's XML. Items are numbered as the lines of WMT's text files are."""

from pathlib import Path

from mteval.errors import MtevalError, counted, excerpt
from mteval.files.text import stem_of
from mteval.files.wmt import read_dataset
from mteval.languages import pair_of
from mteval.messages import Message
from mteval.testset.model import Item, TestSet, same_text


def testset_from_wmt(path: Path) -> TestSet:
    dataset = read_dataset(path)
    segments = dataset.segments
    items = tuple(Item(str(n), segment.source, segment.references) for n, segment in enumerate(segments, 1))
    labels = {
        "document": tuple(segment.document for segment in segments),
        "domain": tuple(segment.domain for segment in segments),
    }
    suites = (Message("input.test_suites", file=str(path), names=dataset.test_suites),)
    return TestSet(
        stem_of(path),
        items,
        pair_of(dataset.source_language, dataset.target_language),
        systems={name: cells for name, cells in labels.items() if any(cells)} | dataset.systems,
        origin=str(path),
        warnings=suites if dataset.test_suites else (),
    )


def translations_from_wmt(path: Path, testset: TestSet) -> dict[str, tuple[str, ...]]:
    dataset = read_dataset(path)
    if not (systems := dataset.systems):
        raise MtevalError(f"{path}: holds no <hyp>, so no system's translations. If it is the test set, name it first.")
    if len(dataset.segments) != len(testset.items):
        raise MtevalError(
            f"{path}: has {counted(len(dataset.segments), 'segment')}, but {testset.origin or testset.name} has "
            f"{counted(len(testset.items), 'item')}. Check that both are of the same test set."
        )
    for item, segment in zip(testset.items, dataset.segments, strict=True):
        if item.source and not same_text(item.source, segment.source):
            raise MtevalError(
                f"{path}, document {excerpt(segment.document)}: the source of item {item.id} is not the test set's. "
                "Check that both are of the same test set, in the same order."
            )
    return systems
