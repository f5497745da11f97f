"""The sheets that human judgments add: agreement, ratings and correlation."""

from collections.abc import Iterator

from mteval.analysis.agreement import AUTO, Kappa
from mteval.analysis.summary import Summary
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.excel import styles
from mteval.report.excel.book import Book
from mteval.report.excel.sentences import verdict_cells
from mteval.report.excel.sheet import Cell, Column, without_empty
from mteval.report.excel.styles import COEFFICIENT, COUNT, PERCENT
from mteval.report.excel.summary import ends, interval_columns, name_width
from mteval.report.labels import Labels
from mteval.report.model import RunReport


def add_sheets(book: Book, run: RunReport) -> None:
    _agreement(book, run.summary)
    _disputes(book, run)
    _ratings(book, run.summary)
    _correlation(book, run.summary)


def _agreement(book: Book, summary: Summary) -> None:
    labels = book.labels
    machines = {AUTO: labels("excel:checkers"), **{name: labels(f"deciders.{name}") for name in ("learned", "judge")}}
    width = name_width(name for own in summary.agreement for name in (own.a, own.b))
    sides = [Column("A", width=width), Column("B", width=width)]
    figures = _kappa_columns(labels)
    rows = ([machines.get(own.a, own.a), own.b, *_kappa(own), own.undecided] for own in summary.agreement)
    book.listing("agreement", [*sides, *figures, Column(labels("undecided"), COUNT, 11)], rows, frozen=2)
    by_item = (
        [machines.get(own.a, own.a), own.b, item.category, item.name, *_kappa(item)]
        for own in summary.agreement
        for item in own.grammar_items
    )
    names = [Column(labels("category"), styles.QUIET, 24), Column(labels("grammar_item"), width=32)]
    book.listing("item_agreement", [*sides, *names, *figures], by_item)


def _kappa_columns(labels: Labels) -> list[Column]:
    answers = labels("yes"), labels("no")
    return [
        Column(labels("excel:compared"), COUNT, 11),
        Column(labels("agreement"), PERCENT),
        Column(labels("excel:kappa"), styles.Style("0.000", "right", bold=True), 9),
        *interval_columns(labels, COEFFICIENT),
        Column("p", styles.P, 9),
        *(Column(f"A: {a}\nB: {b}", COUNT, 10) for a in answers for b in answers),
    ]


def _kappa(own: Kappa) -> list[Cell]:
    return [own.n, own.agreement, own.kappa, *ends(own.interval), own.p, own.yes_yes, own.yes_no, own.no_yes, own.no_no]


def _disputes(book: Book, run: RunReport) -> None:
    labels, answers = book.labels, verdict_cells(book.labels)
    columns = [
        Column(labels("id"), styles.QUIET),
        Column(labels("checkpoint"), styles.CENTRED),
        *(Column(labels(name), width=40) for name in ("source", "question")),
        *(Column(labels(f"excel:{name}"), styles.CENTRED, 11) for name in ("judged", "overruled")),
        Column(labels("translation"), width=46),
        *(Column(labels(f"excel:{name}"), styles.CENTRED) for name in ("automatic", "human")),
    ]
    sources = {sentence.item.id: sentence.item.source for sentence in run.sentences}
    rows: Iterator[list[Cell]] = (
        [
            *(d.id, d.checkpoint, sources.get(d.id), d.question, d.judged, d.overruled),
            *(e.translation, answers[e.automatic], answers[e.human]),
        ]
        for d in run.summary.disputes
        for e in d.examples
    )
    book.listing("disputes", *without_empty(columns, rows))


def _ratings(book: Book, summary: Summary) -> None:
    labels = book.labels
    columns = [
        Column(labels("measure"), width=16),
        Column(labels("rater"), width=name_width(own.rater or "" for own in summary.ratings)),
        Column(labels("system"), width=name_width(summary.ranking)),
        Column(labels("excel:mean"), styles.DECIMAL),
        *interval_columns(labels, styles.DECIMAL),
        Column(labels("excel:items"), COUNT),
    ]
    rows: Iterator[list[Cell]] = (
        [
            *(labels.measure(own.rating), own.rater or labels("excel:all_raters"), own.system),
            *(own.mean, *ends(own.interval), own.items),
        ]
        for own in summary.ratings
    )
    book.listing("ratings", columns, rows)


def _correlation(book: Book, summary: Summary) -> None:
    labels = book.labels
    columns = [
        Column(labels("excel:people"), width=26),
        Column(labels("measure"), width=26),
        Column(labels("excel:systems"), COUNT, 10),
        Column(labels("excel:pearson"), styles.Style("0.000", "right", bold=True)),
        *interval_columns(labels, COEFFICIENT),
        Column(labels("excel:kendall"), COEFFICIENT),
        Column(labels("excel:pairwise"), PERCENT),
    ]
    rows: Iterator[list[Cell]] = (
        [
            labels.measure(own.human),
            "1 − " * (own.measure in LOWER_IS_BETTER) + labels.measure(own.measure),
            *(own.systems, own.pearson, *ends(own.interval), own.kendall, own.pairwise_accuracy),
        ]
        for own in summary.correlation
        if own.pairwise_accuracy is not None
    )
    book.listing("correlation", columns, rows)
