"""Words of the languages that write spaces: LemmInflect for English, and simplemma for some fifty others."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial

import regex

from mteval.languages.words.vocabulary import vocabulary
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


def spaced_words(text: str, language: str | None) -> tuple[Word, ...]:
    words = []
    for hit in (_ENGLISH_WORD if language == "en" else _WORD).finditer(text):
        word = _entry(hit[0], language)
        capital = hit[0] != hit[0].lower() and word.pos not in ("function", "number") and language != "de"
        is_name = capital and not _SENTENCE_START.search(text, max(0, hit.start() - 8), hit.start())
        words.append((replace(word, pos="name") if is_name else word).at(hit.start()))
    return tuple(words)


@lru_cache(maxsize=100_000)
def _entry(text: str, language: str | None) -> Word:
    """What is known of a word without its sentence."""
    plain, listed, spelling = folded(text), vocabulary(language), _respelt(text, language)
    if text[0].isdecimal():
        return Word(0, len(text), text, text, plain, "number", spelling=plain)
    lemmas, pos = _english(text) if language == "en" else _other(text, language)
    lemmas += listed.lemmas.get(plain, [])
    if plain in listed.numbers:
        pos = "number"
    elif plain in listed.function or folded(lemmas[0]) in listed.function:
        pos = "function"
    keys = [_respelt(lemma, language) for lemma in lemmas]
    regular = [hit.expand(lemma) for form, stems in listed.endings if (hit := form.fullmatch(plain)) for lemma in stems]
    others = tuple(key for key in dict.fromkeys([*keys, spelling, *regular]) if key != keys[0])
    inflected = spelling not in keys + regular
    return Word(0, len(text), text, lemmas[0], keys[0], pos, others, spelling=spelling, inflected=inflected)


def _respelt(word: str, language: str | None) -> str:
    """One spelling for all of a language's variants, as color for colour. It need not be a real word."""
    word = folded(word)
    for variant, common in vocabulary(language).spellings:
        word = variant.sub(common, word)
    return word


@lru_cache(maxsize=10_000)
def english_forms(spelling: str) -> frozenset[str]:
    """What an English word may be: classes such as VERB, and Penn Treebank tags such as VBN."""
    from lemminflect import getAllInflections, getAllLemmas

    forms = set()
    for name, lemmas in getAllLemmas(spelling).items():
        forms.add({"ADJ": "ADJECTIVE", "ADV": "ADVERB", "AUX": "VERB"}.get(name, name))
        for inflections in (getAllInflections(lemma, name) for lemma in lemmas):
            participles = inflections.get("VBN", ()) + tuple(
                past for past in inflections.get("VBD", ()) if "VBN" not in inflections or past.endswith("nt")
            )
            forms |= {tag for tag, spelt in (inflections | {"VBN": participles}).items() if spelling in spelt}
    return frozenset(forms)


def _english(text: str) -> tuple[list[str], PartOfSpeech]:
    from lemminflect import getAllLemmas

    plain = folded(text)
    by_class = getAllLemmas(plain) or getAllLemmas(_respelt(plain, "en"))
    if plain in vocabulary("en").lemmas and ("'" in plain or not by_class):
        return list(vocabulary("en").lemmas[plain]), "function"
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
