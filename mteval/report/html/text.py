"""Users' text on the page."""

import re
from collections.abc import Sequence

from markupsafe import Markup

from mteval.checking.checker import Span
from mteval.files.visible import visible

_KEPT = "\n\t"  # the control characters that a page can show as they are
_SEAM = re.compile(r"(?<=[/:_])(?=\w)|(?<=[a-z]{2})(?=[A-Z][a-z])")


def shown(text: str) -> str:
    return visible(text, _KEPT)


def breakable(name: str) -> Markup:
    """A name such as `org/model:8b`, free to wrap at its seams in a narrow column."""
    return Markup("<wbr>").join(_SEAM.split(shown(name)))


def shown_spans(text: str, spans: Sequence[Span]) -> list[Span]:
    """The spans in `shown(text)`, where a control character has grown into its escape."""
    return [(len(shown(text[:start])), len(shown(text[:end]))) for start, end in spans if start < end]
