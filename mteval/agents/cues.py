"""The wording that gives a reply away, in each language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

import regex

from mteval import bundled
from mteval.files.yamlfile import Schema, read_yaml
from mteval.languages import script_of
from mteval.languages.signs import Signs, signs_of

Cue: TypeAlias = Literal[
    "meaning", "choice", "who", "detail", "request", "ambiguous", "condition",
    "offer", "stalling", "refusal", "acknowledgement", "conversation",
    "about", "label", "note",
    "favour", "question", "hollow",
]  # fmt: skip


class _Wording(Schema):
    says: tuple[str, ...]
    mentions: tuple[str, ...] = ()


class _CueFile(Schema):
    format: int
    cues: dict[Cue, _Wording]


@dataclass(frozen=True)
class Language:
    script: str | None
    signs: Signs
    says: Mapping[Cue, regex.Pattern[str]]
    mentions: Mapping[Cue, regex.Pattern[str]]  # what it says, and more


@cache
def language(code: str | None) -> Language:
    path = bundled.CHECKERS / str(code) / "replies.yaml"
    cues = read_yaml(path).validate(_CueFile).cues if path.is_file() else {}
    return Language(
        script_of(code),
        signs_of(code),
        {cue: _any(wording.says) for cue, wording in cues.items()},
        {cue: _any([*wording.says, *wording.mentions]) for cue, wording in cues.items()},
    )


def _any(patterns: Iterable[str]) -> regex.Pattern[str]:
    return regex.compile("|".join(f"(?:{pattern})" for pattern in patterns), regex.IGNORECASE)
