"""A test set from parallel text."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval.api.arguments import several
from mteval.authoring.authored import AuthoredSet, read_notes
from mteval.authoring.mining.miner import MiningOptions, mine_testset
from mteval.authoring.mining.sample import balanced_sample
from mteval.authoring.parallel import read_parallel
from mteval.authoring.split import subset
from mteval.checking.rules.library import load_library
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource
from mteval.progress import Progress, silent
from mteval.run.sanity import panel_warnings
from mteval.testset.translations import TranslationSource, load_translations, without_metadata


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
    panel: "TranslationSource | Sequence[TranslationSource]" = (),
    sample: int | None = None,
    seed: int = 0,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Progress = silent,
) -> AuthoredSet:
    """Give each segment checkpoints for what its source obliges. The arguments are those of `mteval mine`.

    `reference` is line-aligned text, a table or a localisation file. Every segment is kept, in order, unless `sample`
    is given. `panel` holds other translations of the same text, in any form that `score` takes.
    """
    if sample is not None and sample < 1:
        raise MtevalError(f"A sample of {sample} holds nothing. Give a number of items, such as 300.")
    parallel = read_parallel(
        reference, source=source, references=several(references), languages=languages, encoding=encoding, sheet=sheet
    )
    folders = [Path(folder) for folder in several(rules)]
    library = load_library(parallel.languages, folders, Path(glossary) if glossary else None, encoding)
    systems = without_metadata(parallel.systems, parallel, parallel.origin, [])
    warnings = [*parallel.warnings, *panel_warnings(parallel, systems)]
    if files := several(panel):
        given = load_translations(replace(parallel, systems={}), files, encoding=encoding, sheet=sheet)
        systems |= {f"panel {name}": texts for name, texts in given.systems.items()}
        warnings += (*given.warnings, *panel_warnings(parallel, given.systems))
    parallel = replace(parallel, warnings=tuple(warnings))
    testset = mine_testset(parallel, library, MiningOptions(several(only), strict, systems, progress))
    if sample is not None:
        testset = subset(testset, balanced_sample(testset, sample, seed))
    return AuthoredSet(testset, read_notes(reference, parallel, encoding, sheet))
