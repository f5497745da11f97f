"""Parallel text from the files that translation tools exchange: TMX and XLIFF."""

from pathlib import Path
from typing import Any, NamedTuple

from mteval.errors import MtevalError, counted, excerpt, some
from mteval.files.text import read_bytes
from mteval.languages import Pair, language_code, pair_of
from mteval.testset.model import Item, TestSet

SUFFIXES = (".tmx", ".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff")

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_CODES = ("x", "bx", "ex", "ph", "bpt", "ept", "it", "ut", "sc", "ec")
_UNFINISHED = ("new", "needs-translation")


class _Segment(NamedTuple):
    id: str
    source: str
    target: str


def read_exchange(path: Path, languages: Pair, tags: str = "") -> TestSet:
    """`tags` is the pair as typed: its regions choose between zh-CN and zh-TW. XML names its own encoding."""
    from translate.misc.xml_helpers import parse_xml

    data = read_bytes(path)
    try:
        root = parse_xml(data)  # it neither expands entities nor fetches anything
        if any(callable(node.tag) and node.tag.__name__ == "Entity" for node in root.iter()):
            raise MtevalError(f"{path}: uses entities of its own, which are not read. Export it again without them.")
        if _name(root) == "tmx":
            segments, pair = _from_tmx(path, data, root, languages, tags)
        elif _name(root) == "xliff":
            segments, pair = _from_xliff(path, data, root, languages)
        else:
            raise MtevalError(f"{path}: is XML, but neither TMX nor XLIFF. Check that it is the right file.")
    except (SyntaxError, ValueError, LookupError, AssertionError, AttributeError, StopIteration) as error:
        problem = excerpt(str(getattr(error, "msg", None) or error or "a part is missing"), 160)
        raise MtevalError(f"{path}: is not valid TMX or XLIFF: {problem}. Mend it, or export it again.") from error
    ids = [segment.id.strip() for segment in segments]
    if not all(ids) or len(set(ids)) < len(ids):
        ids = [str(number) for number in range(1, len(ids) + 1)]
    items = tuple(
        Item(id, segment.source, (segment.target,) if segment.target.strip() else ())
        for id, segment in zip(ids, segments, strict=True)
    )
    return TestSet(path.stem, items, pair, origin=str(path))


def _from_tmx(path: Path, data: bytes, root: Any, languages: Pair, typed: str) -> tuple[list[_Segment], Pair]:
    from translate.storage.tmx import tmxfile

    units = [
        (
            unit.xmlelement.get("tuid", ""),
            {
                _plain(node.get(_XML_LANG) or node.get("lang", "")): _text(node.find("{*}seg"))
                for node in unit.getlanguageNodes()
            },
        )
        for unit in tmxfile.parsestring(data).units
    ]
    tags = list(dict.fromkeys(tag for _, texts in units for tag in texts))
    if not tags:
        raise MtevalError(f"{path}: holds no segments. Check that it is the right file.")
    declared = _plain(next((header.get("srclang", "") for header in root.iterfind("{*}header")), ""))
    source = languages.source or language_code(declared if declared not in ("", "*all*") else tags[0])
    others = list(dict.fromkeys(code for code in map(language_code, tags) if code != source))
    if not languages.target and len(others) != 1:
        raise MtevalError(f"{path}: holds {counted(len(tags), 'language')} ({some(tags)}). Choose a pair with -l.")
    pair = Pair(source, languages.target or others[0])

    def side(code: str | None) -> list[str]:
        own = [tag for tag in tags if language_code(tag) == code]
        if not own:
            raise MtevalError(f"{path}: has no text in “{code}”, only in {some(tags)}. Correct -l.")
        own = [tag for tag in own if "-" in tag and tag in _plain(typed)] or own
        if any(len(texts.keys() & own) > 1 for _, texts in units):
            raise MtevalError(f"{path}: has text in {some(own)}. Choose one by its region, as in -l en_US-zh_TW.")
        return [next((texts[tag] for tag in own if tag in texts), "") for _, texts in units]

    return list(map(_Segment, (id for id, _ in units), side(pair.source), side(pair.target))), pair


def _from_xliff(path: Path, data: bytes, root: Any, languages: Pair) -> tuple[list[_Segment], Pair]:
    if root.get("version", "").startswith("2"):
        from translate.storage.xliff2 import Xliff2File

        units = Xliff2File.parsestring(data).units
        named = {(root.get("srcLang", ""), root.get("trgLang", ""))}
    else:
        from translate.storage.xliff import xlifffile

        units = xlifffile.parsestring(data).units
        named = {(file.get("source-language", ""), file.get("target-language", "")) for file in root.iter("{*}file")}
    pairs = {pair_of(*tags) for tags in named}
    if len(pairs) > 1:
        raise MtevalError(f"{path}: mixes the language pairs {some(sorted(map(str, pairs)))}. Export one at a time.")
    pair = pairs.pop() if pairs else Pair()
    if languages.source and not {pair.source, languages.source} <= {None, languages.source}:
        raise MtevalError(f"{path}: is {pair}, not {languages}. Correct or drop -l.")
    if languages.target and pair.target not in (None, languages.target):
        raise MtevalError(f"{path}: is {pair}, not {languages}. Correct or drop -l.")
    segments = []
    for node in (unit.xmlelement for unit in units):
        if any(holder.get("translate") == "no" for holder in (node, *node.iterancestors())):
            continue
        target = node.find("{*}target")
        # Tools fill an untranslated target with a copy of the source.
        unfinished = target is not None and target.get("state") in _UNFINISHED
        id = (node.getparent() if _name(node) == "segment" else node).get("id", "")
        segments.append(_Segment(id, _text(node.find("{*}source")), "" if unfinished else _text(target)))
    return segments, pair


def _plain(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


def _name(node: Any) -> str:
    return str(node.tag).rpartition("}")[2] if isinstance(node.tag, str) else ""


def _text(node: Any) -> str:
    """A segment on one line, unless it asks for its spacing to be kept. Only XML's own white space is folded."""
    if node is None:
        return ""
    text = _content(node)
    if node.xpath("string(ancestor-or-self::*[@xml:space][1]/@xml:space)") == "preserve":
        return text
    return " ".join(filter(None, text.replace("\n", " ").replace("\t", " ").split(" ")))


def _content(node: Any) -> str:
    """The text with its inline codes, which the toolkit's own plain text drops: `Hello <x/>` has a placeholder."""
    text = str(node.text or "")
    for child in node:
        name, id = _name(child), child.get("id") or child.get("x") or "1"
        if name in _CODES:
            text += _content(child) or child.get("equiv-text") or child.get("equiv") or f'<{name} id="{id}"/>'
        elif name in ("g", "pc"):
            text += f'<{name} id="{id}">{_content(child)}</{name}>'
        elif name:
            text += _content(child)
        text += child.tail or ""
    return text
