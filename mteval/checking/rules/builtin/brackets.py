"""Every bracket and quotation mark that opens also closes."""

import re
from collections.abc import Iterator

from mteval.checking.rules.rule import FORM, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import has_variants, prose
from mteval.checking.rules.syntax.repeats import IS_UNSPACED
from mteval.messages import Message

# Marks of one kind answer for each other, since Japanese and Chinese mix the widths.
_OPENING = {"(": "(", "（": "(", "[": "[", "［": "[", "{": "{", "｛": "{", "【": "【", "〔": "〔", "《": "《"}
_OPENING |= {"「": "「", "｢": "「", "『": "『", "〈": "〈"}
_CLOSING = dict(zip(")）]］}｝】〕》」｣』〉", _OPENING.values(), strict=True))
_QUOTES = '"＂“”„«»'
_MARK = re.compile("[" + re.escape("".join((*_OPENING, *_CLOSING))) + "]")
_QUOTE = re.compile(f"[{_QUOTES}]")
_ANY = re.compile(f"{_MARK.pattern}|{_QUOTE.pattern}|[‘‚]| '")
# These close nothing: the 1) of a list, a smile, and the marks for inches and for Hebrew abbreviations.
_LIST_OR_FACE = re.compile(r"(?:(?<![A-Za-z0-9])(?:\d\d?|[A-Za-zа-я]|[ivx]{2,4})|[:;：；]-?|(?<!\w)\w)\Z")
_FROWN = re.compile(r"[:;：；-][(（](?:\s|$)")
_CITED_MARK = re.compile(r"""['"‘“„«「]\s?[()\[\]{}]\s?['"’”“»」]""")
_INCHES, _IN_HEBREW = re.compile(r'\d["”]'), re.compile('[א-ת]"[א-ת]')
_INCH_WORD = re.compile(r"(?i)inch|\din\b|zoll|pouce|pulgada|дюйм|インチ|[寸吋型″]|인치|\d['’]")
_LONE_SINGLE = re.compile(r"(?<![^\s:：])[‘‚'](?=[^\W\d]{3})(?!tis|til|cause|bout)(?![^‘’']*[‘’'])")


class Brackets(Rule):
    name = "brackets"
    questions = Wording(
        en="Is every bracket and quotation mark closed?",
        ja="括弧と引用符はすべて閉じていますか",
        zh="括号和引号是否都成对？",
    )
    severity = "minor"
    grammar_item = "brackets and quotation marks"
    category = FORM
    names = ("bracket", "parenthesis", "parentheses", "括弧", "かっこ", "括号", "括號")

    def applies(self, segment: Segment) -> bool:
        return bool(_ANY.search(segment.original)) and bool(_ANY.search(prose(segment.original)))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        """A source that is itself unbalanced, as a piece of a longer quotation is, asks for nothing."""
        if not _ANY.search(translation):
            return
        source, text = prose(segment.original), prose(translation)
        if has_variants(translation):
            text = text.replace("{", " ").replace("}", " ")
        at = _unpaired(text)
        if at is None:
            at = _odd_quote(text, may_be_inches=_may_have_inches(source))
        if at is not None and _unpaired(source) is None and _odd_quote(source, may_be_inches=True) is None:
            yield Finding(Message("rules.unpaired", mark=text[at]), (at, at + 1), "unpaired")


def _unpaired(text: str) -> int | None:
    opened: list[int] = []
    for mark in _MARK.finditer(_CITED_MARK.sub(lambda cited: " " * len(cited[0]), text)):
        at = mark.start()
        if mark[0] in _OPENING:
            if not _FROWN.match(text, max(0, at - 1)):
                opened.append(at)
        elif opened and _OPENING[text[opened[-1]]] == _CLOSING[mark[0]]:
            opened.pop()
        elif not (_CLOSING[mark[0]] == "(" and _LIST_OR_FACE.search(text, max(0, at - 5), at)):
            return opened[-1] if opened else at
    return opened[0] if opened else None


def _may_have_inches(source: str) -> bool:
    count = len(_QUOTE.findall(source))
    return not count or count % 2 == 1 or bool(_INCH_WORD.search(source))


def _odd_quote(text: str, *, may_be_inches: bool) -> int | None:
    """Languages point their marks every way, so the count tells most. But none closes with the „ or « that opened."""
    places = [mark.start() for mark in _QUOTE.finditer(text)]
    marks = {text[at] for at in places}
    if marks in ({"„"}, {"«"}) or (marks == {"“"} and IS_UNSPACED.search(text)):  # elsewhere “ and ” look alike
        return places[-1]
    if len(places) % 2 and not (_IN_HEBREW.search(text) or (may_be_inches and _INCHES.search(text))):
        kinds = [text[at] in "«»" for at in places]
        return [at for at, kind in zip(places, kinds, strict=True) if kinds.count(kind) % 2][-1]
    single = _LONE_SINGLE.search(text)
    return single.start() if single else None
