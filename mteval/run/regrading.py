"""Grading a stored run again, with mended checkers and newer answers. Nothing is measured or asked anew."""

from collections.abc import Sequence
from dataclasses import replace

from mteval.checking.checker import Checkers, Decision
from mteval.checking.grading import Settler, Verdict, grade
from mteval.messages import Message
from mteval.run.dropping import without_dropped
from mteval.run.model import Run
from mteval.run.sanity import timeout_warnings
from mteval.run.scoring import checkpoint_warnings
from mteval.testset.judgments import Judgments, TextKey
from mteval.testset.model import Judgment, TestSet

_OF_GRADING = ("run.no_pattern", "review.dropped", "sanity.timeout")


def regraded(run: Run, checkers: Checkers, judgments: Judgments) -> Run:
    """`checkers` has one for each checkpoint, dropped or not. `judgments` go on top of the run's."""
    testset, rows = without_dropped(run.testset, checkers), with_newer(run.judgments, judgments)
    verdicts = grade(testset, checkers, run.translations, rows, stored_judge(run))
    verdicts = {system: _as_delivered(given, run.verdicts[system], checkers) for system, given in verdicts.items()}
    warnings = (
        *(warning for warning in run.warnings if warning.kind not in _OF_GRADING),
        *judgments.warnings,
        *checkers.warnings,
        *checkpoint_warnings(testset, checkers),
        *timeout_warnings(verdicts),
    )
    changed = replace(run, testset=testset, checkers=checkers, verdicts=verdicts, judgments=rows)
    return replace(changed, warnings=tuple(dict.fromkeys(warnings)))


def _as_delivered(graded: Sequence[Verdict], stored: Sequence[Verdict], checkers: Checkers) -> tuple[Verdict, ...]:
    """What `check` decided from a system's own file stands, also where another system gave the same text."""
    kept = {
        (v.id, v.checkpoint): v
        for v in stored
        if v.decided_by not in ("human", "empty")
        and (not v.translation or checkers.by_key[v.id, v.checkpoint].origin == "file")
    }
    return tuple(v if v.decided_by == "human" else kept.get((v.id, v.checkpoint), v) for v in graded)


def with_newer(earlier: Sequence[Judgment], newer: Judgments) -> tuple[Judgment, ...]:
    """A rater may have changed or undone an answer since the run was scored."""

    def slot(row: Judgment) -> tuple[object, ...]:
        return row.rater, row.id, row.checkpoint, row.system, row.translation

    replaced = set(map(slot, (*newer.rows, *newer.undone)))
    return (*(row for row in earlier if slot(row) not in replaced), *newer.rows)


def overlaid(scored_with: Checkers, file: Checkers) -> Checkers:
    """The file may be older than what the run had from `learn`, and does not undo that."""
    by_key = {
        key: replace(file.by_key[key], learned=file.by_key[key].learned or checker.learned)
        if key in file.by_key
        else checker
        for key, checker in scored_with.by_key.items()
    }
    return replace(scored_with, by_key=by_key, scorer=file.scorer or scored_with.scorer)


def stored_judge(run: Run) -> Settler:
    """Repeats what the model judge said when the run was scored, and what `check` decided from the whole file."""
    said = {
        (verdict.id, verdict.checkpoint, verdict.translation): _judges_decision(verdict)
        for verdicts in run.verdicts.values()
        for verdict in verdicts
        if verdict.automatic_by == "judge" or run.checkers.by_key[verdict.id, verdict.checkpoint].origin == "file"
    }

    def judge(_: TestSet, keys: Sequence[TextKey]) -> dict[TextKey, Decision]:
        return {key: said[key] for key in keys if key in said}

    return judge


def _judges_decision(verdict: Verdict) -> Decision:
    if verdict.decided_by != "human":
        return Decision(verdict.automatic, verdict.automatic_by, verdict.evidence, verdict.spans)
    # Where people have answered, the run holds their names in place of the judge's reason.
    reason = Message("review.by_judge" if verdict.automatic_by == "judge" else "check.by_the_file")
    return Decision(verdict.automatic, verdict.automatic_by, reason)
