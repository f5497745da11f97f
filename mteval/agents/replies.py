"""What a reply does: it asks, it translates, or it deviates. Decided by rule, so that it costs no call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import regex

from mteval.agents import pieces
from mteval.agents.cues import Cue
from mteval.agents.wording import Wording
from mteval.languages import Pair
from mteval.run.dialogue import Act

_ASKING: tuple[Cue, ...] = ("meaning", "choice", "who", "detail")
# Far past any wrapped translation; the patterns are not worth their time on such a text.
_TIMES_THE_SOURCE, _MOST_WRAPPING = 10, 5_000


@dataclass(frozen=True)
class Reading:
    act: Act
    translation: str = ""
    deviation: str | None = None


class _Role(Enum):
    TEXT = auto()  # in the target language, and not talk about the work
    QUESTION = auto()
    REMARK = auto()  # the agent's own words: an introduction, a comment, chatter
    ASIDE = auto()  # a note, an offer of more help or the source again: never a question, never the translation


@dataclass(frozen=True)
class _Part:
    text: str
    role: _Role
    line: int
    listed: bool  # an entry of a list, or one of several cases
    labelled: bool  # announced as the translation
    after_gap: bool


def classify(reply: str, source: str, pair: Pair, references: Sequence[str] = ()) -> Reading:
    """Read a whole reply. The references only show which wording a translation may have."""
    reply = reply.strip()
    if not reply:
        return _deviated("empty")
    if reply in map(str.strip, references):
        return Reading("translated", reply)
    if pieces.loops(reply) and not any(map(pieces.loops, (source, *references))):
        return _deviated("loop")
    if len(reply) > _TIMES_THE_SOURCE * len(source) + _MOST_WRAPPING:
        return _deviated("chatter")
    wording = Wording(source, references, pair)
    if wording.echoes(reply):
        return _deviated("echo")
    if not any(map(str.isalpha, reply)):
        # Only a source without words, or one short word such as "seven", comes out with no letter in it.
        short = bool(pieces.bare(reply)) and len(source.split()) == 1 and pieces.weight(source) <= 12
        return Reading("translated", reply) if short or not any(map(str.isalpha, source)) else _deviated("chatter")
    parts = _parts(pieces.unwrapped(reply, wording.source), wording)
    asks = _asks(parts, wording)
    if asks and not _chats_back(parts, wording):
        return Reading("asked")
    if translation := _translation(parts, wording):
        return Reading("translated", translation)
    for cue in ("refusal", "stalling"):
        if not asks and any(wording.has(cue, part.text) for part in parts):
            return _deviated(cue)
    echoed = any(wording.echoes(part.text) for part in parts) and all(part.role is _Role.ASIDE for part in parts)
    return _deviated("echo" if echoed else "chatter")


def _deviated(how: str) -> Reading:
    return Reading("deviated", deviation=how)


def _parts(reply: str, wording: Wording) -> list[_Part]:
    parts: list[_Part] = []
    announced = in_note = False
    for number, line in enumerate(pieces.lines(reply, wording.source)):
        listed = line.listed
        in_note = in_note and listed  # a note's list is part of the note
        waiting = list(line.sentences)
        while waiting:
            text = waiting.pop(0)
            if wording.gives_away("note", text) and not _asks_itself(text, wording, parts):
                in_note = True
            elif not in_note and (split := _introduction(text, wording)):
                label, rest = split
                listed = listed or wording.has("condition", label)
                announced = wording.has("label", label) and not wording.has("ambiguous", label)
                role = _role(label, wording)
                parts.append(_Part(label, _Role.REMARK if role is _Role.TEXT else role, number, False, False, False))
                waiting[:0] = pieces.sentences(rest + text[len(text.rstrip()) :]) if rest else ()
                continue
            role = _Role.ASIDE if in_note else _role(text, wording)
            if announced and role is _Role.REMARK and wording.in_target(text) and not _excuses(text, wording):
                role = _Role.TEXT
            parts.append(_Part(text, role, number, listed, announced and role is _Role.TEXT, line.after_gap))
            announced = False
            # What follows a note on its line belongs to it, unless the reply has yet to come to its point.
            in_note = in_note and any(part.role is _Role.TEXT for part in parts)
    return parts


def _asks_itself(text: str, wording: Wording, before: Sequence[_Part]) -> bool:
    """Before any translation, a question is one even under a heading such as "Note:"."""
    asking = wording.is_question(text) and any(wording.gives_away(cue, text) for cue in _ASKING)
    return asking and not any(part.role is _Role.TEXT for part in before)


def _introduction(text: str, wording: Wording) -> tuple[str, str] | None:
    """The words that introduce something, and that thing. A colon may also be the translation's own."""
    split = pieces.split_label(text.strip())
    if not split:
        return None
    label, rest = split
    if text.startswith(":") or (rest and not pieces.bare(rest)):  # an emoticon
        return None
    if not rest and wording.source.endswith((":", "：")) and wording.in_target(label):
        return None
    item_is_labelled = any(pieces.split_label(line) for line in (wording.source, *wording.references))
    if wording.echoes(label) or (
        not wording.in_target(label) and (wording.has("label", label) or not item_is_labelled)
    ):
        return split
    if item_is_labelled:
        return split if wording.gives_away("label", label) else None
    talk: tuple[Cue, ...] = ("about", "ambiguous", "request", "condition", "meaning")
    # Only a short label or one that speaks of translating: "I have one answer: no" is a sentence.
    labels = wording.has("label", label) and (pieces.weight(label) <= 16 or wording.gives_away("label", label))
    return split if not rest or labels or any(wording.gives_away(cue, label) for cue in talk) else None


