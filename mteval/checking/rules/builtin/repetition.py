"""Nothing is said over and over, as by a model that has run into a loop, nor twice by a slip."""

import re
from collections import Counter
from collections.abc import Iterator

from mteval.checking.rules.locales.letters import simplified
from mteval.checking.rules.locales.words import words_of
from mteval.checking.rules.rule import COMPLETENESS, Finding, Rule, Segment, Span, Wording
from mteval.checking.rules.syntax.prose import has_variants
from mteval.checking.rules.syntax.repeats import IS_UNSPACED, TOKEN, Repeat, period, repeats
from mteval.messages import Message

_MOST_TRIED = 20
_PAUSE = re.compile(r"[^\w %{}<>/$]")
_SENTENCE = re.compile(r"\w[^。！？.!?\n]*")
_LONG_SENTENCE = re.compile(r"[^。！？.!?\n]{10,}")
_DRAWN_OUT = re.compile(r"(?i)([^\W\d])\1\1|([^\W\d]{2})\2|[ー〜～~]{2}|笑|\blol|\blmao")
_STUTTER = re.compile(r"([^\W\d_]{2,30}?)\1{3,}")
_MARKS = re.compile(r"([!?,！？，、。])\1{11,}")
_LONG_WORD = re.compile(r"[^\W\u3000-\u9fff]{18}")
_DOUBLED_PARTICLE = re.compile(r"をを|的的(?<![目标標的]的的)(?![确確士])")
_NOUN = re.compile(
    r"(?![一二两兩三很好太这這那]|.?[了着著啊吧呢呀我你他她是不])[\u4e00-\u9fff]{2,4}|[ァ-ヶー]{3,}[^\Wンッリ](?<=[ァ-ヶー])"
)
_AFTER_A_WORD = re.compile(r"[的已是]|[^\u4e00-\u9fffァ-ヶーしさす]|$")
_JOINTS = frozenset(("and", "or", "by", "to", "after", "und", "für", "et", "à", "y", "a", "e", "и", "за"))
_REDUPLICATING = ("hi", "bn", "ur", "mr", "ta", "te", "tr", "id", "ms", "vi", "th", "sw", "tl")


class Repetition(Rule):
    name = grammar_item = "repetition"
    questions = Wording(
        en="Is it free of repetition that the source does not have?",
        ja="原文にない繰り返しはありませんか",
        zh="是否没有原文中不存在的重复？",
    )
    category = COMPLETENESS
    names = ("repetition", "繰り返し", "重複", "重复")

    def applies(self, segment: Segment) -> bool:
        return bool(segment.original)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        """The first repeat is enough: a loop has many."""
        if segment.original and not has_variants(translation):
            for finder in (_whole_again, _in_a_row, _inside_a_word, _sentence_again):
                if finding := finder(segment.original, translation, segment.languages.target):
                    if not any(_has_it_too(reference, finding) for reference in segment.references):
                        yield finding
                    return


def _repeated(unit: str, times: int, span: Span) -> Finding:
    return Finding(Message("rules.repeated", text=unit, count=times), span)


def _has_it_too(reference: str, finding: Finding) -> bool:
    """However it is punctuated: ylang ylang is ylang-ylang."""
    unit, times = str(finding.message.fields["text"]), int(str(finding.message.fields["count"]))
    return re.sub(r"\W", "", unit.lower()) * times in re.sub(r"\W", "", reference.lower())


def _whole_again(source: str, text: str, language: str | None) -> Finding | None:
    unit, times = period(text)
    if times == 1 or period(source)[1] > 1 or not any(map(str.isalpha, unit)):
        return None
    start = [at for at, character in enumerate(text) if not character.isspace()][len(unit)]
    is_long = len(unit) > (8 if IS_UNSPACED.search(unit) else 20)
    # “Thanks. Thank you.” may come out as one sentence twice, and “No, no” as いやいやいや.
    if not is_long and times < 8 and (len(_SENTENCE.findall(source)) >= times or _is_insistent(source)):
        return None
    if times > 3 or is_long:
        is_fault = times > 30 or len(unit) > 3 or not _DRAWN_OUT.search(source)
    elif text[start - 1].isspace():
        is_fault = language not in _REDUPLICATING and unit.lower() not in (words_of(language).doubled or ())
    else:  # not いろいろ, 谢谢 or couscous
        is_han = len(set(unit)) > 1 and all("\u4e00" <= character <= "\u9fff" for character in unit)
        is_fault = len(unit) > (3 if IS_UNSPACED.search(unit) else 4) or is_han or (len(unit) > 2 and unit.istitle())
    return _repeated(text[:start].strip(), times, (start, len(text))) if is_fault else None


def _is_insistent(source: str) -> bool:
    return any(repeat.rest[1] - repeat.first[0] > len(source) / 3 for repeat in repeats(source))


def _in_a_row(source: str, text: str, language: str | None) -> Finding | None:
    for repeat in repeats(text)[:_MOST_TRIED]:
        if any(map(str.isalpha, "".join(repeat.unit))) and _is_unasked(repeat, source, text, language):
            return _repeated(text[slice(*repeat.first)], repeat.times, repeat.rest)
    return None


