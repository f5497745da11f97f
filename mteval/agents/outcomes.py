"""From dialogues to a run: the same grading as any engine's, and then whether each dialogue counts as right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mteval.agents.conversation import CUT_OFF
from mteval.analysis.agents import deviation_message
from mteval.checking.checker import Answer
from mteval.checking.grading import Settler, Verdict, grade
from mteval.messages import Message
from mteval.run.dialogue import Dialogue
from mteval.run.model import Run
from mteval.testset.model import TestSet

# Warnings of a mix-up of files. An agent has none, and its own warnings say what became of a missing translation.
_ABOUT_FILES = ("sanity.empty", "sanity.identical")


def translations_of(testset: TestSet, dialogues: Sequence[Dialogue], repeat: int) -> dict[str, list[str]]:
    texts = {dialogue.system: [""] * len(testset.items) for dialogue in dialogues}
    for dialogue in dialogues:
        if dialogue.repeat == repeat:
            texts[dialogue.system][testset.positions[dialogue.id]] = dialogue.translation
    return texts


def with_dialogues(run: Run, dialogues: Sequence[Dialogue], judge: Settler | None) -> Run:
    """`run` was built from the first repeat. The others are graded here, and count in the agents' measures alone."""
    answers: dict[tuple[str, str, int], list[Answer]] = defaultdict(list)
    for repeat in sorted({dialogue.repeat for dialogue in dialogues}):
        texts = translations_of(run.testset, dialogues, repeat)
        verdicts = run.verdicts if repeat == 1 else grade(run.testset, run.checkers, texts, run.judgments, judge)
        for system, of_system in verdicts.items():
            for verdict in of_system:
                answers[system, verdict.id, repeat].append(verdict.verdict)
    graded = tuple(replace(d, outcome=outcome(d, answers[d.system, d.id, d.repeat])) for d in dialogues)
    kept = [warning for warning in run.warnings if warning.kind not in _ABOUT_FILES]
    return replace(
        run,
        dialogues=graded,
        verdicts=_unanswered_undecided(run.verdicts, dialogues),
        warnings=(*_warnings(run.testset, graded), *kept),
    )


def outcome(dialogue: Dialogue, verdicts: Sequence[Answer]) -> Answer:
    if dialogue.error or not verdicts:
        return "undecided"
    if dialogue.guessed or not dialogue.translation.strip():
        return "no"
    return "undecided" if "undecided" in verdicts else "no" if "no" in verdicts else "yes"


def _unanswered_undecided(
    verdicts: Mapping[str, tuple[Verdict, ...]], dialogues: Sequence[Dialogue]
) -> dict[str, tuple[Verdict, ...]]:
    """A server's failure is not a wrong translation."""
    failed = {(d.system, d.id) for d in dialogues if d.error and d.repeat == 1}

    def mended(verdict: Verdict) -> Verdict:
        if (verdict.system, verdict.id) not in failed:
            return verdict
        verdict = replace(verdict, verdict="undecided", decided_by="none", evidence=Message("agents.unanswered"))
        return replace(verdict, automatic="undecided", automatic_by="none")

    return {system: tuple(map(mended, verdicts[system])) for system in verdicts}


def _warnings(testset: TestSet, dialogues: Sequence[Dialogue]) -> Iterator[Message]:
    for system in dict.fromkeys(dialogue.system for dialogue in dialogues):
        held = [dialogue for dialogue in dialogues if dialogue.system == system]
        if failed := [dialogue for dialogue in held if dialogue.error]:
            # A server's message may quote what it was sent: in one long conversation, any earlier item.
            sealed = {item.id for item in testset.items if item.sealed}
            errors = tuple(
                dict.fromkeys(str(d.error) for d in failed if not (sealed if d.position else d.id in sealed))
            )
            yield Message("agents.unfinished", system=system, count=len(failed), ids=_ids(failed), errors=errors[:3])
        if lost := [d for d in held if d.deviation and not (d.translation or d.error)]:
            deviations = dict.fromkeys(str(dialogue.deviation) for dialogue in lost)
            ways = tuple(map(deviation_message, deviations))
            warning = Message("agents.untranslated", system=system, count=len(lost), ways=ways, ids=_ids(lost))
            yield Message("agents.raise_limit", warning=warning) if CUT_OFF in deviations else warning


def _ids(dialogues: Sequence[Dialogue]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(dialogue.id for dialogue in dialogues))
