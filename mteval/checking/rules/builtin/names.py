"""A name that the source has and the reference carries over must be there, in any spelling or script."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

import regex
from anyascii import anyascii

from mteval.checking.rules.overlap import passage, running_text
from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.languages import script_of
from mteval.languages.han import one_han
from mteval.languages.sounds import likeness, sound
from mteval.languages.words import Word, words
from mteval.languages.words.dictionary import in_dictionary, is_ordinary
from mteval.messages import Message

_ABBREVIATION = regex.compile(r"(?<![A-Za-z0-9])([A-Z]{2,}[0-9]*|[A-Z]+[0-9]+[A-Z0-9]*)s?(?![A-Za-z0-9])")
_KATAKANA = regex.compile(r"\p{Katakana}[\p{Katakana}ー]*")
_HAN = regex.compile(r"\p{Han}{2,}")
_NATIVE = regex.compile(r"[\p{Han}\p{Hiragana}]")
_FAMILY_NAME = regex.compile(r" (?:(?:de|da|di|van|von) )?\p{Lu}\p{Ll}")
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_IN_ENGLISH = str.maketrans("jw", "yv")  # as German, Dutch and Polish say them: Jelzin is Yeltsin
_SAME = 0.8  # the likeness at which a word of the reference is taken for the source's name
_NEAR = 0.6  # and at which one of the translation may be
_LONGEST = 6  # Han characters in one part of a transliterated name


@dataclass(frozen=True)
class _Name:
    source: str
    spoken: str  # the source's, in a script that gives its sound
    reference: str


class Names(Rule):
    name = "names"
    needs_reference = True
    questions = Wording(en="Are the names kept?", ja="固有名詞は保たれていますか", zh="专有名词是否保留？")
    grammar_item = "names"
    category = KEPT

    def applies(self, segment: Segment) -> bool:
        return bool(_names(segment))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        for name in _names(segment):
            if not _is_there(name, translation, segment.languages.target):
                kind = "meaning.name_lost" if name.source == name.reference else "meaning.name_lost_as"
                yield Finding(Message(kind, name=name.source, reference=name.reference), fault=name.source)


class Abbreviations(Rule):
    """One that is merely absent may have been spelt out, so it must be miswritten, or given in brackets."""

    name = "abbreviations"
    needs_reference = True
    questions = Wording(
        en="Are abbreviations and codes kept as they are?",
        ja="略語や型番はそのまま保たれていますか",
        zh="缩略语和代号是否原样保留？",
    )
    grammar_item = "abbreviations"
    category = KEPT

    def applies(self, segment: Segment) -> bool:
        return bool(_abbreviations(segment))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        closed_up = regex.sub(r"[\s.-]", "", translation.translate(_NARROW))
        for short in _abbreviations(segment):
            spellings = regex.finditer(rf"(?i)(?<![a-z0-9]){short}(?=s?(?![a-z]))", translation)
            if short in closed_up:
                continue
            if miswritten := next(spellings, None):
                yield Finding(Message("meaning.miswritten", name=short, text=miswritten[0]), miswritten.span(), short)
            elif _is_introduced(short, segment.source):
                yield Finding(Message("meaning.abbreviation_lost", name=short), fault=short)


def _is_introduced(short: str, source: str) -> bool:
    """In brackets, after the words that it stands for."""
    spelt_out = rf"(?i:\b{short[0]})[\w-]*(?: [\w-]+){{0,{len(short) + 1}}}|\p{{Han}}|\p{{Katakana}}"
    return bool(regex.search(rf"(?:{spelt_out}) ?[(（]{short}s?[)）]", source))


def _abbreviations(segment: Segment) -> list[str]:
    prose = running_text(segment.source.translate(_NARROW))
    if not segment.references or prose.isupper():
        return []
    kept = [set(_ABBREVIATION.findall(text.translate(_NARROW))) for text in segment.references]
    return [short for short in dict.fromkeys(_ABBREVIATION.findall(prose)) if all(short in some for some in kept)]


@lru_cache(maxsize=4096)
def _names(segment: Segment) -> tuple[_Name, ...]:
    if not segment.references:
        return ()
    pair, reference = segment.languages, segment.references[0]
    prose, names = running_text(segment.source), {}
    spellings = _spellings(running_text(reference), pair.target)
    for word in words(prose, pair.source):
        if word.text in names or not _is_name(word, pair.source) or _is_translated(word.lemma, pair.source):
            continue
        if word.text.istitle() and _FAMILY_NAME.match(prose, word.end):
            continue  # a given name may go
        if _HAN.fullmatch(word.text) and pair.target in ("ja", "zh"):
            if one_han(word.text) in one_han(reference) and pair.source == "ja":
                names[word.text] = _Name(word.text, "", word.text)
            continue
        spoken = word.key if pair.source == "ja" else word.text
        closest = max(spellings, key=lambda other: (other == word.text, likeness(spoken, other)), default="")
        same = closest == word.text or _is_transliteration(spoken, closest)
        # Another spelling in the same script is the name's translation, as Britain is of Briten.
        translated = closest != word.text and closest.isascii() and word.text.isascii()
        if same and not translated and not (closest.isascii() and _is_common(closest, "en")):
            names[word.text] = _Name(word.text, spoken, closest)
    return tuple(names.values())


def _is_transliteration(name: str, spelling: str) -> bool:
    """A short name sounds like too many words, and in Chinese characters so does a longer one."""
    if len(sound(name)) >= (4 if _HAN.search(spelling) else 3):
        return likeness(name, spelling) >= _SAME
    as_long = abs(len(anyascii(name)) - len(anyascii(spelling))) <= 2
    return len(sound(name)) == 2 and sound(name) == sound(spelling) and as_long and not _HAN.search(spelling)


def _is_name(word: Word, language: str | None) -> bool:
    if language in ("ja", "zh") and not word.text.isascii():
        return word.pos == "name" and len(word.text) > 1
    shortened = not regex.search("[aeiouy]", anyascii(word.text).lower())  # Mrs, Blvd
    is_capitalised = len(word.text) > 2 and word.text.istitle() and word.is_content
    return is_capitalised and not shortened and not _is_common(word.text, language)


def _is_common(text: str, language: str | None) -> bool:
    """Whether it is also an ordinary word, as King is, which a translation may render by its meaning."""
    if not text.istitle():
        return False
    if language == "de":  # where every noun has a capital, and any two make a new one
        return any(in_dictionary(text[start:].title(), language) for start in (0, *range(3, len(text) - 3)))
    return is_ordinary(text, "en" if language in ("ja", "zh") else language)


def _is_translated(name: str, language: str | None) -> bool:
    """Countries, peoples and months have other names in other languages, and often several."""
    return name[:5].casefold() in _translated(language)


@cache
def _translated(language: str | None) -> frozenset[str]:
    from babel import Locale, localedata

    if not language or not localedata.exists(language):
        return frozenset()
    locale = Locale(language)
    calendar = (*locale.months["format"]["wide"].values(), *locale.days["format"]["wide"].values())
    names = (*locale.territories.values(), *locale.languages.values(), *calendar)
    return frozenset(part[:length].casefold() for name in names for part in name.split() for length in (2, 3, 4, 5))


@lru_cache(maxsize=16)
def _spellings(text: str, language: str | None) -> tuple[str, ...]:
    """Whatever in a text may be a name, each once. Every name of the source is held against them."""
    return tuple(dict.fromkeys(_candidates(text, language)))


def _candidates(text: str, language: str | None) -> Iterator[str]:
    yield from _KATAKANA.findall(text)
    every = words(text, language)
    for word in every:
        if language == "ja" and word.pos == "name":
            yield word.key
        if not _NATIVE.search(word.text) and not word.text.islower() and word.is_content and len(word.text) > 1:
            yield word.text
    # A segmenter leaves a foreign name in single characters, or knows it as a name.
    for named, run in groupby(every if language == "zh" else (), lambda w: w.pos == "name" or len(w.text) == 1):
        characters = "".join(word.text for word in run if not word.text.isascii()) if named else ""
        for start in range(len(characters)):
            yield from (characters[start:end] for end in range(start + 2, min(start + _LONGEST, len(characters)) + 1))


def _is_there(name: _Name, translation: str, language: str | None) -> bool:
    if not name.spoken:
        written, characters = one_han(name.source), one_han(translation).replace("洲", "州")
        return 2 * sum(character in characters for character in written.replace("洲", "州")) > len(written)
    if name.source == name.reference and script_of(language) == "Latin":  # only its ending or its accents may change
        stem = anyascii(name.source).casefold()[: max(4, len(name.source) - 2)]
        sounds = {sound(name.source), sound(name.source.lower().translate(_IN_ENGLISH))}
        spellings = _spellings(translation, language)
        return stem in anyascii(translation).casefold() or any(sound(spelling) in sounds for spelling in spellings)
    text = passage(translation, language)
    if any(text.holds(word) for form in (name.source, name.reference) for word in words(form, language)[:1]):
        return True
    return any(
        likeness(form, spelling) >= _NEAR or (len(sound(form)) > 1 and sound(form) in sound(spelling))
        for spelling in _spellings(translation, language)
        for form in (name.spoken, name.reference)
    )
