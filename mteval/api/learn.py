"""Learning from human verdicts."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.api.arguments import several
from mteval.authoring.learn.labels import Labels, gather_labels
from mteval.authoring.learn.proposals import Proposal, apply_proposals, propose
from mteval.checking.checker import Checkers
from mteval.checking.compiler import compile_checkers
from mteval.checking.grading import grade
from mteval.checking.learned.model import DEFAULT_PRECISION
from mteval.checking.store import FORMAT, write_checkers
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.run.dropping import with_dropped, without_dropped
from mteval.run.store import read_run
from mteval.testset.judgments import TextKey, load_judgments
from mteval.testset.load import bundled_testsets, load_testset
from mteval.testset.model import Judgment, TestSet
from mteval.testset.translations import TranslationSource, load_translations

if TYPE_CHECKING:
    import pandas as pd


class Learning:
    """Checkers with what was learned, how well they do on held-out verdicts, and mends for their patterns."""

    def __init__(self, checkers: Checkers, summary: Mapping[str, Any]) -> None:
        self._checkers, self._summary = checkers, summary

    @property
    def rules(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (checker.id, checker.checkpoint, rule.verdict, rule.pattern, rule.support, rule.precision)
            for checker in self._checkers.by_key.values()
            for rule in checker.learned.rules
        ]
        return pd.DataFrame(rows, columns=["id", "checkpoint", "verdict", "pattern", "support", "precision"])

    @property
    def proposals(self) -> "pd.DataFrame":
        """A row for each change."""
        import pandas as pd

        rows = [proposal | change for proposal in self._summary["proposals"] for change in proposal["changes"]]
        return pd.DataFrame(rows, columns=["id", "checkpoint", "kind", "form", "old", "new", "mends"])

    def save(self, path: PathLike) -> None:
        write_checkers(Path(path), self._checkers)

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        return dict(self._summary)


@dataclass(frozen=True)
class _Material:
    testset: TestSet
    systems: Mapping[str, Sequence[str]]
    judgments: tuple[Judgment, ...]
    undone: tuple[Judgment, ...]
    warnings: tuple[Message, ...]
    checkers: Checkers | None = None  # a run's own


def learn(
    testset: TableSource,
    translations: "TranslationSource | Sequence[TranslationSource] | None" = None,
    *,
    human: "TableSource | Sequence[TableSource] | None" = None,
    checkers: PathLike | None = None,
    precision: float = DEFAULT_PRECISION,
    scorer: bool = True,
    apply: bool = False,
    forget: bool = False,
    languages: str | None = None,
    systems: str | Sequence[str] | None = None,
    rules: PathLike | Sequence[PathLike] | None = None,
    glossary: PathLike | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Progress = silent,
) -> Learning:
    """Learn to settle what the patterns leave undecided. The arguments are those of `mteval learn`.

    `testset`, or one of `translations`, may also be a run's folder. Translations are needed only where the judgments
    name a system instead of giving its text.
    """
    from mteval.authoring.learn.learner import learn_checkers  # brings in SciPy

    if not 0.5 <= precision <= 0.99:
        raise MtevalError(f"The precision is {precision:g}. Give a fraction from 0.5 to 0.99.")
    given = _material(testset, several(translations), several(human), languages, several(systems), encoding, sheet)
    loaded = given.testset
    if not loaded.checkpoints:
        raise MtevalError(f"{loaded.origin}: has no checkpoint. Add a column “question”, or run `mteval mine`.")
    compiled = compile_checkers(
        loaded, checkers=checkers or given.checkers, rules=several(rules), glossary=glossary, encoding=encoding
    )
    labels = gather_labels(loaded, compiled, given.judgments, given.undone, forget)
    if not labels and not any(checker.learned for checker in compiled.by_key.values()):
        raise MtevalError(
            f"{loaded.origin or loaded.name}: there is no yes or no verdict to learn from. Give --human FILE, which "
            "`mteval review` writes. If its rows name a system, also name the translations or the run."
            + "".join(f"\n{warning}" for warning in given.warnings)
        )
    lesson = learn_checkers(loaded, compiled, labels, precision, scorer, progress)
    proposals, unmended = propose(loaded, lesson.checkers, labels)
    taught = apply_proposals(lesson.checkers, proposals, labels) if apply else lesson.checkers
    summary = {
        "format": FORMAT,
        "verdicts": _count(labels),
        "rules": sum(len(checker.learned.rules) for checker in taught.by_key.values()),
        "scorer": taught.scorer is not None,
        "precision": precision,
        "cross_validation": asdict(lesson.validation.overall),
        "parts": {part: asdict(getattr(lesson.validation, part)) for part in ("patterns", "rules", "scorer")},
        "undecided": _undecided(given, compiled, taught, progress) if given.systems else None,
        "proposals": [_proposal(loaded, proposal) for proposal in proposals],
        "applied": apply,
        "unmended": [_unmended(loaded, labels, key) for key in unmended],
        "warnings": list(dict.fromkeys((*loaded.warnings, *given.warnings, *compiled.warnings, *lesson.warnings))),
    }
    return Learning(taught, summary)


def _material(
    source: TableSource,
    files: list[Any],
    human: list[Any],
    languages: str | None,
    picked: list[str],
    encoding: str | None,
    sheet: str | None,
) -> _Material:
    first = read_run(Path(str(source))) if _is_run(source) and str(source) not in bundled_testsets() else None
    testset = load_testset(
        with_dropped(first.testset) if first else source,
        languages=languages,
        systems=picked,
        encoding=encoding,
        sheet=sheet,
    )
    runs = [*filter(None, [first]), *(read_run(Path(file)) for file in files if _is_run(file))]
    files = [file for file in files if not _is_run(file)]
    for run in runs:
        if not testset.positions.keys() & run.testset.positions.keys():
            raise MtevalError(f"{run.testset.origin}: has no id of {testset.origin}. Name a run of that test set.")
        if any(run.translations.keys() & other.translations.keys() for other in runs if other is not run):
            raise MtevalError(f"{run.testset.origin}: has a system that another run has too. Name only one of them.")
        positions = [run.testset.positions.get(item.id) for item in testset.items]
        files.append(
            {s: ["" if at is None else texts[at] for at in positions] for s, texts in run.translations.items()}
        )
    systems: Mapping[str, Sequence[str]] = {}
    warnings: tuple[Message, ...] = ()
    if files or picked or testset.systems:
        loaded = load_translations(testset, files, systems=picked, encoding=encoding, sheet=sheet)
        systems, warnings = loaded.systems, loaded.warnings
    judged = load_judgments(testset, human, systems, encoding)
    # A rater may have changed or undone an answer since the run was scored.
    answered = {(row.rater, row.id, row.checkpoint, row.translation) for row in (*judged.rows, *judged.undone)}
    earlier = [
        row
        for run in runs
        for row in run.judgments
        if (row.rater, row.id, row.checkpoint, row.translation) not in answered
    ]
    checkers = first.checkers if first else None
    return _Material(testset, systems, (*earlier, *judged.rows), judged.undone, (*warnings, *judged.warnings), checkers)


def _is_run(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).is_dir()


def _count(labels: Labels) -> dict[str, int]:
    verdicts = [passed for judged in labels.values() for passed in judged.values()]
    return {"yes": sum(verdicts), "no": len(verdicts) - sum(verdicts), "checkpoints": len(labels)}


def _undecided(given: _Material, before: Checkers, after: Checkers, progress: Progress) -> dict[str, int]:
    """How many of the systems' verdicts stay undecided, people's verdicts included."""

    testset = without_dropped(given.testset, before)

    def count(checkers: Checkers) -> int:
        verdicts = grade(testset, checkers, given.systems, given.judgments, progress=progress)
        return sum(verdict.verdict == "undecided" for system in verdicts.values() for verdict in system)

    return {"before": count(before), "after": count(after), "of": len(given.systems) * len(testset.checkpoints)}


def _proposal(testset: TestSet, proposal: Proposal) -> dict[str, Any]:
    texts = [None if testset.item(proposal.id).sealed else text for text in proposal.mends]
    return asdict(proposal) | {"changes": [asdict(change) for change in proposal.changes], "mends": texts}


def _unmended(testset: TestSet, labels: Labels, key: TextKey) -> dict[str, Any]:
    id, number, text = key
    verdict = "yes" if labels[id, number][text] else "no"
    return {
        "id": id,
        "checkpoint": number,
        "translation": None if testset.item(id).sealed else text,
        "verdict": verdict,
    }
