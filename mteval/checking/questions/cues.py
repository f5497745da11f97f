"""The question cues and synonyms of `checkers/` and of the user's own folders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import regex
from pydantic import Field

from mteval import bundled
from mteval.checking.patterns import compile_pattern
from mteval.errors import MtevalError, suggestion
from mteval.files.yamlfile import Schema, read_yaml

FORMAT = 1
# These say which quotation they are about, with <A>.
QuotationCue: TypeAlias = Literal[
    "one_of", "all_of", "reject", "omitted", "context", "order", "between", "sequence", "start", "end", "kept",
    "like", "times", "grammar", "not_grammar",
]  # fmt: skip
# These hold for the whole question.
QuestionCue: TypeAlias = Literal[
    "aside", "synonym", "used", "exact", "form", "any_form", "spelling", "any_spelling", "case", "counter", "adjacent",
    "whole", "allowed", "at_least", "more_than", "at_most", "fewer_than", "negation", "position", "doubt", "with_rule",
    "narrowed", "converted",
]  # fmt: skip
# These find the question's parts.
PartCue: TypeAlias = Literal[
    "or", "and", "slot", "clause", "language", "unquoted", "lead", "split", "term", "kind", "construction", "ending",
    "filler",
]  # fmt: skip
Cue: TypeAlias = QuotationCue | QuestionCue | PartCue
_CUES = [cue for family in get_args(Cue) for cue in get_args(family)]
_PLACEHOLDERS = {
    "<>": r"<\d+>",
    "<A>": r"<(?P<A>\d+)>",
    "<B>": r"<(?P<B>\d+)>",
    "<G>": r"(?P<G>\{\w+\}"
    r"(?:(?:[ ,-]|and|in|the|form|tense|voice|[形式态態の的でかつ且和])*\{\w+\})*)",
    "<N>": r"(?P<N>\d+|[一二两兩三四五六七八九十]|once|twice|one|two|three|four|five|six|seven|eight|nine|ten)",
    "<X>": r"(?P<X>(?:[^<>,;:?!。()]|(?<=\d)[,:](?=\d)){1,40}?)",
}
Groups: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Cues:
    """Patterns over a question in which each quotation stands as `<n>`. The groups A and B capture that number."""

    entries: dict[str, dict[str, list[str]]]  # by cue, and by the language whose file holds them
    language: str | None = None  # with it, the cues of the other bundled languages are left out

    def of(self, question: str) -> "Cues":
        """The cues for this question's language."""
        for language, entries in self.entries["language"].items():
            if any(_cue_pattern(entry).search(question) for entry in entries):
                return replace(self, language=language)
        return self

    def patterns(self, cue: Cue) -> Iterator[regex.Pattern[str]]:
        for language, entries in self.entries[cue].items():
            if self.language in (None, language) or language not in self.entries["language"]:
                yield from map(_cue_pattern, entries)

    def found(self, cue: Cue, outline: str, *, overlapped: bool = True) -> list[regex.Match[str]]:
        return [hit for pattern in self.patterns(cue) for hit in pattern.finditer(outline, overlapped=overlapped)]

    def marked(self, cue: Cue, outline: str) -> set[int]:
        return {int(hit["A"]) for hit in self.found(cue, outline)}

    def spells(self, cue: Cue, text: str) -> bool:
        return any(pattern.fullmatch(text) for pattern in self.patterns(cue))

    def without(self, cue: Cue, text: str, filling: str = "") -> str:
        for pattern in self.patterns(cue):
            text = pattern.sub(filling, text)
        return text


class _Synonyms(Schema):
    format: int = FORMAT
    synonyms: list[str | list[str]] = Field(default_factory=list)
    variants: list[str | list[str]] = Field(default_factory=list)


def _files(folders: Sequence[Path], language: str, name: str) -> list[Path]:
    return [path for folder in (bundled.CHECKERS, *folders) for path in sorted(folder.glob(f"{language}/{name}"))]


def load_cues(folders: Sequence[Path] = ()) -> Cues:
    return _cues(tuple((path, path.stat().st_mtime_ns) for path in _files(folders, "*", "questions.yaml")))


@lru_cache(maxsize=4)
def _cues(files: tuple[tuple[Path, int], ...]) -> Cues:
    by_cue: dict[str, dict[str, list[str]]] = {cue: {} for cue in _CUES}
    for path, _ in files:
        document = read_yaml(path)
        document.require_format(FORMAT)
        # The tests try the bundled cues, and a run compiles only those that it uses.
        is_bundled = path.is_relative_to(bundled.CHECKERS)
        for cue, listed in document.validate(dict[str, list[str] | str]).items():
            if cue == "format":
                continue
            if cue not in by_cue:
                raise document.error((cue,), f"“{cue}” is not a kind of cue. {suggestion(cue, by_cue)}")
            entries = [listed] if isinstance(listed, str) else listed
            for number, entry in enumerate([] if is_bundled else entries):
                try:
                    check_cue(cue, entry)
                except MtevalError as error:
                    raise document.error((cue, number), str(error)) from error
            by_cue[cue].setdefault(path.parent.name if is_bundled else "any", []).extend(entries)
    return Cues(by_cue)


def check_cue(cue: str, entry: str) -> None:
    needed = ["<A>"] if cue in get_args(QuotationCue) else []
    needed += {"order": ["<B>"], "between": ["<B>"], "grammar": ["<G>"], "not_grammar": ["<G>"]}.get(cue, [])
    needed += ["<X>"] if cue == "unquoted" else []
    if not all(mark in entry for mark in needed):
        raise MtevalError(f"this cue does not say what it is about. Put {' and '.join(needed)} in it.")
    _cue_pattern(entry)


@lru_cache(maxsize=2048)
def _cue_pattern(entry: str) -> regex.Pattern[str]:
    return compile_pattern("(?i)" + regex.sub(r"(?<!\?P)<[ABGNX]?>", lambda mark: _PLACEHOLDERS[mark[0]], entry))


def load_synonyms(language: str | None, folders: Sequence[Path] = ()) -> tuple[Groups, Groups]:
    """The groups of one target language, or of all where it is not known.

    First those that always hold: the user's, and the bundled variants. Then the bundled synonyms, which do not
    answer a question about one word's use.
    """
    always: list[tuple[str, ...]] = []
    in_meaning: list[tuple[str, ...]] = []
    for path in dict.fromkeys(p for name in (language or "*", "any") for p in _files(folders, name, "synonyms.yaml")):
        document = read_yaml(path)
        document.require_format(FORMAT)
        file = document.validate(_Synonyms)
        always += map(_group, file.variants)
        (in_meaning if path.is_relative_to(bundled.CHECKERS) else always).extend(map(_group, file.synonyms))
    return tuple(always), tuple(in_meaning)


def _group(group: str | list[str]) -> tuple[str, ...]:
    return tuple(map(str.strip, regex.split("[,，、]", group) if isinstance(group, str) else group))
