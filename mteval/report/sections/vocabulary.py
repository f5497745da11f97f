"""Word accuracy by frequency, and the phrases that one system gets right and another does not."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mteval.report.blocks import Block, Column, Examples, Figure, Group, Paragraph, Row, Table, Text, filled
from mteval.report.figures import COUNT, SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport

if TYPE_CHECKING:
    from mteval.analysis.vocabulary import Example, Phrase, WordAccuracy

ORDER = 77
REPORT_ONLY = True


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    summary = run.summary
    if not (run.referenced and summary.systems[0].metrics) or run.sealed == summary.testset.items:
        return
    yield Paragraph(say("lead"))
    from mteval.analysis.vocabulary import MOST_SEGMENTS, Vocabulary
    from mteval.report.contrasts import rivals

    vocabulary, leader = Vocabulary(run.segments), summary.ranking[0]
    accuracy = [list(vocabulary.word_accuracy(system)) for system in summary.ranking]
    if not accuracy[0]:
        return
    columns = [Column(say("system"), "name"), *(Column(say("times", n=band.frequency), SHARE) for band in accuracy[0])]
    rows: list[Row] = [[bands[0].system, *(band.f1 for band in bands)] for bands in accuracy]
    yield Table(columns, rows, title=say("accuracy"))
    yield Paragraph(say("f1"), "note")
    if missed := [band for band in accuracy[0] if band.example]:
        yield Group(say("missed", system=leader), [_missed(run, say, missed)], "folded")
    for rival in rivals(run):
        sides = vocabulary.phrases(leader, rival), vocabulary.phrases(rival, leader)
        if tables := [_phrases(run, say, phrases) for phrases in sides if phrases]:
            yield Group(say("against", a=leader, b=rival), tables, "tab")
    if vocabulary.referenced > MOST_SEGMENTS:
        yield Paragraph(say("sampled", count=f"{MOST_SEGMENTS:,}", total=f"{vocabulary.referenced:,}"), "note")


def _sentences(run: RunReport, example: "Example", systems: Sequence[str]) -> Row:
    item, language = run.segments.items[example.segment], run.languages.target
    first, *rest = (run.segments.translations[system][example.segment] for system in systems)
    return [
        item.id,
        Text(item.references[0], language, spans=[example.reference]),
        Text(first, language, spans=[example.translation] if example.translation else []),
        *(Text(text, language) for text in rest),
    ]


def _columns(say: Labels, systems: Sequence[str]) -> list[Column]:
    return [Column(say("id"), "sentence"), *(Column(heading, "sentence") for heading in (say("reference"), *systems))]


def _missed(run: RunReport, say: Labels, bands: "Sequence[WordAccuracy]") -> Examples:
    systems = [bands[0].system]
    rows: list[Row] = [
        [
            *(say("band", n=band.frequency), Figure(band.recall), Text(" · ".join(band.missed), run.languages.target)),
            *_sentences(run, band.example, systems),
        ]
        for band in bands
        if band.example
    ]
    columns = [Column(say("frequency"), "name"), Column(say("recall"), SHARE), Column(say("words"), "sentence")]
    return Examples(*filled([*columns, *_columns(say, systems)], rows))


def _phrases(run: RunReport, say: Labels, phrases: "Sequence[Phrase]") -> Examples:
    systems = [phrases[0].system, phrases[0].other]
    rows: list[Row] = [
        [
            *(Text(phrase.text, run.languages.target), Figure(phrase.matches - phrase.other_matches)),
            *(phrase.matches, phrase.other_matches, phrase.occurrences),
            *_sentences(run, phrase.example, systems),
        ]
        for phrase in phrases
    ]
    counts = [say("matched_by", system=system) for system in systems]
    columns = [Column(say("phrase"), "name"), Column(" − ".join(systems), COUNT.change)]
    columns += [Column(heading, COUNT) for heading in (*counts, say("occurrences"))]
    title = say("phrases", system=systems[0], other=systems[1])
    return Examples(*filled([*columns, *_columns(say, systems)], rows), title=title)
