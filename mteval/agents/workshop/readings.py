"""Reading each step's result out of a model's answer. Whatever cannot be used raises `Unreadable`."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from mteval.agents.answers import json_values
from mteval.agents.workshop.checklist import by_pattern
from mteval.agents.workshop.model import Example, Profiles, Question, Settings, Stage, Stages
from mteval.agents.workshop.script import Unreadable, from_text, out_of_bounds
from mteval.checking.patterns import Searcher

PARTNER_CHARACTERS = 600  # a partner that is told too much recites the example instead of answering the agent
_BULLET = re.compile(r"(?:[-*•]\s|・|\**\d+[.)、]\**)\s*(.*)")
_SPEAKER = re.compile(r"^[^\w\n]*(\w[\w ]{0,30})\**[:：]", re.MULTILINE)
_QUOTED = re.compile(r'"([^"]*)"|“([^“”]*)”|「([^「」]*)」')


class Flawed(Unreadable):
    """An answer worth asking for again, but better than none."""

    def __init__(self, message: str, value: Any) -> None:
        super().__init__(message)
        self.value = value


def passage(text: str) -> str:
    text = re.sub(r"(?m)^```\w*$|\x08", "", text).strip()
    if not any(character.isalnum() for character in text):
        raise Unreadable("it has no words")
    return text


def description(text: str) -> str:
    """Small models answer any request about the dialogue by writing it out again, under any names for the speakers."""
    speakers = _SPEAKER.findall(text)
    if len(speakers) > 2 and len(set(speakers)) < len(speakers):
        raise Unreadable("it is a dialogue, not a description")
    return passage(text)


def example(text: str, settings: Settings) -> Example:
    written = from_text(text, settings)
    if len({line.speaker for line in written.lines}) < 2:
        raise Unreadable("only one side speaks")
    if fault := out_of_bounds(written, settings):
        raise Flawed(fault, written)
    return written


def replacement(text: str, old: str) -> str:
    """The new words for a span, without the marks that a model may put round them."""
    text = re.sub(r"\A(?:AGENT|PARTNER):", "", passage(text)).strip()
    if marked := re.search(r"⟦(.*?)⟧", text, re.DOTALL):
        text = marked[1]
    elif (quoted := _QUOTED.fullmatch(text)) and not _QUOTED.fullmatch(old):
        text = quoted[quoted.lastindex or 0]
    if re.search(r"(?m)^(?:AGENT|PARTNER):", text):
        raise Unreadable("it has several utterances, not just the new words")
    if text.strip() == old:
        raise Unreadable("nothing was changed")
    return passage(text)


def partner(text: str) -> str:
    text = description(text)
    if len(text) > PARTNER_CHARACTERS:
        raise Flawed(f"it has {len(text):,} characters, and should have {PARTNER_CHARACTERS} at most", text)
    return text


def profiles(text: str, wanted: int) -> Profiles:
    texts = (
        "; ".join(f"{key}: {value}" for key, value in entry.items()) if isinstance(entry, dict) else str(entry)
        for entry in _entries(text)
    )
    candidates = tuple(dict.fromkeys(filter(None, map(str.strip, texts))))[:wanted]
    if not candidates:
        raise Unreadable("it is not a list of profiles")
    if len(candidates) < wanted:
        raise Flawed(
            f"it has {len(candidates)} of the {wanted} different profiles wanted", Profiles(candidates=candidates)
        )
    return Profiles(candidates=candidates)


def flow(text: str, phases: int) -> Stages:
    try:
        stages = tuple(
            Stage.model_validate({key: entry.get(key) or "" for key in Stage.model_fields})
            for entry in _entries(text)
            if isinstance(entry, dict)
        )
    except ValidationError:
        stages = ()
    if not any(stage.do for stage in stages):
        raise Unreadable('it is not a JSON list of objects with the texts "phase", "do" and "until"')
    if len(stages) != phases or not all(stage.until for stage in stages[:-1]):
        raise Flawed(f"it does not give each of the {phases} phases and what ends it", Stages(phases=stages))
    return Stages(phases=stages)


def questions(text: str, shown: Example) -> tuple[Question, ...]:
    by_text: dict[str, Question] = {}
    for entry in _entries(text):
        fields = entry if isinstance(entry, dict) else {"question": entry}
        asked = fields.get("question")
        if isinstance(asked, str) and re.search(r"\w.*(?:[?？]|[か吗嗎]。?\s*$)", asked):
            plain = Question(question=asked)
            by_text.setdefault(plain.question, _with_patterns(plain, fields, shown))
    if not by_text:
        raise Unreadable("it is not a list of yes/no questions")
    return tuple(by_text.values())


def _with_patterns(plain: Question, fields: dict[str, Any], shown: Example) -> Question:
    """A drafted pattern is kept only if it passes the example. The judge takes the question otherwise."""
    try:
        question = Question.model_validate({key: fields[key] for key in Question.model_fields if fields.get(key)})
    except ValidationError:
        return plain
    patterns, searcher = (*question.match, *question.reject), Searcher()
    if not patterns or any(map(searcher.matches_everything, patterns)):
        return plain
    return question if by_pattern(question, shown.lines, searcher).verdict == "yes" else plain


def _entries(text: str) -> Sequence[Any]:
    """A list's entries: in JSON, bare or under a key, or in bullets, each with the lines that follow it."""
    values = list(json_values(text))
    for value in values:
        inner = next(iter(value.values())) if isinstance(value, dict) and len(value) == 1 else value
        if isinstance(inner, list):
            return inner
    if values:
        return values
    entries: list[str] = []
    following = False
    for line in text.split("\n"):
        if bullet := _BULLET.fullmatch(line.rstrip()):
            entries.append(bullet[1])
            following = True
        elif line.strip() and entries and (following or line[0].isspace()):
            entries[-1] += " " + line.strip()
        else:
            following = False
    return entries
