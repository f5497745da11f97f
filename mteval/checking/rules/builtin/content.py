"""Content left out, added or replaced. Other words alone prove nothing, so each rule needs a second sign."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import groupby

import regex
from rapidfuzz.distance import Indel

from mteval.checking.rules.overlap import Passage, lost_stretch, passage, sentences
from mteval.checking.rules.rule import COMPLETENESS, Finding, Rule, Segment, Span, Wording
from mteval.messages import Message

_KANA = regex.compile(r"\p{Hiragana}")
_ENDED = regex.compile(r"(?r)[.。!！?？…]\W*$")
_BROKEN_OFF = regex.compile(r"(?r)(?:[,;:，、；：(（「“-]|[\p{Han}\p{Latin}\p{Cyrillic}\d])$")


class _AgainstReferences(Rule):
    """A translation is at fault only if it is so against every reference."""

    needs_reference = True
    category = COMPLETENESS

    def applies(self, segment: Segment) -> bool:
        return any(passage(text, segment.languages.target).content for text in segment.references)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        language = segment.languages.target
        findings = [
            self.against(segment.source, passage(reference, language), passage(translation, language))
            for reference in segment.references
        ]
        if findings and all(findings) and findings[0]:
            yield findings[0]

    @abstractmethod
    def against(self, source: str, reference: Passage, translation: Passage) -> Finding | None: ...


class Omissions(_AgainstReferences):
    name = "omissions"
    questions = Wording(en="Is nothing left out?", ja="訳抜けはありませんか", zh="是否没有漏译？")
    grammar_item = "omissions"
    names = ("訳抜け", "漏译", "漏譯")

    def against(self, source: str, reference: Passage, translation: Passage) -> Finding | None:
        if _broken_off(source, reference, translation):
            start = translation.content[-3:][0].start if translation.content else 0
            return Finding(Message("meaning.broken_off", text=translation.text[start:]), (start, len(translation.text)))
        if span := _surplus(reference, translation, source, source_sides_with=reference):
            return Finding(Message("meaning.left_out", text=reference.text[slice(*span)].strip()))
        if translation.size < 0.48 * reference.size and len(translation.lacking(reference)) >= 4:
            return Finding(Message("meaning.far_shorter", share=translation.size / reference.size))
        return None


class Additions(_AgainstReferences):
    name = "additions"
    questions = Wording(en="Is nothing added?", ja="原文にない内容が加わっていませんか", zh="是否没有增译？")
    grammar_item = "additions"
    names = ("湧き出し", "增译", "增譯")

    def against(self, source: str, reference: Passage, translation: Passage) -> Finding | None:
        if span := _surplus(translation, reference, source, source_sides_with=reference):
            return Finding(Message("meaning.added", text=translation.text[slice(*span)].strip()), span)
        if translation.size > 1.7 * reference.size and len(reference.lacking(translation)) >= 6:
            return Finding(Message("meaning.far_longer", times=translation.size / max(1, reference.size)))
        return None


class Unrelated(_AgainstReferences):
    name = "unrelated"
    questions = Wording(
        en="Is it a translation of this source?", ja="この原文に対する訳になっていますか", zh="是否是这句原文的译文？"
    )
    grammar_item = "unrelated text"

    def against(self, source: str, reference: Passage, translation: Passage) -> Finding | None:
        wanted, given = ({word.key for word in text.content} for text in (reference, translation))
        missing = {word.key for word in translation.lacking(reference)}
        foreign = {word.key for word in reference.lacking(translation)}
        # The more words there are, the fewer a paraphrase can do without.
        kept = min(len(wanted) - len(missing), len(given) - len(foreign))
        if kept < (min(len(wanted), len(given)) - 5) / 3.5 and not _alike_in_kana(reference.text, translation.text):
            return Finding(Message("meaning.unrelated", kept=len(wanted) - len(missing), words=len(wanted)))
        return None


def _alike_in_kana(reference: str, translation: str) -> bool:
    """Colloquial Japanese can change every content word and still be plainly the same sentence."""
    return bool(_KANA.search(reference)) and Indel.normalized_similarity(reference, translation) > 0.25


def _broken_off(source: str, reference: Passage, translation: Passage) -> bool:
    return (
        bool(_ENDED.search(source) and _ENDED.search(reference.text) and _BROKEN_OFF.search(translation.text))
        and translation.size < 0.8 * reference.size
        and len(translation.lacking(reference)) >= 3
    )


def _surplus(longer: Passage, shorter: Passage, source: str, source_sides_with: Passage) -> Span | None:
    """Where the longer text says something that the shorter one does not."""
    if longer.size <= shorter.size:
        return None
    if not longer.lacking(shorter):  # nothing was reworded, so what is missing is just missing
        for held, run in groupby(longer.content, shorter.holds):
            if not held and len(missing := list(run)) >= 4:
                return missing[0].start, missing[-1].end
    stretch = lost_stretch(longer, shorter)
    if stretch is None or stretch.words < 4:
        return None
    more, fewer, given = (len(sentences(text)) for text in (longer.text, shorter.text, source))
    counted_out = fewer < more and (fewer < given if source_sides_with is longer else given < more)
    needed = 4.5 - 1.5 * counted_out - 1.5 * (shorter.size < 0.75 * longer.size)
    return stretch.span if stretch.surprise >= needed else None
