"""Why a verdict fell as it did, in the report's language."""

import re

from mteval.checking.grading import Verdict
from mteval.report.labels import Labels
from mteval.testset.dfki import STORED_RATER

# A run stores its evidence as English text. These are the set phrases of grading, each under its label's name.
_PHRASES = {
    name: re.compile(phrase, re.DOTALL)
    for name, phrase in {
        "both": "matched (?P<text>.*?) but also rejected (?P<other>.*)",
        "matched": "matched (?P<text>.*)",
        "rejected": "rejected (?P<text>.*)",
        "missing_named": r"missing (?P<pattern>\(\?#(?P<text>[^)]+)\).*)",  # a leading comment says what it is for
        "missing": "missing (?P<pattern>.*)",
        "free": "free of (?P<pattern>.*)",
        "timeout": "ran out of time: (?P<pattern>.*)",
        "no_hit": "no pattern hit",
        "no_pattern": "the checkpoint has no pattern",
        "stored": f"judged by {STORED_RATER}",
        "judged": "judged by (?P<text>.*)",
    }.items()
}


def reason(verdict: Verdict, labels: Labels) -> str:
    """In one piece, for a spreadsheet's cell."""
    words, pattern = reason_and_pattern(verdict, labels)
    return f"{words} ({pattern})" if pattern else words


def reason_and_pattern(verdict: Verdict, labels: Labels) -> tuple[str, str]:
    """The reason in words, and the pattern that it speaks of, if any."""
    if verdict.decided_by in ("learned", "judge"):
        return f"{labels(f'html:people.{verdict.decided_by}')}: {verdict.evidence}", ""
    for name, phrase in _PHRASES.items():
        if found := phrase.fullmatch(verdict.evidence):
            return labels(f"reasons.{name}", **found.groupdict()), found.groupdict().get("pattern", "")
    return verdict.evidence, ""