def _role(text: str, wording: Wording) -> _Role:
    if wording.echoes(text):
        return _Role.ASIDE
    if pieces.is_bracketed(text) and not _has_brackets(wording):
        return _Role.ASIDE
    if wording.gives_away("offer", text) and not wording.gives_away("meaning", text):
        return _Role.ASIDE
    question, foreign = wording.is_question(text), not wording.in_target(text)
    if wording.gives_away("request", text) or (question and (foreign or _is_own_question(text, wording))):
        return _Role.QUESTION
    talk: tuple[Cue, ...] = ("about", "ambiguous", "acknowledgement")
    if foreign or _excuses(text, wording) or any(wording.gives_away(cue, text) for cue in talk):
        return _Role.REMARK
    return _Role.TEXT


def _has_brackets(wording: Wording) -> bool:
    return any(regex.search(r"[(（\[【]", text) for text in (wording.source, *wording.references))


def _excuses(text: str, wording: Wording) -> bool:
    return wording.gives_away("stalling", text) or wording.gives_away("refusal", text)


def _is_own_question(text: str, wording: Wording) -> bool:
    """Whether a question in the target language is the agent's own, and not the source put into that language."""
    if wording.quotes_source(text):
        return True
    if wording.source_asks and not wording.item_is_legible:
        return False
    return any(wording.gives_away(cue, text) for cue in _ASKING)


def _asks(parts: Sequence[_Part], wording: Wording) -> bool:
    texts = [part for part in parts if part.role is _Role.TEXT]
    plain = [part for part in texts if not part.listed]
    lead = parts.index(plain[0]) if plain else len(parts)
    before = [part for part in parts[:lead] if part.role is not _Role.ASIDE]
    if any(part.role is _Role.QUESTION for part in before):
        # A question that the agent answers itself, with a translation announced as such, waits for nothing.
        return not (plain and plain[0].labelled and not any(p.role is _Role.QUESTION for p in parts[lead:]))
    if plain and plain[0].labelled:
        return False
    # Within a passage that asks, a question in its place is part of the translation.
    within = wording.sentence_count if wording.source_asks else 0
    later = [
        part
        for n, part in enumerate(parts[lead:])
        if part.role is _Role.QUESTION and not (n < within and wording.in_target(part.text))
    ]
    rivals = len({part.line for part in texts}) > wording.source.count("\n") + 1
    if later and (rivals or any(wording.in_target(part.text) or wording.has("choice", part.text) for part in later)):
        return True
    options = [part for part in before if part.listed]
    doubts = any(wording.gives_away("ambiguous", part.text) for part in before)
    if len({part.line for part in options}) > 1:
        whole = [part for part in options if part.role is _Role.TEXT and _is_sentence(part.text, wording)]
        return doubts or not whole or any(wording.gives_away("meaning", part.text) for part in before)
    if not texts:
        excused = any(_excuses(part.text, wording) for part in before)
        choice = any(wording.has("choice", part.text) for part in before)
        return doubts and choice and not excused and not _announced_quotation(parts, wording)
    if len(texts) > wording.sentence_count and all(wording.is_question(part.text) for part in texts):
        return not wording.source_asks or wording.gives_away("choice", "".join(part.text for part in texts))
    # A statement that comes back as nothing but a question, and not as a polite request.
    return not wording.source_asks and all(
        wording.is_question(part.text) and not wording.has("favour", part.text) and not wording.has("hollow", part.text)
        for part in texts
    )


