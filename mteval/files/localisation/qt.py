"""Qt Linguist's .ts."""

from collections.abc import Iterator
from pathlib import Path

from mteval.files.localisation import markup
from mteval.files.localisation.markup import Element
from mteval.files.localisation.model import Catalogue, Entry, limit_in, state_of
from mteval.languages import Pair, pair_of


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    root = markup.parse_xml(path, data, "TS")
    entries = []
    for context in root.iter("context"):
        name = context.findtext("name", "")
        entries += [entry for message in context.iterfind("message") for entry in _entries(message, name)]
    return [Catalogue(path, tuple(entries), pair_of(root.get("sourcelanguage"), root.get("language")))]


def _entries(message: Element, context: str) -> Iterator[Entry]:
    translation = message.find("translation")
    kind = None if translation is None else translation.get("type")
    if kind in ("obsolete", "vanished"):
        return
    forms, note = message.findall("translation/numerusform"), message.findtext("extracomment", "")
    for index, node in enumerate(forms or [translation]):
        text = _text(node)
        yield Entry(
            key=message.get("id", ""),
            source=_text(message.find("source")),
            target=text,
            state=state_of(text, kind == "unfinished"),
            line=markup.line(message if node is None else node),
            plural=str(index) if forms else "",
            context="/".join(filter(None, (context, message.findtext("comment")))),
            note=note,
            max_length=limit_in(note),
        )


def _text(node: Element | None) -> str:
    """Of several lengths of one translation, the first is the fullest."""
    if node is None:
        return ""
    variant = node.find("lengthvariant")
    return "".join(map(str, (node if variant is None else variant).itertext()))
