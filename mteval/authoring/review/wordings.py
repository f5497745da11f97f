"""Making a checker accept or refuse some words of a translation, or saying why that cannot be done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex

from mteval.checking.applying import check
from mteval.checking.checker import Checker, Decision, Span
from mteval.checking.patterns import Searcher
from mteval.checking.questions.literals import any_of, with_flags
from mteval.checking.wordings import except_in, is_word_pattern, with_wording
from mteval.errors import MtevalError
from mteval.messages import Message

_MOST_EXCEPTIONS = 50


@dataclass(frozen=True)
class Mend:
    checker: Checker
    changes: tuple[Message, ...] = ()
    obstacle: Message | None = None  # why the translation still does not get the verdict that was asked for


def wording_pattern(wording: str) -> str:
    """A pattern for plain words, with its flags kept to itself so that it can follow a `|`."""
    if not (pattern := any_of([wording])):
        raise MtevalError(Message("review.no_wording"))
    flags = with_flags(pattern).removesuffix(pattern)
    return f"{flags[:-1]}:{pattern})" if flags else pattern


def accept(checker: Checker, wording: str, translation: str | None, references: Sequence[str]) -> Mend:
    """The wording meets a `match` that the translation lacks, and no `reject` counts inside it.

    There is no translation for words that are typed for the sake of later ones.
    """
    words, text = wording_pattern(wording), translation or wording
    before = _decision(checker, text)
    if before.verdict == "yes":
        return Mend(checker, obstacle=Message("review.passes_already", text=text))
    if checker.builtin and (ruled := _decision(replace(checker, match=(), reject=()), text)).verdict == "no":
        return Mend(checker, obstacle=Message("review.builtin", reason=ruled.evidence))
    if not _hit(words, text):
        return Mend(checker, obstacle=Message("review.not_whole_words", wording=wording))
    changes, mended = [], checker
    for pattern in checker.reject:
        if (excepted := _except(pattern, wording, text)) != pattern:
            mended = replace(mended, reject=_swapped(mended.reject, pattern, excepted))
            changes.append(Message("review.excepted", wording=wording))
    missing = [pattern for pattern in checker.match if not _hit(pattern, text)]
    for pattern in missing if wording == translation else _line_to_meet(checker, missing, wording, text, references):
        if not _hit(widened := _or(pattern, wording), text):  # a word pattern knows where a Chinese word ends
            return Mend(checker, obstacle=Message("review.not_whole_words", wording=wording))
        mended = replace(mended, match=_swapped(mended.match, pattern, widened))
        changes.append(Message("review.accepted", wording=wording))
    # With no `match`, the wording must not become the only way to pass. What lacks it stays undecided, as it was.
    if not checker.match and (checker.otherwise == "undecided" or not checker.has_pattern_or_rule):
        mended = replace(mended, match=(words,), otherwise="undecided")
        changes.append(Message("review.accepted", wording=wording))
    return Mend(
        mended, tuple(dict.fromkeys(changes)), _still_failing(mended, text) if translation or not changes else None
    )


def refuse(checker: Checker, wording: str, translation: str | None) -> Mend:
    words, text = wording_pattern(wording), translation or wording
    if not _hit(words, text):
        return Mend(checker, obstacle=Message("review.not_whole_words", wording=wording))
    if words in checker.reject:
        return Mend(checker, obstacle=Message("review.refused_already", wording=wording))
    # A first pattern must not pass all the texts that it says nothing of.
    otherwise = checker.otherwise if checker.has_pattern_or_rule else "undecided"
    mended = replace(checker, reject=(*checker.reject, words), otherwise=otherwise)
    after = _decision(mended, text)
    obstacle = None if after.verdict == "no" else Message("review.only_undecided", reason=after.evidence)
    return Mend(mended, (Message("review.refused", wording=wording),), obstacle)


def _line_to_meet(
    checker: Checker, missing: Sequence[str], wording: str, text: str, references: Sequence[str]
) -> list[str]:
    """Each line of `match` asks for something else, so a part of the text meets only the one that it is most like."""
    if not missing or any(wording in _hit_text(pattern, text) for pattern in checker.match):
        return []

    def likeness(pattern: str) -> int:
        wanted = pattern + "".join(_hit_text(pattern, reference) for reference in references)
        return sum(pair in wanted for pair in {*wording, *map(str.__add__, wording, wording[1:])})

    return [max(missing, key=likeness)]


def _still_failing(checker: Checker, text: str) -> Message | None:
    after = _decision(checker, text)
    if after.verdict == "yes":
        return None
    if refused := tuple(_hit_text(pattern, text) for pattern in checker.reject if _hit(pattern, text)):
        return Message("review.still_refused", found=refused)
    return Message("review.still_lacking", reason=_decision(replace(checker, otherwise="no"), text).evidence)


def _or(pattern: str, wording: str) -> str:
    """In a regular expression it goes first, since a description lists only the first few wordings."""
    return with_wording(pattern, wording) if is_word_pattern(pattern) else f"{wording_pattern(wording)}|{pattern}"


def _except(pattern: str, wording: str, text: str) -> str:
    """The pattern, with an exception for each of its hits that lies within the wording."""
    if is_word_pattern(pattern):
        excepted = except_in(pattern, wording)
        return pattern if _hit(excepted, text) == _hit(pattern, text) else excepted
    places = [place.span() for place in regex.finditer(f"(?i){_literal(wording)}", text)]
    exceptions, excepted = "", pattern
    for _ in range(_MOST_EXCEPTIONS):
        hit = _hit(excepted, text)
        # A pattern such as ^(?!.*X) hits no text, and only the whole translation is an exception to it.
        if hit is None or (hit[0] == hit[1] and wording != text):
            break
        if not (around := [(start, end) for start, end in places if start <= hit[0] and hit[1] <= end]):
            break
        before, rest = _literal(text[around[0][0] : hit[0]]), _literal(text[hit[0] : around[0][1]])
        exceptions += f"(?!(?<={before}){rest})" if before else f"(?!{rest})"
        excepted = f"{exceptions}(?:{pattern})"
    return excepted


def _literal(text: str) -> str:
    return r"\s+".join(map(regex.escape, regex.split(r"\s+", text)))


def _swapped(patterns: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if pattern == old else pattern for pattern in patterns)


def _decision(checker: Checker, text: str) -> Decision:
    decision = check(checker, text, Searcher())
    if decision.decided_by == "timeout":
        raise MtevalError(Message("review.too_slow", text=text, reason=decision.evidence))
    return decision


def _hit(pattern: str, text: str) -> Span | None:
    decision = _decision(Checker("", match=(pattern,)), text)
    return decision.spans[0] if decision.verdict == "yes" else None


def _hit_text(pattern: str, text: str) -> str:
    return text[slice(*hit)] if (hit := _hit(pattern, text)) else ""
