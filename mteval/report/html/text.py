"""Users' text on the page: which language it is in, and which parts of it to mark."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup

from mteval.checking.checker import Span
from mteval.files.visible import visible
from mteval.languages import language_by_script
from mteval.report.model import RunReport, Sentence

_KEPT = "\n\t"  # the control characters that a page can show as they are
_KANA = re.compile("[ぁ-ヺ]")
_SEAM = re.compile(r"(?<=[/:_])(?=\w)|(?<=[a-z]{2})(?=[A-Z][a-z])")
_FOLDERS = re.compile(r"^(?:/|[A-Za-z]:\\)(?:[^:\n]*[/\\])?(?=[^/\\:\n]+\.[A-Za-z]{2,5}[:,] )")
_QUOTED = re.compile('"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』')


@dataclass(frozen=True)
class Languages:
    """For `lang`, which picks the Japanese or the Chinese form of a Han character. Empty where it is not known."""

    source: str
    target: str
    grammar_item: str


def languages_of(run: RunReport) -> Languages:
    sentences, groups = run.sentences, run.summary.systems[0].grammar_items
    targets = [(*sentence.item.references, *sentence.translations)[0] for sentence in sentences]
    source = run.languages.source or language_by_script([sentence.item.source for sentence in sentences]) or ""
    target = run.languages.target or language_by_script(targets) or ""
    names = [name for group in groups for name in (group.name, group.category or "")]
    # Short Japanese names are often all kanji, and then only the pair can tell.
    script = language_by_script(names) or ""
    if script == "zh" and "ja" in (source, target) and ("zh" not in (source, target) or _KANA.search("".join(names))):
        script = "ja"
    return Languages(source, target, script)


def question_of(sentence: Sentence, language: str) -> tuple[str, str]:
    """The question in the report's language where the test set has it so, and the language that it is in."""
    if sentence.checker is None:
        return "", ""
    asked = sentence.checker.question
    given = next((own.questions for own in sentence.item.checkpoints if own.key == sentence.checker.key), ())
    # A question that was reworded in a file of checkers has no other languages.
    found = [(question, _question_language(question)) for question in (given if asked in given else (asked,))]
    wanted = "" if language == "en" else language
    return min(found, key=lambda own: (own[1] != wanted, own[0] != asked))


@lru_cache(maxsize=1024)
def _question_language(question: str) -> str:
    return "" if question.isascii() else language_by_script([_QUOTED.sub("", question)]) or ""


def shown(text: str) -> str:
    return visible(text, _KEPT)


def breakable(name: str) -> Markup:
    """A name such as `org/model:8b`, free to wrap at its seams in a narrow column."""
    return Markup("<wbr>").join(_SEAM.split(shown(name)))


def without_folders(warning: str) -> str:
    """A report goes to people who have no business with the layout of its author's disk."""
    return _FOLDERS.sub("", warning)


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
