"""YAML without its surprises: every scalar is text until a schema says otherwise, and errors give the line."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.text import read_text

T = TypeVar("T")
Location = tuple[str | int, ...]

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_PROBLEMS = {
    "extra_forbidden": "is not a known key. Correct or remove it",
    "unexpected_keyword_argument": "is not a known key. Correct or remove it",
    "missing": "is missing. Add it",
    "string_type": "must be one piece of text. Put it in single quotes",
    "list_type": "must be a list. Start each entry with “- ”",
    "tuple_type": "must be a list. Start each entry with “- ”",
    "model_type": "must be a set of “key: value” lines",
    "dataclass_type": "must be a set of “key: value” lines",
}


# For a list, which may be written as its only text.
ONE_OR_MORE = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)


class Schema(BaseModel):
    """What a file, or a part of one, may hold. An unknown key is refused, since it is most likely misspelt."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True)
class Document:
    """Nested dicts, lists and strings, with the line that each came from. A key with no value is left out."""

    name: str
    data: Any
    lines: dict[Location, int]

    def error(self, location: Location, message: str) -> MtevalError:
        known: Location = ()
        for step in location:  # a schema adds steps of its own, such as the name of a union's member
            known = (*known, step) if (*known, step) in self.lines else known
        return MtevalError(f"{self.name}, line {self.lines.get(known, 1)}: {message}")

    def validate(self, schema: type[T]) -> T:
        try:
            return TypeAdapter(schema).validate_python(self.data)
        except ValidationError as invalid:
            # A misspelt key is also a missing one; the misspelling is the cause.
            first = min(invalid.errors(), key=lambda problem: problem["type"] == "missing")
            key = next((f"“{step}”" for step in reversed(first["loc"]) if isinstance(step, str)), "the file")
            problem = _PROBLEMS.get(first["type"], f"is not valid. {first['msg'].removeprefix('Value error, ')}")
            raise self.error(first["loc"], f"{key} {problem.rstrip('.')}.") from invalid

    def require_format(self, newest: int) -> None:
        """Refuse a file from a later release before its unknown keys are taken for mistakes."""
        stored = self.data.get("format", "1") if isinstance(self.data, dict) else "1"
        if stored not in [str(version) for version in range(1, newest + 1)]:
            raise self.error(("format",), f"is in format {stored}; this mteval reads up to {newest}. Upgrade mteval.")


@dataclass
class _Builder:
    name: str
    text: str
    events: Iterator[Any]
    repeatable: Collection[str]
    keep_blanks: bool
    lines: dict[Location, int] = field(default_factory=dict)
    anchors: dict[str, tuple[Any, int]] = field(default_factory=dict)
    nodes: int = 0
    aliased: int = 0

    def refuse(self, event: Any, message: str) -> MtevalError:
        return MtevalError(f"{self.name}, line {event.start_mark.line + 1}: {message}")

    def until(self, end: type[yaml.Event]) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def value(self, event: Any, at: Location) -> Any:
        if len(at) > limits.YAML_DEPTH:
            raise self.refuse(event, f"is nested more than {limits.YAML_DEPTH} deep. Flatten it.")
        self.lines.setdefault(at, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.nodes
        value: Any = None
        self.nodes += 1
        if isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(entry, (*at, n)) for n, entry in enumerate(self.until(yaml.SequenceEndEvent))]
        elif isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(at)
        elif event.tag and not event.tag.startswith("tag:yaml.org") and not (event.tag == "!" and event.style):
            raise self.refuse(event, f"YAML takes “{event.tag}” for a tag. Put the value in single quotes.")
        elif "\b" in event.value and "\\b" in self.text[event.start_mark.index : event.end_mark.index]:
            raise self.refuse(event, "in double quotes, YAML turns \\b into a backspace. Use single quotes.")
        elif event.value or event.style:
            value = event.value
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - before)
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"“*{event.anchor}” refers to nothing above it. Put text in single quotes.")
        value, size = self.anchors[event.anchor]
        self.nodes += size
        self.aliased += size
        if self.aliased > limits.YAML_ALIASED_NODES:
            raise self.refuse(event, f"its aliases stand for over {limits.YAML_ALIASED_NODES:,} values. Use fewer.")
        return value

    def mapping(self, at: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, "a key must be plain text. Put text with braces in single quotes.")
            key = event.value
            if not at and key in self.repeatable:
                entries, start = mapping.setdefault(key, []), next(self.events)
                listed = isinstance(start, yaml.SequenceStartEvent)
                self.lines.setdefault((key,), self.line(event))
                for entry in self.until(yaml.SequenceEndEvent) if listed else [start]:
                    entries.append(self.value(entry, (key, len(entries))))
            elif key in mapping:
                raise self.refuse(event, f"“{key}” is given twice. Keep one, or merge them.")
            else:
                self.lines[(*at, key)] = self.line(event)
                mapping[key] = self.value(next(self.events), (*at, key))
        return {key: value for key, value in mapping.items() if value is not None or self.keep_blanks}

    @staticmethod
    def line(event: Any) -> int:
        return int(event.start_mark.line) + 1


def parse_yaml(text: str, name: str, repeatable: Collection[str] = (), keep_blanks: bool = False) -> Document:
    """Parse one document. A `repeatable` top-level key may recur, and always comes back as one list."""
    builder = _Builder(name, text, iter(yaml.parse(text, Loader=_LOADER)), repeatable, keep_blanks)
    data = None
    try:
        for event in builder.events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = builder.value(next(builder.events), ())
                if document is not None and data is not None:
                    raise builder.refuse(event, "a second YAML document starts here. Remove the “---”.")
                data = data if document is None else document
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise MtevalError(
            f"{name}, line {line + 1}: is not valid YAML ({problem}). Check the indentation and the quotes."
        ) from error
    if data is None:
        raise MtevalError(f"{name}: is empty. Check that it is the right file.")
    return Document(name, data, builder.lines)


def read_yaml(path: Path, encoding: str | None = None, repeatable: Collection[str] = ()) -> Document:
    return parse_yaml(read_text(path, encoding), str(path), repeatable)


class _Dumper(yaml.SafeDumper):
    # A real backspace is written \x08, since \b is refused as a slip.
    ESCAPE_REPLACEMENTS = {  # type: ignore[misc, unused-ignore]  # noqa: RUF012
        mark: letter for mark, letter in yaml.SafeDumper.ESCAPE_REPLACEMENTS.items() if mark != "\b"
    }

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML folds these three line breaks unless they are escaped, which only double quotes do.
        style = '"' if any(mark in text for mark in "\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(tuple, _Dumper.represent_list)


def dump_yaml(data: Any) -> str:
    """YAML for people to edit: keys in the order given, no folded lines, no escapes for non-ASCII text."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1_000_000)
