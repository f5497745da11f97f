"""Every score with its interval, and every pair of systems tested."""

from collections.abc import Iterator

from mteval.analysis.shares import Interval
from mteval.analysis.summary import Summary, SystemSummary
from mteval.report.excel import styles
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Cell, Column, Styled
from mteval.report.excel.summary import ends, interval_columns, name_width
from mteval.report.labels import Labels
from mteval.report.model import RunReport


def add_sheets(book: Book, run: RunReport) -> None:
    labels, summary = book.labels, run.summary
    measure, width = Column(labels("measure"), width=32), name_width(summary.ranking)
    columns = [measure, Column(labels("system"), width=width), Column(labels("rank"), styles.CENTRED, 8)]
    columns += [Column(labels("score"), styles.DECIMAL), *interval_columns(labels, styles.DECIMAL)]
    book.listing("intervals", columns, _intervals(summary, labels))
    columns = [measure, Column(labels("excel:system_a"), width=width), Column(labels("excel:system_b"), width=width)]
    columns += [Column(labels("excel:difference"), styles.DECIMAL), Column("p", styles.P, 10)]
    columns += [Column(labels("excel:corrected"), styles.P), Column(labels("excel:better"), styles.CENTRED, width + 6)]
    book.listing("comparisons", columns, _comparisons(summary, labels))


def _intervals(summary: Summary, labels: Labels) -> Iterator[list[Cell]]:
    scores = [list(_scores(system, summary, labels)) for system in summary.ranked]
    for of_measure in zip(*scores, strict=True):
        if any(score is not None for *_, score, _ in of_measure):
            for system, (label, measure, rank, score, interval) in zip(summary.ranking, of_measure, strict=True):
                yield [label, system, rank, *(Styled(n, styles.figure(measure)) for n in (score, *ends(interval)))]


def _scores(
    system: SystemSummary, summary: Summary, labels: Labels
) -> Iterator[tuple[str, str, int | None, float | None, Interval | None]]:
    if (ranked := summary.conclusion.measure) in ("checkpoints", "accuracy"):
        label = f"{labels.measure(ranked)} ({labels('excel:common')})" if summary.undecided else labels.measure(ranked)
        yield label, ranked, system.rank, system.common.score, system.common.interval
    own = system.checkpoints
    if ranked != "checkpoints" or summary.undecided:
        yield labels.measure("checkpoints"), "checkpoints", None, own.score, own.interval
    for name in ("macro_grammar_item", "macro_category", "weighted"):
        yield labels(name), "checkpoints", None, getattr(own, name), getattr(own, f"{name}_interval")
    for name, score in system.metrics.items():
        yield labels.measure(name), name, system.ranks.get(name), score, system.intervals[name]


def _comparisons(summary: Summary, labels: Labels) -> Iterator[list[Cell]]:
    neither = Styled(labels("excel:neither"), styles.Style(align="center", colour=styles.GREY))
    measures = list(dict.fromkeys(own.measure for own in summary.comparisons))
    place = {name: position for position, name in enumerate(summary.ranking)}
    # The leader's comparisons come first, and A is always the one that ranks higher.
    for own in sorted(summary.comparisons, key=lambda c: (measures.index(c.measure), sorted((place[c.a], place[c.b])))):
        a, b = sorted((own.a, own.b), key=place.__getitem__)
        gap = own.difference and (own.difference if a == own.a else -own.difference)
        difference = Styled(gap, styles.figure(own.measure, signed=True))
        better = Styled(own.better, styles.VERDICTS["yes"]) if own.better else neither
        yield [labels.measure(own.measure), a, b, difference, own.p, own.p_corrected, better]
