"""Words and marks, where the reference shows which of the source's must go and which must stay."""

from collections.abc import Iterator

import regex

from mteval.checking.rules.overlap import running_text
from mteval.checking.rules.rule import COMPLETENESS, FORM, KEPT, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import is_cited
from mteval.languages import HAN_AND_KANA, script_of
from mteval.messages import Message

_LATIN_WORD = regex.compile(r"(?<![\p{Latin}\d./_'’-])\p{Latin}{4,}+(?![\d/_'’-]|\.\p{Latin})")
_IN_A_TITLE = regex.compile(r"\p{Latin} \p{Lu}\p{Latin}*$|^\p{Lu}\p{Latin}* \p{Latin}")
_HALF_WIDTH = regex.compile(rf"(?<=[{HAN_AND_KANA}])[,;.](?![.\d\p{{Latin}}])")
_HALF_WIDTH_IN_CHINESE = regex.compile(r"\((?=[^()]{0,80}\p{Han})|(?<=\p{Han})[:?!]")  # Japanese allows these
_DOUBLE_HYPHEN = regex.compile(r"(?<=\w )--(?= \w)")
_HASHTAG = regex.compile(r"[#＃](?=\p{L})(?<![&/].)")
_QUOTED = regex.compile(r"""[「『“„«"][^「『“„«"」』”»]+[」』”“»"]""")
_SPOKEN = regex.compile(r"[.!?。！？,].$")
_QUOTATION_MARK = regex.compile(r"""[「」『』｢｣《》〈〉“”„«»‹›"＂‘]|(?<!\w)'""")
_LONGEST_GLOSS = 40


class Leftovers(Rule):
    """Only between scripts: within one, a word that is kept is most often a loan."""

    needs_reference = True
    name = "leftovers"
    questions = Wording(
        en="Is every word translated that the reference translates?",
        ja="参照訳が訳している語は、すべて訳されていますか",
        zh="参考译文已翻译的词是否都已翻译？",
    )
    grammar_item = "untranslated words"
    category = COMPLETENESS

    def applies(self, segment: Segment) -> bool:
        return bool(_translated_words(segment))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        translated, pair = _translated_words(segment), segment.languages
        left = [
            word
            for word in _LATIN_WORD.finditer(running_text(translation) if translated else "")
            if word[0].lower() in translated and not is_cited(translation, word.span(), _LONGEST_GLOSS)
        ]
        left = [word for word in left if word[0].islower() or (pair.target == "zh" and _stands_alone(word))]
        if left:
            yield Finding(
                Message("meaning.leftover", words=tuple(dict.fromkeys(w[0] for w in left))[:5]), left[0].span()
            )


def _stands_alone(word: regex.Match[str]) -> bool:
    text, (start, end) = word.string, word.span()
    return word[0].istitle() and not any(
        map(_IN_A_TITLE.search, (text[max(0, start - 2) : end], text[start : end + 2]))
    )


def _translated_words(segment: Segment) -> set[str]:
    """The source's ordinary words that no reference keeps."""
    if not segment.references or script_of(segment.languages.target) in (None, "Latin"):
        return set()
    kept = "\n".join(segment.references).lower()
    return {word for word in _LATIN_WORD.findall(running_text(segment.source)) if word.islower() and word not in kept}


class Typography(Rule):
    needs_reference = True
    name = grammar_item = "typography"
    questions = Wording(
        en="Is it punctuated in its own language's way?",
        ja="句読点は訳文の言語のものですか",
        zh="标点是否符合目标语言的规范？",
    )
    severity = "minor"
    category = FORM

    def applies(self, segment: Segment) -> bool:
        return bool(segment.references)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if not segment.references:
            return
        text = running_text(translation)
        for marks in _HALF_WIDTH, *([_HALF_WIDTH_IN_CHINESE] if segment.languages.target == "zh" else []):
            if mark := marks.search(text):
                yield Finding(Message("meaning.half_width", text=mark[0]), mark.span(), marks)
        if segment.languages.target != "en" and (dash := _DOUBLE_HYPHEN.search(text)):
            yield Finding(Message("meaning.double_hyphen", text=dash[0]), dash.span())


class Hashtags(Rule):
    """A hashtag may be translated, so only their number is checked."""

    needs_reference = True
    name = grammar_item = "hashtags"
    questions = Wording(en="Are the hashtags there?", ja="ハッシュタグは残っていますか", zh="话题标签是否保留？")
    severity = "minor"
    category = KEPT

    def applies(self, segment: Segment) -> bool:
        return bool(segment.references and _HASHTAG.search(segment.source))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if self.applies(segment):
            wanted, count = (len(_HASHTAG.findall(text)) for text in (segment.source, translation))
            if count < wanted:
                yield Finding(Message("meaning.hashtags", count=count, wanted=wanted), fault="hashtags")


class Quotes(Rule):
    """Only round speech: the marks round a name or a term may go."""

    name = "quotes"
    questions = Wording(
        en="Is speech still in quotation marks?",
        ja="発言の引用符は保たれていますか",
        zh="直接引语的引号是否保留？",
    )
    severity = "minor"
    grammar_item = "quotation"
    category = KEPT
    needs_reference = True

    def applies(self, segment: Segment) -> bool:
        spoken = any(text == segment.source or _SPOKEN.search(text) for text in _QUOTED.findall(segment.source))
        return spoken and bool(segment.references) and all(map(_QUOTED.search, segment.references))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        quoted = _QUOTED.search(segment.references[0]) if self.applies(segment) else None
        if quoted and not _QUOTATION_MARK.search(translation):
            yield Finding(Message("meaning.unquoted", text=quoted[0][1:-1]))
