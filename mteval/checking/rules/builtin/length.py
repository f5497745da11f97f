"""A translation has not lost a part, nor gained one. Only its length can show that."""

from collections.abc import Iterator

from mteval.checking.rules.rule import Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import has_variants
from mteval.messages import Message

_RATIO = 1.5
_SLACK = 10  # characters, since a short phrase varies by far more than the ratio
_RATIO_TO_SOURCE = 4  # languages differ so much that only a gross difference tells
_LONG_ENOUGH = 80


class Length(Rule):
    name = "length"
    questions = Wording(
        en="Is it about as long as the reference, with no part dropped and no commentary added?",
        ja="参照訳と同程度の長さで、訳抜けや余計な説明はありませんか",
        zh="长度是否与参考译文相当，没有漏译或多余的说明？",
    )
    grammar_item = "omissions and additions"
    category = "completeness"
    names = ("length", "長さ", "长度", "長度")

    def applies(self, segment: Segment) -> bool:
        return bool(segment.references) or _weight(segment.source) >= _LONG_ENOUGH

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if not segment.references:
            yield from _against_source(segment.source, translation)
            return
        shortest, longest = min(map(len, segment.references)), max(map(len, segment.references))
        length, most = len(translation), int(longest * _RATIO) + 2 * _SLACK
        if length < int(shortest / _RATIO) - _SLACK:
            yield Finding(Message("rules.too_short", length=length, reference=shortest))
        elif length > most:
            yield Finding(Message("rules.too_long", length=length, reference=longest), (most, length))


def _weight(text: str) -> int:
    """About the length that the text would have in an alphabet: a Han character, kana or syllable counts three."""
    return len(text) if text.isascii() else len(text) + 2 * sum("\u3040" <= character <= "\ud7af" for character in text)


def _against_source(source: str, translation: str) -> Iterator[Finding]:
    if max(len(source), len(translation)) * 3 < _LONG_ENOUGH or has_variants(source):
        return
    wanted, given = _weight(source), _weight(translation)
    if wanted >= _LONG_ENOUGH and given * _RATIO_TO_SOURCE < wanted:
        yield Finding(Message("meaning.short_for_source"))
    elif source and given > wanted * _RATIO_TO_SOURCE + _LONG_ENOUGH:
        yield Finding(Message("meaning.long_for_source"))
