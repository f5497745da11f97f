"""Localisation files as a test set, and joined to one by key."""

from collections import Counter
from collections.abc import Sequence

from mteval.errors import MtevalError, some
from mteval.files.localisation import Catalogue, Entry
from mteval.files.localisation.names import place_of
from mteval.files.localisation.originals import Originals, by_timing, keys_as_sources
from mteval.files.text import stem_of
from mteval.languages import Pair, language_by_script, pair_of
from mteval.messages import Message
from mteval.testset.model import Item, TestSet, graded_form, same_text


def testset_from_catalogue(catalogue: Catalogue, languages: Pair) -> TestSet:
    """Its finished translations are the references.

    An id shows even where its item is sealed, so entries whose keys are their sentences, as in PO, are numbered.
    """
    check_languages(catalogue, languages)
    catalogue = keys_as_sources(catalogue)
    keyed = catalogue.keyed and not any(
        " " in entry.source and entry.source in entry.key for entry in catalogue.entries
    )
    items = tuple(
        Item(
            entry.id if keyed else str(number),
            entry.source,
            (entry.target,) if entry.state == "translated" else (),
            context=entry.context,
        )
        for number, entry in enumerate(catalogue.entries, 1)
    )
    warnings = about_fuzzy("input.fuzzy_references", catalogue, catalogue.entries)
    named = named_languages(catalogue)
    return TestSet(stem_of(catalogue.path), items, named, origin=str(catalogue.path), warnings=warnings)


def check_languages(catalogue: Catalogue, languages: Pair) -> None:
    named = catalogue.languages
    if named.completed_by(languages) != languages.completed_by(named):
        raise MtevalError(f"{catalogue.path}: is {named}, not {languages}. Check the file, or correct -l.")


def about_fuzzy(kind: str, catalogue: Catalogue, entries: Sequence[Entry | None]) -> tuple[Message, ...]:
    lines = tuple(dict.fromkeys(entry.line for entry in entries if entry and entry.state == "fuzzy"))
    return (Message(kind, file=str(catalogue.path), count=len(lines), lines=lines),) if lines else ()


def joined(catalogue: Catalogue, testset: TestSet) -> tuple[list[Entry | None], list[Message]]:
    """Each item's entry, if it has one, and warnings. They join by key, or by source where that joins more of them."""
    file, catalogue = str(catalogue.path), by_timing(keys_as_sources(catalogue), _timings(testset))
    by_id = {entry.id: entry for entry in catalogue.entries} if catalogue.keyed else {}
    entries = [by_id.get(item.id) for item in testset.items]
    moved = tuple(
        item.id for item, entry in zip(testset.items, entries, strict=True) if entry and _differs(item, entry)
    )
    if catalogue.bilingual and (moved or None in entries):
        by_source = _by_source(catalogue.entries, testset.items)
        if by_source.count(None) < entries.count(None) + len(moved):
            entries, moved = by_source, ()
    if not any(entries):
        raise _unrelated(catalogue, testset)
    warnings = [Message("input.moved", file=file, ids=moved)] if moved else []
    used = set(entries)
    if spare := tuple(entry.line for entry in catalogue.entries if entry not in used):
        warnings.append(Message("input.spare_entries", file=file, count=len(spare), lines=spare))
    return entries, warnings


def source_texts(catalogue: Catalogue, testset: TestSet) -> list[str]:
    """The sources that a file gives the items. A plural form that the source language lacks takes its `other`."""
    if catalogue.bilingual:
        return [entry.source if entry else "" for entry in joined(catalogue, testset)[0]]
    originals = Originals(by_timing(catalogue, _timings(testset)))
    # Entries whose keys are their sentences were numbered, and have those keys as their sources.
    entries = [originals.of(item.id) or originals.of(item.source) for item in testset.items]
    if not any(entries):
        raise _unrelated(catalogue, testset)
    return [
        entry.target if entry and entry.target else item.source
        for item, entry in zip(testset.items, entries, strict=True)
    ]


def source_language(catalogue: Catalogue) -> Pair:
    if catalogue.bilingual:
        return pair_of(catalogue.languages.source_locale, None)
    return pair_of(named_languages(catalogue).target_locale, None)


def named_languages(catalogue: Catalogue) -> Pair:
    """Those that the file declares, or else that its path names, unless its script says otherwise."""
    place = place_of(catalogue.path)
    named = pair_of(None, place.locale if place else None)
    seen = language_by_script([entry.target for entry in catalogue.entries])
    # Japanese terms written in kanji alone look like Chinese.
    is_belied = seen is not None and named.target not in ("ja", "zh", "ko")
    return catalogue.languages if is_belied else catalogue.languages.completed_by(named)


def _timings(testset: TestSet) -> dict[str, str]:
    return {item.context: item.id for item in testset.items if " --> " in item.context}


def _unrelated(catalogue: Catalogue, testset: TestSet) -> MtevalError:
    keys = f"keys ({some((entry.id for entry in catalogue.entries), 3)})" if catalogue.keyed else "sources"
    return MtevalError(
        f"{catalogue.path}: none of its {keys} is in {testset.origin or testset.name}, and such a file is never joined "
        "by position. Give a test set with the same keys as its ids, or with the same sources."
    )


def _differs(item: Item, entry: Entry) -> bool:
    return bool(item.source.strip() and entry.source.strip()) and not same_text(item.source, entry.source)


def _by_source(entries: Sequence[Entry], items: Sequence[Item]) -> list[Entry | None]:
    """The entry with the item's context and source, or failing that its source. Repeats are paired in order."""
    candidates: dict[tuple[str | None, str], list[Entry]] = {}
    for entry in entries:
        candidates.setdefault((entry.context.strip(), entry.source), []).append(entry)
    claimed = {(item.context.strip(), item.source) for item in items}
    for entry in entries:
        if (entry.context.strip(), entry.source) not in claimed:
            candidates.setdefault((None, graded_form(entry.source)), []).append(entry)
    seen: Counter[tuple[str | None, str]] = Counter()
    paired: list[Entry | None] = []
    for item in items:
        key: tuple[str | None, str] = item.context.strip(), item.source
        if key not in candidates:
            key = None, graded_form(item.source)
        fitting = candidates.get(key, []) if item.source.strip() else []
        if seen[key] < len(fitting):
            paired.append(fitting[seen[key]])
        else:  # a catalogue holds a repeated sentence once, but one plural form does not stand for another
            paired.append(fitting[-1] if fitting and not fitting[-1].plural else None)
        seen[key] += 1
    return paired
