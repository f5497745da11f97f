"""Whether a language has a word at all."""

from functools import cache, lru_cache


@cache
def has_dictionary(language: str | None) -> bool:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return language in SUPPORTED_LANGUAGES


@lru_cache(maxsize=50_000)
def in_dictionary(text: str, language: str | None) -> bool:
    from simplemma import is_known

    return bool(language and has_dictionary(language) and is_known(text, language, low_memory=True))
