"""The question cues and synonyms of `checkers/` and of the user's own folders."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import regex
from pydantic import BaseModel, ConfigDict

from mteval import bundled
from mteval.checking.patterns import compile_pattern
from mteval.errors import MtevalError, suggestion
from mteval.files.yamlfile import read_yaml

FORMAT = 1
Cue: TypeAlias = Literal[
    "aside", "or", "and", "one_of", "all_of", "reject", "context", "order", "start", "end", "kept", "negation", "slot"
]
Groups: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Cues:
    """Patterns over a question in which each quotation stands as `<n>`. The groups A and B capture that number."""

    patterns: dict[str, list[regex.Pattern[str]]]

    def found(self, cue: Cue, outline: str) -> list[regex.Match[str]]:
        return [hit for pattern in self.patterns[cue] for hit in pattern.finditer(outline, overlapped=True)]

    def marked(self, cue: Cue, outline: str) -> set[int]:
        return {int(hit["A"]) for hit in self.found(cue, outline)}

    def spells(self, cue: Cue, text: str) -> bool:
        return any(pattern.fullmatch(text) for pattern in self.patterns[cue])


class _Synonyms(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = FORMAT
    synonyms: list[str | list[str]]


def _files(folders: Sequence[Path], language: str, name: str) -> list[Path]:
    return [path for folder in (bundled.CHECKERS, *folders) for path in sorted(folder.glob(f"{language}/{name}"))]


def load_cues(folders: Sequence[Path] = ()) -> Cues:
    return _cues(tuple((path, path.stat().st_mtime_ns) for path in _files(folders, "*", "questions.yaml")))


@lru_cache(maxsize=4)
def _cues(files: tuple[tuple[Path, int], ...]) -> Cues:
    patterns: dict[str, list[regex.Pattern[str]]] = {cue: [] for cue in get_args(Cue)}
    for path, _ in files:
        document = read_yaml(path)
        document.require_format(FORMAT)
        for cue, entries in document.validate(dict[str, list[str] | str]).items():
            if cue == "format":
                continue
            if cue not in patterns:
                raise document.error((cue,), f"“{cue}” is not a kind of cue. {suggestion(cue, patterns)}")
            for number, entry in enumerate([entries] if isinstance(entries, str) else entries):
                try:
                    patterns[cue].append(_cue_pattern(cue, entry))
                except MtevalError as error:
                    raise document.error((cue, number), str(error)) from error
    return Cues(patterns)


def _cue_pattern(cue: str, entry: str) -> regex.Pattern[str]:
    needed = [] if cue in ("aside", "or", "and", "negation", "slot") else ["<A>", "<B>"] if cue == "order" else ["<A>"]
    if not all(mark in entry for mark in needed):
        raise MtevalError(f"this cue does not say which quotation it is about. Put {' and '.join(needed)} in it.")
    return compile_pattern("(?i)" + regex.sub(r"<([AB])>", r"<(?P<\1>\\d+)>", entry.replace("<>", r"<\d+>")))


def load_synonyms(language: str | None, folders: Sequence[Path] = ()) -> Groups:
    """The groups of one target language, or of all where it is not known."""
    groups = []
    for path in dict.fromkeys(p for name in (language or "*", "any") for p in _files(folders, name, "synonyms.yaml")):
        document = read_yaml(path)
        document.require_format(FORMAT)
        for group in document.validate(_Synonyms).synonyms:
            groups.append(tuple(map(str.strip, regex.split("[,，、]", group) if isinstance(group, str) else group)))
    return tuple(groups)
