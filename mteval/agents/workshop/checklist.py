"""Grading rehearsals: each question by its patterns or by the judge, and a pass rate a question."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mteval.agents import judge
from mteval.agents.workshop.model import Checklist, Line, Question, Said
from mteval.agents.workshop.script import spoken
from mteval.chat.client import Client
from mteval.checking.applying import check
from mteval.checking.checker import Checker, Decision
from mteval.checking.patterns import Searcher
from mteval.messages import Message
from mteval.progress import Progress
from mteval.testset.model import graded_form


@dataclass(frozen=True)
class Graded:
    question: Question
    decisions: Mapping[int, Decision]  # by rehearsal

    def to_dict(self) -> dict[str, Any]:
        verdicts = [decision.verdict for decision in self.decisions.values()]
        counts = {answer: verdicts.count(answer) for answer in ("yes", "no", "undecided")}
        decided = counts["yes"] + counts["no"]
        return {
            "question": self.question.question,
            "graded_by": "pattern" if self.question.match or self.question.reject else "judge",
            **counts,
            "pass_rate": round(counts["yes"] / decided, 4) if decided else None,
            "verdicts": [
                {"rehearsal": number, "verdict": made.verdict, "decided_by": made.decided_by, "reason": made.evidence}
                for number, made in self.decisions.items()
            ],
        }


def by_pattern(question: Question, lines: Sequence[Line | Said], searcher: Searcher) -> Decision:
    """The patterns search the speaker's turns, joined by line breaks."""
    text = graded_form("\n".join(line.text for line in lines if question.speaker in (line.speaker, "both")))
    if not text:
        return Decision("no", "empty", Message("workshop.speaker_silent"))
    return check(Checker("", match=question.match, reject=question.reject), text, searcher)


def grade(
    checklist: Checklist,
    dialogues: Mapping[int, Sequence[Said]],
    client: Callable[[], Client],
    instructions: str,
    progress: Progress,
) -> list[Graded]:
    """The client is asked for only if a question needs the judge."""
    searcher = Searcher()
    decisions: dict[tuple[Question, str], Decision] = {}
    wanted: list[tuple[Question, str]] = []
    for question in checklist.questions:
        for turns in dialogues.values():
            key = question, spoken(turns)
            if not any(turn.text for turn in turns if turn.speaker == "agent"):
                decisions[key] = Decision("no", "empty", Message("workshop.agent_silent"))
            elif question.match or question.reject:
                decisions[key] = by_pattern(question, turns, searcher)
            elif key not in wanted:
                wanted.append(key)
    if wanted:
        judging = client()

        def ask(key: tuple[Question, str]) -> Decision:
            return judge.ask(judging, instructions, key[0].question, {"dialogue": key[1]}, "dialogue")

        decisions.update(zip(wanted, judging.map(ask, wanted, "Judging", progress), strict=True))
        if judging.stopped:
            raise judging.stopped
    return [
        Graded(question, {number: decisions[question, spoken(turns)] for number, turns in dialogues.items()})
        for question in checklist.questions
    ]
