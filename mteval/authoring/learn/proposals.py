"""Mending the patterns that verdicts contradict."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import islice, product

from mteval.authoring.learn.changes import Change, exceptions, rejections, synonyms
from mteval.authoring.learn.labels import Labels, passed_and_failed
from mteval.authoring.learn.terms import terms
from mteval.checking.applying import check
from mteval.checking.checker import Answer, Checker, Checkers
from mteval.checking.learned.features import known_verdicts
from mteval.checking.learned.model import AppliedChange, Learned
from mteval.checking.learned.settling import judged_texts
from mteval.checking.learned.words import Words, words
from mteval.checking.mending import with_former_verdicts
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
        if checkpoint.key not in labels or not checker.has_pattern_or_rule or checker.dropped:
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


def apply_proposals(checkers: Checkers, proposals: Sequence[Proposal], labels: Labels) -> Checkers:
    """Each changed checker keeps its changes, the verdicts that they rest on, and what it said of those before."""
    by_key, searcher = dict(checkers.by_key), Searcher()
    for proposal in proposals:
        key = proposal.id, proposal.checkpoint
        checker, judged = by_key[key], labels[key]
        applied = (AppliedChange("match" if c.kind == "accept" else "reject", c.new, c.old) for c in proposal.changes)
        learned = Learned(checker.learned.rules, *passed_and_failed(judged), (*checker.learned.applied, *applied))
        before = {text: check(checker, text, searcher).verdict for text in judged}
        by_key[key] = with_former_verdicts(replace(_changed(checker, proposal.changes), learned=learned), before)
    return replace(checkers, by_key=by_key)


def taken_back(checker: Checker, judged: Mapping[str, bool]) -> Checker | None:
    """The checker without its applied changes, if a verdict that they were drawn from no longer stands."""
    if not checker.learned.applied or judged_texts(checker).items() <= judged.items():
        return None
    sides = {"match": checker.match, "reject": checker.reject}
    for change in reversed(checker.learned.applied):  # a pattern that a person has edited since stays as it is
        restored = (change.old if pattern == change.new else pattern for pattern in sides[change.side])
        sides[change.side] = tuple(filter(None, restored))
    learned = replace(checker.learned, applied=())
    return with_former_verdicts(replace(checker, match=sides["match"], reject=sides["reject"], learned=learned), {})


def _ordinary_wording(testset: TestSet, labels: Labels) -> set[Words]:
    """Phrases such as "it is", which good translations of many items have. One bad text is no ground to reject them."""
    good = {item.id: list(item.references) for item in testset.items}
    for (id, _), judged in labels.items():
        good[id] += [text for text, passed in judged.items() if passed]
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
            if any(decision.decided_by == "timeout" for decision in after.values()):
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
        exceptions(pattern, text, hit.span()) for pattern in checker.reject if (hit := searcher.search(pattern, text))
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
