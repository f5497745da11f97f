"""Sources to send out, as XLIFF 1.2 or PO. Either comes back joined by its keys."""

import re

from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xliff_text(catalogue: Catalogue) -> str:
    from lxml import etree

    source, target = catalogue.languages.source_locale, catalogue.languages.target_locale
    if not source:
        raise MtevalError(f"{catalogue.path}: XLIFF must name the source language. Give the pair, as in -l en-ja.")
    root = etree.Element("xliff", version="1.2", xmlns="urn:oasis:names:tc:xliff:document:1.2")
    file = etree.SubElement(root, "file", original=catalogue.path.stem, datatype="plaintext")
    for side, locale in (("source", source), ("target", target)):
        if locale:
            file.set(f"{side}-language", locale.replace("_", "-"))
    body = etree.SubElement(file, "body")
    for entry in catalogue.entries:
        if _NOT_IN_XML.search(entry.key + entry.source + entry.note):
            raise MtevalError(
                f"{catalogue.path}: id {entry.key} has a control character, which XML cannot carry. Export to .po."
            )
        unit = etree.SubElement(body, "trans-unit", id=entry.key)
        unit.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        etree.SubElement(unit, "source").text = entry.source
        etree.SubElement(unit, "target")
        if entry.note:
            etree.SubElement(unit, "note").text = entry.note
    etree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root, encoding="unicode")}\n'


def po_text(catalogue: Catalogue) -> str:
    """Each key is its entry's msgctxt, so that a sentence that recurs stays two entries."""
    from translate.storage.pypo import pofile

    from mteval.files.localisation.po import KEYS_HEADER

    store, languages = pofile(noheader=True), catalogue.languages
    header = {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Language": languages.target_locale,
        "X-Source-Language": languages.source_locale,
        KEYS_HEADER: "msgctxt",
    }
    store.addsourceunit("").target = "".join(f"{name}: {value}\n" for name, value in header.items() if value)
    for entry in catalogue.entries:
        unit = store.addsourceunit(entry.source)
        unit.setcontext(entry.key)
        unit.addnote(entry.note, "developer")
    return bytes(store).decode()


WRITERS = {".xlf": xliff_text, ".xliff": xliff_text, ".po": po_text, ".pot": po_text}
