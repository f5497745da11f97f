"""What the checkers said of a translation before they were mended or taught from people's answers.

Their present verdict on such a text proves nothing. Leaving the text out would flatter them too, as people mend the
checkers that were wrong. So it counts with the verdict from before.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from mteval.checking.checker import Answer, Checker
from mteval.checking.grading import Verdict
from mteval.run.model import Run
from mteval.testset.judgments import TextKey
from mteval.testset.model import Judgment


@dataclass(frozen=True, slots=True)
class Blind:
    verdict: Answer
    by: str | None = None  # `learned` or `judge`, where no pattern gave it


def blind_answers(judgments: Iterable[Judgment]) -> Iterator[Judgment]:
    """What people said without having seen the checkers' verdict. A later change of mind does not undo a sample."""
    for row in judgments:
        if not row.seen:
            yield row
        elif row.in_sample is not None:
            yield replace(row, verdict=row.in_sample, sampled=True)


def blind_verdicts(run: Run, judgments: Iterable[Judgment]) -> dict[TextKey, Blind]:
    """For each of the run's texts. The first answer on a text speaks for all: a mend from it would suit later ones."""
    recorded: dict[TextKey, Blind] = {}
    for row in judgments:
        if row.automatic:
            key = row.id, row.checkpoint, row.translation or ""
            recorded.setdefault(key, Blind(row.automatic, row.automatic_by))
    verdicts = run.verdicts_by_text()
    return {key: _blind(verdict, run.checkers.by_key[key[:2]], recorded.get(key)) for key, verdict in verdicts.items()}


def is_remembered(verdict: Verdict, checker: Checker) -> bool:
    """Whether the automatic verdict is only a person's, which `learn` kept."""
    kept = checker.learned.passed, checker.learned.failed
    return verdict.automatic_by == "learned" and any(verdict.translation in texts for texts in kept)


def _blind(verdict: Verdict, checker: Checker, recorded: Blind | None) -> Blind:
    earlier = recorded or next((Blind(said) for text, said in checker.formerly if text == verdict.translation), None)
    # The model judge is never shown an answer, so it may be measured on those that were given before it was asked.
    if verdict.automatic_by == "judge" and (not earlier or earlier.verdict == "undecided" or earlier.by == "judge"):
        return Blind(verdict.automatic, "judge")
    if earlier:
        return earlier
    if is_remembered(verdict, checker):
        return Blind("undecided")
    return Blind(verdict.automatic, "learned" if verdict.automatic_by == "learned" else None)
