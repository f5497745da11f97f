"""What mteval says of a verdict or an input: a kind with fields, worded in reports/templates/messages."""

import tomllib
from collections.abc import Mapping
from functools import cache, partial
from string import Formatter
from typing import Any, Self, TypeAlias

from mteval import bundled
from mteval.errors import counted, excerpt

Value: TypeAlias = "str | int | float | tuple[Value, ...]"

VERBATIM = "common.verbatim"
_LISTED = 8


class Message(str):
    """A reason or a warning. Code reads `kind` and `fields`, never the words.

    As a string it is its English wording, which is what the JSON and the Python API give. The kind `sanity.empty` is
    the entry `empty` of `sanity.toml`, with a template each for `en`, `ja` and `zh`. In a template:

    - `{count:item}` is a number with that English noun, and `{share:.0%}` is formatted as usual;
    - `{text:quoted}` is a text in quotation marks, and `{text:excerpt}` its opening;
    - `{ids}`, of a tuple, lists the first few and counts the rest, and `{ids:20}` lists up to 20;
    - `{forms:or}` and `{forms:and}` quote and list them all, and `{parts:clauses}` joins whole clauses;
    - a field that is itself a message is put in the same language.
    """

    __slots__ = ("fields", "kind")
    kind: str
    fields: Mapping[str, Value]

    def __new__(cls, kind: str, /, **fields: Value) -> Self:
        message = super().__new__(cls, _worded(kind, fields, "en"))
        message.kind, message.fields = kind, fields
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.kind, **self.fields), ()

    def in_language(self, language: str) -> str:
        return _worded(self.kind, self.fields, language)

    def to_data(self) -> dict[str, Any]:
        return {"kind": self.kind, "fields": {name: _to_data(value) for name, value in self.fields.items()}}


def verbatim(text: str) -> Message:
    """Words that are not ours to translate, such as a model's or a server's."""
    return Message(VERBATIM, text=text)


def restored(data: Any, english: str) -> Message:
    """A stored message. One that this release has no template for keeps the words that it was stored with."""
    try:
        return Message(data["kind"], **{name: _from_data(value) for name, value in data["fields"].items()})
    except (KeyError, TypeError, ValueError, AttributeError):
        return verbatim(english)


def _to_data(value: Value) -> Any:
    if isinstance(value, Message):
        return value.to_data()
    return [_to_data(part) for part in value] if isinstance(value, tuple) else value


def _from_data(value: Any) -> Any:
    if isinstance(value, dict):
        return Message(value["kind"], **{name: _from_data(part) for name, part in value["fields"].items()})
    return tuple(map(_from_data, value)) if isinstance(value, list) else value


@cache
def catalogue(name: str) -> dict[str, dict[str, str]]:
    paths = {path.stem: path for path in (bundled.TEMPLATES / "messages").glob("*.toml")}
    return tomllib.loads(paths[name].read_text(encoding="utf-8"))


@cache
def _template(kind: str, language: str) -> list[tuple[str, str | None, str | None, str | None]]:
    name, _, entry = kind.partition(".")
    return list(Formatter().parse(catalogue(name)[entry][language]))


def _worded(kind: str, fields: Mapping[str, Value], language: str) -> str:
    return "".join(
        text + _shown(fields[name], spec or "", language) if name else text
        for text, name, spec, _ in _template(kind, language)
    )


def _shown(value: Value, spec: str, language: str) -> str:
    if isinstance(value, Message):
        return value if language == "en" else value.in_language(language)
    if isinstance(value, tuple):
        return _listed(value, spec, language)
    if isinstance(value, str):
        if not spec:
            return value
        quoted = f"“{value}”" if spec == "quoted" else excerpt(value)
        return f"「{quoted[1:-1]}」" if language == "ja" else quoted
    if isinstance(value, int) and spec[:1].isalpha():
        return counted(value, spec)
    return format(value, spec)


def _listed(values: tuple[Value, ...], spec: str, language: str) -> str:
    joints = catalogue("common")
    if spec in ("or", "and", "clauses"):
        return joints[spec][language].join(
            _shown(value, "" if spec == "clauses" else "quoted", language) for value in values
        )
    most = int(spec or _LISTED)
    listed = joints["and"][language].join(_shown(value, "", language) for value in values[:most])
    return (
        _worded("common.more", {"listed": listed, "count": len(values) - most}, language) if values[most:] else listed
    )
