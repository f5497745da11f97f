"""A test set from parallel text."""

from collections.abc import Sequence
from pathlib import Path

from mteval.api.arguments import several
from mteval.authoring.authored import AuthoredSet, read_notes
from mteval.authoring.mine import balanced_sample, mine_testset
from mteval.authoring.parallel import read_parallel
from mteval.authoring.split import subset
from mteval.checking.rules.library import load_library
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource
from mteval.progress import Progress, silent


def mine(
    reference: TableSource,
    *,
    source: PathLike | None = None,
    references: PathLike | Sequence[PathLike] = (),
    languages: str | None = None,
    rules: PathLike | Sequence[PathLike] = (),
    glossary: PathLike | None = None,
    only: str | Sequence[str] = (),
    strict: bool = False,
    sample: int | None = None,
    seed: int = 0,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Progress = silent,
) -> AuthoredSet:
    """Give each segment a checkpoint for every rule that its reference bears out.

    `reference` is text, a table or a localisation file. Every segment is kept, in order, unless `sample` is given.
    With `strict`, the source must also call for the construction.
    """
    if sample is not None and sample < 1:
        raise MtevalError(f"A sample of {sample} holds nothing. Give a number of items, such as 300.")
    parallel = read_parallel(
        reference, source=source, references=several(references), languages=languages, encoding=encoding, sheet=sheet
    )
    folders = [Path(folder) for folder in several(rules)]
    library = load_library(parallel.languages, folders, Path(glossary) if glossary else None, encoding)
    testset = mine_testset(parallel, library, several(only), strict, progress)
    if sample is not None:
        testset = subset(testset, balanced_sample(testset, sample, seed))
    return AuthoredSet(testset, read_notes(reference, parallel, encoding, sheet))
