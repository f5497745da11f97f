"""Checks that what a source holds (a placeholder, a tag, an address) comes through as it is."""

import re
from collections import Counter
from collections.abc import Sequence

from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.pattern_rule import NOTHING, Patterns, accepts
from mteval.checking.rules.rule import Segment
from mteval.errors import MtevalError, excerpt

_LONGEST = 2_000  # characters: a data: URL is not worth a pattern
_MOST_COUNTED = 20


def escaped(text: str, space: str = r"\s*") -> str:
    """Only what must be is escaped, so that people can read the pattern. It holds no line break, to fit a cell."""
    return re.sub(r"\s+", lambda _: space, re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text))


def borne_out(demands: Sequence[Patterns], segment: Segment) -> Patterns:
    """The demands that one reference meets, joined. Where the translator converted a unit, a system may too."""
    searcher = Searcher()
    met = max(
        ([demand for demand in demands if accepts(demand, text, searcher)] for text in segment.references),
        key=len,
        default=list(demands),
    )
    match, reject = (tuple(dict.fromkeys(pattern for demand in met for pattern in demand[side])) for side in (0, 1))
    return match, reject


def kept_patterns(segment: Segment, *, finder: str, counted: bool) -> Patterns:
    """Whatever `finder` finds in the source must be there; if `counted`, exactly as many times."""
    try:
        hits = compile_pattern(finder).finditer(segment.original, timeout=Searcher.SECONDS)
        tokens = Counter(hit[0] for hit in hits if hit[0].strip() and len(hit[0]) <= _LONGEST)
    except TimeoutError as error:
        raise MtevalError(
            f"the pattern {excerpt(finder)} ran out of time on {excerpt(segment.original)}. Simplify it."
        ) from error
    if not tokens:
        return NOTHING
    return borne_out([_demand(token, count if counted else None) for token, count in tokens.items()], segment)


def _demand(token: str, count: int | None) -> Patterns:
    text = re.sub(r"(?:\\s\*)?/>$", r"\\s*/>", escaped(token))
    if token.startswith("<"):  # id=a, id = a and id="a" are one attribute
        text = re.sub(r"(?<=\w)=(\w+)(?=>|\\s)", r"""=["']?\1["']?""", text)
        text = re.sub(r"(?<=\w)=(?=[\[\"'])", r"\\s*=\\s*", text)
    # Not \b: Chinese and Japanese put no space round an address.
    before = "(?<![A-Za-z0-9])" if re.match("[A-Za-z0-9]", token) else ""
    # After %d, a letter is a unit.
    after = "(?![A-Za-z0-9_])" if re.search("[A-Za-z0-9]$", token) and not re.match(r"%|\\", token) else ""
    one = before + text + (after or ("(?![0-9])" if token[-1].isdigit() else ""))
    if count is None or count > _MOST_COUNTED:
        return (one,), ()

    def times(number: int) -> str:
        return one if number == 1 else f"(?s){one}(?>.*?{one}){{{number - 1}}}"

    return (times(count),), (times(count + 1),)
