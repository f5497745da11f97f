"""The verdicts that learning starts from."""

from collections.abc import Sequence
from typing import TypeAlias

from mteval.checking.checker import Checkers, check
from mteval.checking.learned.settling import judged_texts
from mteval.checking.patterns import Searcher
from mteval.testset.judgments import human_verdicts
from mteval.testset.model import Judgment, Key, TestSet, graded_form

Labels: TypeAlias = dict[Key, dict[str, bool]]  # for each checkpoint, whether each text passed


def gather_labels(testset: TestSet, checkers: Checkers, judgments: Sequence[Judgment]) -> Labels:
    """People's verdicts, over those that an earlier `learn` kept, over the examples that no pattern decides."""
    searcher = Searcher()
    labels: Labels = {}
    for checkpoint in testset.checkpoints:
        checker = checkers.by_key[checkpoint.key]
        examples = {graded_form(text): text in checkpoint.good for text in (*checkpoint.good, *checkpoint.bad)}
        # An example that a pattern decides was written along with it, and would flatter the figures.
        undecided = {t: passed for t, passed in examples.items() if check(checker, t, searcher).verdict == "undecided"}
        labels[checkpoint.key] = undecided | judged_texts(checker)
    for judgment in judgments:  # a text on which the raters are now tied has no verdict any more
        if judgment.verdict is not None and judgment.translation is not None:
            labels.get((judgment.id, judgment.checkpoint), {}).pop(judgment.translation, None)
    for (id, number, text), (passed, _) in human_verdicts(judgments).items():
        if text and (id, number) in labels:
            labels[id, number][text] = passed
    return {key: dict(sorted(own.items())) for key, own in labels.items() if own}
