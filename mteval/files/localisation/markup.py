"""XML, and the text of a segment with its inline codes, as TMX and XLIFF write them."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from mteval.errors import MtevalError, excerpt

Element: TypeAlias = etree._Element

XML = "{http://www.w3.org/XML/1998/namespace}"
_CODES = ("x", "bx", "ex", "ph", "bpt", "ept", "it", "ut", "sc", "ec")


def parse_xml(path: Path, data: bytes, root_name: str) -> Element:
    """XML names its own encoding. Nothing is fetched, no entity is expanded, and libxml2 stops at 256 levels."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False, collect_ids=False)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise MtevalError(
            f"{path}, line {error.lineno or 1}: is not valid XML: {excerpt(str(error.msg), 160)}. "
            "Mend it, or export it again."
        ) from error
    for entity in root.iter(etree.Entity):
        raise MtevalError(
            f"{path}, line {line(entity)}: uses entities of its own, which are not read. Export it again without them."
        )
    if name(root) != root_name:
        raise MtevalError(f"{path}: holds <{name(root)}>, not <{root_name}>. Check that it is the right file.")
    return root


def name(node: Element) -> str:
    """The tag without its namespace. A comment has none."""
    return node.tag.rpartition("}")[2] if isinstance(node.tag, str) else ""


def line(node: Element) -> int:
    return getattr(node, "sourceline", None) or 1


def attribute(node: Element, local_name: str) -> str | None:
    """In whichever namespace."""
    return next((str(value) for key, value in node.items() if str(key).rpartition("}")[2] == local_name), None)


def inherited(node: Element, key: str) -> str | None:
    """An attribute of the node, or else of the nearest ancestor that has it."""
    holder: Element | None = node
    while holder is not None and key not in holder.attrib:
        holder = holder.getparent()
    return None if holder is None else holder.get(key)


def notes(node: Element, path: str = "{*}note") -> str:
    return "\n".join(filter(None, ((note.text or "").strip() for note in node.iterfind(path))))


def segment_text(node: Element | None, original_data: Mapping[str, str] | None = None) -> str:
    """A segment on one line, unless it asks for its spacing to be kept. Only XML's own white space is folded."""
    if node is None:
        return ""
    text = _content(node, original_data or {})
    return text if inherited(node, f"{XML}space") == "preserve" else re.sub("[ \t\n]+", " ", text).strip(" ")


def has_words(node: Element | None) -> bool:
    """Whether a segment is more than tags."""
    if node is None:
        return False
    return bool((node.text or "").strip()) or any(
        (child.tail or "").strip() or (name(child) not in ("", *_CODES) and not is_deleted(child) and has_words(child))
        for child in node
    )


def is_deleted(node: Element) -> bool:
    """A tracked deletion, as Trados or memoQ marks it."""
    return name(node) == "mrk" and (node.get("mtype") == "x-sdl-deleted" or attribute(node, "tctype") == "del")


def _content(node: Element, original_data: Mapping[str, str]) -> str:
    """Each inline code becomes the code that it stands for, or else a tag, so that `Hello <x/>` has a placeholder."""
    parts = [node.text or ""]
    for child in node:
        tag = name(child)
        if tag and not is_deleted(child):
            parts.append(_inline(child, tag, original_data))
        parts.append(child.tail or "")
    return "".join(parts)


def _inline(node: Element, tag: str, original_data: Mapping[str, str]) -> str:
    inside = _content(node, original_data)
    id = node.get("id") or node.get("x") or node.get("startRef") or "1"
    if tag in _CODES:
        code = inside or original_data.get(node.get("dataRef", "")) or node.get("equiv-text") or node.get("equiv")
        return code or f'<{tag} id="{id}"/>'
    if tag in ("g", "pc"):
        start = original_data.get(node.get("dataRefStart", ""), f'<{tag} id="{id}">')
        return start + inside + original_data.get(node.get("dataRefEnd", ""), f"</{tag}>")
    if tag == "cp":  # a character that XML cannot carry
        digits = node.get("hex", "")
        return chr(int(digits, 16)) if re.fullmatch("0*[01]?[0-9A-Fa-f]", digits) else "\ufffd"
    return inside
