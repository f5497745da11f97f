"""Each system's weakest and strongest grammar items, with examples."""

from collections.abc import Iterator, Sequence

from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.profile import Finding
from mteval.analysis.summary import SystemSummary
from mteval.report.blocks import Block, Cell, Column, Examples, Group, Paragraph, Row, Text, filled
from mteval.report.figures import WHOLE_SHARE
from mteval.report.labels import Labels, question_language
from mteval.report.model import RunReport
from mteval.report.tables import tally

ORDER = 35
_UNFOLDED = 3  # with more systems than this, only the leader's findings are in view


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    if run.routine:
        return
    systems = [system for system in run.summary.ranked if system.weaknesses or system.strengths]
    if systems:
        yield Paragraph(say("lead"))
    for place, system in enumerate(systems):
        tables = []
        if system.weaknesses:
            title = say("weakest", system=system.name)
            tables.append(Examples(*_table(run, say, system, system.weaknesses), title=title, brief=not system.agent))
        # With one grammar item there is nothing to be stronger in.
        if system.strengths and run.summary.testset.grammar_items > 1:
            title = say("strongest", system=system.name)
            tables.append(Examples(*_table(run, say, system, system.strengths), title=title))
        if tables:
            yield Group(system.name, tables, "folded" if place and len(systems) > _UNFOLDED else "open")


def _table(
    run: RunReport, say: Labels, system: SystemSummary, findings: Sequence[Finding]
) -> tuple[list[Column], list[Row]]:
    place = run.summary.ranking.index(system.name)

    def row(finding: Finding) -> Row:
        score = tally(finding, run.opens(system, GrammarItem(finding.name, finding.category)))
        figures: list[Cell] = [run.named(finding.name), score, finding.others]
        if finding.example is None:
            return figures + [None] * 6
        sentence = run.sentence((finding.example.id, finding.example.checkpoint))
        item, verdict = sentence.item, sentence.verdicts[place]
        failed = verdict.verdict == "no"
        return [
            *figures,
            item.label(finding.example.checkpoint),
            Text(item.source, run.languages.source),
            Text(sentence.question, question_language(sentence.question)),
            run.translation(sentence, place),
            say.reason(verdict) if failed else None,
            Text(item.references[0], run.languages.target) if failed and item.references else None,
        ]

    columns = [Column(say("grammar_item"), "name"), Column(say("score"), WHOLE_SHARE)]
    columns += [Column(say("others"), WHOLE_SHARE), Column(say("id"))]
    columns += [Column(say(key), "sentence") for key in ("source", "question", "translation", "evidence", "reference")]
    return filled(columns, map(row, findings))
