"""The sheets that show sentences: every verdict, and the items that tell no systems apart."""

from collections.abc import Iterator, Sequence

from mteval.report.evidence import reason
from mteval.report.excel import styles
from mteval.report.excel.book import Book
from mteval.report.excel.cells import Marked
from mteval.report.excel.sheet import Cell, Column, Styled, text_width, without_empty
from mteval.report.excel.summary import name_width
from mteval.report.labels import Labels
from mteval.report.model import RunReport, Sentence


def add_sheets(book: Book, run: RunReport) -> None:
    _verdicts(book, run)
    passed = set(run.summary.passed_by_all)
    if shown := [sentence for sentence in run.sentences if sentence.item.id in passed]:
        columns, rows = describe(shown, book.labels)
        book.listing("passed", columns, rows)


def verdict_cells(labels: Labels) -> dict[str, Styled]:
    return {answer: Styled(labels(answer), style) for answer, style in styles.VERDICTS.items()}


def describe(sentences: Sequence[Sentence], labels: Labels) -> tuple[list[Column], list[list[Cell]]]:
    """What is the same for every system, without the columns that these sentences leave empty."""
    columns = [
        Column(labels("id"), styles.QUIET, name_width((s.item.id for s in sentences), least=8)),
        Column(labels("checkpoint"), styles.CENTRED, 12),
        Column(labels("category"), styles.QUIET, 16),
        Column(labels("grammar_item"), width=18),
        Column(labels("source"), width=text_width(s.item.source for s in sentences)),
        Column(labels("reference"), width=text_width("".join(s.item.references) for s in sentences)),
        Column(labels("question"), width=40),
    ]
    numbered = any(len(sentence.item.checkpoints) > 1 for sentence in sentences)
    rows: list[list[Cell]] = [
        [
            s.item.id,
            s.checker.checkpoint if s.checker and numbered else None,
            *(
                (s.grammar_item.category, s.grammar_item.name)
                if s.grammar_item
                else (s.item.category, s.item.phenomenon)
            ),
            s.item.source,
            "\n".join(s.item.references),
            s.checker.question if s.checker else None,
        ]
        for s in sentences
    ]
    return without_empty(columns, rows)


def _verdicts(book: Book, run: RunReport) -> None:
    labels, systems = book.labels, [system.name for system in run.summary.systems]
    front, described = describe(run.sentences, labels)
    width = text_width((sentence.translations[0] for sentence in run.sentences), least=40)
    columns = [*front, Column(labels("system"), width=name_width(systems, 10))]
    columns.append(Column(labels("translation"), width=width))
    graded = bool(run.summary.testset.checkpoints)
    if graded:
        columns += [Column(labels("verdict"), styles.CENTRED, 11), Column(labels("decided_by"), styles.QUIET, 12)]
        columns.append(Column(labels("evidence"), styles.QUIET, 36))
    if any("human" in system.checkpoints.decided_by for system in run.summary.systems):
        columns.append(Column(labels("excel:automatic"), styles.CENTRED, 11))
    answers = verdict_cells(labels)

    def rows() -> Iterator[list[Cell]]:
        for sentence, same in zip(run.sentences, described, strict=True):
            for n, system in enumerate(systems):
                outcome: list[Cell] = [sentence.translations[n], None, None, None, None]
                if sentence.verdicts:
                    own = sentence.verdicts[n]
                    answer = answers[own.verdict]
                    text = Marked(own.translation, own.spans, answer.style.colour) if own.spans else own.translation
                    decider = labels(f"deciders.{own.decided_by}")
                    outcome = [text, answer, decider, reason(own, labels), answers[own.automatic].value]
                yield [*same, system, *outcome][: len(columns)]

    book.listing("verdicts" if graded else "translations", columns, rows(), frozen=1, intro=False)
