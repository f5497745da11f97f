"""Turning a test set's questions into checkers, and checking them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.api.arguments import several
from mteval.api.servers import as_server
from mteval.chat.server import Server
from mteval.checking import compiler
from mteval.checking.applying import describe
from mteval.checking.audit import audit
from mteval.checking.checker import Checker, Checkers
from mteval.checking.store import FORMAT, write_checkers
from mteval.errors import MtevalError
from mteval.files.table import PathLike, TableSource
from mteval.progress import Progress, silent
from mteval.testset.load import load_testset
from mteval.testset.model import TestSet

if TYPE_CHECKING:
    import pandas as pd


class Compilation:
    """A test set's checkers, and how they fare on its references and examples."""

    def __init__(self, testset: TestSet, checkers: Checkers) -> None:
        self._testset, self._checkers, self._faults = testset, checkers, audit(testset, checkers)

    @property
    def passed(self) -> bool:
        """What `--check` asks."""
        return not self._faults

    @property
    def checkers(self) -> "pd.DataFrame":
        import pandas as pd

        columns = ["id", "checkpoint", "question", "origin", "match", "reject", "otherwise", "note"]
        rows = [
            [*(getattr(checker, column) for column in columns), str(describe(checker))]
            for checker in self._checkers.by_key.values()
        ]
        return pd.DataFrame(rows, columns=[*columns, "understood"])

    def save(self, path: PathLike) -> None:
        write_checkers(Path(path), self._checkers)

    def to_dict(self, language: str | None = "en") -> dict[str, Any]:
        """What `-f json` prints. With None, each checkpoint is spoken of in the language of its question."""
        checkers = self._checkers.by_key.values()
        return {
            "format": FORMAT,
            "checkpoints": len(checkers),
            "origins": dict(Counter(checker.origin for checker in checkers if checker.has_pattern_or_rule)),
            "understood": [self._row(checker, "as", language) for checker in checkers if checker.has_pattern_or_rule],
            "need_a_pattern": [
                self._row(checker, "reason", language) for checker in checkers if not checker.has_pattern_or_rule
            ],
            "faults": [asdict(fault) for fault in self._faults],
            "warnings": [*self._testset.warnings, *self._checkers.warnings],
        }

    def _row(self, checker: Checker, key: str, language: str | None) -> dict[str, Any]:
        from mteval.report.labels import Labels, question_language

        question = checker.question
        if language is None:
            language = asked_in if (asked_in := question_language(question)) in ("ja", "zh") else "en"
        elif language != "en":
            checkpoint = next(one for one in self._testset.item(checker.id).checkpoints if one.key == checker.key)
            question = Labels(language).question(checkpoint, question)
        sentence = describe(checker).in_language(language)
        return {"id": checker.id, "checkpoint": checker.checkpoint, "question": question, key: sentence}


def compile_checkers(
    testset: TableSource,
    *,
    languages: str | None = None,
    checkers: PathLike | None = None,
    rules: PathLike | Sequence[PathLike] | None = None,
    glossary: PathLike | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    draft: str | None = None,
    server: Server | str | None = None,
    progress: Progress = silent,
) -> Compilation:
    """Make a checker for each checkpoint. Those of an earlier `checkers` file are kept as they are.

    `draft` names a model that drafts patterns for the questions that need one, and `server` is its server's address,
    or a `Server`. Without `draft`, no server is called.
    """
    if server and not draft:
        raise MtevalError("A server has no effect without a model that drafts. Name one: draft=MODEL.")
    loaded = load_testset(testset, languages=languages, encoding=encoding, sheet=sheet)
    if not loaded.checkpoints:
        raise MtevalError(f"{loaded.origin}: has no checkpoint. Add a column “question”, or run `mteval mine`.")
    made = compiler.compile_checkers(
        loaded, checkers=checkers, rules=several(rules), glossary=glossary, encoding=encoding
    )
    if draft:
        from mteval.agents.drafted_patterns import draft_patterns
        from mteval.chat.client import Client

        with Client(as_server(server, draft)) as client:
            made = draft_patterns(loaded, made, client, progress)
    return Compilation(loaded, made)
