"""What a section is made of. The writers know these, and nothing of the analysis."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, TypeAlias

from mteval.analysis.shares import Interval
from mteval.checking.checker import Answer, Span
from mteval.report.figures import DECIMAL, MISSING, Scale, p_value
from mteval.run.dialogue import AgentInfo

Direction: TypeAlias = Literal["better", "worse", "same"]
Tone: TypeAlias = Answer | Direction | Literal["best"]
SIGNS = {"better": "▲", "worse": "▼", "same": "≈"}


class Opens(NamedTuple):
    """The sentences behind a cell, for a format that has a viewer."""

    run: int
    system: int | None = None  # its place in the ranking
    item: str | None = None
    category: str | None = None
    show: str | None = None
    search: str | None = None


class Counts(NamedTuple):
    yes: int
    no: int
    undecided: int = 0

    def __str__(self) -> str:
        decided = f"{self.yes:,}/{self.yes + self.no:,}"
        return f"{decided} +{self.undecided:,}?" if self.undecided else decided


@dataclass(frozen=True, slots=True)
class Figure:
    """A number, with what it rests on."""

    value: float | None
    interval: Interval | None = None
    _: KW_ONLY
    counts: Counts | None = None
    p: float | None = None
    tone: Tone | None = None
    scale: Scale | None = None  # where it is not its column's
    opens: Opens | None = None


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    language: str = ""
    _: KW_ONLY
    spans: Sequence[Span] = ()  # to highlight: the evidence, or the words that differ
    tone: Tone | None = None
    opens: Opens | None = None
    detail: str = ""  # a pattern, which a page folds away and a workbook puts in a column of its own


Cell: TypeAlias = str | float | Figure | Text | None
Row: TypeAlias = Sequence[Cell]


@dataclass(frozen=True)
class Column:
    """`name` says what a row is about, `sentence` is long, and `answer` is left for the reader to fill in."""

    heading: str
    kind: Scale | Literal["rank", "name", "text", "sentence", "answer"] = "text"
    _: KW_ONLY
    drawn: bool = False  # its figures are also drawn, on their intervals
    choices: Sequence[str] = ()  # the only answers that it takes

    def scale(self, figure: Figure) -> Scale:
        return figure.scale or (self.kind if isinstance(self.kind, Scale) else DECIMAL)

    def parts(self, cell: Cell) -> tuple[str, str]:
        """A cell in writing, and its small print."""
        if cell is None:
            return MISSING if isinstance(self.kind, Scale) else "", ""
        if isinstance(cell, str | Text):
            return cell if isinstance(cell, str) else cell.text, ""
        figure = cell if isinstance(cell, Figure) else Figure(cell)
        scale, details = self.scale(figure), []
        if figure.counts:
            details.append(str(figure.counts))
        if figure.interval:
            details.append(scale.span(figure.interval))
        if figure.p is not None:
            details.append(p_value(figure.p))
        return f"{SIGNS.get(figure.tone or '', '')} {scale.text(figure.value)}".lstrip(), ", ".join(details)

    def written(self, cell: Cell) -> str:
        text, details = self.parts(cell)
        return f"{text} ({details})" if details else text


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Row]
    _: KW_ONLY
    title: str = ""
    brief: bool = False  # the terminal shows it too


class Examples(Table):
    """Each row is a finding, and its `sentence` columns bear it out."""


@dataclass(frozen=True)
class HeatMap(Table):
    """Its figures are shaded: shares and counts by their size, and others by their tone."""

    headings: frozenset[int] = frozenset()  # the rows that sum up those below them


@dataclass(frozen=True)
class Listing:
    """A table that is as long as the test set, and so is made row by row. In a workbook it has a sheet and filters."""

    title: str
    columns: Sequence[Column]
    rows: Callable[[], Iterable[Row]]
    opens: Opens | None = None  # the viewer holds the same, so a page need not
    cases: int = 0  # so many of its first rows are set out one by one, in a format that has no sheets

    def first(self, count: int) -> list[Row]:
        return list(itertools.islice(self.rows(), count))


class Point(NamedTuple):
    x: float
    y: float
    label: str = ""
    interval: Interval | None = None  # of y


@dataclass(frozen=True)
class Chart:
    """A picture of figures that a table of the same section gives, so a format without pictures loses none."""

    kind: Literal["line", "scatter"]
    x: Column
    y: Column
    series: Sequence[tuple[str, Sequence[Point]]]
    steps: Sequence[str] = ()  # names for x = 0, 1, 2 and so on
    brief: bool = False  # a few named points, which the terminal and Markdown draw in characters


@dataclass(frozen=True)
class Diagram:
    """A scenario's states. Like a chart, it goes with a table."""

    agent: AgentInfo


@dataclass(frozen=True)
class Paragraph:
    text: str
    kind: Literal["lead", "note", "verbatim"] = "lead"


@dataclass(frozen=True)
class Headline:
    text: str
    support: Sequence[str] = ()
    points: Table | None = None  # a few names, each with a figure


@dataclass(frozen=True)
class Warnings:
    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Terms:
    entries: Sequence[tuple[str, str]]
    kind: Literal["glossary", "settings"] = "glossary"
    brief: bool = False


@dataclass(frozen=True)
class Group:
    """`folded` is detail. Of the `tab`s that follow one another, a page shows one at a time."""

    title: str
    blocks: "Sequence[Block]"
    kind: Literal["open", "folded", "tab"] = "open"


Block: TypeAlias = Table | Listing | Chart | Diagram | Paragraph | Headline | Warnings | Terms | Group


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    tab: str  # a short title, for a menu or a sheet
    blocks: Sequence[Block]
    front: bool  # it is in view at once, where a format folds the rest away or gives it other sheets


@dataclass(frozen=True)
class Part:
    """The sections of one run, or those about several."""

    sections: Sequence[Section]
    run: int | None = None
    title: str = ""  # only where the report has several runs
    facts: Sequence[tuple[str, str]] = ()


def flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Group):
            yield from flattened(block.blocks)


def is_blank(cell: Cell) -> bool:
    return (cell.text if isinstance(cell, Text) else cell.value if isinstance(cell, Figure) else cell) in (None, "")


def filled(columns: Sequence[Column], rows: Iterable[Row]) -> tuple[list[Column], list[Row]]:
    """A table's columns and rows, without the columns that no row fills."""
    body = list(rows)
    used = [n for n in range(len(columns)) if not all(is_blank(row[n]) for row in body)]
    return [columns[n] for n in used], [[row[n] for n in used] for row in body]


def shortened(text: Text, most: int) -> list[tuple[str, bool]]:
    """At most so many characters round the first span, in pieces that are each highlighted or not."""
    first = min((start for start, _ in text.spans), default=0)
    start = max(0, min(first - most // 3, len(text.text) - most))
    end = min(len(text.text), start + most)
    cuts = sorted({start, end, *(edge for span in text.spans for edge in span if start < edge < end)})
    pieces = [(text.text[a:b], any(x <= a < y for x, y in text.spans)) for a, b in itertools.pairwise(cuts)]
    if start:
        pieces.insert(0, ("…", False))
    return [*pieces, ("…", False)] if end < len(text.text) else pieces
