"""Every score of every system."""

from collections.abc import Iterator

from mteval.analysis.summary import SystemSummary
from mteval.report.blocks import Block, Cell, Column, Figure, Paragraph, Row, Table
from mteval.report.figures import COUNT, SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.report.tables import by_system

ORDER = 40


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    if summary.testset.checkpoints:
        yield _checkpoints(run, say)
        notes = [say("macro")]
        if summary.undecided and summary.comparisons and summary.conclusion.measure == "checkpoints":
            notes.insert(0, say("all_decided"))
        yield Paragraph(say.sentences(notes), "note")
    metrics = list(summary.systems[0].metrics)
    ratings = list(dict.fromkeys(name for system in summary.systems for name in system.human))
    if not metrics and not ratings:
        return

    def figures(system: SystemSummary) -> Iterator[Cell]:
        for name in metrics:
            first = summary.comparisons and system.ranks.get(name) == 1
            yield Figure(system.metrics[name], system.intervals[name], tone="best" if first else None)
        yield from map(system.human.get, ratings)

    columns = [Column(measure.heading, measure.scale) for measure in map(run.measure, metrics + ratings)]
    title = say("metrics" if not ratings else "both" if metrics else "ratings")
    yield Table(*by_system(run, say, columns, figures), title=title, brief=True)
    if metrics:
        yield Paragraph(say.sentences([say("note"), say("bold")]) if summary.comparisons else say("note"), "note")


def _checkpoints(run: RunReport, say: Labels) -> Table:
    categorised = any(group.category for group in run.summary.systems[0].grammar_items)

    def figures(system: SystemSummary) -> Row:
        scores = system.checkpoints
        return [
            Figure(scores.score, scores.interval),
            Figure(scores.macro_grammar_item, scores.macro_grammar_item_interval),
            Figure(scores.macro_category, scores.macro_category_interval) if categorised else None,
            Figure(scores.weighted, scores.weighted_interval),
            *(scores.yes, scores.no, scores.undecided, scores.coverage),
        ]

    columns = [Column(say(key), SHARE) for key in ("score", "macro_grammar_item", "macro_category", "weighted")]
    columns += [*(Column(say(key), COUNT) for key in ("yes", "no", "undecided")), Column(say("coverage"), SHARE)]
    return Table(*by_system(run, say, columns, figures), title=say("checkpoints"), brief=True)
