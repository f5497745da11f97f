"""The report as a comment on a pull request: the front sections in view, and the rest folded away."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from mteval.files.write import write_text
from mteval.report import blocks, markup
from mteval.report.axes import in_characters
from mteval.report.blocks import (
    Block,
    Cell,
    Chart,
    Column,
    Examples,
    Figure,
    Group,
    Headline,
    HeatMap,
    Listing,
    Paragraph,
    Part,
    Row,
    Table,
    Terms,
    Text,
    Warnings,
)
from mteval.report.document import Document
from mteval.report.figures import Scale
from mteval.report.labels import Labels

COMMENT_CHARACTERS = 65_000  # GitHub refuses a comment of more than 65,536
# Of a table, and of examples that the terminal leaves out too. Each is tried until the comment fits.
_MOST_ROWS = ((120, 120), (120, 1), (20, 1), (5, 1))
_CELL_CHARACTERS = 200
_LINE_CHARACTERS = 600


def write(path: Path, document: Document) -> None:
    write_text(path, render(document))


def render(document: Document) -> str:
    say, built, title = document.labels, document.parts, f"## {markup.escape(document.title)}"
    if document.is_whole:
        writer = _Writer(say, sys.maxsize, sys.maxsize, sys.maxsize, folds=False)
        return _join([title, *(piece for part in built for piece in writer.part(part))]) + "\n"
    for most_rows, most_examples in _MOST_ROWS:
        pieces = [title, *(piece for part in built for piece in _Writer(say, most_rows, most_examples).part(part))]
        if len(text := _join(pieces)) < COMMENT_CHARACTERS:
            return text + "\n"
    while len(text := _join([*pieces, say("too_long")])) >= COMMENT_CHARACTERS:
        pieces.pop()
    return text + "\n"


@dataclass(frozen=True)
class _Writer:
    say: Labels
    most_rows: int
    most_examples: int
    most_characters: int = _CELL_CHARACTERS
    folds: bool = True

    def part(self, part: Part) -> Iterator[str]:
        if part.title:
            yield f"## {markup.escape(part.title)}"
        if part.facts:
            yield f"<sub>{_line(' · '.join(f'{name}: {value}' for name, value in part.facts))}</sub>"
        for section in part.sections:
            body = [piece for block in blocks.flattened(section.blocks) for piece in self.block(block)]
            if section.front or not self.folds:
                yield _join([f"### {section.title}", *body])
            else:  # Markdown is not read inside <summary>, so only a label of ours may stand there
                yield _join([f"<details><summary>{section.title}</summary>", *body, "</details>"])

    def block(self, block: Block) -> Iterator[str]:
        if isinstance(block, Group) and all(isinstance(inner, Chart) and not inner.brief for inner in block.blocks):
            return
        if isinstance(block, Table | Group | Warnings) and block.title:
            yield f"**{_line(block.title)}**"
        match block:
            case Headline():
                yield f"**{_line(block.text)}**"
                yield self.bullets(block.support)
                yield from self.block(block.points) if block.points else ()
            case Paragraph():
                yield f"<sub>{_line(block.text)}</sub>" if block.kind == "note" else _line(block.text)
            case Warnings():
                yield self.bullets(block.lines)
            case Terms():
                yield self.bullets([f"{term}: {text}" for term, text in block.entries])
            case Examples(brief=False) if len(block.rows) > self.most_examples:
                shorter = replace(self, most_rows=self.most_examples)
                yield shorter.table(block.columns, block.rows)
                yield shorter.rest(len(block.rows))
            case Table():
                yield self.table(block.columns, block.rows, block.headings if isinstance(block, HeatMap) else ())
                yield self.rest(len(block.rows))
            case Chart(brief=True):
                lines, key = in_characters(block)
                yield "\n".join(["```", *lines, "```"])
                yield f"<sub>{_line(self.say('axes', x=block.x.heading, y=block.y.heading))} {markup.escape(key)}</sub>"
            case Listing(opens=None):
                yield self.table(block.columns, block.rows())
                yield self.rest(sum(1 for _ in block.rows()))
            case Listing(cases=0):
                yield self.say("elsewhere", title=_line(block.title))
            case Listing():
                brief = replace(self, most_rows=min(self.most_rows, block.cases))
                yield from brief.block(replace(block, opens=None))

    def table(self, columns: Sequence[Column], rows: Iterable[Row], bold: Iterable[int] = ()) -> str:
        body = [list(map(self.cell, columns, row)) for row in islice(rows, self.most_rows)]
        for row in (body[position] for position in bold if position < len(body)):
            row[0] = f"**{row[0]}**"
        header = [self.cell(column, column.heading) for column in columns]
        return markup.grid(header, [isinstance(column.kind, Scale) for column in columns], body)

    def bullets(self, lines: Sequence[str]) -> str:
        return _join(["\n".join(f"- {_line(line)}" for line in lines[: self.most_rows]), self.rest(len(lines))])

    def rest(self, rows: int) -> str:
        return self.say("more_rows", n=f"{rows - self.most_rows:,}") if rows > self.most_rows else ""

    def cell(self, column: Column, cell: Cell) -> str:
        pieces = blocks.shortened(cell if isinstance(cell, Text) else Text(column.written(cell)), self.most_characters)
        if isinstance(cell, Figure) and cell.tone == "best" and not column.drawn:
            pieces = [(text, True) for text, _ in pieces]
        return markup.highlighted(
            [(text.replace("\n", " / "), marked) for text, marked in pieces] if column.kind == "sentence" else pieces
        )


def _line(text: str) -> str:
    return markup.highlighted(blocks.shortened(Text(text.strip()), _LINE_CHARACTERS))


def _join(pieces: Iterable[str]) -> str:
    return "\n\n".join(filter(None, pieces))
