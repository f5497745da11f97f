"""The check that no stretch of the source is left as it was."""

import regex

from mteval.checking.kept import escaped
from mteval.checking.rule import NOTHING, Patterns
from mteval.testset.model import Item, graded_form

_UNSPACED = r"\p{Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_RUN = regex.compile(rf"(?V1)[[{_UNSPACED}]&&[\p{{L}}\p{{M}}]]+")
_WORD = rf"(?:(?![{_UNSPACED}])[\p{{L}}\p{{M}}'’])+"
_PHRASE = regex.compile(rf"{_WORD}(?:,? {_WORD})*")
# Addresses, tags, placeholders and code are meant to stay.
_MEANT_TO_STAY = regex.compile(r"(?<![!-~])[!-~]*(?:://|@|www\.)[!-~]*|<[^<>]*>|\{[^{}]*\}|`[^`]*`|[#%$]\w+")
_HIRAGANA = regex.compile(r"\p{Hiragana}")
_WORDS = 4
_CHARACTERS = 8  # Chinese and Japanese share shorter runs, such as names
_MOST_STRETCHES = 40


def untranslated_patterns(item: Item) -> Patterns:
    source = graded_form(item.source)
    references = [graded_form(text) for text in item.references]
    prose = _MEANT_TO_STAY.sub("\n", source)
    if not regex.search(r"\p{L}", prose):
        return NOTHING
    spoken_for = "\n".join("".join(text.split()) for text in references).casefold()
    stretches = [
        text for text in dict.fromkeys(_stretches(prose)) if "".join(text.split()).casefold() not in spoken_for
    ]
    stretches = stretches[:: len(stretches) // _MOST_STRETCHES + 1]
    reject = []
    if _HIRAGANA.search(prose) and references and not _HIRAGANA.search(spoken_for):
        # Japanese inflects in hiragana, so none of its clauses is without them. One alone may be part of a name.
        reject.append(r"\p{Hiragana}{2,}")
        stretches = [text for text in stretches if not regex.search(reject[0], text)]
    if stretches:
        reject.append("|".join(map(escaped, stretches)))
    elif not reject and references and len(source) < 200 and "".join(source.split()).casefold() not in spoken_for:
        reject.append(f"^{escaped(source)}$")  # too short to have a stretch, as a button's label is
    return (), tuple(reject)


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
