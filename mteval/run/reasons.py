"""The reason of a stored verdict. Where a run holds it in English alone, its fields are read from that."""

import re
from typing import Any

from mteval.messages import Message, Value, restored, verbatim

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
        if found := phrase.fullmatch(evidence):
            fields: dict[str, Value] = {
                name: text if name == "pattern" else tuple(text.split("”, “"))
                for name, text in found.groupdict().items()
            }
            return Message(f"grading.{kind}", **fields)
    return verbatim(evidence)
