"""The checkers file: YAML for people to read and edit."""

from collections.abc import Iterator
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PositiveInt

from mteval.checking.checker import Answer, Checker, Checkers, Origin
from mteval.checking.learned import store as learned_store
from mteval.checking.learned.model import Learned
from mteval.checking.patterns import validate_pattern
from mteval.checking.rules.builtin import builtin_rules
from mteval.errors import MtevalError, suggestion
from mteval.files.write import replacing
from mteval.files.yamlfile import ONE_OR_MORE, Document, Location, Schema, dump_yaml, read_yaml
from mteval.testset.model import Key, Otherwise

FORMAT = 1
_BATCH = 200
_PREAMBLE = """\
# Checkers for `mteval score --checkers`. Edit them freely; put patterns in single quotes.
# A pattern is a regular expression or, after (?words), words in any form.
# A translation passes if every `match` hits and no `reject` does.
# With `otherwise: undecided`, it fails only if a `reject` hits and `match` does not.
# `builtin` names rules that are code, which must find nothing. Delete it to grade by patterns alone.
"""

_Patterns = Annotated[tuple[str, ...], ONE_OR_MORE]


class _Entry(Schema):
    id: str
    checkpoint: PositiveInt = 1
    question: str = ""
    origin: Origin = "written"
    rule: str | None = None
    match: _Patterns = ()
    reject: _Patterns = ()
    otherwise: Otherwise = "no"
    note: str = ""
    builtin: _Patterns = ()
    dropped: bool = False
    formerly: dict[Answer, tuple[str, ...]] = Field(default_factory=dict)
    learned: learned_store.LearnedEntry | None = None


class _File(Schema):
    format: int = FORMAT
    checkers: list[_Entry]
    scorer: learned_store.ScorerEntry | None = None


def read_checkers(path: Path, encoding: str | None = None) -> Checkers:
    """The checkers that the file holds, which need not be one for every checkpoint."""
    return _checkers(read_yaml(path, encoding))


def _checkers(document: Document) -> Checkers:
    if isinstance(document.data, dict) and "format" in document.data:  # a number in JSON, text in YAML
        document = replace(document, data=document.data | {"format": str(document.data["format"])})
    document.require_format(FORMAT)
    by_key: dict[Key, Checker] = {}
    file = document.validate(_File)
    for position, entry in enumerate(file.checkers):
        values: dict[str, Any] = dict(entry) | {"learned": entry.learned.value() if entry.learned else Learned()}
        values["formerly"] = tuple(sorted((text, said) for said, texts in entry.formerly.items() for text in texts))
        checker = Checker(**values)
        if checker.key in by_key:
            raise document.error(
                ("checkers", position), f"id {checker.id} has checkpoint {checker.checkpoint} twice. Keep one."
            )
        for name in checker.builtin:
            if name not in builtin_rules():
                problem = f"id {checker.id}: there is no built-in rule “{name}”. {suggestion(name, builtin_rules())}"
                raise document.error(("checkers", position, "builtin"), problem)
        for location, pattern in _patterns(checker):
            try:
                validate_pattern(pattern)
            except MtevalError as error:
                raise document.error(("checkers", position, *location), f"id {checker.id}: {error}") from error
        by_key[checker.key] = checker
    return Checkers(by_key, scorer=file.scorer.value() if file.scorer else None)


def _patterns(checker: Checker) -> Iterator[tuple[Location, str]]:
    for side, patterns in (("match", checker.match), ("reject", checker.reject)):
        for number, pattern in enumerate(patterns):
            yield (side, number), pattern
    for number, rule in enumerate(checker.learned.rules):
        yield ("learned", "rules", number, "pattern"), rule.pattern


def write_checkers(path: Path, checkers: Checkers) -> None:
    learned = checkers.has_learned
    data = checkers_to_data(checkers)
    entries, scorer = data.pop("checkers"), data.pop("scorer", None)
    # In batches, since PyYAML builds a node for every value before it writes any.
    parts = [data | {"checkers": entries[:_BATCH]}]
    parts += (entries[start : start + _BATCH] for start in range(_BATCH, len(entries), _BATCH))
    if scorer:
        parts.append({"scorer": scorer})
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.write(_PREAMBLE + (learned_store.PREAMBLE if learned else ""))
        # PyYAML marks the document's end if its last text ends in a blank line.
        file.writelines(dump_yaml(part).replace("\n...\n", "\n") for part in parts)


def checkers_to_data(checkers: Checkers) -> dict[str, Any]:
    """What the file holds, as values that JSON can hold too."""
    data = {"format": FORMAT, "checkers": [_entry(checker) for checker in checkers.by_key.values()]}
    return data | {"scorer": learned_store.scorer_to_data(checkers.scorer)} if checkers.scorer else data


def checkers_from_data(data: Any) -> Checkers:
    """The reverse of `checkers_to_data`."""
    return _checkers(Document("the stored checkers", data, {}))


def _plain(value: object) -> object:
    return str(value) if isinstance(value, str) else value  # a message is stored as its words


def _entry(checker: Checker) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for field in fields(checker):
        if (
            field.name not in ("formerly", "learned", "segment")
            and (value := getattr(checker, field.name)) != field.default
        ):
            entry[field.name] = list(value) if isinstance(value, tuple) else _plain(value)
    if not checker.has_pattern_or_rule:
        entry["match"] = []  # an empty list shows where the pattern goes
    for text, said in checker.formerly:
        entry.setdefault("formerly", {}).setdefault(said, []).append(text)
    if checker.learned:
        entry["learned"] = learned_store.learned_to_data(checker.learned)
    return entry
