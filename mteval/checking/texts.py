"""Applying the rules to every text of a delivery, on several cores where that pays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mteval.checking.rules.inspection import Fault, find_faults
from mteval.checking.rules.rule import Rule
from mteval.files.localisation import Entry
from mteval.files.localisation.model import CATEGORIES
from mteval.languages import Pair
from mteval.progress import Progress
from mteval.testset.delivery.model import Delivered

_BATCH = 2_000
_WORTH_A_WORKER = 15_000  # texts, since it must first import everything


@dataclass(frozen=True)
class _Batch:
    languages: Pair
    rules: Sequence[Rule]
    texts: list[tuple[str, str, str]]  # the source, the translation and its plural form


def plural_of(entry: Entry) -> str:
    """A CLDR category, `plural` for a form whose category is not known, or a blank."""
    form = entry.form or entry.plural
    return form if form in ("", *CATEGORIES) else "plural"


def text_faults(
    rules: Mapping[Delivered, Sequence[Rule]], progress: Progress
) -> dict[Delivered, list[tuple[Entry, Fault]]]:
    """Of each file's translated entries, by that file's rules."""
    parts: list[tuple[Delivered, list[Entry]]] = []
    for file in rules:
        entries = [entry for entry in file.entries if entry.state == "translated"]
        parts += ((file, entries[start : start + _BATCH]) for start in range(0, len(entries), _BATCH))
    batches = (
        _Batch(file.languages, rules[file], [(entry.source, entry.target, plural_of(entry)) for entry in entries])
        for file, entries in parts
    )
    done, total = 0, sum(len(entries) for _, entries in parts)
    faults: dict[Delivered, list[tuple[Entry, Fault]]] = {file: [] for file in rules}
    for (file, entries), of_batch in zip(parts, _inspected(batches, total), strict=True):
        faults[file] += ((entries[position], fault) for position, fault in of_batch)
        done += len(entries)
        progress("Checking", done, total)
    return faults


def _inspected(batches: Iterable[_Batch], size: int) -> Iterable[list[tuple[int, Fault]]]:
    if (workers := size // _WORTH_A_WORKER) < 2:
        return map(_inspect, batches)
    import joblib

    parallel = joblib.Parallel(min(workers, joblib.cpu_count()), return_as="generator")
    results: Iterable[list[tuple[int, Fault]]] = parallel(map(joblib.delayed(_inspect), batches))
    return results


def _inspect(batch: _Batch) -> list[tuple[int, Fault]]:
    return [
        (position, fault)
        for position, (source, text, plural) in enumerate(batch.texts)
        for fault in find_faults(
            source, text, batch.languages, plural=bool(plural), form=plural.removeprefix("plural"), rules=batch.rules
        )
    ]
