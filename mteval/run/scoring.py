"""Grading and measuring translations, whoever made them."""

from collections.abc import Iterable, Mapping, Sequence

from mteval.checking.checker import Checkers
from mteval.checking.grading import Settler, grade
from mteval.errors import counted, some
from mteval.metrics.catalogue import parse_metrics
from mteval.metrics.measure import measure
from mteval.progress import Progress, silent
from mteval.run.model import DEFAULT_SEED, Run
from mteval.run.sanity import timeout_warnings, translation_warnings
from mteval.testset.model import Judgment, TestSet


def build_run(
    testset: TestSet,
    checkers: Checkers,
    translations: Mapping[str, Sequence[str]],
    *,
    name: str,
    metrics: str | Sequence[str] | None = None,
    judgments: Iterable[Judgment] = (),
    judge: Settler | None = None,
    warnings: Iterable[str] = (),
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Run:
    """`judgments` are all that count: the test set's own are not added to them."""
    wanted, judgments = parse_metrics(metrics), tuple(judgments)
    measurements = measure(
        [item.references for item in testset.items],
        translations,
        language=testset.languages.target,
        metrics=wanted,
        jobs=jobs,
        scheduler=scheduler,
        progress=progress,
    )
    verdicts = grade(testset, checkers, translations, judgments, judge, progress)
    found = (
        *testset.warnings,
        *warnings,
        *checkers.warnings,
        *_unchecked(testset, checkers),
        *(_unreferenced(testset) if wanted else ()),
        *timeout_warnings(verdicts),
        *translation_warnings(testset, translations),
    )
    texts = {system: tuple(own) for system, own in translations.items()}
    return Run(name, testset, checkers, texts, verdicts, measurements, judgments, warnings=_once(found), seed=seed)


def _once(warnings: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(warnings))


def _unchecked(testset: TestSet, checkers: Checkers) -> list[str]:
    ids = [testset.label(c) for c in testset.checkpoints if not checkers.by_key[c.key].has_pattern]
    if not ids:
        return []
    return [f"No pattern for {counted(len(ids), 'checkpoint')}: {some(ids)}. `mteval compile` says why."]


def _unreferenced(testset: TestSet) -> list[str]:
    ids = [item.id for item in testset.items if not item.references]
    if len(ids) == len(testset.items):
        return ["The test set has no references, so there are no metrics."]
    return (
        [f"Left out of the metrics for want of a reference: {counted(len(ids), 'item')} ({some(ids)})."] if ids else []
    )
