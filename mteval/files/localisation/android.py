"""Android's string resources. The folder names the language, as `values-pt-rBR` does."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from translate.storage.aresource import AndroidResourceUnit

from mteval.errors import MtevalError
from mteval.files.localisation import markup
from mteval.files.localisation.markup import Element
from mteval.files.localisation.model import Catalogue, Entry, limit_in, monolingual, state_of
from mteval.languages import Pair

_FOLDER = re.compile(r"values-(?:b\+([\w+]+)|([a-z]{2}(?:-r[A-Z]{2})?))(?:-.*)?")
_POINTER = re.compile(r"\s*[@?](?:\w+:)?\w+/[\w.]+\s*")  # to another resource


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    root = markup.parse_xml(path, data, "resources")
    # <xliff:g> only tells translators what to leave alone; the app never sees it.
    etree.strip_tags(root, "{urn:oasis:names:tc:xliff:document:1.2}g")
    unescaped = AndroidResourceUnit("any").get_xml_text_value
    entries: dict[str, Entry] = {}
    settings = []
    for resource in root:
        before = resource.getprevious()
        note = (before.text or "").strip() if before is not None and not markup.name(before) else ""
        for key, plural, node in _texts(resource):
            if resource.get("translatable") == "false" or (not len(node) and _POINTER.fullmatch(node.text or "")):
                settings.append(Entry(key, "", "", "setting", markup.line(node), plural))
            else:
                text = unescaped(node)
                entry = Entry(
                    key, "", text, state_of(text), markup.line(node), plural, note=note, max_length=limit_in(note)
                )
                if entries.setdefault(entry.id, entry) is not entry:
                    raise MtevalError(f"{path}, line {entry.line}: the name “{entry.id}” is used twice. Keep one.")
    folder = _FOLDER.fullmatch(path.absolute().parent.name)
    return [monolingual(path, [*entries.values(), *settings], folder and (folder[1] or folder[2]))]


def _texts(resource: Element) -> Iterator[tuple[str, str, Element]]:
    """The key, the plural form and the element of each text in a resource."""
    kind = markup.name(resource)
    if not kind:
        return
    key = "/".join(filter(None, (resource.get("name"), resource.get("product"))))
    if kind == "string":
        yield key, "", resource
    for index, node in enumerate(resource.iterfind("item")):
        if kind == "plurals":
            yield key, node.get("quantity", ""), node
        elif kind == "string-array":
            yield f"{key}[{index}]", "", node
