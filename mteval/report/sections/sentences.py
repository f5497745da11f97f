"""Every open sentence, with each translation and its verdict, and every dialogue."""

from collections.abc import Iterator
from itertools import compress
from typing import get_args

from mteval.checking.checker import Answer, Decider
from mteval.report.blocks import Block, Column, Listing, Opens, Paragraph, Row, Text
from mteval.report.figures import COUNT
from mteval.report.labels import Labels, pattern_of
from mteval.report.model import RunReport, group_of
from mteval.report.tables import fault, transcript

ORDER = 80


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    if run.sealed == run.summary.testset.items:
        return
    yield Paragraph(say("lead"))
    yield _verdicts(run, say)
    if run.dialogues:
        yield _dialogues(run, say)


def _verdicts(run: RunReport, say: Labels) -> Listing:
    summary, groups = run.summary, run.summary.systems[0].grammar_items
    graded = bool(summary.testset.checkpoints) and not run.routine  # whose failures have their own list
    # Each column, with whether this run has anything for it.
    columns = [
        (Column(say("id")), True),
        (Column(say("checkpoint"), COUNT), graded and run.numbered),
        (Column(say("category")), graded and any(group.category for group in groups)),
        (Column(say("grammar_item"), "name"), graded),
        (Column(say("source"), "sentence"), True),
        (Column(say("reference"), "sentence"), run.referenced),
        (Column(say("question"), "sentence"), graded),
        (Column(say("system")), True),
        (Column(say("translation"), "sentence"), True),
        (Column(say("verdict")), graded),
        (Column(say("decided_by")), graded),
        (Column(say("evidence"), "sentence"), graded),
        (
            Column(say("automatic")),
            graded and any("human" in system.checkpoints.decided_by for system in summary.systems),
        ),
    ]
    used, answers = [wanted for _, wanted in columns], _answers(say)
    deciders = {decider: say(f"deciders.{decider}") for decider in get_args(Decider)}

    def rows() -> Iterator[Row]:
        for sentence in run.sentences if graded else {s.item.id: s for s in run.sentences}.values():
            item, group, checkpoint = sentence.item, group_of(sentence), sentence.checkpoint
            about: Row = [
                *(item.id, checkpoint.number if checkpoint else None, say.name(group.category), say.name(group.name)),
                *(item.source, "\n".join(item.references), sentence.question),
            ]
            for place, system in enumerate(summary.ranking):
                outcome: Row = [None] * 4
                if verdict := graded and sentence.verdicts and sentence.verdicts[place]:
                    reason = (
                        Text(say.reason(verdict), detail=pattern)
                        if (pattern := pattern_of(verdict))
                        else say.reason(verdict)
                    )
                    outcome = [
                        answers[verdict.verdict],
                        deciders[verdict.decided_by],
                        reason,
                        answers[verdict.automatic].text,
                    ]
                yield list(compress([*about, system, run.translation(sentence, place), *outcome], used))

    title = say("verdicts" if graded else "translations")
    return Listing(title, [column for column, wanted in columns if wanted], rows, Opens(run.position))


def _dialogues(run: RunReport, say: Labels) -> Listing:
    columns = [Column(say("id")), Column(say("system")), Column(say("repeat"), COUNT)]
    columns += [Column(say("right")), Column(say("asked"))]
    columns += [Column(say(key), "sentence") for key in ("dialogue", "translation", "fault")]
    answers = _answers(say)

    def rows() -> Iterator[Row]:
        for d in run.dialogues:
            asked = None if d.asked is None else say("yes" if d.asked else "no")
            yield [
                d.id,
                d.system,
                d.repeat,
                answers[d.outcome],
                asked,
                transcript(d, say),
                d.translation,
                fault(d, say),
            ]

    return Listing(say("dialogues"), columns, rows, Opens(run.position))


def _answers(say: Labels) -> dict[Answer, Text]:
    return {answer: Text(say(answer), tone=answer) for answer in get_args(Answer)}
