"""Tables and lines for a terminal, aligned for wide characters. Users' text is never read as markup."""

import io
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from mteval.files.visible import visible


def plain(text: str, style: str = "") -> Text:
    return Text(visible(text), style=style)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], words: Sequence[int] = (0,)) -> Table:
    """`words` are the columns of text, which may wrap. The others hold figures, which are never cut."""
    built = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 1, 0, 0))
    for position, name in enumerate(header):
        worded = position in words
        built.add_column(plain(name), justify="left" if worded else "right", overflow="fold", no_wrap=not worded)
    for row in rows:
        built.add_row(*map(plain, row))
    return built


def render(parts: Iterable[RenderableType], width: int) -> str:
    """With colour codes, which the printer drops unless it prints to a terminal."""
    output = io.StringIO()
    console = Console(file=output, width=width, force_terminal=True, color_system="standard", highlight=False)
    for part in parts:
        console.print(part)
    return "\n".join(line.rstrip() for line in output.getvalue().rstrip().split("\n"))
