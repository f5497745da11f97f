"""A sentence that one run seals must not show through another run of the same report."""

from collections.abc import Sequence
from dataclasses import replace

from mteval.analysis.profile import Finding
from mteval.analysis.summary import Summary
from mteval.run.model import Run
from mteval.testset.model import Item, graded_form


def sealed_in_all(runs: Sequence[Run], summaries: Sequence[Summary]) -> tuple[list[Run], list[Summary]]:
    """Only the sentences are withheld. Every score stays as it was, that of a run's own sealed part too."""
    sealed = {_text(item) for run in runs for item in run.testset.items if item.sealed} - {""}
    both = [_withheld(run, summary, sealed) for run, summary in zip(runs, summaries, strict=True)]
    return [run for run, _ in both], [summary for _, summary in both]


def _text(item: Item) -> str:
    return graded_form(item.source or "".join(item.references[:1]))


def _withheld(run: Run, summary: Summary, sealed: set[str]) -> tuple[Run, Summary]:
    ids = {item.id for item in run.testset.items if sealed and not item.sealed and _text(item) in sealed}
    if not ids:
        return run, summary

    def unquoted(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        return tuple(replace(f, example=None) if f.example and f.example.id in ids else f for f in findings)

    items = tuple(replace(item, sealed=True) if item.id in ids else item for item in run.testset.items)
    return replace(run, testset=replace(run.testset, items=items)), replace(
        summary,
        testset=replace(summary.testset, sealed=summary.testset.sealed + len(ids)),
        systems=tuple(
            replace(system, strengths=unquoted(system.strengths), weaknesses=unquoted(system.weaknesses))
            for system in summary.systems
        ),
        disputes=tuple(dispute for dispute in summary.disputes if dispute.id not in ids),
        passed_by_all=tuple(id for id in summary.passed_by_all if id not in ids),
    )
