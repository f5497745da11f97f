"""No stretch of the source is left as it was."""

import re
from collections.abc import Iterator

import regex

from mteval.checking.rules.locales.letters import is_japanese, letters, only_in, scripts_in, scripts_of
from mteval.checking.rules.locales.words import words_of
from mteval.checking.rules.rule import COMPLETENESS, Finding, Rule, Segment, Span, Wording
from mteval.checking.rules.syntax.prose import folded_words, is_cited, prose
from mteval.messages import Message

# A word that touches one of these marks is part of a command, a path or a name in a program.
_WORD = regex.compile(
    r"(?<![\w/\\=.-])[\p{Latin}\p{Cyrillic}]+(?:['’-][\p{Latin}\p{Cyrillic}]+)*+(?![_\d/\\=(]|\.[a-z])"
)
_TWO_WORDS = re.compile(r"(?:^|(?<=[.!?] ))[A-Z][a-z]+ [a-z]+[.!?](?!\S)")
_HIRAGANA = regex.compile(r"\p{Hiragana}")
_HAN_RUN = regex.compile(r"\p{Han}{5,}")
_CHINESE_GRAMMAR = re.compile("[的了是们們这這吗嗎在不]")
_BORROWED = frozenset(("password", "help", "open", "edit", "print", "send", "copy"))  # as Dutch or Italian may
_SHORTEST = 4  # words
_LONGEST_CITED = 60  # characters


class Untranslated(Rule):
    name = "untranslated"
    questions = Wording(
        en="Is it free of text left untranslated?",
        ja="未翻訳のまま残った部分はありませんか",
        zh="是否没有未翻译的内容？",
    )
    grammar_item = "untranslated text"
    category = COMPLETENESS
    names = ("untranslated", "未翻訳", "未訳", "訳し残", "未翻译", "未翻譯", "未译")

    def applies(self, segment: Segment) -> bool:
        source, pair = segment.source, segment.languages
        same_language = pair.source is not None and pair.source == pair.target
        return not same_language and source not in segment.references and bool(folded_words(prose(source)))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if not self.applies(segment):
            return
        source, text = prose(segment.source), prose(translation)
        source_scripts = scripts_of(segment.languages.source_locale) or scripts_in([source])
        target_scripts = scripts_of(segment.languages.target_locale) or scripts_in(segment.references or [text])
        kept = [_folded(reference) for reference in segment.references]
        spans = [
            *_copied_words(segment, source, text, target_scripts),
            *_copied_letters(source, text, source_scripts, target_scripts),
        ]
        spans += _copied_sentences(segment, source, text)
        spans = [span for span in spans if not any(_folded(text[slice(*span)]) in reference for reference in kept)]
        if _folded(segment.source) == _folded(translation):
            if spans or _needs_translating(segment, source, source_scripts, target_scripts):
                yield Finding(Message("rules.copied"), (0, len(translation)))
        elif spans:
            start, end = max(spans, key=lambda span: span[1] - span[0])
            yield Finding(Message("rules.left_untranslated", text=translation[start:end]), (start, end))
        elif (
            "Latn" not in target_scripts and not letters(target_scripts).search(text) and _is_a_sentence(text, segment)
        ):
            yield Finding(Message("rules.other_language"), (0, len(translation)))


def _folded(text: str) -> str:
    """Turkish has two letters i, and a change of case mixes them up."""
    return text.replace("İ", "i").replace("ı", "i").replace("’", "'").lower()


def _is_a_sentence(text: str, segment: Segment) -> bool:
    words = _WORD.findall(text)
    function = words_of(segment.languages.source).function | words_of("en").function
    return len(words) >= _SHORTEST and not function.isdisjoint(words)


def _needs_translating(
    segment: Segment, source: str, source_scripts: tuple[str, ...], target_scripts: tuple[str, ...]
) -> bool:
    """For a text that is too short to have a stretch. Most such are names, or words that both languages have."""
    if "Hani" in source_scripts and "Hani" in target_scripts:  # 東京 is 东京, but 日本 is 日本
        has_japanese_forms = "Hira" in source_scripts and any(only_in(character) == "Jpan" for character in source)
        lacks_kana = "Hira" in target_scripts and source.endswith(("。", "！", "？")) and not _HIRAGANA.search(source)
        return len(source) > 4 and (bool(segment.references) or has_japanese_forms or lacks_kana)
    words = _WORD.findall(source)
    lists = words_of(segment.languages.source or "en")
    if segment.references:
        has_native_word = "Latn" in target_scripts or all(
            letters(target_scripts).search(text) for text in segment.references
        )
        is_plain = any(word[1:].islower() and len(word) > 2 for word in words)
        if (
            has_native_word
            and is_plain
            and not any(_folded(source).strip(".!?") in _folded(r) for r in segment.references)
        ):
            return len(words) > 1 or "Latn" not in target_scripts or words[0].lower() in lists.labels
    if not words or not words[0].istitle() or source.strip(".!?:… ").replace(",", "").split() != words:
        return False
    if len(words) == 1:
        return words[0].lower() in (lists.labels - _BORROWED if "Latn" in target_scripts else lists.labels)
    is_sentence_case = all(word.islower() for word in words[1:])
    marked = not (lists.function | lists.labels).isdisjoint(map(str.lower, words))
    return is_sentence_case and (
        marked or source.endswith(f"{words[-1]}.") or len(words) > 2 + ("Latn" in target_scripts)
    )


