"""The XML of the WMT shared tasks since 2021: documents, each with its source, references and systems' outputs."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mteval.errors import MtevalError, some
from mteval.files.localisation.markup import Element, line, parse_xml
from mteval.files.text import read_bytes


@dataclass(frozen=True, slots=True)
class Segment:
    document: str
    domain: str
    source: str
    references: tuple[str, ...]
    outputs: dict[str, str]  # by system


@dataclass(frozen=True)
class Dataset:
    segments: tuple[Segment, ...]
    source_language: str | None
    target_language: str | None
    test_suites: tuple[str, ...]  # whose documents are left out, as they are from WMT's own scores

    @property
    def systems(self) -> dict[str, tuple[str, ...]]:
        names = dict.fromkeys(name for segment in self.segments for name in segment.outputs)
        return {name: tuple(segment.outputs.get(name, "") for segment in self.segments) for name in names}


def read_dataset(path: Path) -> Dataset:
    every = list(parse_xml(path, read_bytes(path), "dataset").iter("doc"))
    documents = [document for document in every if "testsuite" not in document.attrib]
    segments = tuple(segment for document in documents for segment in _segments(path, document))
    if not segments:
        raise MtevalError(f"{path}: holds no <doc> with a <seg>, outside test suites. Check that it is the right file.")
    suites = dict.fromkeys(document.get("testsuite", "") for document in every if "testsuite" in document.attrib)
    return Dataset(segments, _language(path, documents, "src"), _language(path, documents, "ref", "hyp"), tuple(suites))


def _language(path: Path, documents: list[Element], *tags: str) -> str | None:
    sides = (side for document in documents for side in document.iterchildren(*tags))
    named = {code for side in sides if (code := side.get("lang") or side.get("language"))}
    if len(named) > 1:
        raise MtevalError(
            f"{path}: has <{tags[0]}> in several languages ({some(sorted(named))}). Keep one pair a file."
        )
    return min(named, default=None)


def _segments(path: Path, document: Element) -> Iterator[Segment]:
    sources = [_texts(path, side) for side in document.iterchildren("src")]
    references = [_texts(path, side) for side in document.iterchildren("ref")]
    outputs: dict[str, dict[str, str]] = {}
    for side in document.iterchildren("hyp"):
        if (system := side.get("system", "")) in outputs or not system:
            raise MtevalError(f'{path}, line {line(side)}: each <hyp> of a document needs its own system="NAME".')
        outputs[system] = _texts(path, side)
    if len(sources) != 1:
        raise MtevalError(f"{path}, line {line(document)}: a <doc> needs exactly one <src>. Export it again.")
    if strays := [id for side in (*references, *outputs.values()) for id in side if id not in sources[0]]:
        raise MtevalError(
            f"{path}, line {line(document)}: segment {strays[0]} of this document has a translation but no source. "
            "Mend its id."
        )
    for id, source in sources[0].items():
        yield Segment(
            document.get("id", ""),
            document.get("domain", ""),
            source,
            tuple(side[id] for side in references if side.get(id, "").strip()),
            {system: side.get(id, "") for system, side in outputs.items()},
        )


def _texts(path: Path, side: Element) -> dict[str, str]:
    texts: dict[str, str] = {}
    for segment in side.iter("seg"):
        if (id := segment.get("id", "").strip()) in texts or not id:
            raise MtevalError(f"{path}, line {line(segment)}: each <seg> of a document needs an id of its own.")
        texts[id] = "".join(map(str, segment.itertext()))
    return texts
