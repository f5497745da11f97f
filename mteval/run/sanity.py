"""Warnings about what makes a score wrong without looking wrong."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, compress
from operator import eq, not_

import regex

from mteval.checking.grading import Verdict
from mteval.languages import HAN_AND_KANA, main_script, script_of
from mteval.messages import Message
from mteval.run.slips import find_slip
from mteval.testset.model import TestSet

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]{2}")
_WORDY = regex.compile(r"\p{L}{2}\W*\p{L}{2}")
_CJK = f"[{HAN_AND_KANA}]"
_TOKENISED = regex.compile(rf"[\w)] [.,。，、](?: |$)|\w@@ |▁\w|{_CJK} {_CJK}+ {_CJK}+ {_CJK}")
_MAY_BE_TOKENISED = re.compile(r" [.,\u2e80-\U0010ffff]|@@|▁")  # many times as fast
_SAMPLE = 300


def translation_warnings(testset: TestSet, translations: Mapping[str, Sequence[str]]) -> list[Message]:
    references = [item.references[0] if item.references else "" for item in testset.items]
    script = main_script(references) or script_of(testset.languages.target_locale)
    warnings: list[Message] = []
    for system, texts in translations.items():
        others = [other for name, other in translations.items() if name != system]
        warnings += (
            *_empty(system, testset, texts),
            *_slipped(system, testset, texts, [references] if any(references) else others[:2]),
            *_copied(system, testset, texts),
            *_wrong_script(system, testset, texts, references, script),
            *_tokenised(system, texts, references),
        )
    return [*warnings, *_twins(translations)]


def panel_warnings(testset: TestSet, panel: Mapping[str, Sequence[str]]) -> list[Message]:
    """A panel that is out of line drops good checkpoints. Its gaps are not scored, and only cost it its votes."""
    return [
        Message("mine.panel_gaps", **warning.fields) if warning.kind == "sanity.empty" else warning
        for warning in translation_warnings(testset, panel)
        if warning.kind != "sanity.identical"  # they count once
    ]


def timeout_warnings(verdicts: Mapping[str, Sequence[Verdict]]) -> list[Message]:
    ids = dict.fromkeys(verdict.id for verdict in chain(*verdicts.values()) if verdict.automatic_by == "timeout")
    return [Message("sanity.timeout", ids=tuple(ids))] if ids else []


def _empty(system: str, testset: TestSet, texts: Sequence[str]) -> Iterator[Message]:
    blank = compress(testset.items, map(not_, map(str.strip, texts)))
    ids = [item.id for item in blank if item.source.strip() or item.references or item.checkpoints]
    if ids:
        yield Message("sanity.empty", system=system, count=len(ids), ids=tuple(ids))


def _slipped(
    system: str, testset: TestSet, texts: Sequence[str], anchors: Sequence[Sequence[str]]
) -> Iterator[Message]:
    """Without references, other systems stand in for them, and the texts must be out of step with each."""
    slips = []
    for anchor in anchors:
        if (slip := find_slip(texts, anchor)) is None:
            return
        slips.append(slip)
    for slip in slips[:1]:
        id = testset.items[slip.first].id
        line = slip.first + 1
        first = (
            Message("sanity.line", line=line) if id == str(line) else Message("sanity.line_and_id", line=line, id=id)
        )
        kind = "sanity.lines_dropped" if slip.offset > 0 else "sanity.lines_added"
        yield Message(kind, system=system, first=first, last=slip.last + 1, count=abs(slip.offset))


def _copied(system: str, testset: TestSet, texts: Sequence[str]) -> Iterator[Message]:
    ids = [
        item.id
        for item, text in zip(testset.items, texts, strict=True)
        if item.source
        and text.strip() == item.source.strip()
        and _WORDY.search(text)
        and all(reference.strip() != text.strip() for reference in item.references)
    ]
    if len(ids) >= 0.02 * len(texts):
        yield Message("sanity.copied", system=system, count=len(ids), total=len(texts), ids=tuple(ids))


def _wrong_script(
    system: str, testset: TestSet, texts: Sequence[str], references: list[str], script: str | None
) -> Iterator[Message]:
    if script is None:
        return
    # Kana tell Japanese from Chinese, either way round.
    letters = _KANA if script == "Japanese" else regex.compile(rf"\p{{{script}}}")

    def fits(text: str) -> bool:
        return bool(letters.search(text)) and not (script == "Han" and len(_KANA.findall(text)) > 1)

    tried = [n for n in range(0, len(texts), max(1, len(texts) // _SAMPLE)) if _WORDY.search(texts[n])]
    wrong = [n for n in tried if not fits(texts[n]) and (not references[n] or fits(references[n]))]
    if wrong and len(wrong) >= (0.5 if script == "Japanese" and len(tried) < 20 else 0.2) * len(tried):
        yield Message(
            "sanity.wrong_script",
            system=system,
            share=len(wrong) / len(tried),
            seen=Message(f"scripts.{main_script([texts[n] for n in wrong]) or 'another'}"),
            expected=Message(f"scripts.{script}"),
            ids=tuple(testset.items[n].id for n in wrong),
        )


def _tokenised(system: str, texts: Sequence[str], references: Sequence[str]) -> Iterator[Message]:
    def share(lines: Sequence[str]) -> float:
        sample = [line[-200:] for line in lines[:: max(1, len(lines) // _SAMPLE)] if line.strip()]
        return len(list(filter(_TOKENISED.search, filter(_MAY_BE_TOKENISED.search, sample)))) / max(1, len(sample))

    if (tokenised := share(texts)) >= 0.4 and tokenised > 2 * share(references):
        yield Message("sanity.tokenised", system=system)


def _twins(translations: Mapping[str, Sequence[str]]) -> Iterator[Message]:
    groups: dict[str, list[str]] = {}
    for system, texts in translations.items():
        twins = (first for first in groups if all(map(eq, map(str.strip, texts), map(str.strip, translations[first]))))
        groups.setdefault(next(twins, system), []).append(system)
    for names in groups.values():
        if len(names) > 1:
            yield Message("sanity.identical", systems=tuple(names))
