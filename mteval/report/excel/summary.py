"""The first sheet: the conclusion, and the figures that it rests on."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from mteval.analysis.shares import Interval
from mteval.analysis.summary import Summary, SystemSummary
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.excel import charts, styles
from mteval.report.excel.book import Book
from mteval.report.excel.sheet import Area, Cell, Column, Sheet, Styled
from mteval.report.excel.styles import COUNT, PERCENT
from mteval.report.labels import Labels
from mteval.report.model import RunReport, headline_score
from mteval.report.phrases import about, measure_heading

_FIGURES = 7  # columns beside the rank and the name


def new_sheet(book: Book, run: RunReport) -> Sheet:
    return book.sheet("summary", [7, name_width(run.summary.ranking, least=22), *[13.5] * _FIGURES])


def name_width(names: Iterable[str], least: int = 14) -> int:
    """Wide enough for most names; a longer one wraps."""
    return min(32, max([least, *(len(name.encode("utf-8", "replace")) + 3 for name in names)]))


def interval_columns(labels: Labels, style: styles.Style) -> list[Column]:
    quiet = styles.Style(style.number_format, "right", colour=styles.GREY)
    return [Column(labels("excel:low"), quiet), Column(labels("excel:high"), quiet)]


def ends(interval: Interval | None) -> tuple[float | None, float | None]:
    return interval or (None, None)


def fill(sheet: Sheet, run: RunReport, others: Sequence[Sheet]) -> None:
    labels, summary = sheet.labels, run.summary
    sheet.paragraph(f"{labels('title')}: {run.label}", styles.TITLE)
    sheet.note(about(summary, labels))
    sheet.gap(6)
    sheet.paragraph(run.conclusion[0], styles.HEADLINE, padding=8)
    if run.conclusion[1:]:
        sheet.paragraph("\n".join(run.conclusion[1:]), styles.SUPPORT, padding=4)
    _ranking(sheet, summary)
    _agents(sheet, summary)
    _checkpoints(sheet, summary)
    _metrics(sheet, summary)
    _sealed(sheet, summary)
    if warnings := [*summary.warnings, *_what_did_not_fit(others, labels)]:
        sheet.heading(labels("warnings"))
        for warning in warnings:
            sheet.paragraph(warning, styles.WARNING)
    sheet.heading(labels("excel:other_sheets"))
    for other in others:
        sheet.link(other, span=2)
    sheet.heading(labels("signatures"))
    columns = [Column("", styles.NOTE, span=2), Column("", styles.NOTE, span=_FIGURES)]
    for name, signature in summary.signatures.items():
        sheet.record(columns, [name, signature])


def _by_system(sheet: Sheet, summary: Summary, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> Area:
    """`rows` follow the ranking."""
    front = [Column(sheet.labels("rank"), styles.CENTRED), Column(sheet.labels("system"), styles.NAME)]
    named = ([system.rank, system.name, *row] for system, row in zip(summary.ranked, rows, strict=True))
    return sheet.table([*front, *columns], named)


def _ranking(sheet: Sheet, summary: Summary) -> None:
    labels, measure = sheet.labels, summary.conclusion.measure
    if measure is None:
        return
    style = styles.figure(measure)
    scores = [(headline_score(s, measure), s.intervals.get(measure, s.common.interval)) for s in summary.ranked]
    columns = [Column(measure_heading(labels, measure), style), *interval_columns(labels, style)]
    columns.append(Column(labels("excel:weakest"), styles.Style(indent=1), span=_FIGURES - len(columns)))
    rows = [
        [score, *ends(interval), _weakest(s, labels)]
        for s, (score, interval) in zip(summary.ranked, scores, strict=True)
    ]
    shown = len(columns) if any(row[-1] for row in rows) else -1
    sheet.heading(labels("ranking"))
    area = _by_system(sheet, summary, columns[:shown], [row[:shown] for row in rows])
    if len(scores) > 1:
        sheet.note(labels("excel:notes.ranking"))
        charts.ranking(sheet, area, style.number_format, scores)


def _weakest(system: SystemSummary, labels: Labels) -> str:
    return labels("conclusions.separator").join(finding.name for finding in system.weaknesses[:3])


def _agents(sheet: Sheet, summary: Summary) -> None:
    if agents := [system.agent for system in summary.ranked if system.agent]:
        shown = dict.fromkeys(("accuracy", "detection", "false_asks"), PERCENT)
        shown |= dict.fromkeys(("deviations", "errors", "prompt_tokens", "completion_tokens"), COUNT)
        sheet.heading(sheet.labels("excel:sheets.agents"))
        columns = [Column(sheet.labels(f"excel:agents.{name}"), style) for name, style in shown.items()]
        _by_system(sheet, summary, columns, ([getattr(own, name) for name in shown] for own in agents))
        sheet.note(sheet.labels("excel:about.agents"))
        sheet.note(sheet.labels("excel:notes.accuracy"))


def _checkpoints(sheet: Sheet, summary: Summary) -> None:
    if not summary.testset.checkpoints:
        return
    labels, scores = sheet.labels, [system.checkpoints for system in summary.ranked]
    shown = {"score": PERCENT, "yes": COUNT, "no": COUNT, "undecided": COUNT, "coverage": PERCENT}
    averages = ["macro_grammar_item"]
    if any(own.macro_category != own.macro_grammar_item for own in scores):
        averages.append("macro_category")
    if any(own.weighted is not None for own in scores):
        averages.append("weighted")
    tables = [shown | dict.fromkeys(averages, PERCENT)]
    if len(tables[0]) > _FIGURES:
        tables = [shown, dict.fromkeys(averages, PERCENT)]
    sheet.heading(labels("excel:checkpoints"))
    for table in tables:
        columns = [Column(labels(name), style) for name, style in table.items()]
        _by_system(sheet, summary, columns, ([getattr(own, name) for name in table] for own in scores))
        sheet.gap(4)
    sheet.note(labels("excel:notes.checkpoints"))


def _metrics(sheet: Sheet, summary: Summary) -> None:
    labels = sheet.labels
    names = {
        "metrics": list(summary.systems[0].metrics),
        "people": list(dict.fromkeys(name for system in summary.systems for name in system.human)),
    }
    if all(names.values()) and sum(map(len, names.values())) <= _FIGURES:
        names = {"metrics_and_people": [*names["metrics"], *names["people"]]}
    figures = [system.metrics | system.human for system in summary.ranked]
    for key, shown in names.items():
        if shown:
            sheet.heading(labels(f"excel:{key}"))
            columns = [Column(measure_heading(labels, name), styles.figure(name)) for name in shown]
            _by_system(sheet, summary, columns, ([own.get(name) for name in shown] for own in figures))
            if set(shown) & set(LOWER_IS_BETTER):
                sheet.note(labels("excel:notes.lower"))


def _sealed(sheet: Sheet, summary: Summary) -> None:
    labels, splits = sheet.labels, [system.split for system in summary.ranked if system.split]
    if not splits:
        return
    signed = styles.figure("checkpoints", signed=True)
    columns = [Column(labels("excel:open"), PERCENT), Column(labels("excel:sealed"), PERCENT)]
    columns += [Column(labels("excel:gap"), signed), *interval_columns(labels, signed)]
    columns.append(Column(labels("excel:flag"), styles.CENTRED, span=2))
    flag = Styled(labels("excel:tuned"), styles.VERDICTS["no"])
    rows = [[s.open.score, s.sealed.score, s.gap, *ends(s.interval), flag if s.flagged else None] for s in splits]
    sheet.heading(labels("excel:split"))
    _by_system(sheet, summary, columns, rows)
    sheet.note(labels("excel:notes.sealed", n=f"{summary.testset.sealed:,}"))


def _what_did_not_fit(sheets: Sequence[Sheet], labels: Labels) -> list[str]:
    found = [labels("excel:notes.cut", sheet=sheet.name, n=f"{sheet.cut:,}") for sheet in sheets if sheet.cut]
    return found + [
        labels("excel:notes.continued", sheet=before.name, next=after.name)
        for before, after in pairwise(sheets)
        if before.key == after.key
    ]
