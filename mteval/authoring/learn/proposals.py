"""Mending the patterns that verdicts contradict."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import islice, product

from mteval.authoring.learn.changes import Change, exceptions, rejections, synonyms
from mteval.authoring.learn.labels import Labels
from mteval.authoring.learn.terms import terms
from mteval.checking.checker import Answer, Checker, Checkers, check
from mteval.checking.learned.features import known_verdicts
from mteval.checking.learned.words import Words, words
from mteval.checking.patterns import Searcher
from mteval.errors import MtevalError
from mteval.testset.judgments import TextKey
from mteval.testset.model import TestSet

_MOST_TRIED = 12  # for one translation


@dataclass(frozen=True, slots=True)
class Proposal:
    """Changes that together set a checker right about some texts, and wrong about none that it had right."""

    id: str
    checkpoint: int
    changes: tuple[Change, ...]
    mends: tuple[str, ...]
    checked_against: int  # the checkpoint's other known texts


def propose(testset: TestSet, checkers: Checkers, labels: Labels) -> tuple[list[Proposal], list[TextKey]]:
    """The proposals, and the contradicted texts that none mends. A checkpoint's proposals build on each other."""
    proposals: list[Proposal] = []
    unmended: list[TextKey] = []
    searcher, ordinary = Searcher(), cache(lambda: _ordinary_wording(testset, labels))
    for checkpoint in testset.checkpoints:
        checker = checkers.by_key[checkpoint.key]
        if checkpoint.key not in labels or not checker.has_pattern:
            continue
        known = known_verdicts(testset.item(checkpoint.id), checkpoint, labels[checkpoint.key])
        for text in labels[checkpoint.key]:
            if _is_wrong(check(checker, text, searcher).verdict, known[text]) and (
                proposal := _best(checker, text, known, ordinary, searcher)
            ):
                proposals.append(proposal)
                checker = _changed(checker, proposal.changes)
        unmended += [
            (*checkpoint.key, text)
            for text in labels[checkpoint.key]
            if _is_wrong(check(checker, text, searcher).verdict, known[text])
        ]
    return proposals, unmended


def apply_proposals(checkers: Checkers, proposals: Sequence[Proposal]) -> Checkers:
    by_key = dict(checkers.by_key)
    for proposal in proposals:
        key = proposal.id, proposal.checkpoint
        by_key[key] = _changed(by_key[key], proposal.changes)
    return replace(checkers, by_key=by_key)


def _ordinary_wording(testset: TestSet, labels: Labels) -> set[Words]:
    """Phrases such as "it is", which good translations of many items have. One bad text is no ground to reject them."""
    good = {item.id: list(item.references) for item in testset.items}
    for (id, _), own in labels.items():
        good[id] += [text for text, passed in own.items() if passed]
    items = Counter(term for texts in good.values() for term in frozenset().union(*map(terms, texts)))
    return {term for term, count in items.items() if count >= max(3, len(good) / 200)}


def _best(
    checker: Checker, text: str, known: Mapping[str, bool], ordinary: Callable[[], set[Words]], searcher: Searcher
) -> Proposal | None:
    """The likeliest change that harms nothing, unless a less likely one mends more."""
    before = {other: check(checker, other, searcher).verdict for other in known}
    wrong = [other for other in known if _is_wrong(before[other], known[other])]
    best = None
    try:
        for changes in islice(_options(checker, text, known, wrong, searcher), _MOST_TRIED):
            changed = _changed(checker, changes)
            after = {other: check(changed, other, searcher) for other in known}
            if any(found.decided_by == "timeout" for found in after.values()):
                continue
            gains = {
                other: _worth(after[other].verdict, known[other]) - _worth(before[other], known[other])
                for other in known
            }
            mends = tuple(other for other in wrong if gains[other] > 0)
            if len(mends) == 1 and changes[0].kind == "reject" and words(changes[0].form) in ordinary():
                continue
            if min(gains.values()) >= 0 and text in mends and len(mends) > (len(best.mends) if best else 0):
                best = Proposal(checker.id, checker.checkpoint, changes, mends, len(known) - len(mends))
    except (TimeoutError, MemoryError, MtevalError):  # the pattern is too slow, or too long to add to
        pass
    return best


def _options(
    checker: Checker, text: str, known: Mapping[str, bool], wrong: Sequence[str], searcher: Searcher
) -> Iterator[tuple[Change, ...]]:
    good = [other for other, passed in known.items() if passed]
    fellows = [other for other in wrong if known[other] == known[text]]
    if not known[text]:
        spans = check(checker, text, searcher).spans
        return ((change,) for change in rejections(checker, text, spans, good, fellows))
    # A good text may be refused on several counts, and each needs its own change.
    choices = [
        exceptions(pattern, text, found.span())
        for pattern in checker.reject
        if (found := searcher.search(pattern, text))
    ]
    if checker.otherwise == "no":
        choices += [
            synonyms(pattern, text, good, [other for other in fellows if not searcher.search(pattern, other)], searcher)
            for pattern in checker.match
            if not searcher.search(pattern, text)
        ]
    return product(*choices)


def _changed(checker: Checker, changes: Sequence[Change]) -> Checker:
    return reduce(lambda so_far, change: change.applied(so_far), changes, checker)


def _worth(verdict: Answer, passed: bool) -> int:
    """Right is better than undecided, and undecided than wrong."""
    return 0 if verdict == "undecided" else 1 if (verdict == "yes") == passed else -1


def _is_wrong(verdict: Answer, passed: bool) -> bool:
    return _worth(verdict, passed) < 0