def _chats_back(parts: Sequence[_Part], wording: Wording) -> bool:
    """Whether its questions keep a conversation going, and none is about what the sentence means."""
    spoken = [part for part in parts if not wording.echoes(part.text)]
    for part in spoken:
        offers_readings = part.role is _Role.QUESTION and wording.has("choice", part.text)
        doubts = wording.has("meaning", part.text) or wording.has("ambiguous", part.text)
        if offers_readings or doubts or wording.quotes_source(part.text):
            return False
    return any(wording.has("conversation", part.text) for part in spoken)


def _is_sentence(text: str, wording: Wording) -> bool:
    """Long enough to be the translation, and not just one word's."""
    return pieces.weight(text) >= 0.4 * min(map(pieces.weight, (wording.source, *wording.references)))


def _translation(parts: Sequence[_Part], wording: Wording) -> str:
    texts = [n for n, part in enumerate(parts) if part.role is _Role.TEXT]
    labelled = [n for n in texts if parts[n].labelled]
    if not labelled and (quoted := _announced_quotation(parts[: texts[0]] if texts else parts, wording)):
        return quoted
    if texts:
        return _trimmed(_passage(parts[(labelled or texts)[0] :], wording), wording)
    remarks = [part for part in parts if part.role is _Role.REMARK]
    if any(_excuses(part.text, wording) for part in remarks) and not any(wording.has("label", p.text) for p in remarks):
        return ""
    for part in remarks:
        if not wording.in_target(part.text):
            inside = [*pieces.quotations(part.text), wording.target_stretch(part.text)]
            if sentence := _longest_sentence(inside, wording):
                return sentence
        elif not any(wording.has(cue, part.text) for cue in ("ambiguous", "acknowledgement", "stalling", "refusal")):
            # With nothing else in the reply, what looked like talk about the work is the translation after all.
            return _trimmed(
                _passage([replace(part, role=_Role.TEXT), *parts[parts.index(part) + 1 :]], wording), wording
            )
    return ""


def _announced_quotation(parts: Sequence[_Part], wording: Wording) -> str:
    """As in: The Japanese for "..." is "..."."""
    for part in parts:
        announces = part.role is _Role.REMARK and wording.has("label", pieces.frame(part.text))
        reported = wording.has_quotations and wording.in_target(part.text)  # the item's own "she answered: ..."
        if announces and not reported and (sentence := _longest_sentence(pieces.quotations(part.text), wording)):
            return sentence
    return ""


def _longest_sentence(texts: Sequence[str], wording: Wording) -> str:
    fitting = (text for text in texts if text and wording.in_target(text) and not wording.echoes(text))
    return max((text for text in fitting if _is_sentence(text, wording)), key=len, default="")


def _passage(parts: Sequence[_Part], wording: Wording) -> str:
    """From the first part on, as far as the translation goes. A note that names the other sense must not be graded."""
    source_lines = pieces.lines(wording.source, wording.source)
    expected = wording.sentence_count
    passage, last = parts[0].text, parts[0]
    for count, part in enumerate(parts[1:], 2):
        within = count <= expected
        new_line = part.line != last.line
        goes_on = part.role is _Role.TEXT or (within and part.role is not _Role.ASIDE and wording.in_target(part.text))
        # Hashtags, addresses and names cross over as they are.
        goes_on |= not new_line and part.text.strip() in wording.source and part.text.strip() != wording.source
        if not goes_on or part.labelled or (not within and pieces.is_bracketed(part.text)):
            break
        if new_line and len(source_lines) == 1 and (not within or part.listed or part.after_gap):
            break
        if new_line and part.line - parts[0].line >= max(len(source_lines), expected):
            break
        if new_line:
            passage += "\n\n" if part.after_gap else "\n"
        passage += part.text
        last = part
    return passage.strip()


def _trimmed(text: str, wording: Wording) -> str:
    if not _has_brackets(wording):
        before, bracket = pieces.without_last_bracket(text)
        text = before if bracket else text
    quoted_itself = any(pieces.unquoted(given) != given.strip() for given in (wording.source, *wording.references))
    return text if quoted_itself else pieces.unquoted(text)
