"""The run's checkers with those of a checkers file on top, and saving one into that file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mteval.checking.checker import Checker, Checkers, Decision
from mteval.checking.compiler import compile_checkers
from mteval.checking.grading import Settler, decide
from mteval.checking.store import read_checkers, write_checkers
from mteval.errors import MtevalError, counted, some
from mteval.files.lock import stamp, turn_at
from mteval.run.model import Run
from mteval.testset.judgments import TextKey
from mteval.testset.model import Key, TestSet


class Edits:
    def __init__(self, run: Run, path: Path) -> None:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise MtevalError(f"{path}: checkers are saved as YAML. Give --checkers a name that ends in .yaml.")
        self._run, self.path = run, path
        self._stamp: object = None
        self._file: Checkers | None = None
        self.checkers = run.checkers
        self.refresh()

    @property
    def changed(self) -> set[Key]:
        """The checkpoints whose verdicts may no longer be the run's."""
        now, then = self.checkers, self._run.checkers
        return {key for key, checker in now.by_key.items() if now.scorer != then.scorer or checker != then.by_key[key]}

    @property
    def warnings(self) -> list[str]:
        ids = [self._run.testset.label(c) for c in self._run.testset.checkpoints if self._asks_otherwise(c.key)]
        return [f"{self.path}: has {counted(len(ids), 'checker')} made for another question: {some(ids)}."] * bool(ids)

    def refresh(self) -> None:
        if (now := stamp(self.path)) == self._stamp:
            return
        file, own = read_checkers(self.path) if now else None, self._run.checkers
        if file and file.by_key and not file.by_key.keys() & own.by_key.keys():
            raise MtevalError(
                f"{self.path}: none of its ids is a checkpoint of this run. Give --checkers another name."
            )
        self._file, self._stamp = file, now
        self.checkers = _overlaid(own, file) if file else own

    def save(self, edited: Checker, opened: Checker) -> None:
        """Put the patterns of `edited` in the file, unless someone has changed them since they were `opened`."""
        with turn_at(self.path):
            self.refresh()
            now = self.checkers.by_key[edited.key]
            if _patterns(now) not in (_patterns(opened), _patterns(edited)):
                raise MtevalError(
                    f"{self.path}: someone else changed this checker meanwhile. Copy your patterns, and open it again."
                )
            file = self._file or self._beyond_the_test_set()
            saved = replace(now, match=edited.match, reject=edited.reject, otherwise=edited.otherwise, note="")
            saved = replace(saved, origin="written" if saved.has_pattern else "none")
            written = replace(file, by_key={**file.by_key, saved.key: saved})
            write_checkers(self.path, written)
            self._file, self._stamp = written, stamp(self.path)
            self.checkers = _overlaid(self._run.checkers, written)

    def decisions(self, keys: Iterable[TextKey]) -> dict[TextKey, Decision]:
        """The automatic verdict, as it would be now, on those of the texts whose checker has changed."""
        changed = self.changed
        wanted = [key for key in keys if key[:2] in changed]
        return decide(self._run.testset, self.checkers, wanted, stored_judge(self._run)) if wanted else {}

    def _asks_otherwise(self, key: Key) -> bool:
        asked = self._run.testset.item(key[0]).checkpoints[key[1] - 1].questions
        return bool(asked) and self.checkers.by_key[key].question not in ("", self._run.checkers.by_key[key].question, *asked)

    def _beyond_the_test_set(self) -> Checkers:
        """What a new file starts with: whatever the run had from other checkers files, rules or `learn`.

        The rest is left out, so that a later change to the test set's own patterns still takes effect.
        """
        own = self._run.checkers
        try:
            plain = compile_checkers(self._run.testset).by_key
        except MtevalError:  # it names rules of the user's own
            plain = {}
        return replace(own, by_key={key: checker for key, checker in own.by_key.items() if checker != plain.get(key)})


def stored_judge(run: Run) -> Settler:
    """Gives the model judge's verdicts again, without asking it."""

    def judge(_: TestSet, keys: Sequence[TextKey]) -> Mapping[TextKey, Decision]:
        said = {
            (v.id, v.checkpoint, v.translation): Decision(
                v.automatic, "judge", v.evidence if v.decided_by == "judge" else "the model judge said so"
            )
            for own in run.verdicts.values()
            for v in own
            if v.automatic_by == "judge"
        }
        return {key: said[key] for key in keys if key in said}

    return judge


def _patterns(checker: Checker) -> object:
    return checker.match, checker.reject, checker.otherwise


def _overlaid(own: Checkers, file: Checkers) -> Checkers:
    """The file may be older than what the run had from `learn`, and does not undo that."""
    by_key = {
        key: replace(file.by_key[key], learned=file.by_key[key].learned or checker.learned)
        if key in file.by_key
        else checker
        for key, checker in own.by_key.items()
    }
    return replace(own, by_key=by_key, scorer=file.scorer or own.scorer)
