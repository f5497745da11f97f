"""A run's files. docs/results.md specifies them."""

import json
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from pydantic import TypeAdapter, ValidationError

from mteval.checking.checker import Answer, Decider, Span
from mteval.checking.grading import Verdict
from mteval.checking.store import checkers_from_data, checkers_to_data
from mteval.errors import MtevalError, some
from mteval.files.records import read_json
from mteval.files.text import read_bytes
from mteval.languages import Pair
from mteval.messages import restored
from mteval.metrics.catalogue import METRICS
from mteval.metrics.model import Measurements
from mteval.metrics.outside import outside_metric
from mteval.run.dialogue import AgentInfo, Dialogue
from mteval.run.folder import FORMAT, HEAD, JOURNAL, claim, read_head, replacing_run
from mteval.run.model import Run
from mteval.run.reasons import stored_reason
from mteval.testset.model import Item, Judgment, TestSet
from mteval.version import __version__

__all__ = ["RESULTS", "claim", "read_run", "write_run"]

T = TypeVar("T")
_LISTS = ("items", "translations", "verdicts", "judgments", "dialogues")
_COLUMNS = "columns.json"
RESULTS = (HEAD, "checkers.json", _COLUMNS, "statistics.npz", *(f"{name}.jsonl" for name in _LISTS))


@dataclass(frozen=True)
class _Outside:
    name: str
    lower_is_better: bool
    array: str  # in statistics.npz, where not every name could stand


@dataclass(frozen=True)
class _About:
    name: str
    created: str
    seed: int
    testset: str
    languages: Pair
    systems: tuple[str, ...]
    signatures: dict[str, str]
    agents: tuple[AgentInfo, ...]
    warnings: tuple[str, ...]
    rows: dict[str, int]  # of each list, so that a file cut short is noticed
    warning_kinds: tuple[Any, ...] = ()  # the kind and the fields of each warning
    outside: tuple[_Outside, ...] = ()
    by: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # of the test set, besides the systems that were scored
    costs: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class _Translations:
    id: str
    translations: dict[str, str]


@dataclass(frozen=True, slots=True)
class _Verdict:
    id: str
    checkpoint: int
    system: str
    translation: str
    verdict: Answer
    decided_by: Decider
    evidence: str
    spans: tuple[Span, ...]
    automatic: Answer
    automatic_by: Decider
    reason: Any = None  # the kind and the fields of the evidence


def _stored(verdict: Verdict) -> _Verdict:
    values = {name: getattr(verdict, name) for name in Verdict.__slots__}
    return _Verdict(**values, reason=verdict.evidence.to_data())


def _verdict(row: _Verdict) -> Verdict:
    values = {name: getattr(row, name) for name in Verdict.__slots__}
    values["evidence"] = stored_reason(row.reason, row.evidence)
    return Verdict(**values)


def write_run(folder: Path, run: Run, summary: Mapping[str, Any]) -> None:
    """`summary` is the JSON result, kept in `run.json` for other programs to read."""
    with replacing_run(folder, RESULTS) as draft:
        translations = (
            _Translations(item.id, {system: texts[position] for system, texts in run.translations.items()})
            for position, item in enumerate(run.testset.items)
        )
        verdicts = map(_stored, chain.from_iterable(run.verdicts.values()))
        rows = {
            "items": _write_list(draft, "items", Item, run.testset.items),
            "translations": _write_list(draft, "translations", _Translations, translations),
            "verdicts": _write_list(draft, "verdicts", _Verdict, verdicts),
            "judgments": _write_list(draft, "judgments", Judgment, run.judgments),
            "dialogues": _write_list(draft, "dialogues", Dialogue, run.dialogues),
        }
        measured = run.measurements
        outside = tuple(
            _Outside(name, metric.lower_is_better, f"outside {number}")
            for number, (name, metric) in enumerate(measured.metrics.items())
            if name not in METRICS
        )
        columns = {name: cells for name, cells in run.testset.systems.items() if name not in run.translations}
        about = _About(
            run.name,
            run.created,
            run.seed,
            run.testset.name,
            run.testset.languages,
            tuple(run.systems),
            dict(run.measurements.signatures),
            run.agents,
            run.warnings,
            rows,
            tuple(warning.to_data() for warning in run.warnings),
            outside,
            run.by,
            tuple(columns),
            dict(run.costs),
        )
        keys = {measure.name: measure.array for measure in outside}
        arrays: dict[str, Any] = {"positions": measured.positions}
        arrays |= {keys.get(name, name): values for name, values in measured.statistics.items()}
        if columns:
            _write_json(draft / _COLUMNS, columns)
        np.savez_compressed(draft / "statistics.npz", **arrays)
        _write_json(draft / "checkers.json", checkers_to_data(run.checkers))
        described = TypeAdapter(_About).dump_python(about, mode="json")
        _write_json(draft / HEAD, {"format": FORMAT, "mteval": __version__, **summary, "run": described})


