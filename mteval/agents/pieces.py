"""A reply taken apart: out of its markup, and into lines and sentences. This knows punctuation, but no language."""

import json
import unicodedata
from dataclasses import dataclass

import regex

from mteval.languages import HAN_AND_KANA

_QUOTE = (
    r"「[^「」]*」|『[^『』]*』|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|\"[^\"]*\"|`[^`]*`"
    r"|(?<![\p{Latin}\d])['‘](?:[^'‘’]|(?<=\p{Latin})['’](?=\p{Latin}))+['’](?![\p{Latin}\d])"
)
_BRACKET = r"[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]|\[[^\[\]]*\]|【[^【】]*】"
_QUOTED, _BRACKETED = regex.compile(_QUOTE), regex.compile(_BRACKET)
_ENCLOSED = regex.compile(f"{_QUOTE}|{_BRACKET}")
_BULLET = regex.compile(
    r"^(?:[-*•–]\s+|・|[(（]?(?:\d{1,2}|[A-Da-d])(?:[.)]\s+|[)）．、]|\.(?=[^\x00-\x7f]))|[①-⑩])\s*"
)
_END = regex.compile(
    r"[。！？؟।]+|[!?]+(?=\s|$|[^\x00-\x7f])|(?<!\b(?:\p{Lu}\p{Ll}{0,2}|\p{L}\.\p{L}|lit))\.+(?=\s|$)"
    r"|(?<=\s)(?=※)"
)
_AFTER_QUOTED_SENTENCE = regex.compile(r"(?<=[。！？.!?].)(?:\s+\p{Lu}|\s*[(（※])")
_WIDE = regex.compile(rf"[{HAN_AND_KANA}\p{{Hangul}}]")
_FENCE = regex.compile(r"^\s*(?:```|~~~)[\w-]*\s*$|```", regex.MULTILINE)
_TAGGED = regex.compile(r"<(translation|translated\w*|output|answer|question)>(.*?)</\1>", regex.DOTALL | regex.I)
_ASKING_KEY = regex.compile("question|clarif", regex.IGNORECASE)
_TRANSLATION_KEY = regex.compile("translat|target(?!.?lang)|output|result", regex.IGNORECASE)


@dataclass(frozen=True)
class Line:
    sentences: tuple[str, ...]  # with the spaces after them, so that they join up again
    listed: bool
    after_gap: bool

    @property
    def text(self) -> str:
        return "".join(self.sentences)


def unwrapped(reply: str, source: str) -> str:
    """Without the fences, JSON and tags that the source does not have. A field becomes a labelled line."""
    if "```" not in source:
        reply = _FENCE.sub("", reply).strip()
    if "<" not in source and (tagged := _TAGGED.findall(reply)):
        return _labelled(dict(tagged)) or reply
    if reply.startswith("{") and not source.startswith("{"):
        try:
            fields = json.loads(reply)
        except (ValueError, RecursionError):
            return reply
        return _labelled({key: text for key, text in fields.items() if isinstance(text, str)}) or reply
    return reply


def _labelled(fields: dict[str, str]) -> str:
    fields = {key: text.strip() for key, text in fields.items() if text.strip()}
    for key, text in fields.items():
        if _TRANSLATION_KEY.search(key):
            return f"Translation: {text}"
    asking = [text for key, text in fields.items() if _ASKING_KEY.search(key)]
    return "\n".join(asking or [text for key, text in fields.items() if key not in ("action", "state", "type")])


def lines(reply: str, source: str) -> list[Line]:
    """Markup goes only where the source has none of its kind: otherwise it is part of the translation."""
    kept, gap = [], False
    for text in map(str.strip, reply.split("\n")):
        if "*" not in source:
            text = regex.sub(r"\*\*|(?<!\S)\*(?=\S)|(?<=\S)\*(?!\S)", "", text)
        if not source.startswith(("#", ">")):
            text = regex.sub(r"^#+\s+(.*?)[:：]?$", r"\1:", regex.sub(r"^>\s*", "", text))
        bullet = None if _BULLET.match(source) else _BULLET.match(text)
        text = text[bullet.end() :] if bullet else text
        if not text or regex.fullmatch(r"[-=_*]{3,}", text):
            gap = True
            continue
        kept.append(Line(sentences(text), bool(bullet), gap))
        gap = False
    return kept


def sentences(text: str) -> tuple[str, ...]:
    """Nothing is split inside quotes or brackets. A bracket after a sentence's end is a sentence of its own."""
    ends = {end.end() for end in _END.finditer(_masked(text))}
    ends |= {quote.end() for quote in _QUOTED.finditer(text) if _AFTER_QUOTED_SENTENCE.match(text, quote.end())}
    for bracket in _BRACKETED.finditer(text):
        if len(text[: bracket.start()].rstrip()) in ends:
            ends.add(bracket.end())
    split, start = list[str](), 0
    for end in sorted({*ends, len(text)}):
        end += len(text[end:]) - len(text[end:].lstrip())
        if split and not regex.search(r"[\p{L}\p{N}]", text[start:end]):
            split[-1] += text[start:end]
        elif end > start:
            split.append(text[start:end])
        start = max(start, end)
    return tuple(split)


def _masked(text: str) -> str:
    return _ENCLOSED.sub(lambda hit: "_" * len(hit[0]), text)


def frame(text: str) -> str:
    """What a sentence says itself, without what it quotes or adds in brackets; all of it, if that is all there is."""
    outside = _ENCLOSED.sub(" ", text)
    return outside.strip() if regex.search(r"\p{L}", outside) else text.strip()


def quotations(text: str) -> list[str]:
    return [hit[1:-1].strip() for hit in _QUOTED.findall(text)]


def is_bracketed(text: str) -> bool:
    return bool(_BRACKETED.fullmatch(text.strip().rstrip(".。")))


def without_last_bracket(text: str) -> tuple[str, str]:
    """The text before a bracket that ends it, and that bracket."""
    for hit in _BRACKETED.finditer(text):
        if hit.start() and hit.end() >= len(text.rstrip(".。")):
            return text[: hit.start()].rstrip() + text[hit.end() :], hit[0]
    return text, ""


def unquoted(text: str) -> str:
    text = text.strip()
    whole = _QUOTED.fullmatch(text) or _QUOTED.fullmatch(text.rstrip(".。"))
    return whole[0][1:-1].strip() if whole else text


def split_label(text: str) -> tuple[str, str] | None:
    """What stands before and after the first colon or arrow that is not quoted, nor part of a time or an address."""
    if hit := regex.search(r"(?<!\d)[:：](?!//)|[:：](?![\d/])|→|⇒|[-=]>", _masked(text)):
        return text[: hit.start()].strip(), text[hit.end() :].strip()
    if hit := regex.match(r"[\[【]([^\]】]*)[\]】]", text):
        return hit[1], text[hit.end() :].strip()
    return None


def bare(text: str) -> str:
    """Letters and digits alone, for telling whether two texts say the same."""
    return regex.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def weight(text: str) -> float:
    """A length that is comparable between scripts."""
    letters = bare(text)
    return len(letters) + 1.5 * len(_WIDE.findall(letters))


def loops(text: str) -> bool:
    """Whether most of the text is one stretch said four times or more."""
    letters = bare(text)[:2000]
    repeated = sum(len(hit[0]) for hit in regex.finditer(r"(.{2,80}?)\1{3,}", letters))
    return repeated >= 16 and repeated > len(letters) / 2
