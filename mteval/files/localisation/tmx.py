"""TMX, a translation memory in any number of languages."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from mteval.errors import MtevalError, some
from mteval.files.localisation import markup
from mteval.files.localisation.markup import Element
from mteval.files.localisation.model import Catalogue, Entry, state_of
from mteval.languages import Pair, language_code, pair_of


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    root = markup.parse_xml(path, data, "tmx")
    units = root.findall("{*}body/{*}tu")
    segments = [{_locale(side): side.find("{*}seg") for side in unit.iterfind("{*}tuv")} for unit in units]
    locales = list(dict.fromkeys(locale for by_locale in segments for locale in by_locale))
    if not locales:
        return [Catalogue(path, (), languages)]
    declared = next((header.get("srclang", "") for header in root.iterfind("{*}header")), "")
    source = languages.source_locale or (declared if declared not in ("", "*all*") else locales[0])
    source_locales = _matching(path, source, locales, segments)
    others = [locale for locale in locales if locale not in source_locales]
    if not others:
        raise MtevalError(f"{path}: holds only {some(locales)}, and so no translations. Export both languages.")
    if languages.target or len(set(map(language_code, others))) == 1:
        targets = [_matching(path, languages.target_locale or language_code(others[0]), others, segments)]
    else:
        targets = [[locale] for locale in others]
    return [_catalogue(path, units, segments, source_locales, target_locales) for target_locales in targets]


def _catalogue(
    path: Path,
    units: Sequence[Element],
    segments: Sequence[Mapping[str, Element | None]],
    source_locales: Sequence[str],
    target_locales: Sequence[str],
) -> Catalogue:
    entries = []
    for unit, by_locale in zip(units, segments, strict=True):
        source_node, target_node = (
            next((by_locale[locale] for locale in side if locale in by_locale), None)
            for side in (source_locales, target_locales)
        )
        text = markup.segment_text(target_node) if markup.has_words(target_node) else ""
        key, source_text = unit.get("tuid", "").strip(), markup.segment_text(source_node)
        entries.append(Entry(key, source_text, text, state_of(text), markup.line(unit), note=markup.notes(unit)))
    return Catalogue(path, tuple(entries), pair_of(source_locales[0], target_locales[0]))


def _locale(side: Element) -> str:
    return pair_of(None, side.get(f"{markup.XML}lang") or side.get("lang")).target_locale or ""


def _matching(path: Path, tag: str, locales: Sequence[str], segments: Sequence[Mapping[str, object]]) -> list[str]:
    """The file's locales of the tag's language; only the tag's own, if the file has it."""
    wanted = pair_of(None, tag)
    matching = [locale for locale in locales if language_code(locale) == wanted.target]
    if not matching:
        raise MtevalError(f"{path}: has no text in “{wanted.target}”, only in {some(locales)}. Correct -l.")
    if wanted.target_variant and wanted.target_locale in matching:
        return [wanted.target_locale]
    if any(len(by_locale.keys() & matching) > 1 for by_locale in segments):
        raise MtevalError(f"{path}: has text in {some(matching)}. Choose one by its region, as in -l en_US-zh_TW.")
    return matching
