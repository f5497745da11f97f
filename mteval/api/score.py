"""The main job: from files to a scored run."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval.api.arguments import several
from mteval.api.judging import judging
from mteval.api.regrade import graded_again, is_run
from mteval.api.result import Result
from mteval.chat.server import Server
from mteval.checking.compiler import compile_checkers
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource, is_table
from mteval.messages import Message
from mteval.metrics.options import MeasureOptions
from mteval.progress import Progress, silent
from mteval.run.model import DEFAULT_SEED
from mteval.run.scoring import RunOptions, build_run
from mteval.testset.judgments import load_judgments
from mteval.testset.load import load_testset
from mteval.testset.translations import TranslationSource, load_translations


def score(
    testset: TableSource,
    translations: "TranslationSource | Sequence[TranslationSource] | None" = None,
    *,
    languages: str | None = None,
    metrics: str | Sequence[str] | None = None,
    references: PathLike | Sequence[PathLike] | None = None,
    source: PathLike | None = None,
    systems: str | Sequence[str] | None = None,
    checkers: PathLike | None = None,
    rules: PathLike | Sequence[PathLike] | None = None,
    glossary: PathLike | None = None,
    human: "TableSource | Sequence[TableSource] | None" = None,
    judge: str | None = None,
    server: Server | str | None = None,
    journal: PathLike | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    name: str | None = None,
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Result:
    """Grade, measure and compare translations. The arguments are those of `mteval score`.

    `testset` is a path, a bundled name or a DataFrame. `translations` are paths, DataFrames, or a dict that gives each
    system's translations in the order of the items; without them the test set's own columns are scored.
    With a run's folder as `testset`, that run is graded again with `checkers` and `human`.

    `judge` names a model that settles the undecided checkpoints, and `server` is its server's address, or a `Server`.
    Its replies are kept in the file `journal`, if one is named, and a later call asks only what is not there.
    """
    options = RunOptions(name, seed, MeasureOptions(metrics, jobs, scheduler), progress)
    picked, files = several(systems), several(translations)
    if is_run(testset):
        others = files, picked, languages, metrics, references, source, rules, glossary, judge, sheet
        return graded_again(testset, name, checkers, human, encoding, others)
    loaded = load_testset(
        testset,
        languages=languages,
        references=several(references),
        source=source,
        systems=picked,
        encoding=encoding,
        sheet=sheet,
    )
    if not loaded.checkpoints and not any(item.references for item in loaded.items):
        raise MtevalError(
            f"{loaded.origin}: has no checkpoint and no reference, so there is nothing to score. "
            "Add a column “question” or “reference”, or give --ref FILE."
        )
    compiled = compile_checkers(loaded, checkers=checkers, rules=several(rules), glossary=glossary, encoding=encoding)
    given = load_translations(loaded, files, systems=picked, encoding=encoding, sheet=sheet)
    judgments = load_judgments(loaded, several(human), given.systems, encoding)
    warnings = (*given.warnings, *judgments.warnings, *_scored_itself([testset, *several(references)], files))
    with judging(judge, server, journal, progress) as settler:
        run = build_run(
            loaded, compiled, given.systems, options, judgments=judgments.rows, judge=settler, warnings=warnings
        )
    return Result(replace(run, warnings=(*run.warnings, *settler.warnings)) if settler else run)


def _scored_itself(references: Sequence[object], files: Sequence[object]) -> list[Message]:
    """A shell pattern such as *.txt easily takes in the references."""

    def paths(sources: Sequence[object]) -> dict[Path, object]:
        return {Path(source).resolve(): source for source in sources if isinstance(source, str | os.PathLike)}

    texts = {path for path in paths(references) if not is_table(path)}
    return [Message("run.itself", file=str(given)) for path, given in paths(files).items() if path in texts]
