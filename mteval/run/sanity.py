"""Warnings about what makes a score wrong without looking wrong."""

from collections.abc import Iterator, Mapping, Sequence

import regex

from mteval.checking.grading import Verdict
from mteval.errors import counted, some
from mteval.languages import HAN_AND_KANA, main_script, script_of
from mteval.run.slips import find_slip
from mteval.testset.model import TestSet

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]{2}")
_WORDY = regex.compile(r"\p{L}{2}\W*\p{L}{2}")
_CJK = f"[{HAN_AND_KANA}]"
_TOKENISED = regex.compile(rf"[\w)] [.,。，、](?: |$)|\w@@ |▁\w|{_CJK} {_CJK}+ {_CJK}+ {_CJK}")
_SAMPLE = 300


def translation_warnings(testset: TestSet, translations: Mapping[str, Sequence[str]]) -> list[str]:
    references = [item.references[0] if item.references else "" for item in testset.items]
    script = main_script(references) or script_of(testset.languages.target_locale)
    warnings = []
    for system, texts in translations.items():
        others = [other for name, other in translations.items() if name != system]
        found = (
            *_empty(testset, texts),
            *_slipped(testset, texts, [references] if any(references) else others[:2]),
            *_copied(testset, texts),
            *_wrong_script(testset, texts, references, script),
            *_tokenised(texts, references),
        )
        warnings += [f"{system}: {warning}" for warning in found]
    return [*warnings, *_twins(translations)]


def timeout_warnings(verdicts: Mapping[str, Sequence[Verdict]]) -> list[str]:
    ids = dict.fromkeys(v.id for own in verdicts.values() for v in own if v.automatic_by == "timeout")
    advice = "Rewrite it without a repeat inside a repeat."
    return [f"A pattern ran out of time, leaving verdicts undecided, in {some(ids, 30)}. {advice}"] if ids else []


def _empty(testset: TestSet, texts: Sequence[str]) -> Iterator[str]:
    ids = [
        item.id
        for item, text in zip(testset.items, texts, strict=True)
        if not text.strip() and (item.source.strip() or item.references or item.checkpoints)
    ]
    if ids:
        yield f"{counted(len(ids), 'translation')} missing or empty, and counted as wrong: {some(ids, 20)}."


def _slipped(testset: TestSet, texts: Sequence[str], anchors: Sequence[Sequence[str]]) -> Iterator[str]:
    """Without references, other systems stand in for them, and the texts must be out of step with each."""
    slips = []
    for anchor in anchors:
        if (slip := find_slip(texts, anchor)) is None:
            return
        slips.append(slip)
    for slip in slips[:1]:
        id = testset.items[slip.first].id
        line = f"line {slip.first + 1}" + ("" if id == str(slip.first + 1) else f" (id {id})")
        cause = f"{counted(abs(slip.offset), 'line')} {'dropped' if slip.offset > 0 else 'added'}"
        yield f"the lines seem to have slipped from {line} to line {slip.last + 1}, as if by {cause}. Realign them."


def _copied(testset: TestSet, texts: Sequence[str]) -> Iterator[str]:
    ids = [
        item.id
        for item, text in zip(testset.items, texts, strict=True)
        if text.strip() == item.source.strip()
        and _WORDY.search(text)
        and all(reference.strip() != text.strip() for reference in item.references)
    ]
    if len(ids) >= 0.02 * len(texts):
        yield f"the source is copied untranslated in {len(ids):,} of {counted(len(texts), 'item')}: {some(ids)}."


def _wrong_script(testset: TestSet, texts: Sequence[str], references: list[str], script: str | None) -> Iterator[str]:
    if script is None:
        return
    # Kana tell Japanese from Chinese, either way round.
    letters = _KANA if script == "Japanese" else regex.compile(rf"\p{{{script}}}")

    def fits(text: str) -> bool:
        return bool(letters.search(text)) and not (script == "Han" and len(_KANA.findall(text)) > 1)

    tried = [n for n in range(0, len(texts), max(1, len(texts) // _SAMPLE)) if _WORDY.search(texts[n])]
    wrong = [n for n in tried if not fits(texts[n]) and (not references[n] or fits(references[n]))]
    if wrong and len(wrong) >= (0.5 if script == "Japanese" and len(tried) < 20 else 0.2) * len(tried):
        found = main_script([texts[n] for n in wrong]) or "another"
        yield (
            f"about {len(wrong) / len(tried):.0%} of the output is in the wrong script ({found}, not {script}), "
            f"as in {some((testset.items[n].id for n in wrong), 3)}. Check the file and its language."
        )


def _tokenised(texts: Sequence[str], references: Sequence[str]) -> Iterator[str]:
    def share(lines: Sequence[str]) -> float:
        sample = [line for line in lines[:: max(1, len(lines) // _SAMPLE)] if line.strip()]
        return sum(bool(_TOKENISED.search(line[-200:])) for line in sample) / max(1, len(sample))

    if (own := share(texts)) >= 0.4 and own > 2 * share(references):
        yield "the output looks already tokenised, which changes the metrics and can break patterns. Detokenise it."


def _twins(translations: Mapping[str, Sequence[str]]) -> Iterator[str]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for system, texts in translations.items():
        groups.setdefault(tuple(map(str.strip, texts)), []).append(system)
    for names in groups.values():
        if len(names) > 1:
            yield f"{some(names)}: these systems are identical, the same in every line. Check that the files are right."
