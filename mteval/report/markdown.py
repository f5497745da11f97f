"""The report as a comment on a pull request: the conclusion and the ranking in view, the rest folded away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from mteval.analysis.agreement import AUTO
from mteval.analysis.history import Series
from mteval.analysis.pairs import PairComparison
from mteval.analysis.summary import Summary, SystemSummary
from mteval.files.write import write_text
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report import markup
from mteval.report.labels import MISSING, Labels, figure, p_value, percent, span
from mteval.report.model import Report, RunReport, headline_score, signed
from mteval.report.phrases import about, hardest_first, measure_heading

COMMENT_CHARACTERS = 65_000  # GitHub refuses a comment of more than 65,536
_MOST_ROWS = (60, 20, 5)  # of a table; each is tried until the comment fits
_CELL_CHARACTERS = 200
_WEAKNESSES = 3
_SENTENCES = 10
_MARKS = {"better": "▲", "worse": "▼", "same": "≈"}

Columns: TypeAlias = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class _Page:
    labels: Labels
    most_rows: int

    def table(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
        """Nothing, if there are no rows."""
        body = list(rows)
        shown = [[_short(cell) for cell in row] for row in body[: self.most_rows]]
        more = self.labels("markdown:more", n=f"{len(body) - len(shown):,}")
        return _join([markup.table(list(map(_short, header)), shown), more * (len(body) > len(shown))]) if body else ""

    def by_system(self, summary: Summary, columns: Columns) -> str:
        systems = summary.ranked
        rows = zip((_rank(summary, s) for s in systems), (s.name for s in systems), *columns.values(), strict=True)
        return self.table([self.labels("rank"), self.labels("system"), *columns], rows) if columns else ""

    def folded(self, key: str, *blocks: str) -> str:
        """Markdown is not read inside `<summary>`, so only a label of ours may stand there."""
        return _join([f"<details><summary>{self.labels(key)}</summary>", *blocks, "</details>"]) if any(blocks) else ""


def write(path: Path, report: Report) -> None:
    write_text(path, render(report))


def render(report: Report) -> str:
    for most_rows in _MOST_ROWS:
        blocks = list(filter(None, _blocks(_Page(report.labels, most_rows), report)))
        if _fits(blocks):
            return _join(blocks) + "\n"
    cut = report.labels("markdown:cut")
    while not _fits([*blocks, cut]):
        blocks.pop()
    return _join([*blocks, cut]) + "\n"


def _fits(blocks: Sequence[str]) -> bool:
    return len(_join(blocks)) < COMMENT_CHARACTERS


def _join(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


def _short(text: str, most: int = _CELL_CHARACTERS) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {markup.escape(_short(line, 3 * _CELL_CHARACTERS))}" for line in lines)


def _blocks(page: _Page, report: Report) -> Iterator[str]:
    title = page.labels("title")
    if len(report.runs) == 1:
        yield f"## {title}: {markup.escape(report.runs[0].label)}"
        yield from _run(page, report.runs[0])
        return
    yield f"## {title}"
    yield _bullets(report.conclusion[: page.most_rows])
    if report.history:
        yield from _history(page, report)
    for pair in report.pairs:
        yield from _pair(page, report, pair)
    for run in report.runs:
        yield f"### {markup.escape(run.label)}"
        yield from _run(page, run)


def _run(page: _Page, run: RunReport) -> Iterator[str]:
    labels, summary = page.labels, run.summary
    yield f"**{markup.escape(run.conclusion[0])}**"
    yield _bullets(run.conclusion[1:][: page.most_rows])
    ranking, metrics = _ranking(labels, summary), _metrics(labels, summary)
    # A comment is narrow: the metrics get a table of their own unless they are all that there is.
    tables = [ranking, *_agents(labels, summary)]
    tables = [*tables, metrics] if summary.testset.checkpoints or run.agents else [ranking | metrics]
    yield from (page.by_system(summary, columns) for columns in [*tables, _sealed(labels, summary)])
    notes = [labels("markdown:ties")] * any(_rank(summary, system).startswith("=") for system in summary.systems)
    notes += [labels("excel:notes.lower")] * any(name in LOWER_IS_BETTER for name in summary.systems[0].metrics)
    yield f"<sub>{markup.escape(' '.join([about(summary, labels), *(f'· {note}' for note in notes)]))}</sub>"
    if summary.warnings:
        rest = len(summary.warnings) - page.most_rows
        more = [labels("markdown:more", n=f"{rest:,}")] * (rest > 0)
        yield _join([f"**{labels('warnings')}**", _bullets([*summary.warnings[: page.most_rows], *more])])
    yield page.folded("weaknesses", _weaknesses(page, summary))
    yield page.folded("markdown:grammar_items", _grammar_items(page, summary))
    yield page.folded("agreement", _agreement(page, summary))
    yield page.folded("correlation", _correlation(page, summary))
    yield page.folded("signatures", _bullets(f"{name}: {text}" for name, text in summary.signatures.items()))


def _rank(summary: Summary, system: SystemSummary) -> str:
    tied = sum(other.rank == system.rank for other in summary.systems) > 1
    return MISSING if system.rank is None else f"{'=' * tied}{system.rank}"


def _ranking(labels: Labels, summary: Summary) -> dict[str, list[str]]:
    systems, columns = summary.ranked, {}
    if measure := summary.conclusion.measure:
        columns[measure_heading(labels, measure)] = [figure(measure, headline_score(s, measure)) for s in systems]
        columns[labels("interval")] = [span(measure, s.intervals.get(measure, s.common.interval)) for s in systems]
    if summary.testset.checkpoints:
        scores = [system.checkpoints for system in systems]
        if measure != "checkpoints" or any(s.common.score != s.checkpoints.score for s in systems):
            name = labels("excel:all_decided") if measure == "checkpoints" else labels.measure("checkpoints")
            columns[name] = [percent(own.score) for own in scores]
        columns[labels("coverage")] = [percent(own.coverage) for own in scores]
        if any(own.weighted is not None for own in scores):
            columns[labels("weighted")] = [percent(own.weighted) for own in scores]
    return columns


def _metrics(labels: Labels, summary: Summary) -> dict[str, list[str]]:
    figures = [system.metrics | system.human for system in summary.ranked]
    names = dict.fromkeys(name for own in figures for name in own)
    return {measure_heading(labels, name): [figure(name, own.get(name)) for own in figures] for name in names}


def _agents(labels: Labels, summary: Summary) -> list[Columns]:
    def columns(records: Sequence[object], shares: Sequence[str], counts: Sequence[str]) -> dict[str, list[str]]:
        return {
            labels(f"excel:agents.{field}"): [
                MISSING if value is None else percent(value) if field in shares else f"{value:,.0f}"
                for value in (getattr(own, field, None) for own in records)
            ]
            for field in (*shares, *counts)
            if any(records)
        }

    agents = [system.agent for system in summary.ranked]
    return [
        columns(agents, ("detection", "false_asks"), ("deviations", "errors", "prompt_tokens")),
        columns([own and own.continuous for own in agents], ("decisions",), ("runs", "deviated_runs"))
        | columns([own and own.turn_taking for own in agents], (), ("premature_turns", "missed_turns")),
    ]


def _sealed(labels: Labels, summary: Summary) -> Columns:
    if not (splits := [system.split for system in summary.ranked if system.split]):
        return {}
    return {
        labels("excel:open"): [percent(own.open.score) for own in splits],
        labels("excel:sealed"): [percent(own.sealed.score) for own in splits],
        labels("excel:gap"): [signed("checkpoints", own.gap) for own in splits],
    }


def _weaknesses(page: _Page, summary: Summary) -> str:
    rows = [
        [
            system.name,
            own.name,
            f"{own.yes}/{own.yes + own.no}",
            *(getattr(own.example, field, "") for field in ("id", "source", "translation")),
        ]
        for system in summary.ranked
        for own in system.weaknesses[:_WEAKNESSES]
    ]
    header = ("system", "grammar_item", "excel:passed", "excel:example", "source", "translation")
    return page.table([page.labels(key) for key in header], rows)


def _grammar_items(page: _Page, summary: Summary) -> str:
    rows = ([name, *(percent(own.score, 0) for own in group)] for name, group in hardest_first(summary))
    return page.table([page.labels("grammar_item"), *summary.ranking], rows)


def _agreement(page: _Page, summary: Summary) -> str:
    labels = page.labels
    machines = {AUTO: labels("excel:checkers"), **{name: labels(f"deciders.{name}") for name in ("learned", "judge")}}
    rows = (
        [machines.get(r.a, r.a), r.b, f"{r.n:,}", percent(r.agreement), figure("", r.kappa), span("", r.interval)]
        for r in summary.agreement
    )
    return page.table(["A", "B", *map(labels, ("excel:compared", "agreement", "excel:kappa", "interval"))], rows)


def _correlation(page: _Page, summary: Summary) -> str:
    labels = page.labels
    rows = (
        [
            "1 − " * (row.measure in LOWER_IS_BETTER) + labels.measure(row.measure),
            labels.measure(row.human),
            *(str(row.systems), f"{row.pearson:.3f}", figure("", row.kendall), percent(row.pairwise_accuracy, 0)),
        ]
        for row in summary.correlation
        if row.pearson is not None
    )
    header = ("measure", "excel:people", "excel:systems", "excel:pearson", "excel:kendall", "excel:pairwise")
    return page.table([labels(key) for key in header], rows)


def _history(page: _Page, report: Report) -> Iterator[str]:
    labels = page.labels
    header = ("system", "run", "measure", "score", "excel:change")
    yield f"### {labels('html:history.title')}"
    yield page.table([*map(labels, header), "p"], (row for own in report.history for row in _versions(report, own)))
    yield f"<sub>{labels('html:history.lead')}</sub>"
    header = ("system", "grammar_item", "markdown:old", "markdown:new", "excel:change")
    yield page.folded("markdown:moved", page.table([labels(key) for key in header], _moved(report.history)))


def _versions(report: Report, series: Series) -> Iterator[list[str]]:
    for version in series.versions:
        row = [version.system.name, report.runs[version.run].label, MISSING, MISSING, "", ""]
        if measure := version.measure:
            row[2:4] = measure_heading(report.labels, measure), figure(measure, headline_score(version.system, measure))
            if step := version.step:
                row[4:] = f"{signed(measure, step.difference)} {_MARKS[step.direction]}", p_value(step.p)
        yield row


def _moved(history: Sequence[Series]) -> list[list[str]]:
    """The largest drop first."""
    found = []
    for series in history:
        before, latest = (version.system for version in series.versions[-2:])
        earlier = {(own.category, own.name): own.score for own in before.grammar_items}
        for own in latest.grammar_items:
            old = earlier.get((own.category, own.name))
            if old is not None and own.score is not None and own.score != old:
                found.append((own.score - old, latest.name, own.name, percent(old, 0), percent(own.score, 0)))
    return [[*row, signed("checkpoints", change)] for change, *row in sorted(found)]


def _pair(page: _Page, report: Report, pair: PairComparison) -> Iterator[str]:
    labels, first, second = page.labels, report.runs[pair.first].label, report.runs[pair.second].label
    yield f"### {markup.escape(labels('html:pairs.title', first=first, second=second))}"
    rows = (
        [labels.measure(r.measure), figure(r.measure, r.first), figure(r.measure, r.second), figure("", r.ratio)]
        for r in pair.ratios
    )
    yield page.table([labels("measure"), first, second, labels("html:pairs.ratio")], rows)
    sentences = (
        [s.id, s.source, figure("", s.first), figure("", s.second)] for s in pair.sentences[:_SENTENCES] if s.difference
    )
    if table := page.table([labels("id"), labels("source"), first, second], sentences):
        yield page.folded("html:pairs.plot", table, labels(f"html:pairs.{'rated' if pair.rated else 'unrated'}"))
