"""What is known of a language: its name, how to recognise it, and the wording that gives a reply away."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import regex
from pydantic import BaseModel, ConfigDict

from mteval import bundled
from mteval.files.yamlfile import read_yaml

Cue: TypeAlias = Literal[
    "meaning", "choice", "who", "detail", "request", "ambiguous", "condition",
    "offer", "stalling", "refusal", "acknowledgement",
    "about", "label", "note",
    "favour", "question", "hollow",
]  # fmt: skip


class _Wording(BaseModel):
    model_config = ConfigDict(extra="forbid")

    says: tuple[str, ...]
    mentions: tuple[str, ...] = ()


class _CueFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    cues: dict[Cue, _Wording]


@dataclass(frozen=True)
class Language:
    name: str
    script: str | None  # None where the language is not in the table
    words: frozenset[str]
    marks: regex.Pattern[str] | None
    says: Mapping[Cue, regex.Pattern[str]]
    mentions: Mapping[Cue, regex.Pattern[str]]  # what it says, and more


@cache
def language(code: str | None) -> Language:
    table = tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))
    entry = table.get(code or "", {"name": f"the language “{code}”", "script": None})
    path = bundled.CHECKERS / str(code) / "replies.yaml"
    cues = read_yaml(path).validate(_CueFile).cues if path.is_file() else {}
    return Language(
        entry["name"],
        entry.get("script", "Latin"),
        frozenset(entry.get("words", "").split()),
        _any([entry["marks"]]) if "marks" in entry else None,
        {cue: _any(wording.says) for cue, wording in cues.items()},
        {cue: _any([*wording.says, *wording.mentions]) for cue, wording in cues.items()},
    )


def _any(patterns: Iterable[str]) -> regex.Pattern[str]:
    return regex.compile("|".join(f"(?:{pattern})" for pattern in patterns), regex.IGNORECASE)
