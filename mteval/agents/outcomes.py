"""From dialogues to a run: the same grading as any engine's, and then whether each dialogue counts as right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mteval.checking.checker import Answer
from mteval.checking.grading import Settler, Verdict, grade
from mteval.errors import counted, some
from mteval.messages import verbatim
from mteval.run.dialogue import Dialogue
from mteval.run.model import Run
from mteval.testset.model import TestSet

# Warnings of a mix-up of files. An agent has none, and its own warnings say what became of a missing translation.
_ABOUT_FILES = ("missing or empty, and counted as wrong", "these systems are identical")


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
        for system, own in verdicts.items():
            for verdict in own:
                answers[system, verdict.id, repeat].append(verdict.verdict)
    graded = tuple(replace(d, outcome=outcome(d, answers[d.system, d.id, d.repeat])) for d in dialogues)
    kept = [warning for warning in run.warnings if not any(words in warning for words in _ABOUT_FILES)]
    return replace(
        run,
        dialogues=graded,
        verdicts=_unanswered_undecided(run.verdicts, dialogues),
        warnings=(*_warnings(graded), *kept),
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
        verdict = replace(
            verdict, verdict="undecided", decided_by="none", evidence=verbatim("the server did not answer")
        )
        return replace(verdict, automatic="undecided", automatic_by="none")

    return {system: tuple(map(mended, own)) for system, own in verdicts.items()}


def _warnings(dialogues: Sequence[Dialogue]) -> Iterator[str]:
    for system in dict.fromkeys(dialogue.system for dialogue in dialogues):
        own = [dialogue for dialogue in dialogues if dialogue.system == system]
        if failed := [dialogue for dialogue in own if dialogue.error]:
            messages = list(dict.fromkeys(str(dialogue.error) for dialogue in failed))
            yield (
                f"{system}: the server left {counted(len(failed), 'dialogue')} unfinished: {_ids(failed)}. "
                "They are left out of the accuracy and count as empty in the metrics; with -o, the same command "
                "again tries only these. " + " | ".join(messages[:3])
            )
        if lost := [
            dialogue for dialogue in own if dialogue.deviation and not (dialogue.translation or dialogue.error)
        ]:
            cut = " Raise --max-tokens." if any(dialogue.deviation == "cut off" for dialogue in lost) else ""
            ways = some(dict.fromkeys(dialogue.deviation for dialogue in lost))
            yield f"{system}: {counted(len(lost), 'dialogue')} ended with no translation ({ways}): {_ids(lost)}.{cut}"


def _ids(dialogues: Sequence[Dialogue]) -> str:
    return some(dict.fromkeys(dialogue.id for dialogue in dialogues))