def read_run(folder: Path) -> Run:
    folder = folder.parent if folder.name == HEAD else folder
    head = read_head(folder)
    if head is None:
        if (folder / JOURNAL).exists():
            raise MtevalError(f"{folder}: this run was interrupted. Give the same command again to finish it.")
        problem = f"has no readable {HEAD}, so it is not a run" if folder.exists() else "there is no such run"
        raise MtevalError(f"{folder}: {problem}. Name a folder that `mteval score -o` wrote.")
    try:
        about = TypeAdapter(_About).validate_python(head.get("run"))
    except ValidationError as error:
        raise _damaged(folder / HEAD) from error
    items = _read_list(folder, "items", Item, about)
    columns = _read_columns(folder / _COLUMNS, about, len(items))
    testset = TestSet(about.testset, items, about.languages, systems=columns, origin=str(folder))
    rows = _read_list(folder, "translations", _Translations, about)
    if [row.id for row in rows] != list(testset.positions) or any(tuple(r.translations) != about.systems for r in rows):
        raise _damaged(folder / "translations.jsonl")
    every = list(map(_verdict, _read_list(folder, "verdicts", _Verdict, about)))
    verdicts = {system: tuple(v for v in every if v.system == system) for system in about.systems}
    keys = [checkpoint.key for checkpoint in testset.checkpoints]
    if any([(v.id, v.checkpoint) for v in verdicts[system]] != keys for system in verdicts):
        raise _damaged(folder / "verdicts.jsonl")
    try:
        checkers = checkers_from_data(read_json(folder / "checkers.json", None))
    except ValidationError as error:
        raise _damaged(folder / "checkers.json") from error
    return Run(
        name=about.name,
        testset=testset,
        checkers=checkers.for_testset(testset),
        translations={system: tuple(row.translations[system] for row in rows) for system in about.systems},
        verdicts=verdicts,
        measurements=_read_measurements(folder / "statistics.npz", about),
        judgments=_read_list(folder, "judgments", Judgment, about),
        dialogues=_read_list(folder, "dialogues", Dialogue, about),
        agents=about.agents,
        warnings=tuple(restored(data, text) for text, data in zip_longest(about.warnings, about.warning_kinds)),
        by=about.by,
        costs=about.costs,
        seed=about.seed,
        created=about.created,
    )


def _damaged(place: object) -> MtevalError:
    return MtevalError(f"{place}: is damaged or was edited. Restore it, or score the translations again.")


def _write_json(path: Path, data: Any) -> None:
    path.write_text(json.dumps(data, ensure_ascii=False, indent=1, allow_nan=False) + "\n", encoding="utf-8")


def _write_list(folder: Path, name: str, kind: type[T], rows: Iterable[T]) -> int:
    adapter, count = TypeAdapter(kind), 0
    with (folder / f"{name}.jsonl").open("wb") as file:
        for row in rows:
            line = adapter.dump_json(row)
            # JSON allows these line breaks in a string, but many readers would end the line there.
            for mark in "\x85\u2028\u2029":
                line = line.replace(mark.encode(), b"\\u%04x" % ord(mark))
            file.write(line + b"\n")
            count += 1
    return count


def _read_list(folder: Path, name: str, kind: type[T], about: _About) -> tuple[T, ...]:
    path, adapter, rows = folder / f"{name}.jsonl", TypeAdapter(kind), []
    for number, line in enumerate(read_bytes(path).splitlines(), 1):
        try:
            rows.append(adapter.validate_json(line))
        except ValidationError as error:
            raise _damaged(f"{path}, line {number}") from error
    if len(rows) != about.rows.get(name):
        raise _damaged(path)
    return tuple(rows)


def _read_columns(path: Path, about: _About, items: int) -> dict[str, tuple[str, ...]]:
    try:
        columns = TypeAdapter(dict[str, tuple[str, ...]]).validate_json(read_bytes(path)) if about.columns else {}
    except ValidationError as error:
        raise _damaged(path) from error
    if tuple(columns) != about.columns or any(len(cells) != items for cells in columns.values()):
        raise _damaged(path)
    return columns


def _read_measurements(path: Path, about: _About) -> Measurements:
    outside = {measure.name: measure for measure in about.outside}
    if unknown := [name for name in about.signatures if name not in METRICS and name not in outside]:
        raise MtevalError(f"{path.parent}: has the metric {some(unknown)}, which this mteval lacks. Upgrade mteval.")
    try:
        with np.load(path, allow_pickle=False) as arrays:
            statistics = {name: arrays[outside[name].array if name in outside else name] for name in about.signatures}
            metrics = {
                name: outside_metric(name, outside[name].lower_is_better, values) if name in outside else METRICS[name]
                for name, values in statistics.items()
            }
            return Measurements(statistics, arrays["positions"], about.signatures, metrics)
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise _damaged(path) from error
