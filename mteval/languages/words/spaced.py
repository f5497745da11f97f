"""Words of the languages that write spaces: LemmInflect for English, and simplemma for some fifty others."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import regex

from mteval import bundled
from mteval.languages.words.word import PartOfSpeech, Word, folded

_LETTERS = r"[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}]]"
_NUMBER_OR_CJK = r"\d+(?:[.,]\d+)*|[\p{Han}\p{Hiragana}\p{Katakana}]"
_WORD = regex.compile(rf"{_LETTERS}+\d*|{_NUMBER_OR_CJK}", regex.VERSION1)
_ENGLISH_WORD = regex.compile(
    rf"(?i)\bcan(?=not\b)|{_LETTERS}+?(?=n['’]t\b)|n['’]t\b|(?<=\w)['’](?:s|re|ve|ll|d|m)\b|{_WORD.pattern}",
    regex.VERSION1,
)
_SENTENCE_START = regex.compile(r"(?:^|[.!?:…\n\"“„«¿¡])\W*$")
_ENGLISH_CLASSES: dict[str, PartOfSpeech] = {"VERB": "verb", "NOUN": "noun", "ADJ": "adjective"}
_LONGEST_WORD = 64


@dataclass(frozen=True)
class _Vocabulary:
    """What `checkers/LANGUAGE/words.toml` adds to the dictionary."""

    function: frozenset[str]
    numbers: frozenset[str]
    lemmas: Mapping[str, list[str]]
    spellings: tuple[tuple[regex.Pattern[str], str], ...]


@cache
def _vocabulary(language: str | None) -> _Vocabulary:
    paths = {path.parent.name: path for path in bundled.CHECKERS.glob("*/words.toml")}
    listed = tomllib.loads(paths[language].read_text(encoding="utf-8")) if language in paths else {}
    lemmas: dict[str, list[str]] = {}
    for lemma, forms in listed.get("forms", {}).items():
        for form in forms.split():
            lemmas.setdefault(folded(form), []).append(lemma)
    function, numbers = (frozenset(folded(listed.get(name, "")).split()) for name in ("function", "numbers"))
    spellings = tuple((regex.compile(variant), common) for variant, common in listed.get("spellings", {}).items())
    return _Vocabulary(function, numbers, lemmas, spellings)


def spaced_words(text: str, language: str | None) -> tuple[Word, ...]:
    words = []
    for hit in (_ENGLISH_WORD if language == "en" else _WORD).finditer(text):
        lemma, keys, pos = _entry(hit[0], language)
        capital = hit[0] != hit[0].lower() and pos not in ("function", "number")
        if capital and language != "de" and not _SENTENCE_START.search(text, max(0, hit.start() - 8), hit.start()):
            pos = "name"
        words.append(Word(*hit.span(), hit[0], lemma, keys[0], pos, keys[1:]))
    return tuple(words)


@lru_cache(maxsize=100_000)
def _entry(text: str, language: str | None) -> tuple[str, tuple[str, ...], PartOfSpeech]:
    """A word's likeliest lemma, the keys of all that it may have, and its part of speech."""
    plain, vocabulary = folded(text), _vocabulary(language)
    if text[0].isdecimal():
        return text, (plain,), "number"
    lemmas, pos = _english(text) if language == "en" else _other(text, language)
    lemmas = [*vocabulary.lemmas.get(plain, []), *lemmas]
    if plain in vocabulary.numbers:
        pos = "number"
    elif plain in vocabulary.function or folded(lemmas[0]) in vocabulary.function:
        pos = "function"
    keys = (_respelt(lemma, language) for lemma in (*lemmas, text))
    return lemmas[0], tuple(dict.fromkeys(keys)), pos


def _respelt(word: str, language: str | None) -> str:
    """One spelling for all of a language's variants, as color for colour. It need not be a real word."""
    word = folded(word)
    for variant, common in _vocabulary(language).spellings:
        word = variant.sub(common, word)
    return word


def _english(text: str) -> tuple[list[str], PartOfSpeech]:
    from lemminflect import getAllLemmas

    plain = folded(text)
    by_class = getAllLemmas(plain) or getAllLemmas(_respelt(plain, "en"))
    if not by_class:
        # Of the words that the dictionary lacks, most are names and new nouns.
        singular = regex.sub(r"(?<=\w{2}[^isu])s$", "", plain)
        return ([singular], "content") if text.islower() else ([text, singular], "name")
    classes = [name for name in (*_ENGLISH_CLASSES, "AUX", "ADV") if name in by_class] or list(by_class)
    lemmas = [lemma for name in classes for lemma in by_class[name]]
    return lemmas, _ENGLISH_CLASSES.get(classes[0], "content") if len(classes) == 1 else "content"


def _other(text: str, language: str | None) -> tuple[list[str], PartOfSpeech]:
    lemmatise = _lemmatiser(language)
    if not lemmatise or len(text) > _LONGEST_WORD:
        return [text], "content"
    # A capital may only open the sentence: "Gehen" is the noun, and "Gehen Sie" the verb.
    return [lemmatise(text), lemmatise(text.lower())], "content"


@cache
def _lemmatiser(language: str | None) -> Callable[[str], str] | None:
    from simplemma import Lemmatizer
    from simplemma.strategies import DefaultStrategy
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}.get(language or "", language)
    if code not in SUPPORTED_LANGUAGES:
        return None
    # The frugal dictionary also opens in a third of the time.
    return partial(Lemmatizer(lemmatization_strategy=DefaultStrategy(low_memory=True)).lemmatize, lang=code)
