"""Regular expressions that cannot eat the memory or stall a run."""

import re
import time
import unicodedata
from collections import Counter
from functools import lru_cache

import regex

from mteval import limits
from mteval.checking.lexer import tokens
from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import is_word_pattern, parse
from mteval.errors import MtevalError, excerpt, some

_ANY_TEXT = regex.compile(r"(?s).*")
_PROBES = ("§", "Zq 7 xv.", "\U00010437\U00010437")


@lru_cache(maxsize=50_000)
def compile_pattern(pattern: str) -> regex.Pattern[str]:
    """Compile a pattern as typed, in NFC. The error says what is wrong; the caller adds where."""
    if len(pattern) > limits.PATTERN_CHARACTERS:
        raise MtevalError(
            f"the pattern {excerpt(pattern)} has over {limits.PATTERN_CHARACTERS:,} characters. Split or shorten it."
        )
    text = unicodedata.normalize("NFC", pattern)
    try:
        return regex.compile(_tamed(text) if "{" in text else text, cache_pattern=False)
    except (regex.error, ValueError, RecursionError, OverflowError, KeyError) as error:
        problem = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise MtevalError(
            f"the pattern {excerpt(pattern)} is not a valid regular expression ({problem}). "
            "Mend it; to match one of ( ) [ ] + * ? itself, put a backslash before it."
        ) from error


def validate_pattern(pattern: str) -> None:
    """Of either kind. The error says what is wrong; the caller adds where."""
    if is_word_pattern(pattern):
        parse(pattern)
    else:
        compile_pattern(pattern)


def _tamed(pattern: str) -> str:
    """Refuse huge repeats, and keep `{s}` or `{id}` literal: only a limit such as `{e<=1}` turns on fuzzy matching."""
    pieces, sizes, last = [], [0], 0
    for token in tokens(pattern):
        pieces.append(r"\{" if token.text == "{" else token.text)
        if token.kind in ("open", "look"):
            sizes.append(0)
        elif token.kind == "close" and len(sizes) > 1:
            last = sizes.pop()
            sizes[-1] += last
        elif token.kind == "count":
            times = max(1, token.least)
            sizes[-1] += last * (times - 1)
            last *= times
        elif token.kind not in ("comment", "setting"):
            sizes[-1] += 1
            last = max(last, 1) if token.text.isspace() else 1
        if sizes[-1] > limits.PATTERN_EXPANDED:
            raise MtevalError(
                f"the repeats in the pattern {excerpt(pattern)} multiply to over {limits.PATTERN_EXPANDED:,} "
                "characters. Lower the counts, or use + or *."
            )
    return "".join(pieces)


class Searcher:
    """Searches under a time limit that depends on the pattern and the text alone.

    So that many slow patterns cannot stall a run, it refuses to go on once the limits that were reached add up to
    ALLOWANCE. That sum is the same in any order.
    """

    SECONDS = 0.5
    ALLOWANCE = 10.0
    _LEAST_SECONDS = 0.01
    _TRIES = 5

    def __init__(self) -> None:
        self._timed_out: dict[tuple[str, str], float] = {}

    def search(self, pattern: str, text: str) -> regex.Match[str] | None:
        """Raises TimeoutError when the pattern runs out of time."""
        if is_word_pattern(pattern):
            result = search(parse(pattern), text)
            return _ANY_TEXT.match(text, *result.span) if result.hit and result.span else None
        if (pattern, text) in self._timed_out:
            raise TimeoutError
        compiled = compile_pattern(pattern)
        # Ample for a pattern such as `.*a.*b`, whose work grows with the square of the text.
        limit = min(self.SECONDS, self._LEAST_SECONDS + len(text) * (len(text) + len(pattern)) * 1e-6)
        for _ in range(self._TRIES):
            started = time.thread_time()
            try:
                return compiled.search(text, timeout=limit)
            except TimeoutError:
                # The regex module counts other threads' time too. If they used up the limit, this was no fair try.
                if time.thread_time() - started > limit / 2:
                    break
        self._timed_out[pattern, text] = limit
        if sum(self._timed_out.values()) > self.ALLOWANCE:
            slowest = Counter(pattern for pattern, _ in self._timed_out).most_common()
            raise MtevalError(
                f"patterns ran out of time on {len(self._timed_out):,} texts, which is too many to go on: "
                f"{some((excerpt(pattern) for pattern, _ in slowest), 5)}. "
                "Rewrite them without a repeat inside a repeat, and without .* at the start."
            )
        raise TimeoutError

    def matches_everything(self, pattern: str) -> bool:
        """True of an empty alternative, `.*`, `.` and their like: they hit text that has nothing to do with them."""
        if is_word_pattern(pattern) or re.search(
            r"\(\?<?!|\[\^", pattern
        ):  # `^(?!.*X)` hits those too, and means something
            return False
        try:
            return all(self.search(pattern, probe) for probe in _PROBES)
        except TimeoutError:
            return False