def _copied_words(segment: Segment, source: str, text: str, target_scripts: tuple[str, ...]) -> Iterator[Span]:
    """Stretches of the source's words that read as a piece of a sentence."""
    if len(folded_words(source) & folded_words(text)) < 3 and "İ" not in source + text:
        return
    given = _WORD.findall(text)
    wanted = [_folded(word) for word in _WORD.findall(source)]
    folded = [_folded(word) for word in given]
    triples = set(zip(wanted, wanted[1:], wanted[2:], strict=False))
    starts = [n for n, triple in enumerate(zip(folded, folded[1:], folded[2:], strict=False)) if triple in triples]
    if not starts:
        return
    spans = [match.span() for match in _WORD.finditer(text)]
    starts = [n for n in starts if all(text[spans[k][1] : spans[k + 1][0]].strip(",.") == " " for k in (n, n + 1))]
    function = words_of(segment.languages.source or "en").function
    telling = function - words_of(segment.languages.target).function
    chained = set(starts)
    for first in (n for n in starts if n - 1 not in chained):
        last = first
        while last + 1 in chained:
            last += 1
        words, span = given[first : last + 3], (spans[first][0], spans[last + 2][1])
        # A stretch of capitalised words is a name or a title, which a translation may keep.
        plain = [word for word in words if (word.islower() or source.isupper()) and _folded(word) not in function]
        is_whole = len(words) == len(given) == len(wanted)
        if function:
            enough = len(words) >= _SHORTEST and not telling.isdisjoint(map(_folded, words))
            enough = enough and (4 * len(plain) >= len(words) or (is_whole and bool(plain)))
        else:
            enough = len(plain) >= _SHORTEST + (2 if "Latn" in target_scripts and len(words) < len(given) else 0)
        is_a_sentence = words[0].istitle() and len(plain) >= 2 and "".join(words[1:]).islower()
        is_a_sentence = (
            is_a_sentence and text[span[1] :][:1] in (".", "!", "?") and text[: span[0]].rstrip()[-1:] in ".!?。"
        )
        is_a_clause = words[0] in telling and bool(plain) and _is_set_off(text, span)
        if (enough or is_a_sentence or is_a_clause or len(plain) >= 8) and (
            is_whole or not is_cited(text, span, _LONGEST_CITED)
        ):
            yield span


def _copied_sentences(segment: Segment, source: str, text: str) -> Iterator[Span]:
    """Those that are too short for a stretch: “Try again.”"""
    lists = words_of(segment.languages.source)
    for sentence in _TWO_WORDS.finditer(source) if len(source) > 15 else ():
        if (at := text.find(sentence[0])) >= 0:
            span, words = (at, at + len(sentence[0])), sentence[0][:-1].lower().split()
            if not ((lists.function | lists.labels).isdisjoint(words) or is_cited(text, span, _LONGEST_CITED)):
                yield span


def _is_set_off(text: str, span: Span) -> bool:
    """Between a comma and the end of a sentence."""
    return text.endswith(", ", 0, span[0]) and text.startswith((".", "!", "?"), span[1])


def _copied_letters(
    source: str, text: str, source_scripts: tuple[str, ...], target_scripts: tuple[str, ...]
) -> Iterator[Span]:
    """Letters of the source's script that the target language does not use."""
    if source_scripts == ("Latn",) or text.isascii():
        return
    strange = tuple(script for script in source_scripts if script not in (*target_scripts, "Latn"))
    for run in letters(strange).finditer(text):
        if len(run[0]) > 1 and run[0] in source and not is_cited(text, run.span(), 20):
            yield run.span()
    if "Hira" in target_scripts and "Hani" in source_scripts and not _HIRAGANA.search(source):
        for run in _HAN_RUN.finditer(text):
            is_chinese = not all(map(is_japanese, run[0])) or (len(run[0]) >= 8 and _CHINESE_GRAMMAR.search(run[0]))
            if is_chinese and run[0] in source and not is_cited(text, run.span(), 20):
                yield run.span()
