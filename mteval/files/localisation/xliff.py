"""XLIFF 1.2, with the additions of Trados and memoQ, and XLIFF 2. An entry is a segment."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from mteval.errors import MtevalError, some
from mteval.files.localisation import markup
from mteval.files.localisation.markup import Element
from mteval.files.localisation.model import Catalogue, Entry, length_limit, state_of
from mteval.languages import Pair, pair_of

_UNFINISHED = ("new", "needs-translation", "initial")


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    root = markup.parse_xml(path, data, "xliff")
    second = root.get("version", "").startswith("2")
    files = root.findall("{*}file")
    pairs = {
        pair_of(root.get("srcLang"), root.get("trgLang"))
        if second
        else pair_of(file.get("source-language"), file.get("target-language"))
        for file in files
    }
    if len(pairs) > 1:
        raise MtevalError(f"{path}: mixes the language pairs {some(sorted(map(str, pairs)))}. Export one at a time.")
    read_unit, unit_tag = (_unit_2, "{*}unit") if second else (_unit_1, "{*}trans-unit")
    by_file = [(file, [entry for unit in file.iter(unit_tag) for entry in read_unit(unit)]) for file in files]
    catalogue = Catalogue(path, tuple(entry for _, part in by_file for entry in part), next(iter(pairs), Pair()))
    if catalogue.keyed or len(files) == 1:
        return [catalogue]
    # Ids need only be distinct within a <file>.
    entries = (
        replace(entry, key=f"{file.get('id') or file.get('original')}/{entry.key}")
        for file, part in by_file
        for entry in part
    )
    return [replace(catalogue, entries=tuple(entries))]


def _unit_1(unit: Element) -> Iterator[Entry]:
    if markup.inherited(unit, "translate") == "no":
        return
    key, target = unit.get("id", "").strip(), unit.find("{*}target")
    state = None if target is None else target.get("state")
    sources, targets = _segments(unit.find("{*}seg-source")), _segments(target)
    # A target that is not segmented as its source is can only be paired with the whole source.
    whole = not sources or (markup.has_words(target) and not (targets and targets.keys() <= sources.keys()))
    if whole:
        sides = {key: (unit.find("{*}source"), target)}
    else:
        sides = {f"{key}/{mid}" if len(sources) > 1 else key: (node, targets.get(mid)) for mid, node in sources.items()}
    in_characters = markup.inherited(unit, "size-unit") == "char"
    limit = markup.inherited(unit, "maxwidth") if in_characters else markup.attribute(unit, "maxlengthchars")
    for segment_key, (source, translation) in sides.items():
        yield from _entry(segment_key, source, translation, state, markup.notes(unit), limit, {})


def _segments(side: Element | None) -> dict[str, Element]:
    marks = () if side is None else side.iterfind(".//{*}mrk[@mtype='seg']")
    return {mark.get("mid", ""): mark for mark in marks if not any(map(markup.is_deleted, mark.iterancestors()))}


def _unit_2(unit: Element) -> Iterator[Entry]:
    wanted = markup.inherited(unit, "translate") != "no"
    original_data = {node.get("id", ""): markup.segment_text(node) for node in unit.iterfind("{*}originalData/{*}data")}
    note, segments = markup.notes(unit, "{*}notes/{*}note"), unit.findall("{*}segment")
    # The restriction is `most` or `least,most`.
    limit = (markup.attribute(unit, "sizeRestriction") or "").rpartition(",")[2]
    for number, segment in enumerate(segments, 1):
        if wanted or segment.find("{*}source//*[@translate='yes']") is not None:
            key = unit.get("id", "").strip() + (f"/{segment.get('id') or number}" if len(segments) > 1 else "")
            source, target = segment.find("{*}source"), segment.find("{*}target")
            yield from _entry(key, source, target, segment.get("state"), note, limit, original_data)


def _entry(
    key: str,
    source: Element | None,
    target: Element | None,
    state: str | None,
    note: str,
    limit: str | None,
    original_data: Mapping[str, str],
) -> Iterator[Entry]:
    """Nothing, for a segment that is only tags on both sides."""
    translated = markup.has_words(target)
    if source is None or not (translated or markup.has_words(source)):
        return
    source_text = markup.segment_text(source, original_data)
    text = markup.segment_text(target, original_data) if translated else ""
    unfinished = state in _UNFINISHED
    if unfinished and text == source_text:  # tools fill an untranslated target with a copy of the source
        text = ""
    line = markup.line(source if target is None else target)
    yield Entry(key, source_text, text, state_of(text, unfinished), line, note=note, max_length=length_limit(limit))
