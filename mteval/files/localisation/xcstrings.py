"""Xcode's string catalogue, which holds every language in one file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation.json_strings import Document, parse
from mteval.files.localisation.model import CATEGORIES, Catalogue, Entry, limit_in, monolingual, state_of
from mteval.files.localisation.tree import Location
from mteval.languages import Pair, pair_of

_SUBSTITUTION = re.compile(r"%(?:\d+\$)?#@(\w+)@")


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    document = parse(path, text)
    try:
        source = document.data["sourceLanguage"]
        by_language: dict[str, list[Entry]] = {source: []}
        for key, about in document.data["strings"].items():
            if about.get("shouldTranslate", True) and about.get("extractionState") != "stale":
                for language, entries in _localisations(document, key, about, source):
                    by_language.setdefault(language, []).extend(entries)
        if len(by_language) > limits.CATALOGUE_LANGUAGES:
            raise MtevalError(f"{path}: has over {limits.CATALOGUE_LANGUAGES} languages. Export it in parts.")
        original = monolingual(path, by_language.pop(source), source)
        translations = [
            replace(monolingual(path, entries), languages=pair_of(source, tag), original=original, sparse=True)
            for tag, entries in by_language.items()
        ]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise MtevalError(f"{path}: is not laid out as a string catalogue. Save it again from Xcode.") from error
    return translations or [original]


def _localisations(document: Document, key: str, about: Any, source: str) -> Iterator[tuple[str, list[Entry]]]:
    at, note, given = ("strings", key), about.get("comment", ""), about.get("localizations", {})
    if source not in given:  # then the key is the text
        yield source, [Entry(key, "", key, state_of(key), document.lines[at], note=note, max_length=limit_in(note))]
    for language, node in given.items():
        entries = _variants(document, node, (*at, "localizations", language), key, "", node.get("substitutions", {}))
        yield language, [replace(entry, note=note, max_length=limit_in(note)) for entry in entries]


def _variants(document: Document, node: Any, at: Location, key: str, form: str, substitutions: Any) -> Iterator[Entry]:
    if unit := node.get("stringUnit"):
        unfinished = unit.get("state") in ("new", "needs_review")
        line = document.lines[*at, "stringUnit", "value"]
        for plural, text in _written_out(unit["value"], substitutions).items():
            yield Entry(key, "", text, state_of(text, unfinished), line, plural or form)
    for kind, variants in node.get("variations", {}).items():
        for name, variant in variants.items():
            below = (*at, "variations", kind, name)
            if kind == "plural":
                yield from _variants(document, variant, below, key, name, substitutions)
            else:  # by device
                entries = _variants(
                    document, variant, below, key if name == "other" else f"{key}[{name}]", form, substitutions
                )
                yield from (replace(entry, context=name) for entry in entries)


def _written_out(text: str, substitutions: Any) -> dict[str, str]:
    """The whole sentence in each plural form. One language may have `%#@files@` where another has plain words."""
    used = {name: substitutions[name] for name in _SUBSTITUTION.findall(text) if name in substitutions}
    forms = {name: about.get("variations", {}).get("plural", {}) for name, about in used.items()}

    def wording(match: re.Match[str], form: str) -> str:
        if not (variant := (given := forms.get(match[1], {})).get(form) or given.get("other")):
            return match[0]
        about = used[match[1]]
        position = f"{about['argNum']:.0f}$" if "argNum" in about else ""
        return str(variant["stringUnit"]["value"].replace("%arg", f"%{position}{about.get('formatSpecifier', 'lld')}"))

    present = [form for form in CATEGORIES if any(form in given for given in forms.values())]
    return {form: _SUBSTITUTION.sub(partial(wording, form=form), text) for form in present} or {"": text}