def _is_unasked(repeat: Repeat, source: str, text: str, language: str | None) -> bool:
    gap = text[repeat.first[1] : repeat.rest[0]]
    in_source = max((other.times for other in repeats(source)), default=1)
    if repeat.times == 2 and in_source == 1 and not gap and _is_a_doubled_noun(repeat, text, language):
        return not _names_it_twice(source)
    if (repeat.words < 1 and gap != " ") or (
        repeat.words == 1 and len(repeat.unit) == 2 and not gap
    ):  # 哈哈哈, 一个一个
        drawn_out = in_source > 1 or _DRAWN_OUT.search(source)
        return repeat.times > (30 if drawn_out else 7 if repeat.words < 1 else 3)
    if in_source > 1 and repeat.words <= 3 + 2 * max(other.words for other in repeats(source)):
        return repeat.times > max(in_source + 2, 2 * in_source - 1)
    if repeat.times > 3 or (repeat.times == 3 and (repeat.words > 1 or not _PAUSE.search(gap))):
        return not _echoes(source, repeat.times)
    if len(repeat.unit) == 1 and gap == " ":
        return _is_a_slip(repeat, text, language) and repeat.unit[0] not in TOKEN.findall(source.lower())
    if not _PAUSE.search(gap):
        # Not “faster and faster, and …”, nor 1 台 1 台.
        is_a_chain = not _JOINTS.isdisjoint(repeat.unit) or repeat.unit[0] == "1" or _PAUSE.search(text, *repeat.rest)
        is_a_phrase = gap == " " or text[: repeat.first[1]].endswith(("を", "は", "が", "ください", "ます", "です"))
        is_long = repeat.words > 3 or (repeat.words >= (1.5 if is_a_phrase else 3) and not is_a_chain)
        return is_long and gap in ("", " ") and not _echoes(source, 2)
    # “Select a file. A file is …” repeats no sentence.
    before, after = text[: repeat.first[0]].rstrip()[-1:], text[repeat.rest[1] : repeat.rest[1] + 1]
    is_a_sentence = (
        ".." not in gap and bool(re.search(r"[。！？.!?\n]", gap)) and not (before.isalnum() or after.isalnum())
    )
    return is_a_sentence and (repeat.words > 4 or _has_more_sentences(text, source)) and not _echoes(source, 2)


def _is_a_slip(repeat: Repeat, text: str, language: str | None) -> bool:
    """Of one word twice: “the the”, but not “had had” or Bora Bora."""
    doubled, (word,) = words_of(language).doubled, repeat.unit
    stands_alone = text[repeat.first[0] - 1 : repeat.first[0]] in ("", " ")
    if language in ("ja", "zh"):  # a space parts no words there
        return False
    if language == "ko":  # a word with a particle on it
        return len(word) > 2 and word[-1] in "을를은는에"
    is_name = text[repeat.rest[0]].isupper() and language != "de"
    if doubled is None:
        return stands_alone and word in words_of(language).single
    is_a_word = len(word) > 1 or language in ("pl", "ru") or (language, word) == ("en", "a")
    return word not in doubled and is_a_word and stands_alone and not is_name


def _is_a_doubled_noun(repeat: Repeat, text: str, language: str | None) -> bool:
    """您的设置设置。 but not 讨论讨论, nor 用户用户名, where a longer word goes on."""
    word, listed = text[slice(*repeat.first)], words_of(language).doubled or ()
    is_a_word = language in ("ja", "zh") and _NOUN.fullmatch(word) and _AFTER_A_WORD.match(text, repeat.rest[1])
    return bool(is_a_word) and (simplified(word) if language == "zh" else word) not in listed


def _names_it_twice(source: str) -> bool:
    """“Set the setting” may well be 将设置设置, and “window to window” 窗口窗口."""
    stems = [word[:3] for word in TOKEN.findall(source.lower())]
    return any(len(stem) == 3 and stem != "the" and stem in stems[at + 1 : at + 4] for at, stem in enumerate(stems))


def _inside_a_word(source: str, text: str, language: str | None) -> Finding | None:
    if language in ("ja", "zh") and (hit := _DOUBLED_PARTICLE.search(text)):
        return _repeated(hit[0][0], 2, hit.span())
    if (hit := _MARKS.search(text)) and not _MARKS.search(source) and not _DRAWN_OUT.search(source):
        return _repeated(hit[1], len(hit[0]), hit.span())
    hit = _STUTTER.search(text) if _LONG_WORD.search(text) else None
    if hit and len(set(hit[1])) > 1 and not (_DRAWN_OUT.search(source) or repeats(source) or hit[0] in source):
        return _repeated(hit[1], len(hit[0]) // len(hit[1]), hit.span())
    return None


def _sentence_again(source: str, text: str, language: str | None) -> Finding | None:
    """A whole sentence that comes back later on."""
    seen = set()
    for match in _LONG_SENTENCE.finditer(text) if len(text) > 30 else ():
        sentence = match[0].strip()
        if sentence in seen and len(TOKEN.findall(sentence)) >= (10 if IS_UNSPACED.search(sentence) else 5):
            is_fault = _has_more_sentences(text, source) and not _echoes(source, 2)
            return _repeated(sentence, text.count(sentence), match.span()) if is_fault else None
        seen.add(sentence)
    return None


def _has_more_sentences(text: str, source: str) -> bool:
    return len(_SENTENCE.findall(text)) > len(_SENTENCE.findall(source))


def _echoes(source: str, times: int) -> bool:
    """Whether the source says a phrase as often, though not in a row: a translation may well bring them together."""
    tokens = TOKEN.findall(source.lower())
    size = 5 if IS_UNSPACED.search(source) else 3
    phrases = Counter(tuple(tokens[start : start + size]) for start in range(len(tokens) - size + 1))
    return max(phrases.values(), default=0) >= times
