"""A question stays a question, and a label keeps its colon or its ellipsis."""

import re
from collections.abc import Iterator

from mteval.checking.rules.locales.words import words_of
from mteval.checking.rules.rule import FORM, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import has_variants, prose
from mteval.languages import is_spaced
from mteval.messages import Message

_QUESTION_MARKS = "?？؟՞፧⁇⁈⁉‽\u037e"
_ENDING = re.compile(
    rf"(?:(?P<question>[!！]*[{_QUESTION_MARKS}][!！]*|ますか。)|(?P<ellipsis>\.\.\.|[…⋯]|。。。|・・・)|(?P<colon>[:：])|(?P<exclamation>[!！])|(?P<stop>[.。।]))\Z"
)
_QUESTION = re.compile(f"[{_QUESTION_MARKS}]")
# Japanese, Chinese and Korean can ask with a particle alone.
_ASKS = re.compile(
    r"(?:か[なねしらい]*|の|でしょう|だろう|っけ|とは|[吗嗎呢吧么麼]|[까요나니죠가])(?:[。.」”]|$)|ください|是否|能否|请问|什么|怎么|如何"
)
_ELLIPSIS = re.compile(r"\.\.\.|[…⋯‥]|。。。|・・・|．．．")
_DOUBLED = re.compile(
    r"。。(?<!。。。)(?!。)|、、(?!、)|，，|,,(?<=\w,,)(?= )|\.\.(?<=[^\W\d]{3}\.\.)(?= |$)|\.。(?<!\.\.。)|。\.(?!\.)"
)
_SUGGESTION = re.compile(r"(?i)\b(?:why not|how about|perhaps|maybe|(?:could|would|can) you please)\b[^.?]*\?\W*$")
_LEADING_ON = frozenset(("as", "via", "into", "about", "using", "etc", "more", "following", "follows", "like"))
_SPANISH = {"question": "¿", "exclamation": "¡"}
_CLOSERS = " \n\t\xa0\u202f\u3000\u200e\u200f\"'”’»」』)）*_"


class Punctuation(Rule):
    name = grammar_item = "punctuation"
    questions = Wording(
        en="Does it end as the source does: with a question mark, a colon or an ellipsis?",
        ja="文末の疑問符・コロン・省略記号は原文どおりですか",
        zh="句末的问号、冒号和省略号是否与原文一致？",
    )
    severity = "minor"
    category = FORM
    names = ("punctuation", "句読点", "約物", "标点", "標點")

    def applies(self, segment: Segment) -> bool:
        return bool(_ending(segment.original))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source, target = segment.original, segment.languages.target
        if not source or has_variants(source):
            return
        old, new = _ending(source), _ending(translation)
        end = len(translation.rstrip(_CLOSERS))
        last = (max(0, end - 1), end)
        if old == "question" and not _asks(translation, target) and _is_a_real_question(source):
            yield Finding(Message("rules.no_question"), last)
        elif old in ("stop", "exclamation") and new == "question" and not _asks(source, segment.original_language):
            yield Finding(Message("rules.a_question"), last)
        elif old == "colon" and _lacks_the_colon(source, translation) and target != "th":
            yield Finding(Message("rules.end_mark", mark=":"), last)
        elif old == "ellipsis" and new != "ellipsis" and not _ELLIPSIS.search(translation):
            yield Finding(Message("rules.end_mark", mark="…"), last)
        elif (
            old == "exclamation" and translation[end - 1 : end].isalnum() and _is_exclaimed(source, translation, target)
        ):
            yield Finding(Message("rules.end_mark", mark="!"), last)
        elif new in ("ellipsis", "colon") and source.rstrip()[-1].isalnum() and _is_added(new, source, translation):
            yield Finding(Message("rules.end_mark_added", mark="…" if new == "ellipsis" else ":"), last)
        elif (
            target == "es"
            and (mark := _SPANISH.get(new or ""))
            and " " in translation
            and not re.search("[¿¡]", translation)
        ):
            yield Finding(Message("rules.opening_mark", mark=mark), last)
        if (hit := _DOUBLED.search(translation)) and not re.search(r"\.\.|…|,,|。。|、、", source):
            yield Finding(Message("rules.doubled_mark", text=hit[0]), hit.span())


def _ending(text: str) -> str | None:
    ending = _ENDING.search(text.rstrip(_CLOSERS)[-6:])
    return ending.lastgroup if ending else None


def _is_a_real_question(source: str) -> bool:
    return any(map(str.isalpha, source)) and not _SUGGESTION.search(source)


def _lacks_the_colon(source: str, translation: str) -> bool:
    """A sentence that leads on to a list may end with a full stop, but a label may not."""
    is_label = len(source.split()) <= 2 and source.isascii() and translation.endswith(".") and len(translation) > 3
    return (is_label or not _ending(translation)) and not re.search("[:：៖፦՝]", prose(translation))


def _is_exclaimed(source: str, translation: str, language: str | None) -> bool:
    """A whole sentence that is left with no mark at all. “Done!” may well be 完了."""
    is_a_sentence = len(source) > 15 or (" " in source and is_spaced(language))
    return is_a_sentence and not re.search("[!！]", translation) and language not in ("th", "lo")


def _is_added(ending: str, source: str, translation: str) -> bool:
    """A piece of a sentence, such as “Sort by”, often needs a mark in another language."""
    marks = _ELLIPSIS if ending == "ellipsis" else re.compile("[:：]")
    last_word = source.split()[-1].lower()
    if ending == "ellipsis" and source.split()[0].endswith("ing"):  # Loading
        return False
    return (
        not marks.search(source) and last_word not in words_of("en").function | _LEADING_ON and "%" not in translation
    )


def _asks(text: str, language: str | None) -> bool:
    if language in ("th", "lo") or (language == "el" and ";" in text):
        return True
    return bool(_QUESTION.search(text) or _ASKS.search(text))
