"""A sentence of a reply, seen beside the item it answers: which language it is in, and which cues it carries."""

from collections.abc import Sequence

import regex

from mteval.agents import pieces
from mteval.agents.cues import Cue, Language, language
from mteval.languages import HAN_AND_KANA, Pair, main_script

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_SPACED_WORD = regex.compile(rf"[[\p{{L}}\p{{M}}]--[{HAN_AND_KANA}]]+", regex.VERSION1)
_NAME = regex.compile(r"(?<= )\p{Lu}\p{Ll}+\b")
_QUESTION_MARK = regex.compile(r"[?？؟][^\w]*$")


class Wording:
    def __init__(self, source: str, references: Sequence[str], pair: Pair) -> None:
        self.source, self.references = source.strip(), references
        self.target = language(pair.target)
        spoken = language(pair.source)
        # Whatever the pair, models fall back on English to talk about their work.
        self._languages = [spoken, self.target, language("en")]
        self._script = self.target.script or main_script(references)
        self._rivals = [(spoken, spoken.script or main_script([source]))] if spoken is not self.target else []
        if language("en") not in (spoken, self.target):
            self._rivals.append((language("en"), "Latin"))
        self._source_words = set(_SPACED_WORD.findall(source.casefold()))
        self._reference_words = set(_SPACED_WORD.findall(" ".join(references).casefold()))
        self._given = [part.strip() for text in (source, *references) for part in (text, *pieces.sentences(text))]
        self._in_item: dict[Cue, bool] = {}
        # Or says something that a translator may well put as a question, such as "Tell me your name."
        self.source_asks = self._item_mentions("question") or any(regex.search("[?？؟]", part) for part in self._given)
        self.sentence_count = max(
            sum(len(line.sentences) for line in pieces.lines(text, self.source)) for text in (self.source, *references)
        )
        self.has_quotations = any(map(pieces.quotations, self._given))
        # Without cues for the source's language, and without a reference, there is no telling what the item says.
        self.item_is_legible = bool(spoken.says or (references and self.target.says))

    def has(self, cue: Cue, text: str) -> bool:
        text = text.strip().lstrip("(（[*_ ")
        return any(cue in known.says and known.says[cue].search(text) for known in self._languages)

    def gives_away(self, cue: Cue, text: str) -> bool:
        """Whether the text has the cue, and could not have it by being a translation of the item."""
        return self.has(cue, text) and not (self._item_mentions(cue) and self.in_target(text))

    def _item_mentions(self, cue: Cue) -> bool:
        if cue not in self._in_item:
            patterns = [known.mentions[cue] for known in self._languages if cue in known.mentions]
            self._in_item[cue] = any(pattern.search(text) for pattern in patterns for text in self._given)
        return self._in_item[cue]

    def is_question(self, text: str) -> bool:
        text = pieces.without_last_bracket(text.strip())[0]
        return bool(_QUESTION_MARK.search(pieces.frame(text))) or self.has("question", text)

    def echoes(self, text: str) -> bool:
        """Whether it is the source, or one of the source's sentences."""
        said = pieces.bare(text)
        echoed = said in (pieces.bare(part) for part in (self.source, *pieces.sentences(self.source)))
        return bool(said) and echoed and not any(said in pieces.bare(reference) for reference in self.references)

    def quotes_source(self, text: str) -> bool:
        """Whether it puts words of the source in quotes that the item itself does not have."""
        if self.has_quotations or pieces.frame(text) == text.strip():
            return False
        return any(pieces.bare(quoted) in pieces.bare(self.source) for quoted in pieces.quotations(text) if quoted)

    def in_target(self, text: str) -> bool:
        """A text that shows no sign of another language has the benefit of the doubt: the checkers will judge it."""
        text = pieces.frame(text)
        if not _WORD.search(text):
            return bool(regex.search(r"\d", text))
        if self._script and not _letters(self._script).search(text):
            return False
        return all(self._lead(text, rival, script) >= 0 for rival, script in self._rivals)

    def _lead(self, text: str, rival: Language, script: str | None) -> float:
        """How much more the text looks like the target language than like a rival."""
        # A name that crosses over keeps its own language's letters.
        text = _NAME.sub(lambda name: "N" if name[0].casefold() in self._source_words else name[0], text)
        words = _SPACED_WORD.findall(text.casefold())
        ours: float
        theirs: float
        ours, theirs = self.target.signs.count(text, words), rival.signs.count(text, words)
        if {script, self._script} == {"Japanese", "Han"}:
            return ours - theirs
        if script and self._script and script != self._script:
            # Names and terms cross over untranslated, so the rival's common words count, where they are known.
            ours = max(ours, len(_letters(self._script).findall(text)))
            if not rival.signs.words:
                return 2 * ours - max(theirs, len(_letters(script).findall(text)))
            opens = bool(words) and words[0] in rival.signs.words and text.casefold().startswith(words[0])
            return ours - theirs - (1 if opens and theirs > 1 else 0)
        ours += sum(word in self._reference_words - self._source_words - self.target.signs.words for word in words)
        if not self.target.signs.words and theirs < len(words) / 3:
            return 0  # a short word or two of the rival's may well be the target's too
        if not rival.signs.words:
            theirs += (
                sum(word in self._source_words - self._reference_words - self.target.signs.words for word in words) / 2
            )
        return ours - theirs

    def target_stretch(self, text: str) -> str:
        """From the first letter of the target's script to the last, where the script tells the languages apart."""
        if self._script in (None, "Latin"):
            return ""
        runs = list(_letters(self._script).finditer(text))
        if not runs:
            return ""
        start = len(text[: runs[0].start()].rstrip("0123456789"))
        return text[start : runs[-1].end()] + regex.split(r"[^。！？]", text[runs[-1].end() :], maxsplit=1)[0]


def _letters(script: str) -> regex.Pattern[str]:
    return regex.compile(rf"[{HAN_AND_KANA}]+" if script == "Japanese" else rf"\p{{{script}}}[\p{{{script}}}\p{{M}}]*")
