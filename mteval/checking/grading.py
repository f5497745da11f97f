"""Grading: people first, then patterns, then whatever may settle the rest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from mteval.checking.checker import Answer, Checkers, Decider, Decision, Span
from mteval.errors import MtevalError
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.testset.judgments import TextKey, human_verdicts
from mteval.testset.model import Judgment, TestSet, graded_form

# Is given the texts that are still undecided, each once, and returns a decision for those it has looked at.
Settler = Callable[[TestSet, Sequence[TextKey]], Mapping[TextKey, Decision]]


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    checkpoint: int
    system: str
    translation: str  # in graded form
    verdict: Answer
    decided_by: Decider
    evidence: Message
    spans: tuple[Span, ...]
    automatic: Answer  # the verdict had no person been asked
    automatic_by: Decider


def grade(
    testset: TestSet,
    checkers: Checkers,
    systems: Mapping[str, Sequence[str]],
    judgments: Iterable[Judgment] = (),
    judge: Settler | None = None,
    progress: Progress = silent,
) -> dict[str, tuple[Verdict, ...]]:
    """Each system's verdicts, in the order of `testset.checkpoints`."""
    if not testset.checkpoints:
        return dict.fromkeys(systems, ())
    keys = {
        system: [
            (item.id, checkpoint.number, graded_form(text))
            for item, text in zip(testset.items, texts, strict=True)
            for checkpoint in item.checkpoints
        ]
        for system, texts in systems.items()
    }
    # Item by item, so that what a rule works out about a source or a reference serves every system.
    distinct = list(dict.fromkeys(key for column in zip(*keys.values(), strict=True) for key in column))
    automatic = decide(testset, checkers, distinct, judge, progress)
    people = human_verdicts(judgments)

    def verdict(system: str, key: TextKey) -> Verdict:
        final = auto = automatic[key]
        if key in people:
            passed, raters = people[key]
            answer: Answer = "yes" if passed else "no"
            final = Decision(
                answer,
                "human",
                Message("grading.judged", raters=tuple(raters)),
                auto.spans if auto.verdict == answer else (),
            )
        id, number, text = key
        return Verdict(
            id,
            number,
            system,
            text,
            final.verdict,
            final.decided_by,
            final.evidence,
            final.spans,
            auto.verdict,
            auto.decided_by,
        )

    return {system: tuple(verdict(system, key) for key in keys[system]) for system in keys}


def decide(
    testset: TestSet,
    checkers: Checkers,
    keys: Sequence[TextKey],
    judge: Settler | None = None,
    progress: Progress = silent,
) -> dict[TextKey, Decision]:
    """The automatic verdict on each text."""
    from mteval.checking.applying import check  # a run without checkpoints needs no rules, words or patterns
    from mteval.checking.patterns import Searcher

    searcher = Searcher()
    decisions = {}
    for done, key in enumerate(keys):
        if done % 500 == 0:
            progress("Grading", done, len(keys))
        id, number, text = key
        try:
            decisions[key] = check(checkers.by_key[id, number], text, searcher)
        except MtevalError as error:
            raise MtevalError(f"{testset.origin or testset.name}, id {id}: {error}") from error
    progress("Grading", len(keys), len(keys))

    def unsettled() -> list[TextKey]:
        # Not the patterns that ran out of time: those verdicts are what the warning about them is made from.
        return [key for key, decision in decisions.items() if decision.decided_by == "none"]

    if checkers.has_learned:
        from mteval.checking.learned.settling import settle  # most runs have no use for it or its libraries

        decisions.update(settle(testset, checkers, unsettled(), searcher, progress))
    if judge:
        decisions.update(judge(testset, unsettled()))
    return decisions
