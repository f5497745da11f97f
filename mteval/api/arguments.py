"""Arguments that may be one thing or several."""

from collections.abc import Iterator
from typing import Any


def several(given: Any) -> list[Any]:
    """A list, a tuple or a generator as a list, None as an empty one, and anything else as its only entry."""
    if given is None:
        return []
    return list(given) if isinstance(given, list | tuple | Iterator) else [given]
