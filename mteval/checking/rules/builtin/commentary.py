"""The translation is only a translation: no preamble, note, alternative or refusal from a model."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import TypeAlias

from rapidfuzz.fuzz import ratio

from mteval.checking.rules.locales.cldr import Facts, read_facts
from mteval.checking.rules.rule import COMPLETENESS, Finding, Rule, Segment, Span, Wording
from mteval.checking.rules.syntax.prose import prose
from mteval.messages import Message

_Finder: TypeAlias = Callable[[str, str], Span | None]  # from a source and its translation

_HEAD = re.compile(r"[^:：\n`]{2,120}(?:(?<!\d)[:：]|[:：](?!\d)|\n)")
_LATER_START = re.compile(r"[.!?。！？\n][\s*_]*[(（\[【※]?|[(（\[【※]")
_ASIDE = re.compile(r"[(（\[【][^()（）]{2,300}[)）\]】]|(?<=\n\n).+")
_SENTENCE_END = re.compile(r"[。！？]+|[.!?]+(?=\s|$)|\n+")
_STRUCTURE = re.compile(r"[:：\n(（\[【<`※]| / ")
_SHORT_OPENING = re.compile(r".{1,14}[,，、…—]|.{1,6}[ 　](?<![ -~]{2})")
_NUMBERED = re.compile(r"1[.)] .+\n+2[.)] ")
_OPENING = 200  # characters in which a refusal shows itself
_SHORTEST_REFUSAL = 8
_ALIKE = 50  # per cent
_LONGEST_LABEL = 50


class _File(Facts):
    format: int
    may_refuse: str
    languages: tuple[str, ...]
    parts: dict[str, str]
    cues: dict[str, str]


@cache
def _file() -> _File:
    return read_facts("commentary", _File)


@cache
def _cues() -> Mapping[str, re.Pattern[str]]:
    file = _file()
    cues = {name: re.sub(r"\{\{(\w+)\}\}", lambda part: file.parts[part[1]], cue) for name, cue in file.cues.items()}
    topics = {f"about {name}": part for name, part in file.parts.items()}
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in (cues | topics).items()}


@cache
def _may_refuse() -> re.Pattern[str]:
    """Every translation meets this one, so it has plain words alone, which are quick to look for."""
    return re.compile(_file().may_refuse)


class Commentary(Rule):
    name = grammar_item = "commentary"
    questions = Wording(
        en="Is it free of a model's preamble, notes and refusals?",
        ja="モデルによる前置き・注記・拒否の文はありませんか",
        zh="是否没有模型添加的开场白、注释或拒绝语？",
    )
    category = COMPLETENESS
    names = ("commentary", "preamble", "refusal", "前置き", "开场白", "開場白")

    def applies(self, segment: Segment) -> bool:
        return bool(segment.original)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source = segment.original
        if not source:
            return
        finders: list[tuple[str, _Finder]] = [("refusal", partial(_refusal, language=segment.original_language))]
        if _SENTENCE_END.search(translation, 0, len(translation) - 4):
            finders += [("preamble", _opening_sentence), ("note", _farewell)]
        if _cues()["assent"].match(translation):
            finders.append(("preamble", partial(_assent, language=segment.original_language)))
        if _STRUCTURE.search(translation):
            finders += [("preamble", _preamble), ("note", _note), ("note", _alternative)]
        for kind, finder in finders:
            if span := finder(source, translation):
                yield Finding(Message(f"rules.{kind}", text=translation[slice(*span)].strip()), span, kind)
                return


def _says(source: str, topic: str) -> bool:
    return bool(_cues()[f"about {topic}"].search(source))


def _has_more(marks: str, source: str, translation: str) -> bool:
    return sum(map(prose(translation).count, marks)) > sum(map(prose(source).count, marks))


def _preamble(source: str, translation: str) -> Span | None:
    """It takes a colon or a line that the source has not. A source about translation needs a “here is” besides."""
    head = _HEAD.match(translation)
    if not (
        head
        and len(translation) > head.end()
        and _cues()["preamble"].search(words := head[0][:-1])
        and translation[head.end() :].strip()
    ):
        return None
    is_extra = _has_more(":：\n", source, translation)
    is_off_topic = not (_says(source, "translation") or _says(source, "language"))
    if _cues()["introduced"].search(words) and not _cues()["introduced"].search(source):
        return head.span() if is_extra or is_off_topic else None
    return head.span() if is_extra and is_off_topic and len(words) <= _LONGEST_LABEL else None


def _opening_sentence(source: str, translation: str) -> Span | None:
    end = _SENTENCE_END.search(translation, 5, _OPENING)
    first = translation[: end.start()] if end and translation[end.end() :].strip() else ""
    if _may_refuse().search(first.lower()) and _cues()["introduced"].search(first) and not _says(source, "translation"):
        return (0, len(first) + 1) if _sentences(translation) > _sentences(source) else None
    return None


def _assent(source: str, translation: str, language: str | None) -> Span | None:
    """A bare “Sure!”, where the source has no word of agreement, and no sentence or opening phrase left for it."""
    hit = _cues()["assent"].match(translation)
    is_unasked = language in _file().languages and not (_says(source, "agreement") or _SHORT_OPENING.match(source))
    return hit.span() if hit and is_unasked and _sentences(translation) > _sentences(source) else None


def _sentences(text: str) -> int:
    return len(_SENTENCE_END.findall(text.rstrip(".!?。！？)）"))) + 1


def _refusal(source: str, translation: str, language: str | None) -> Span | None:
    opening = translation[:_OPENING]
    if len(opening) < _SHORTEST_REFUSAL or not _may_refuse().search(opening.lower()):
        return None
    cues: dict[str, tuple[str, ...]] = {"machine": ("ai",)}  # each with the topics that would give ground for it
    if not language or language in _file().languages:
        cues["apology"] = ("sorry", "cannot", "help")
    if not _says(source, "translation"):
        # “Could not accept the suggestion” may fairly gain the word translation, but not an “I” or an apology as well.
        is_personal = _says(opening, "sorry") or _says(opening, "speaker")
        cues |= {"reply": (), "refusal": () if is_personal else ("cannot", "negation")}
    for cue, grounds in cues.items():
        if (hit := _cues()[cue].search(opening)) and not any(_says(source, topic) for topic in grounds):
            end = _SENTENCE_END.search(translation, hit.end())
            return 0, end.end() if end else len(translation)
    return None


def _note(source: str, translation: str) -> Span | None:
    cues = _cues()
    if (hit := cues["leftover"].search(translation)) and hit[0] not in source:
        return hit.start(), len(translation)
    for start in _LATER_START.finditer(translation):
        if (hit := cues["note"].match(translation, start.end())) and _has_more(":：", source, translation):
            is_a_new_line = "\n" in start[0] and _has_more("\n", source, translation)
            is_extra = start[0][-1] in "(（[【" or _sentences(translation) > _sentences(source)
            return (
                (hit.start(), len(translation)) if is_a_new_line or (is_extra and not _says(source, "note")) else None
            )
    if (
        (at := translation.find("。※")) > 0
        and _sentences(translation) > _sentences(source)
        and not re.search("[※*(（]", source)
    ):
        return None if _says(source, "note") else (at + 1, len(translation))
    for aside in _ASIDE.finditer(translation):
        if aside[0] not in source and cues["aside"].search(aside[0]) and not cues["aside"].search(source):
            return aside.span() if _has_more("(（[【\n", source, translation) else None
    return None


def _alternative(source: str, translation: str) -> Span | None:
    """A second wording, which takes a bracket or a sentence of its own."""
    first, slash, second = translation.partition(" / ")
    if slash and "/" not in source and _SENTENCE_END.match(first[-1:]) and ratio(first, second) > _ALIKE:
        return len(first) + 1, len(translation)
    if _NUMBERED.match(translation) and "\n" not in source and _sentences(source) == 1 and not re.search(r"\d", source):
        return translation.index("\n") + 1, len(translation)
    if sum(map(translation.count, "(（:：")) <= sum(map(source.count, "(（:：")):
        return None
    hit = _cues()["alternative"].search(translation, 2)
    if not hit or re.search(r"(?i)\bor\b|formal|または|或", source):
        return None
    return hit.span() if _sentences(translation) > _sentences(source) or hit[0][0] in "(（" else None


def _farewell(source: str, translation: str) -> Span | None:
    """A last sentence that offers more help or explains a choice, where the source has no clause left for it."""
    if _sentences(translation) <= _sentences(source) or re.search("[,，、]", source):
        return None
    ends = [end.end() for end in _SENTENCE_END.finditer(translation.rstrip(".!?。！？)）"))]
    cues = _cues()["farewell"], _cues()["choice"]
    is_added = any(cue.search(translation, ends[-1]) and not cue.search(source) for cue in cues)
    return (ends[-1], len(translation)) if is_added else None
