"""The verdicts that learning starts from."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from mteval.checking.applying import check
from mteval.checking.checker import Checkers
from mteval.checking.learned.settling import judged_texts
from mteval.checking.patterns import Searcher
from mteval.testset.judgments import human_verdicts
from mteval.testset.model import Judgment, Key, TestSet, graded_form

Labels: TypeAlias = dict[Key, dict[str, bool]]  # for each checkpoint, whether each text passed


def gather_labels(
    testset: TestSet,
    checkers: Checkers,
    judgments: Sequence[Judgment],
    undone: Sequence[Judgment] = (),
    forget: bool = False,
) -> Labels:
    """People's verdicts, over those that an earlier `learn` kept, over the examples that no pattern decides.

    With `forget`, nothing that was kept counts: a row that is gone from a table cannot be told from a table not given.
    """
    searcher = Searcher()
    labels: Labels = {}
    withdrawn = {(row.id, row.checkpoint, row.translation, row.verdict) for row in undone}
    for checkpoint in testset.checkpoints:
        checker = checkers.by_key[checkpoint.key]
        examples = {graded_form(text): text in checkpoint.good for text in (*checkpoint.good, *checkpoint.bad)}
        # An example that a pattern decides was written along with it, and would flatter the figures.
        undecided = {t: passed for t, passed in examples.items() if check(checker, t, searcher).verdict == "undecided"}
        kept = {t: passed for t, passed in judged_texts(checker).items() if (*checker.key, t, passed) not in withdrawn}
        labels[checkpoint.key] = undecided if forget else undecided | kept
    for judgment in judgments:  # a text on which the raters are now tied has no verdict any more
        if judgment.verdict is not None and judgment.translation is not None:
            labels.get((judgment.id, judgment.checkpoint), {}).pop(judgment.translation, None)
    for (id, number, text), (passed, _) in human_verdicts(judgments).items():
        if text and (id, number) in labels:
            labels[id, number][text] = passed
    return {key: dict(sorted(judged.items())) for key, judged in labels.items() if judged}


def passed_and_failed(judged: Mapping[str, bool]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return tuple(text for text in judged if judged[text]), tuple(text for text in judged if not judged[text])
