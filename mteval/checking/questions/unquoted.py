"""The forms that a question names without quotation marks, as in "Is bat used for コウモリ?"."""

from collections.abc import Iterator

import regex

from mteval.checking.checker import Span
from mteval.checking.questions.cues import Cues
from mteval.languages import HAN_AND_KANA
from mteval.languages.words import words

_CJK = f"[{HAN_AND_KANA}々]"
_ALPHABET = r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Hangul}]"
_IN_ENGLISH = regex.compile(
    rf"(?:\d[\d,.]*)?{_CJK}(?:[\d…~]*{_CJK}|\.\.\.{_CJK})*"
    r"|[\p{Cyrillic}\p{Hangul}]+(?: [\p{Cyrillic}\p{Hangul}]+)*"
)
_IN_CJK = regex.compile(
    rf"(?<![<\d])(?:[$€£¥]?\d[\d,.:]* ?)?-?{_ALPHABET}+(?:(?:[-'’./…]| ?\.\.\. ?| ?~ ?| )?(?:{_ALPHABET}+|\d+))*"
)
_MOST_WORDS = 4


def is_written_in(form: str, language: str | None) -> bool:
    """Whether its script lets the form be of that language."""
    has_kana, has_han = (bool(regex.search(script, form)) for script in (r"[\p{Hiragana}\p{Katakana}]", r"\p{Han}"))
    if language is None or not regex.search(r"[\p{L}:]", form):
        return True
    if language in ("ja", "zh"):
        is_measure = bool(regex.fullmatch(r"[\d.,]+ ?\p{Latin}{1,2}", form))
        return (has_han or has_kana or is_measure) and (language == "ja" or not has_kana)
    return not (has_kana or has_han)


def in_another_script(outline: str, cues: Cues) -> list[Span]:
    """Words in a script other than the question's own need no quotation marks to stand out."""
    if cues.language is None:
        return []
    runs = (_IN_ENGLISH if cues.language == "en" else _IN_CJK).finditer(outline)
    return [run.span() for run in runs if not is_term(run[0], cues, whole=True)]


def in_frames(outline: str, cues: Cues, target: str | None) -> list[Span]:
    """Words in the question's own script, known by their place: "Is ___ used?"."""
    spans: list[Span] = []
    for hit in cues.found("unquoted", outline, overlapped=False):
        for start, end in hit.spans("X"):
            is_named = bool(hit.groupdict().get("word"))  # "the word passive"
            parts = list(_parts(outline, start, end, cues, is_named))
            forms = [outline[slice(*part)] for part in parts]
            is_new = all(end <= first or last <= start for first, last in spans)
            if is_new and all(_may_be_form(form, cues, target, is_named) for form in forms):
                spans += parts
    return spans


def _parts(outline: str, start: int, end: int, cues: Cues, is_named: bool) -> Iterator[Span]:
    """Without what introduces the form, as 謙譲語の does, and cut where it lists several."""
    if not (is_named and cues.language == "en"):
        leads = [lead.end() for pattern in cues.patterns("lead") if (lead := pattern.match(outline[start:end]))]
        start += max((lead for lead in leads if start + lead < end), default=0)
    cuts = sorted(hit.span() for hit in cues.found("split", outline[start:end], overlapped=False))
    for first, last in zip([0, *(cut[1] for cut in cuts)], [*(cut[0] for cut in cuts), end - start], strict=True):
        if first < last:
            yield start + first, start + last


def _may_be_form(form: str, cues: Cues, target: str | None, is_named: bool) -> bool:
    # A longer phrase, or one that opens as "getting sleep" does, tells the meaning and not the wording.
    content = [word for word in words(form, target) if word.is_content and word.pos != "number"]
    if len(form.split()) > _MOST_WORDS or len(content) > 2 or not form.strip() or regex.match(r"\w+ing ", form):
        return False
    # A name or a code, such as iPhone, may stand in a text of any script.
    fits = is_written_in(form, target) or bool(regex.search(r"\p{L}\p{Lu}", form))
    return fits and (is_named or not is_term(form, cues, whole=False))


def is_term(form: str, cues: Cues, *, whole: bool) -> bool:
    """Whether it speaks of language, as 敬語 and "the passive" do, and so is not a word to look for."""
    every = Cues(cues.entries) if whole else cues
    for cue in ("term", "construction"):
        for pattern in every.patterns(cue):
            if pattern.fullmatch(form) if whole else pattern.search(form):
                return True
    return False
