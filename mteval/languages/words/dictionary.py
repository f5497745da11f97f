"""Whether a language has a word at all."""

from functools import cache, lru_cache


@cache
def _has_dictionary(language: str | None) -> bool:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return language in SUPPORTED_LANGUAGES


@lru_cache(maxsize=50_000)
def in_dictionary(text: str, language: str | None) -> bool:
    from simplemma import is_known

    return bool(language and _has_dictionary(language) and is_known(text, language, low_memory=True))


def is_ordinary(text: str, language: str | None) -> bool:
    """Whether the dictionary has it in lower case: it knows `Johnson` too, but only with the capital."""
    from simplemma import lemmatize

    lower = text.lower()
    return bool(language and in_dictionary(lower, language) and lemmatize(lower, language, low_memory=True).islower())
