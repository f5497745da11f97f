"""The check that no stretch of the source is left as it was."""

import regex

from mteval.checking.rules.kept import escaped
from mteval.checking.rules.pattern_rule import NOTHING, Patterns
from mteval.checking.rules.rule import Segment
from mteval.languages import UNSPACED, main_script
from mteval.testset.model import graded_form

_RUN = regex.compile(rf"(?V1)[[{UNSPACED}]&&[\p{{L}}\p{{M}}]]+")
_WORD = rf"(?:(?![{UNSPACED}])[\p{{L}}\p{{M}}'’])+"
_PHRASE = regex.compile(rf"{_WORD}(?:,? {_WORD})*")
# Addresses, tags, placeholders and code are meant to stay.
_MEANT_TO_STAY = regex.compile(r"(?<![!-~])[!-~]*(?:://|@|www\.)[!-~]*|<[^<>]*>|\{[^{}]*\}|`[^`]*`|[#%$]\w+")
_HIRAGANA = regex.compile(r"\p{Hiragana}")
_WORDS = 4
_CHARACTERS = 8  # Chinese and Japanese share shorter runs, such as names
_MOST_STRETCHES = 12  # spread over the source; compiling patterns is most of what grading costs
_SHORT = 200


def untranslated_patterns(item: Segment) -> Patterns:
    source = graded_form(item.source)
    prose = _MEANT_TO_STAY.sub("\n", source)
    if not regex.search(r"\p{L}", prose):
        return NOTHING
    references = [graded_form(text) for text in item.references]
    kept = "\n".join(map(_squeezed, references))
    stretches = [text for text in dict.fromkeys(_stretches(prose)) if _squeezed(text) not in kept]
    reject = []
    if _HIRAGANA.search(prose):
        # A run of kanji alone is a name, which Chinese may keep.
        stretches = [text for text in stretches if not _only_han(text)]
        if references and not _HIRAGANA.search(kept):
            # Japanese inflects in hiragana, so no clause is without them. One alone may be part of a name.
            reject.append(r"\p{Hiragana}{2,}")
            stretches = [text for text in stretches if not regex.search(reject[0], text)]
    if stretches:
        reject.append(
            "|".join(escaped(text, space=" ") for text in stretches[:: len(stretches) // _MOST_STRETCHES + 1])
        )
    elif not reject and references and len(source) < _SHORT and _squeezed(source) not in kept:
        if _only_han(source) and regex.search(r"\p{Han}", kept):
            return NOTHING
        reject.append(f"^{escaped(source)}$")  # too short to have a stretch, as a button's label is
    return (_script(prose, references) if reject else ()), tuple(reject)


def _script(source: str, references: list[str]) -> tuple[str, ...]:
    """A refusal or an apology in the source language repeats nothing, but it is not in the target's script either."""
    scripts = {main_script([text]) for text in references}
    if len(scripts) != 1 or not (script := scripts.pop()) or script == main_script([source]):
        return ()
    if script == "Latin" and all(text.isupper() for text in references):  # OK or DNA, which any language may write
        return ()
    return (r"[\p{Han}\p{Hiragana}\p{Katakana}]" if script in ("Japanese", "Han") else rf"\p{{{script}}}",)


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()


def _only_han(text: str) -> bool:
    return not regex.search(r"(?!\p{Han})\p{L}", text)


def _stretches(prose: str) -> list[str]:
    found = [run[at : at + _CHARACTERS] for run in _RUN.findall(prose) for at in _starts(len(run), _CHARACTERS)]
    for phrase in _PHRASE.findall(prose):
        words = phrase.split(" ")
        groups = (words[at : at + _WORDS] for at in _starts(len(words), _WORDS))
        # A stretch of capitalised words is a name or a title, which a translation may keep.
        found += [" ".join(group).rstrip(",") for group in groups if sum(word[0].isupper() for word in group) <= 1]
    return [text for text in found if len(text) < 100]


def _starts(length: int, size: int) -> list[int]:
    """Where stretches start: they overlap by half, and the last ends with the text."""
    return [*range(0, length - size, size // 2), length - size] if length >= size else []
