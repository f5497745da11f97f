"""The one error that bad input raises, and the wording that messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


class MtevalError(Exception):
    """Bad input. The message names the file, the row or id, and the remedy."""


def some(names: Iterable[object], most: int = 8) -> str:
    """List the first few names and count the rest."""
    listed = [str(name) for name in names]
    rest = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + rest


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def excerpt(text: str, most: int = 60) -> str:
    return f"“{text}”" if len(text) <= most else f"“{text[: most - 1]}…”"


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not among the choices."""
    names = list(choices)
    close = get_close_matches(wrong, names, n=1)
    return f"Did you mean “{close[0]}”?" if close else f"Choose from: {some(names, 12)}."


def checkpoint_label(item: str, number: int) -> str:
    """An item's first checkpoint goes by its id alone."""
    return item if number == 1 else f"{item} #{number}"
