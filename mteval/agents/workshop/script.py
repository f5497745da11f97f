"""The example as plain text, which is how models read and write it, and the spans in it that can be rewritten."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mteval.agents.workshop.model import Example, Line, Phase, Said, Settings, Side
from mteval.errors import MtevalError, counted, excerpt, some

_HEADING = re.compile(r"#+\s*(?P<titled>.+)|[*\[]*(?P<numbered>phase\s*\d+\b.*?)[*\]]*", re.IGNORECASE)
_NUMBERING = re.compile(r"\A(?:phase\s*)?\d+[\s*]*[:.)：–—-]\s*(?=\S)", re.IGNORECASE)
_SPOKEN = re.compile(
    r"(?:[-*]\s|\d+[.)])?[\s*]*(?P<label>[^:：*(]{1,200}?)\s*(?:\([^)]*\))?\**[:：](?:\*\*)?(?P<text>.*)"
)
_RULE = re.compile(r"```\w*|[-*_=]{3,}")
_INDENT = "    "


class Unreadable(MtevalError):
    """An answer that cannot be used. The message says why, in words that the model is shown too."""


def spoken(lines: Iterable[Line | Said]) -> str:
    """Further lines are indented, so that no text can pass for a turn of its own."""
    return "\n".join(f"{line.speaker.upper()}: " + f"\n{_INDENT}".join(line.text.splitlines()) for line in lines)


def as_text(example: Example) -> str:
    return "\n\n".join(f"# {' '.join(phase.name.split())}\n{spoken(phase.utterances)}" for phase in example.phases)


def from_text(text: str, settings: Settings, strict: bool = False) -> Example:
    """A model's remarks before and after the dialogue are dropped; with `strict`, for a person's text, refused."""
    labels: dict[str, Side] = {_bare(settings.role): "agent", _bare(settings.partner_role): "partner"}
    labels |= {"agent": "agent", "partner": "partner"}
    phases: list[tuple[str, list[tuple[Side, list[str]]]]] = [("", [])]
    open_lines: list[str] | None = None
    further = _INDENT  # what marks a line as the rest of the open utterance
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        said, heading = _SPOKEN.fullmatch(line), _HEADING.fullmatch(line)
        if open_lines is not None and raw.startswith(further):
            open_lines.append(raw.removeprefix(further))
        elif said and _bare(said["label"]) in labels:
            open_lines, further = [said["text"]], raw[: len(raw) - len(raw.lstrip())] + _INDENT
            phases[-1][1].append((labels[_bare(said["label"])], open_lines))
        elif heading:
            phases.append((_NUMBERING.sub("", heading["titled"] or heading["numbered"]).strip("*# \b"), []))
            open_lines = None
        elif not line or _RULE.fullmatch(line):
            open_lines = None
        elif open_lines is not None and not strict:
            open_lines.append(line)
        elif strict:
            raise Unreadable(f"line {number}, {excerpt(line)}, starts with none of “#”, “AGENT:” and “PARTNER:”")
    kept = [(name, lines) for name, said_in in phases if (lines := _lines(said_in))]
    if not kept:
        raise Unreadable("no line starts with “AGENT:” or “PARTNER:”")
    return Example(
        phases=tuple(Phase(name=name or f"Phase {n}", utterances=lines) for n, (name, lines) in enumerate(kept, 1))
    )


def _lines(said: Sequence[tuple[Side, list[str]]]) -> tuple[Line, ...]:
    texts = ((side, "\n".join(parts).replace("\b", "").strip()) for side, parts in said)
    return tuple(Line(speaker=side, text=text) for side, text in texts if text)


def _bare(label: str) -> str:
    return re.sub(r"\A(?:an?|the)\s+", "", label.strip().casefold())


def out_of_bounds(example: Example, settings: Settings) -> str:
    """How the example misses the bounds; empty if it keeps to them."""
    (fewest, most), (shortest, longest) = settings.phases, settings.utterances
    if not fewest <= len(example.phases) <= most:
        return f"it has {counted(len(example.phases), 'phase')}, not {fewest} to {most}"
    for phase in example.phases:
        if not shortest <= (size := len(phase.utterances)) <= longest:
            return f"the phase “{phase.name}” has {counted(size, 'utterance')}, not {shortest} to {longest}"
    return ""


@dataclass(frozen=True)
class Span:
    """Utterances `first` to `last`, counted from 1; or, within one of them, the characters `start` to `end`."""

    first: int
    last: int
    start: int | None = None
    end: int | None = None

    @property
    def partial(self) -> bool:
        return self.first == self.last and self.start is not None

    def text(self, example: Example) -> str:
        lines = example.lines
        if not 1 <= self.first <= self.last <= len(lines):
            raise MtevalError(
                f"The example has no utterances {self.first} to {self.last}. Count from 1 to {len(lines)}."
            )
        if not self.partial:
            return spoken(lines[self.first - 1 : self.last])
        if not (text := lines[self.first - 1].text[self.start : self.end].strip()):
            raise MtevalError("The span is empty. Select some words of the example.")
        return text


def find_span(example: Example, words: str) -> Span:
    """The one place where the words stand."""
    spans = [
        Span(number, number, *hit.span())
        for number, line in enumerate(example.lines, 1)
        for hit in re.finditer(re.escape(words), line.text)
    ]
    if not spans or not words.strip():
        raise MtevalError(
            f"No utterance of the example holds {excerpt(words)}. Copy the words exactly, or use --lines."
        )
    if len(spans) > 1:
        raise MtevalError(
            f"{excerpt(words)} stands {len(spans)} times in the example, in utterances "
            f"{some(dict.fromkeys(span.first for span in spans))}. Quote more of it, or use --lines."
        )
    return spans[0]


def with_words(example: Example, span: Span, words: str) -> Example:
    """New words in the place of a partial span. Spaces at its edges stay."""
    line = example.lines[span.first - 1]
    before, after = line.text[: span.start], line.text[span.end :] if span.end is not None else ""
    old = line.text[span.start : span.end]
    # Models often give the whole utterance back, however they are asked.
    if words.startswith(before) and words.endswith(after) and len(words) > len(before + after) and (before or after):
        text = words
    else:
        text = before + old.replace(old.strip(), words, 1) + after
    return with_lines(example, span, [Line(speaker=line.speaker, text=text)])


def with_lines(example: Example, span: Span, lines: Sequence[Line]) -> Example:
    """Each new utterance takes an old one's place, and any more follow the last."""
    phases, number = [], 0
    for phase in example.phases:
        kept: list[Line] = []
        for line in phase.utterances:
            number += 1
            at = number - span.first
            inside = span.first <= number <= span.last
            kept += lines[at : None if number == span.last else at + 1] if inside else [line]
        if kept:
            phases.append(Phase(name=phase.name, utterances=tuple(kept)))
    return Example(phases=tuple(phases))
