"""Grading and measuring translations, whoever made them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from mteval import spool
from mteval.checking.checker import Checkers
from mteval.checking.grading import Settler, grade
from mteval.languages import is_spaced, tokeniser_name
from mteval.messages import Message
from mteval.metrics.measure import Corpus, measure
from mteval.metrics.options import MeasureOptions
from mteval.progress import Progress, silent
from mteval.run.dropping import without_dropped
from mteval.run.model import DEFAULT_SEED, Run
from mteval.run.sanity import timeout_warnings, translation_warnings
from mteval.testset.model import Judgment, TestSet


@dataclass(frozen=True)
class RunOptions:
    name: str | None = None  # by default, the test set's
    seed: int = DEFAULT_SEED
    measuring: MeasureOptions = field(default_factory=MeasureOptions)
    progress: Progress = silent


def build_run(
    testset: TestSet,
    checkers: Checkers,
    translations: Mapping[str, Sequence[str]],
    options: RunOptions,
    *,
    judgments: Iterable[Judgment] = (),
    judge: Settler | None = None,
    warnings: Iterable[Message] = (),
) -> Run:
    """`judgments` are all that count: the test set's own are not added to them."""
    testset = without_dropped(testset, checkers)
    judgments, references = tuple(judgments), [item.references for item in testset.items]
    corpus = Corpus(references, translations, testset.languages.target, partial(_place, testset))
    # First, so that a very large corpus does not need the memory for both at once.
    about_translations = translation_warnings(testset, translations)
    measurements = measure(corpus, options.measuring, options.progress)
    verdicts = grade(testset, checkers, translations, judgments, judge, options.progress)
    every_warning = (
        *testset.warnings,
        *warnings,
        *checkers.warnings,
        *checkpoint_warnings(testset, checkers),
        *_unreferenced(testset, options.measuring),
        *_unsplit(testset, options.measuring),
        *measurements.caveats(list(translations)),
        *timeout_warnings(verdicts),
        *about_translations,
    )
    return Run(
        options.name or testset.name,
        testset,
        checkers,
        {system: spool.kept(texts) for system, texts in translations.items()},
        verdicts,
        measurements,
        judgments,
        warnings=tuple(dict.fromkeys(every_warning)),
        seed=options.seed,
    )


def _place(testset: TestSet, position: int) -> str:
    id = testset.items[position].id
    line = f" (line {id} of a text file)" if id == str(position + 1) else ""
    return f"{testset.origin or testset.name}, id {id}{line}"


def checkpoint_warnings(testset: TestSet, checkers: Checkers) -> Iterator[Message]:
    blank = {
        key for key, checker in checkers.by_key.items() if not checker.has_pattern_or_rule and checker.origin != "file"
    }
    if ids := tuple(testset.label(checkpoint) for checkpoint in testset.checkpoints if checkpoint.key in blank):
        yield Message("run.no_pattern", count=len(ids), ids=ids)
    if ids := tuple(testset.label(checkpoint) for item in testset.items for checkpoint in item.dropped):
        yield Message("review.dropped", count=len(ids), ids=ids)


def _unreferenced(testset: TestSet, measuring: MeasureOptions) -> Iterator[Message]:
    ids = tuple(item.id for item in testset.items if not item.references)
    if not (ids and measuring.chosen):
        return
    if len(ids) < len(testset.items):
        yield Message("run.unreferenced", count=len(ids), ids=ids)
    elif measuring.metrics:  # those that were not asked for by name are not missed
        yield Message("run.no_references")


def _unsplit(testset: TestSet, measuring: MeasureOptions) -> Iterator[Message]:
    target, worded = testset.languages.target, any(metric.words for metric in measuring.chosen.values())
    if measuring.tokenize in ("13a", "intl") and worded and not is_spaced(target):
        yield Message("scores.unsplit", tokeniser=measuring.tokenize, usual=tokeniser_name(target))
