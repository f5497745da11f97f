"""Users' text made harmless to a terminal or a one-line cell."""

import re

# Control characters, line separators, the marks that reverse the direction of what follows, and lone surrogates.
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str, keep: str = "") -> str:
    """Show each control character as its escape, such as `\\x1b`, except those in `keep`."""
    return _INVISIBLE.sub(
        lambda match: match[0] if match[0] in keep else match[0].encode("unicode_escape").decode(), text
    )
