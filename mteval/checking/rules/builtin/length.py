"""A translation has not lost a part, nor gained one. Only its length can show that."""

from collections.abc import Iterator

from mteval.checking.rules.rule import Finding, Rule, Segment, Wording
from mteval.messages import Message

_RATIO = 1.5
_SLACK = 10  # characters, since a short phrase varies by far more than the ratio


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
        return bool(segment.references)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if not segment.references:
            return
        shortest, longest = min(map(len, segment.references)), max(map(len, segment.references))
        length, most = len(translation), int(longest * _RATIO) + 2 * _SLACK
        if length < int(shortest / _RATIO) - _SLACK:
            yield Finding(Message("rules.too_short", length=length, reference=shortest))
        elif length > most:
            yield Finding(Message("rules.too_long", length=length, reference=longest), (most, length))
