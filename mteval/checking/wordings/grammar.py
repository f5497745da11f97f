"""Whether a word stands in a construction, by the patterns over words in `checkers/LANGUAGE/words.toml`."""

from collections.abc import Iterable
from functools import cache

import regex

from mteval.checking.wordings.streams import MARK, Stream
from mteval.languages.words import Word
from mteval.languages.words.vocabulary import vocabulary

REACH = 16  # words on either side
_NAME = r"['\p{L}@][\p{L}\p{M}・']*"
# One word: names joined by &, each perhaps denied by ~ or a choice in brackets.
_TEST = rf"~?(?:{_NAME}|(?<=&)\([^()]*(?:\([^()]*\)[^()]*)*\))"
_WORD = regex.compile(rf"(?P<test>{_TEST})(?:&(?P<test>{_TEST}))*|_")


def stands_in(mark: str, before: Stream, head: Word, after: Stream, language: str | None) -> bool:
    """Whether a mark such as "passive" or "not negative" holds of the head word, within its clause."""
    shown = [
        *(features(word, language) for word in _clause(reversed(before))[::-1]),
        {"@", *features(head, language)},
        *(features(word, language) | ({"SAME"} if word.key == head.key else set()) for word in _clause(after)),
    ]
    clause = "".join(f"<,{','.join(names)},>" for names in shown)
    return bool(_compiled(mark.removeprefix("not "), language).search(clause)) != mark.startswith("not ")


def features(word: Word, language: str | None) -> set[str]:
    """The names by which a pattern may ask for this word."""
    names = {word.text.lower(), word.lemma, word.spelling, word.pos.upper(), *word.tag.split(",")}
    if word.inflected:
        names.add("INFLECTED")
    if language == "en" and word.pos != "name":
        from mteval.languages.words.spaced import english_forms

        names |= english_forms(word.spelling) | english_forms(word.text.lower()) | set(word.keys)
    return {name for name in names if name.strip("<>")}


def _clause(stream: Iterable[Word]) -> list[Word]:
    clause = []
    for word in stream:
        if word.tag == MARK:
            break
        clause.append(word)
    return clause


@cache
def _compiled(construction: str, language: str | None) -> regex.Pattern[str]:
    listed = vocabulary(language)
    pattern = listed.grammar[construction]
    while named := regex.search(r"\$([a-z]+)", pattern):
        pattern = pattern.replace(named[0], f"({listed.parts[named[1]]})", 1)
    return regex.compile(_WORD.sub(_word_pattern, pattern), regex.VERBOSE)


def _word_pattern(word: regex.Match[str]) -> str:
    tests = [
        f"(?{'!' if test.startswith('~') else '='}[^>]*,(?:{test.removeprefix('~')}),)"
        for test in word.captures("test")
    ]
    return f"(?:<{''.join(tests)}[^>]*>)"
