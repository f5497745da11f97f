"""Stored runs, graded again with the files of a review."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mteval.api.arguments import several
from mteval.api.result import Result, load_run
from mteval.errors import MtevalError, some
from mteval.files.table import PathLike, TableSource
from mteval.run.dropping import with_dropped
from mteval.run.folder import read_head
from mteval.run.model import Run
from mteval.run.regrading import overlaid, regraded, stored_judge
from mteval.testset.judgments import load_judgments
from mteval.testset.load import bundled_testsets


def is_run(source: object) -> bool:
    """A bundled test set's name means that set, also beside a run of the same name."""
    if not isinstance(source, str | os.PathLike) or str(source) in bundled_testsets():
        return False
    return read_head(Path(source)) is not None


def graded_again(
    folder: object,
    name: str | None,
    checkers: PathLike | None,
    human: "TableSource | Sequence[TableSource] | None",
    encoding: str | None,
    other_arguments: Sequence[object],
) -> Result:
    if any(other_arguments):
        raise MtevalError(
            f"{folder}: is a run, which is graded again with --checkers, --human, --by, --scores and --cost alone. "
            "For other translations or options, name the test set in its place."
        )
    run = _regraded(load_run(str(folder))._run, checkers, human, encoding)
    return Result(replace(run, name=name or run.name))


def graded_alike(
    old: Run,
    new: Run,
    checkers: PathLike | None,
    human: "TableSource | Sequence[TableSource] | None",
    encoding: str | None,
) -> tuple[Run, Run]:
    """So that a mended checker shows as no change in the translations."""
    from mteval.analysis.alignment import Alignment

    whole = Alignment(*(replace(run, testset=with_dropped(run.testset)) for run in (old, new)))
    if moved := [key[0] for key, earlier in whole.checkpoints.items() if key != earlier]:
        raise MtevalError(
            f"{old.name} and {new.name} number their checkpoints differently ({some(dict.fromkeys(moved), 3)}), so one "
            "file of checkers or answers cannot serve both. Score both on the same test set."
        )
    return _regraded(old, checkers, human, encoding), _regraded(new, checkers, human, encoding)


def _regraded(
    run: Run, checkers: PathLike | None, human: "TableSource | Sequence[TableSource] | None", encoding: str | None
) -> Run:
    from mteval.checking.compiler import compile_checkers
    from mteval.checking.store import read_checkers

    testset, mended = with_dropped(run.testset), run.checkers
    if checkers:
        file = read_checkers(Path(checkers), encoding)
        if file.by_key and file.by_key.keys().isdisjoint(mended.by_key):
            raise MtevalError(f"{checkers}: none of its ids is a checkpoint of {run.name}. Name that run's checkers.")
        mended = compile_checkers(testset, checkers=overlaid(mended, file))
    # What was said of these files when they were last read may no longer hold.
    files = {str(file) for file in (checkers, *several(human)) if isinstance(file, str | os.PathLike)}
    run = replace(run, warnings=tuple(warning for warning in run.warnings if warning.fields.get("file") not in files))
    graded = regraded(run, mended, load_judgments(testset, several(human), run.translations, encoding))
    if not run.dialogues:
        return graded
    from mteval.agents.outcomes import with_dialogues

    graded = with_dialogues(graded, run.dialogues, stored_judge(run))
    return replace(graded, warnings=tuple(dict.fromkeys(graded.warnings)))
