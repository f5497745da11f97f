"""The sheets that several runs add: an overview, versions over time, and two language pairs side by side."""

from collections.abc import Iterator, Sequence

from mteval.analysis.history import Series
from mteval.analysis.pairs import PairComparison
from mteval.report.excel import charts, styles
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Area, Cell, Column, Sheet, Styled, without_empty
from mteval.report.excel.summary import name_width
from mteval.report.labels import Labels
from mteval.report.model import Report, headline_score
from mteval.report.phrases import about, measure_heading


def new_overview(book: Book) -> Sheet:
    return book.sheet("overview", [32, 80])


def fill_overview(sheet: Sheet, report: Report, summaries: Sequence[Sheet], others: Sequence[Sheet]) -> None:
    sheet.paragraph(sheet.labels("title"), styles.TITLE)
    if conclusion := report.conclusion:
        sheet.paragraph(conclusion[0], styles.HEADLINE, padding=8)
    for sentence in conclusion[1:]:
        sheet.paragraph(sentence, styles.SUPPORT)
    if others:
        sheet.heading(sheet.labels("excel:across_runs"))
    for other in others:
        sheet.link(other, span=1)
    for run, summary in zip(report.runs, summaries, strict=True):
        sheet.heading(run.label)
        sheet.note(about(run.summary, sheet.labels))
        sheet.paragraph(" ".join(run.conclusion), styles.TEXT._replace(size=11))
        sheet.link(summary, span=1)


def add_sheets(book: Book, report: Report) -> None:
    if report.history:
        _history(book, report)
        _item_history(book, report)
    for pair in report.pairs:
        _pair(book, report, pair)


def _history(book: Book, report: Report) -> None:
    labels = book.labels
    versions = [version for series in report.history for version in series.versions]
    metrics = list(dict.fromkeys(name for version in versions for name in version.system.metrics))
    width = name_width(run.label for run in report.runs)
    sheet = book.sheet("history", [width, *[13] * max(4 + len(metrics), len(styles.SERIES))])
    sheet.introduce()
    # One chart for each measure that runs are ranked on, since the measures share no scale.
    for measure in dict.fromkeys(report.runs[version.run].summary.conclusion.measure for version in versions):
        if measure:
            _trend(sheet, report, measure)
    for series in report.history:
        sheet.heading(series.name)
        columns = [Column(labels("run"), styles.NAME), Column(labels("excel:date"), styles.QUIET)]
        figures = [name for name in metrics if name != series.measure]
        if series.measure:
            style = styles.figure(series.measure)
            columns += [Column(measure_heading(labels, series.measure), style), Column(labels("excel:change"), style)]
            columns.append(Column("p", styles.P))
        columns += [Column(measure_heading(labels, name), styles.figure(name)) for name in figures]
        sheet.table(columns, _versions(series, report, figures))


def _versions(series: Series, report: Report, metrics: Sequence[str]) -> Iterator[list[Cell]]:
    for version in series.versions:
        run, own = report.runs[version.run], version.system
        ranked: list[Cell] = [version.measure and headline_score(own, version.measure), None, None]
        if (step := version.step) and version.measure:
            style = styles.figure(version.measure, signed=True)
            if look := {"better": styles.VERDICTS["yes"], "worse": styles.VERDICTS["no"]}.get(step.direction):
                style = style._replace(colour=look.colour, fill=look.fill)
            ranked[1:] = Styled(step.difference, style), step.p
        yield [run.label, run.summary.created[:10], *ranked * bool(series.measure), *map(own.metrics.get, metrics)]


def _trend(sheet: Sheet, report: Report, measure: str) -> None:
    scores = [
        (series.name, own)
        for series in report.history
        if (
            own := {
                version.run: headline_score(version.system, measure)
                for version in series.versions
                if report.runs[version.run].summary.conclusion.measure == measure
            }
        )
    ][: len(styles.SERIES)]
    style = styles.figure(measure)
    sheet.heading(sheet.labels.measure(measure))
    area = sheet.table(
        [Column(sheet.labels("run"), styles.NAME), *(Column(name, style) for name, _ in scores)],
        (
            [run.label, *(own.get(position) for _, own in scores)]
            for position, run in enumerate(report.runs)
            if any(position in own for _, own in scores)
        ),
    )
    charts.lines(sheet, area, range(2, len(scores) + 2), style.number_format)


def _item_history(book: Book, report: Report) -> None:
    labels = book.labels
    columns = [
        Column(labels("system"), width=name_width(series.name for series in report.history)),
        Column(labels("category"), styles.QUIET, 26),
        Column(labels("grammar_item"), width=34),
        *(Column(run.label, styles.HEAT, 14) for run in report.runs),
    ]

    def rows() -> Iterator[list[Cell]]:
        for series in report.history:
            scores: dict[tuple[str | None, str], dict[int, float | None]] = {}
            for version in series.versions:
                for item in version.system.grammar_items:
                    scores.setdefault((item.category, item.name), {})[version.run] = item.score
            for names, own in scores.items():
                yield [series.name, *names, *map(own.get, range(len(report.runs)))]

    shown, body = without_empty(columns, rows())
    book.listing("item_history", shown, body, frozen=sum(column.style != styles.HEAT for column in shown))


def _pair(book: Book, report: Report, pair: PairComparison) -> None:
    labels = book.labels
    first, second = report.runs[pair.first].label, report.runs[pair.second].label
    sheet = book.sheet("pairs", [34, 20, 20, 20])
    sheet.subject = labels("html:pairs.title", first=first, second=second)
    sheet.introduce()
    columns = [Column(labels("measure")), Column(first, styles.DECIMAL), Column(second, styles.DECIMAL)]
    sheet.table(
        [*columns, Column(f"{first} / {second}", styles.DECIMAL)],
        (
            [labels.measure(r.measure), *(Styled(n, styles.figure(r.measure)) for n in (r.first, r.second)), r.ratio]
            for r in pair.ratios
        ),
    )
    if not pair.sentences:
        return
    titles = labels("excel:total", a=first, b=second), f"{first} − {second}"
    position = len(book.sheets)
    book.listing("pair_sentences", _sentence_columns(labels, first, second, *titles), _sentences(pair), frozen=1)
    data = book.sheets[position]
    data.subject = sheet.subject
    sheet.heading(labels("excel:sheets.pair_sentences"))
    sheet.note(
        labels(f"excel:notes.{'rated' if pair.rated else 'unrated'}") + labels("excel:notes.scatter", a=first, b=second)
    )
    charts.scatter(sheet, data, Area(4, data.rows), (6, 7), titles)


def _sentence_columns(labels: Labels, first: str, second: str, total: str, difference: str) -> list[Column]:
    return [
        Column(labels("id"), styles.QUIET),
        Column(labels("grammar_item"), width=30),
        Column(labels("source"), width=56),
        *(Column(name, styles.DECIMAL, 14) for name in (first, second, total)),
        Column(difference, styles.figure("", signed=True), 14),
    ]


def _sentences(pair: PairComparison) -> Iterator[list[Cell]]:
    return ([s.id, s.grammar_item, s.source, s.first, s.second, s.total, s.difference] for s in pair.sentences)
