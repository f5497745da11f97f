"""Keeping track of what a mend changed, so that it cannot pass for agreement with the answers that prompted it."""

from collections.abc import Mapping
from dataclasses import replace

from mteval.checking.applying import check
from mteval.checking.checker import Answer, Checker
from mteval.checking.patterns import Searcher


def with_former_verdicts(mended: Checker, before: Mapping[str, Answer]) -> Checker:
    """`before` holds the verdicts from before this mend. Those from before an earlier one go first."""
    searcher = Searcher()
    first = {**before, **dict(mended.formerly)}
    changed = [(text, said) for text, said in first.items() if check(mended, text, searcher).verdict != said]
    return replace(mended, formerly=tuple(sorted(changed)))
