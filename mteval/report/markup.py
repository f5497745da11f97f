"""Markdown in which users' text stays text, as GitHub and GitLab render it."""

import re
from collections.abc import Iterable, Sequence

from mteval.files.visible import visible

# Markup anywhere in a line, and what would start a list, a heading or a rule at the beginning of one.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])|^[-+](?![\d.])|^=(?!\d)|(?<=^\d)[.)](?= |$)")
_LIST_NUMBER = re.compile(r"^(\d{2,9})([.)])(?= |$)")
# Mentions, issue numbers, emoji codes and bare links are found after escapes are undone, so only a break stops them.
_LINKED = re.compile(r"(?<=@)(?=\w)|(?<=[#!])(?=\d)|(?<=GH-)(?=\d)|(?<=:)(?=//|[\w+-]+:)|(?<=www)(?=\.)", re.IGNORECASE)
_WORD_JOINER = "\u2060"
_FIGURE = re.compile(r"(p )?[-+−=<–\d][-+–\d\s.,%/()!…▲▼≈]*")


def escape(text: str) -> str:
    """One line that shows as it was typed and notifies nobody. Control characters show as escapes, such as `\\n`."""
    return _escaped(visible(text).strip())


def highlighted(pieces: Iterable[tuple[str, bool]]) -> str:
    """The marked pieces in bold. Asterisks would not do, since they fail beside punctuation in Japanese and Chinese."""
    parts = ((_escaped(visible(text)), marked) for text, marked in pieces)
    return "".join(f"<b>{text}</b>" if marked else text for text, marked in parts).strip()


def _escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", _LINKED.sub(_WORD_JOINER, text)))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Cells are plain text, and are escaped here. Columns of figures are aligned right."""
    body = list(rows)
    figures = [all(_FIGURE.fullmatch(row[n]) for row in body if row[n]) for n in range(len(header))]
    return grid(map(escape, header), figures, (map(escape, row) for row in body))


def grid(header: Iterable[str], right: Iterable[bool], rows: Iterable[Iterable[str]]) -> str:
    """Cells are Markdown already. No newline ends it."""
    lines = [header, ("---:" if aligned else "---" for aligned in right), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
