"""Safe changes to a word pattern."""

from dataclasses import replace

from mteval.checking.wordings.syntax import Form, Slot, parse


def with_wording(pattern: str, wording: str) -> str:
    """The pattern with one more wording, in any form. Its marks and its order apply only to what it had."""
    parsed = parse(pattern)
    added = (Slot((Form(" ".join(wording.split())),)),)
    return pattern if added in parsed.wordings else str(replace(parsed, wordings=(*parsed.wordings, added)))


def except_in(pattern: str, wording: str) -> str:
    """The pattern, no longer counting inside the wording."""
    parsed, phrase = parse(pattern), " ".join(wording.split())
    wordings = tuple(
        tuple(replace(slot, outside=tuple(dict.fromkeys((*slot.outside, phrase)))) for slot in slots)
        for slots in parsed.wordings
    )
    return str(replace(parsed, wordings=wordings))
