"""The main job: from files to a scored run."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mteval.api.arguments import several
from mteval.api.judging import judging
from mteval.api.regrade import graded_again, is_run
from mteval.api.result import Result
from mteval.chat.server import Server
from mteval.checking.checker import Checkers
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource, is_table
from mteval.messages import Message
from mteval.metrics.options import MeasureOptions
from mteval.progress import Progress, silent
from mteval.run.costs import settled_costs
from mteval.run.grouping import settle_columns
from mteval.run.model import DEFAULT_SEED
from mteval.run.outside import ScoreFiles, read_outside, with_scores
from mteval.run.scoring import RunOptions, build_run
from mteval.testset.judgments import load_judgments
from mteval.testset.reading import ReadOptions
from mteval.testset.translations import TranslationSource


def score(
    testset: TableSource,
    translations: "TranslationSource | Sequence[TranslationSource] | None" = None,
    *,
    languages: str | None = None,
    metrics: str | Sequence[str] | None = None,
    tokenize: str | None = None,
    lowercase: bool = False,
    chrf_lowercase: bool = False,
    by: str | Sequence[str] | None = None,
    scores: "TableSource | Sequence[TableSource] | None" = None,
    lower_is_better: str | Sequence[str] | None = None,
    higher_is_better: str | Sequence[str] | None = None,
    references: PathLike | Sequence[PathLike] | None = None,
    source: PathLike | None = None,
    systems: str | Sequence[str] | None = None,
    checkers: PathLike | None = None,
    rules: PathLike | Sequence[PathLike] | None = None,
    glossary: PathLike | None = None,
    human: "TableSource | Sequence[TableSource] | None" = None,
    costs: Mapping[str, float | str] | None = None,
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
    `by`, `scores` and `costs` (each system's price, in any one unit) then add to it.

    `judge` names a model that settles the undecided checkpoints, and `server` is its server's address, or a `Server`.
    Its replies are kept in the file `journal`, if one is named, and a later call asks only what is not there.
    """
    measuring = MeasureOptions(metrics, jobs, scheduler, tokenize, lowercase, chrf_lowercase)
    reading = ReadOptions(languages, several(references), source, several(systems), encoding, sheet)
    score_files = ScoreFiles(several(scores), several(lower_is_better), several(higher_is_better))
    files = several(translations)
    if is_run(testset):
        others = files, languages, references, source, systems, sheet, rules, glossary, judge
        remeasured = metrics, tokenize, lowercase, chrf_lowercase
        run = graded_again(testset, name, checkers, human, encoding, (*others, *remeasured))._run
        outside = read_outside(score_files, run.testset, run.translations, encoding)
        run = replace(run, costs={**run.costs, **settled_costs(costs, run.systems)})
        return Result(replace(with_scores(run, outside), by=settle_columns(run.testset, several(by)) or run.by))
    loaded = reading.testset(testset)
    if not (loaded.checkpoints or score_files.sources or any(item.references for item in loaded.items)):
        raise MtevalError(
            f"{loaded.origin}: has no checkpoint and no reference, so there is nothing to score. "
            "Add a column “question” or “reference”, or give --ref FILE."
        )
    columns = settle_columns(loaded, several(by), reading.systems)
    compiled = Checkers({})
    if loaded.checkpoints or checkers or rules or glossary:
        from mteval.checking.compiler import compile_checkers

        compiled = compile_checkers(
            loaded, checkers=checkers, rules=several(rules), glossary=glossary, encoding=encoding
        )
    given = reading.translations(loaded, files, columns)
    prices = settled_costs(costs, given.systems)
    judgments = load_judgments(loaded, several(human), given.systems, encoding)
    outside = read_outside(score_files, loaded, given.systems, encoding)
    warnings = (*given.warnings, *judgments.warnings, *_scored_itself([testset, *reading.references], files))
    options = RunOptions(name, seed, measuring, progress)
    with judging(judge, server, journal, progress) as settler:
        run = build_run(
            loaded, compiled, given.systems, options, judgments=judgments.rows, judge=settler, warnings=warnings
        )
    run = replace(
        run, by=columns, costs=prices, warnings=(*run.warnings, *settler.warnings) if settler else run.warnings
    )
    return Result(with_scores(run, outside))


def _scored_itself(references: Sequence[object], files: Sequence[object]) -> list[Message]:
    """A shell pattern such as *.txt easily takes in the references."""

    def paths(sources: Sequence[object]) -> dict[Path, object]:
        return {Path(source).resolve(): source for source in sources if isinstance(source, str | os.PathLike)}

    texts = {path for path in paths(references) if not is_table(path)}
    return [Message("run.itself", file=str(given)) for path, given in paths(files).items() if path in texts]
