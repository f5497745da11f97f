"""The words of a text. A language's libraries are imported when its first text is read."""

from functools import lru_cache

from mteval.languages import language_by_script
from mteval.languages.words.word import PartOfSpeech, Word, same_word

__all__ = ["PartOfSpeech", "Word", "same_word", "words"]


@lru_cache(maxsize=1024)
def words(text: str, language: str | None) -> tuple[Word, ...]:
    """The words in order, without spaces and punctuation.

    In a language that has no dictionary here, a word is a run of letters and is its own lemma.
    """
    language = language or language_by_script([text])
    if language == "ja":
        from mteval.languages.words.japanese import japanese_words

        return japanese_words(text)
    if language == "zh":
        from mteval.languages.words.chinese import chinese_words

        return chinese_words(text)
    from mteval.languages.words.spaced import spaced_words

    return spaced_words(text, language)
