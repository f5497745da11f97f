"""A run at a glance, for the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from mteval.analysis.profile import Finding
from mteval.analysis.summary import Summary, SystemSummary
from mteval.errors import counted, some
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.labels import MISSING, Labels, figure, percent, span
from mteval.report.model import RunReport
from mteval.report.terminal import plain, render, table
from mteval.report.text_agents import agent_tables, agent_weaknesses

_LABELS = Labels()
_MOST_WEAKNESSES = 3
_MOST_AGREEMENTS = 15


def render_text(report: RunReport, width: int) -> str:
    summary = report.summary
    about = summary.testset
    counts = [counted(about.items, "item")]
    if about.checkpoints:
        counts += [counted(about.checkpoints, "checkpoint"), counted(about.grammar_items, "grammar item")]
    languages = "" if about.languages in (about.name, "?-?") else f" ({about.languages})"
    parts: list[RenderableType] = [
        plain(f"{about.name}{languages}: {', '.join(counts)}", "dim"),
        Text.assemble(plain(report.conclusion[0], "bold"), " ", plain(" ".join(report.conclusion[1:]))),
    ]
    weaknesses = agent_weaknesses(report) if report.agents else _weaknesses(summary)
    for part in (*_agents(summary), *_scores(summary), *_people(summary), *weaknesses):
        parts += ["", part]
    if summary.passed_by_all:
        ids = summary.passed_by_all
        parts += ["", plain(f"Every system passes {counted(len(ids), 'item')}: {some(ids, 5)}.", "dim")]
    signatures = [f"{name}: {text}" for name, text in summary.signatures.items() if name != "statistics"]
    return render([*parts, "", *(plain(line, "dim") for line in signatures)], width)


def _rank(summary: Summary, system: SystemSummary) -> str:
    tied = sum(other.rank == system.rank for other in summary.systems) > 1
    return MISSING if system.rank is None else f"{'=' * tied}{system.rank}"


def _agents(summary: Summary) -> list[RenderableType]:
    measures = {system.name: system.agent for system in summary.ranked if system.agent}
    if not measures:
        return []
    return list(agent_tables(measures, {system.name: _rank(summary, system) for system in summary.systems}))


def _scores(summary: Summary) -> Iterator[RenderableType]:
    systems = summary.ranked

    def by_system(columns: dict[str, list[str]]) -> RenderableType:
        rows = zip((_rank(summary, s) for s in systems), (s.name for s in systems), *columns.values(), strict=True)
        return table(["#", "System", *columns], rows, words=(1,))

    if summary.testset.checkpoints:
        scores = [system.checkpoints for system in systems]
        columns = {"Score": [percent(own.score) for own in scores]}
        if summary.conclusion.measure == "checkpoints" and any(s.common.score != s.checkpoints.score for s in systems):
            columns = {"Ranked on": [percent(system.common.score) for system in systems], **columns}
        columns["95% interval"] = [span("checkpoints", own.interval) for own in scores]
        columns["Yes/no/?"] = [f"{own.yes}/{own.no}/{own.undecided}" for own in scores]
        columns["Coverage"] = [percent(own.coverage, 0) for own in scores]
        columns["Item mean"] = [percent(own.macro_grammar_item) for own in scores]
        if any(own.macro_category != own.macro_grammar_item for own in scores):
            columns["Category mean"] = [percent(own.macro_category) for own in scores]
        if any(own.weighted is not None for own in scores):
            columns["Weighted"] = [percent(own.weighted) for own in scores]
        yield by_system(columns)
    columns = {
        _LABELS.measure(name) + " ↓" * (name in LOWER_IS_BETTER): [figure(name, s.metrics[name]) for s in systems]
        for name in systems[0].metrics
    }
    for name in dict.fromkeys(name for system in systems for name in system.human):
        columns[_LABELS.measure(name)] = [figure(name, system.human.get(name)) for system in systems]
    if columns:
        yield by_system(columns)
    if splits := [system.split for system in systems if system.split]:
        yield by_system(
            {
                "Open part": [percent(own.open.score) for own in splits],
                "Sealed part": [percent(own.sealed.score) for own in splits],
                "Gap": [MISSING if own.gap is None else f"{own.gap:+.1%}{' !' * own.flagged}" for own in splits],
            }
        )


def _people(summary: Summary) -> Iterator[RenderableType]:
    if summary.agreement:
        yield table(
            ["Agreement of", "with", "n", "Undecided", "Agree", "Kappa", "95% interval"],
            [
                (
                    r.a,
                    r.b,
                    f"{r.n:,}",
                    f"{r.undecided:,}",
                    percent(r.agreement),
                    figure("", r.kappa),
                    span("", r.interval),
                )
                for r in summary.agreement[:_MOST_AGREEMENTS]
            ],
            words=(0, 1),
        )
        if len(summary.agreement) > _MOST_AGREEMENTS:
            yield plain(f"The reports and -f json give all {len(summary.agreement)} pairs.", "dim")
    if rows := [row for row in summary.correlation if row.pearson is not None]:
        yield table(
            ["Correlation of", "with", "Systems", "Pearson", "Kendall", "Pairwise"],
            [
                (
                    "1 - " * (row.measure in LOWER_IS_BETTER) + _LABELS.measure(row.measure),
                    _LABELS.measure(row.human),
                    str(row.systems),
                    f"{row.pearson:.3f}",
                    figure("", row.kendall),
                    percent(row.pairwise_accuracy, 0),
                )
                for row in rows
            ],
            words=(0, 1),
        )


def _weaknesses(summary: Summary) -> Iterator[RenderableType]:
    for system in summary.ranked:
        shown = system.weaknesses[:_MOST_WEAKNESSES]
        # With many systems, one example each keeps the view short.
        examples = len(shown) if len(summary.systems) <= 2 else 1
        lines = [line for n, finding in enumerate(shown) for line in _finding(finding, n < examples)]
        if lines:
            yield Group(plain(f"Weakest in {system.name}", "bold"), *lines)


def _finding(finding: Finding, with_example: bool) -> Iterator[RenderableType]:
    counts = f"{finding.yes} of {finding.yes + finding.no}"
    others = "" if finding.others is None else f"; others {percent(finding.others, 0)}"
    yield Text.assemble(plain(f"{percent(finding.score, 0):>6}", "red"), plain(f"  {finding.name} ({counts}{others})"))
    if (example := finding.example) and with_example:
        for line, style in (
            (f"{example.id}: {_short(example.source)}", "dim"),
            (_short(example.question), "dim"),
            (f"→ {_short(example.translation)}", ""),
            (_short(example.evidence, 80), "dim"),
        ):
            if line:
                yield Padding(plain(line, style), (0, 0, 0, 8), expand=False)


def _short(text: str, most: int = 160) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
