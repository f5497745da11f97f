"""Users' text on the page: which language it is in, and which parts of it to mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mteval.checking.checker import Span
from mteval.files.visible import visible
from mteval.languages import language_by_script
from mteval.report.model import RunReport

_KEPT = "\n\t"  # the control characters that a page can show as they are


@dataclass(frozen=True)
class Languages:
    """For `lang`, which picks the Japanese or the Chinese form of a Han character. Empty where it is not known."""

    source: str
    target: str
    question: str
    grammar_item: str


def languages_of(run: RunReport) -> Languages:
    sentences, groups = run.sentences, run.summary.systems[0].grammar_items
    targets = [(*sentence.item.references, *sentence.translations)[0] for sentence in sentences]
    source = run.languages.source or language_by_script([sentence.item.source for sentence in sentences]) or ""
    target = run.languages.target or language_by_script(targets) or ""
    questions = language_by_script([sentence.checker.question for sentence in sentences if sentence.checker])
    return Languages(source, target, questions or "", language_by_script([group.name for group in groups]) or "")


def shown(text: str) -> str:
    return visible(text, _KEPT)


def shown_spans(text: str, spans: Sequence[Span]) -> list[Span]:
    """The spans in `shown(text)`, where a control character has grown into its escape."""
    return [(len(shown(text[:start])), len(shown(text[:end]))) for start, end in spans if start < end]


def excerpt(text: str, spans: Sequence[Span] = (), most: int = 180) -> list[tuple[str, bool]]:
    """The text round its first span, in pieces that are each inside a span or not."""
    first = min((start for start, _ in spans), default=0)
    start = max(0, min(first - most // 3, len(text) - most))
    end = min(len(text), start + most)
    cuts = sorted({start, end, *(edge for span in spans for edge in span if start < edge < end)})
    pieces = [(text[a:b], any(x <= a < y for x, y in spans)) for a, b in pairwise(cuts)]
    return [*[("…", False)] * (start > 0), *pieces, *[("…", False)] * (end < len(text))]
