""".NET's .resx and .resw."""

from collections.abc import Iterator
from pathlib import Path

from mteval.files.localisation import markup
from mteval.files.localisation.markup import Element
from mteval.files.localisation.model import Catalogue, Entry, limit_in, monolingual, state_of
from mteval.languages import Pair


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    return [monolingual(path, _entries(markup.parse_xml(path, data, "root")))]


def _entries(root: Element) -> Iterator[Entry]:
    for node in root.iterfind("data"):
        key, text, note = node.get("name", ""), node.findtext("value", ""), node.findtext("comment", "")
        # The rest are pictures, sizes, and the form designer's own notes.
        is_text = node.get("type", "System.String").startswith("System.String") and not node.get("mimetype")
        is_wanted = is_text and not key.startswith(">>") and "{Locked}" not in note
        yield Entry(
            key,
            "",
            text,
            state_of(text) if is_wanted else "setting",
            markup.line(node),
            note=note,
            max_length=limit_in(note),
        )
