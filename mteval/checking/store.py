"""The checkers file: YAML for people to read and edit."""

from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from mteval.checking.checker import Checker, Checkers, Origin
from mteval.checking.patterns import compile_pattern
from mteval.errors import MtevalError
from mteval.files.write import write_text
from mteval.files.yamlfile import Document, dump_yaml, read_yaml
from mteval.testset.model import Key, Otherwise

FORMAT = 1
_PREAMBLE = """\
# Checkers for `mteval score --checkers`. Edit them freely; put patterns in single quotes.
# A translation passes if every `match` hits and no `reject` does.
# With `otherwise: undecided`, it fails only if a `reject` hits and `match` does not.
"""

_Patterns = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    checkpoint: int = 1
    question: str = ""
    origin: Origin = "written"
    rule: str | None = None
    match: _Patterns = ()
    reject: _Patterns = ()
    otherwise: Otherwise = "no"
    note: str = ""


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = FORMAT
    checkers: list[_Entry]


def read_checkers(path: Path, encoding: str | None = None) -> Checkers:
    """The checkers that the file holds, which need not be one for every checkpoint."""
    return _checkers(read_yaml(path, encoding))


def _checkers(document: Document) -> Checkers:
    if isinstance(document.data, dict) and "format" in document.data:  # a number in JSON, text in YAML
        document = replace(document, data=document.data | {"format": str(document.data["format"])})
    document.require_format(FORMAT)
    found: dict[Key, Checker] = {}
    for position, entry in enumerate(document.validate(_File).checkers):
        checker = Checker(**dict(entry))
        if checker.key in found:
            raise document.error(
                ("checkers", position), f"id {checker.id} has checkpoint {checker.checkpoint} twice. Keep one."
            )
        for side in ("match", "reject"):
            for number, pattern in enumerate(getattr(checker, side)):
                try:
                    compile_pattern(pattern)
                except MtevalError as error:
                    raise document.error(("checkers", position, side, number), f"id {checker.id}: {error}") from error
        found[checker.key] = checker
    return Checkers(found)


def write_checkers(path: Path, checkers: Checkers) -> None:
    write_text(path, _PREAMBLE + dump_yaml(checkers_to_data(checkers)))


def checkers_to_data(checkers: Checkers) -> dict[str, Any]:
    """What the file holds, as values that JSON can hold too."""
    return {"format": FORMAT, "checkers": [_entry(checker) for checker in checkers.by_key.values()]}


def checkers_from_data(data: Any, name: str = "the stored checkers") -> Checkers:
    """The reverse of `checkers_to_data`. `name` says in a message where the data came from."""
    return _checkers(Document(name, data, {}))


def _entry(checker: Checker) -> dict[str, Any]:
    defaults = {field.name: field.default for field in fields(checker)}
    entry = {key: value for key, value in asdict(checker).items() if value != defaults[key]}
    return entry if checker.has_pattern else entry | {"match": []}  # an empty list shows where the pattern goes
