"""A stored verdict's reason. In format 1 it may be English alone, which is turned into a kind and fields here."""

import re
from typing import Any

from mteval.messages import Message, restored, verbatim

_PHRASES = {
    kind: re.compile(phrase, re.DOTALL)
    for kind, phrase in {
        "both": "matched “(?P<found>.*?)” but also rejected “(?P<rejected>.*)”",
        "matched": "matched “(?P<found>.*)”",
        "rejected": "rejected “(?P<found>.*)”",
        "missing": "missing (?P<pattern>.*)",
        "free": "free of (?P<pattern>.*)",
        "timeout": "ran out of time: (?P<pattern>.*)",
        "empty": "the translation is empty",
        "no_hit": "no pattern hit",
        "no_pattern": "the checkpoint has no pattern",
        "judged": "judged by (?P<raters>.*)",
    }.items()
}


def stored_reason(data: Any, evidence: str) -> Message:
    if data is not None:
        return restored(data, evidence)
    for kind, phrase in _PHRASES.items():
        if match := phrase.fullmatch(evidence):
            fields = {name: _field(name, text) for name, text in match.groupdict().items()}
            return restored({"kind": f"grading.{kind}", "fields": fields}, evidence)
    return verbatim(evidence)


def _field(name: str, text: str) -> str | list[str]:
    return text if name == "pattern" else text.split(", " if name == "raters" else "”, “")
