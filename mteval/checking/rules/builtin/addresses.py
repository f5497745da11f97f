"""Addresses, @mentions and emoji come through unchanged."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

import regex

from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Span, Wording
from mteval.checking.rules.syntax.addresses import DOMAIN, LINK, MAIL, MENTION, URL, in_any_language
from mteval.messages import Message

_Token: TypeAlias = tuple[str, Span]

_FOR_EXAMPLE = re.compile(r"(?i)\b(?:e\.?g\.|example|such as)[,:]? \Z")
_FEDERATED = re.compile(f"@{MAIL.pattern}")
_MAY_HAVE_EMOJI = re.compile("[\u20e3\u231a-\u2b55\ufe0f\U0001f000-\U0001faff]")
_EMOJI = regex.compile(
    r"(?=\p{Emoji_Presentation}|[❤♥☺]|\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]|[\d#*]\uFE0F?\u20E3)\X"
)

# A face made of marks, a code such as :tada:, or a symbol.
_STANDS_FOR_ONE = regex.compile(r"[:;=]['-]?[()DPp/|]|<3|\^\^|:\w+:|[(（\[]|\p{So}|\p{Sm}")


class Urls(Rule):
    name = "urls"
    questions = Wording(
        en="Are the web and mail addresses kept?",
        ja="URL とメールアドレスは保たれていますか",
        zh="网址和邮箱地址是否保持不变？",
    )
    grammar_item = "URLs and addresses"
    category = KEPT
    names = (
        *("URL", "link", "web address", "email address", "e-mail address"),
        *("リンク", "メールアドレス", "网址", "網址", "链接", "邮箱"),
    )

    def applies(self, segment: Segment) -> bool:
        return bool(_wanted(segment.original))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if wanted := _wanted(segment.original):
            yield from _lost(wanted, _addresses(translation), lambda text: in_any_language(text, segment.languages))


class Mentions(Rule):
    name = grammar_item = "mentions"
    questions = Wording(
        en="Are the @mentions kept?", ja="メンション（@）は保たれていますか", zh="提及（@）是否保持不变？"
    )
    category = KEPT
    names = ("user name", "username", "@mention", "メンション", "ユーザー名", "用户名")

    def applies(self, segment: Segment) -> bool:
        return "@" in segment.original and bool(MENTION.search(segment.original))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if self.applies(segment):
            # In the translation, a mark may well stand right before one, and an ending after it: @anna-Fans.
            names = (r"[@＠][A-Za-z0-9_]+(?:[.-][a-z0-9_]+)*", r"@[A-Za-z0-9_]+")
            given = [(match[0], match.span()) for name in names for match in re.finditer(name, translation)]
            wanted = [(match[0], match.span()) for match in MENTION.finditer(segment.original)]
            wanted += [(match[0], match.span()) for match in _FEDERATED.finditer(segment.original)]
            given += [(match[0], match.span()) for match in _FEDERATED.finditer(translation)]
            yield from _lost(wanted, given, str.lower)


class Emoji(Rule):
    name = grammar_item = "emoji"
    questions = Wording(en="Are the emoji kept?", ja="絵文字は残っていますか", zh="表情符号是否保留？")
    severity = "minor"
    category = KEPT
    names = ("emoji", "絵文字", "表情符号", "表情符號")

    def applies(self, segment: Segment) -> bool:
        return bool(_MAY_HAVE_EMOJI.search(segment.original) and _EMOJI.search(segment.original))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if self.applies(segment):
            wanted = [(match[0], match.span()) for match in _EMOJI.finditer(segment.original)]
            given = [
                (match[0], match.span())
                for match in regex.finditer(r"(?=[\p{Extended_Pictographic}\p{RI}]|.\uFE0F?\u20E3)\X", translation)
            ]
            yield from _lost(wanted, given, lambda emoji: emoji.replace("\ufe0f", ""))
        elif _MAY_HAVE_EMOJI.search(translation) and segment.original:
            added = _EMOJI.search(translation)
            if added and not _STANDS_FOR_ONE.search(segment.original):
                yield Finding(Message("rules.emoji_added", text=added[0]), added.span())


def _wanted(source: str) -> list[_Token]:
    """A sample that shows what to type in a field is the translator's to reword: “e.g. joe@example.com”."""
    return [
        (address, span)
        for address, span in _addresses(source)
        if not ("example." in address and (address == source or _FOR_EXAMPLE.search(source, 0, span[0])))
    ]


def _addresses(text: str) -> list[_Token]:
    tokens = []
    if "](" in text:
        tokens += [
            (link["target"], link.span("target")) for link in LINK.finditer(text) if not URL.match(link["target"])
        ]
    if "/" in text or "www." in text:
        tokens += [(match[0], match.span()) for match in URL.finditer(text)]
    if ".com" in text or ".org" in text or ".net" in text:
        tokens += [(match[0], match.span()) for match in DOMAIN.finditer(text) if not match[0].startswith("www.")]
    if "@" in text:
        tokens += [(match[0], match.span()) for match in MAIL.finditer(text)]
    return tokens


def _lost(wanted: Sequence[_Token], given: Sequence[_Token], key: Callable[[str], str]) -> Iterator[Finding]:
    """Each that is gone, with the new one that stands in its place, if there is one."""
    wanted_keys, given_keys = ({key(text) for text, _ in side} for side in (wanted, given))
    lost = dict.fromkeys(text for text, _ in wanted if key(text) not in given_keys)
    added = [token for token in given if key(token[0]) not in wanted_keys]
    for old, new in zip_longest(lost, added[: len(lost)]):
        if new:
            yield Finding(Message("rules.changed", old=old, new=new[0]), new[1], old)
        else:
            yield Finding(Message("rules.missing", text=old), fault=old)
