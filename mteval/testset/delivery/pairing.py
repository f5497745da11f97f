"""A catalogue with its sources, from wherever they come."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mteval.errors import MtevalError, counted
from mteval.files.localisation import Catalogue, Entry
from mteval.files.localisation.model import monolingual
from mteval.files.localisation.originals import Originals, by_timing
from mteval.languages import Pair, language_by_script, pair_of
from mteval.testset.delivery.model import Delivered

_ENGLISH = re.compile(r"(?i)\b(?:the|your?|and|with|this|please|not|of|to|for|are|be|has|from|could|can)\b")
_CREDITS = (
    "translator-credits",
    "translator_credits",
    "Your names",
    "Your emails",
)  # a place to sign, in GNOME and KDE
_SAMPLE = 500


def standing_alone(catalogue: Catalogue, languages: Pair) -> Delivered:
    """A bilingual file."""
    entries = tuple(
        entry for entry in _labelled(catalogue) if entry.source not in _CREDITS and entry.state != "setting"
    )
    pair = _settled(languages, entries)
    return Delivered(catalogue.path, pair, entries, catalogue.sheet, catalogue.column, shadowed=catalogue.shadowed)


def by_line(catalogue: Catalogue, source: Catalogue, languages: Pair) -> Delivered:
    """Plain text, which has no keys."""
    wanted, given = source.entries, catalogue.entries
    shorter = min(len(wanted), len(given))
    if len(given) < len(wanted) or any(entry.target.strip() for entry in given[shorter:]):
        raise MtevalError(
            f"{catalogue.path}: has {counted(len(given), 'line')}, but {source.path} has "
            f"{counted(len(wanted), 'source')}. Give exactly one line a source, blank where there is none."
        )
    entries = (
        replace(entry, source=original.source if source.bilingual else original.target)
        for entry, original in zip(given, wanted, strict=False)
        if original.state != "setting"
    )
    return standing_alone(replace(catalogue, entries=tuple(entries)), languages)


def by_key(catalogue: Catalogue, source: Catalogue, languages: Pair, inherited: Sequence[Entry] = ()) -> Delivered:
    """`inherited` is what a regional file falls back on, as de-CH does on de."""
    if catalogue.bilingual:
        return _beside_a_template(catalogue, source, languages)
    if source.bilingual:
        texts = (replace(entry, target=entry.source) for entry in _labelled(source))
        source = monolingual(source.path, texts)
    originals = Originals(source)
    catalogue = by_timing(catalogue, {entry.context: entry.id for entry in source.entries})
    entries, extra = originals.paired(entry for entry in _labelled(catalogue) if entry.state != "setting")
    pair = _settled(languages, entries)
    absent = [entry for entry in originals.absent_from([*entries, *inherited]) if entry.id not in catalogue.settings]
    is_variant = pair.source == pair.target and pair.target is not None
    if catalogue.sparse and not is_variant:
        entries += absent
    return Delivered(
        catalogue.path,
        pair,
        tuple(entries),
        catalogue.sheet,
        catalogue.column,
        catalogue.timed,
        originals=originals,
        missing=() if catalogue.sparse or is_variant else tuple(absent),
        # A Fluent translation may have terms of its own.
        extra=tuple(entry for entry in extra if entry.id not in source.settings and not entry.id.startswith("-")),
        shadowed=catalogue.shadowed,
        is_overlay=is_variant or bool(inherited),
    )


def _beside_a_template(catalogue: Catalogue, source: Catalogue, languages: Pair) -> Delivered:
    """A bilingual file has its sources, so the source file only says which messages there should be."""
    delivered = standing_alone(catalogue, languages)
    wanted: dict[str, list[Entry]] = {}
    for entry in _labelled(source):
        wanted.setdefault(entry.key, []).append(entry)
    # Some projects write keys for msgids, and keep the English as one more translation.
    has_keys = source.bilingual and source.languages.target == (languages.source or "en") != languages.target
    entries, extra, present = [], [], set()
    for entry in delivered.entries:
        key = entry.key if entry.key in wanted else entry.key.rpartition("/")[0]  # a tool may have segmented it
        if key not in wanted:
            extra.append(entry)
            continue
        present.add(key)
        if wanted[key][0].state == "setting":
            continue
        original = wanted[key][0 if entry.plural == "0" and entry.source != wanted[key][-1].source else -1]
        entries.append(replace(entry, source=original.target) if has_keys and original.target else entry)
    missing = (
        replace(first, source=first.source or first.target, target="", state="untranslated")
        for key, (first, *_) in wanted.items()
        if key not in present and first.source not in _CREDITS and first.state != "setting"
    )
    return replace(
        delivered, entries=tuple(entries), originals=Originals(source), missing=tuple(missing), extra=tuple(extra)
    )


def _labelled(catalogue: Catalogue) -> list[Entry]:
    """A message without a key is known by its context and source, which outlast a redelivery as no number does."""
    if catalogue.keyed:
        return list(catalogue.entries)
    entries: list[Entry] = []
    seen: Counter[str] = Counter()
    for message in _messages(catalogue.entries):
        last = message[-1]
        key = last.key or "|".join(filter(None, (last.context, last.source)))
        seen[key] += 1
        entries += [replace(entry, key=key if seen[key] == 1 else f"{key} ({seen[key]})") for entry in message]
    return entries


def _messages(entries: Sequence[Entry]) -> list[list[Entry]]:
    messages: list[list[Entry]] = []
    for entry in entries:
        if messages and entry.plural not in ("", "0") and entry.key == messages[-1][0].key:
            messages[-1].append(entry)
        else:
            messages.append([entry])
    return messages


def _settled(languages: Pair, entries: Sequence[Entry]) -> Pair:
    """With what the texts show of a language that nothing names."""
    sample = entries[:: max(1, len(entries) // _SAMPLE)]
    sources = [entry.source for entry in sample]
    target = languages.target or language_by_script([entry.target for entry in sample])
    source = language_by_script(sources) or ("en" if _is_english(sources) else None)
    # Japanese terms written in kanji alone look like Chinese.
    return languages.completed_by(pair_of(source if source != target or source == "en" else None, target))


def _is_english(texts: Sequence[str]) -> bool:
    sentences = [text for text in texts if text.count(" ") > 3]
    plain = sum(text.isascii() or not any(c.isalpha() and not c.isascii() for c in text) for text in texts)
    return plain >= 0.9 * len(texts) and 4 * sum(bool(_ENGLISH.search(text)) for text in sentences) >= len(sentences)
