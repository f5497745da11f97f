"""Everything that people have said of a run's translations, kept in step with the file that it is saved in."""

import os
from contextlib import suppress
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.lock import stamp, turn_at
from mteval.files.text import read_bytes
from mteval.files.write import append_line
from mteval.messages import Message
from mteval.run.model import Run
from mteval.testset.judgments import TextKey, human_verdicts, rater_verdicts, read_rows
from mteval.testset.model import Judgment
from mteval.testset.saved import SUFFIXES, is_saved, saved_line, saved_table


class Answers:
    """The run's judgments with the file's on top. Other processes may be adding to the file meanwhile."""

    _read: bytes

    def __init__(self, run: Run, path: Path) -> None:
        if path.suffix.lower() not in SUFFIXES:
            raise MtevalError(
                f"{path}: answers are saved as JSON Lines. Give --judgments a name that ends in .jsonl; "
                "a table of your own goes to `mteval score --human`."
            )
        self._run, self.path = run, path
        self._stamp: object = None
        self.warnings: list[Message] = []
        self._start_again()
        self.refresh()

    @property
    def rows(self) -> list[Judgment]:
        return [row for rows in self._rows.values() for row in rows]

    def votes(self, key: TextKey) -> list[tuple[str, bool]]:
        return [(rater, said[key]) for rater, said in rater_verdicts(self._rows.get(key, ())).items() if key in said]

    def refresh(self) -> set[str]:
        """Take in what was added to the file, and say who added it."""
        if stamp(self.path) == self._stamp:
            return set()
        with turn_at(self.path):
            now = stamp(self.path)
            data = read_bytes(self.path) if now else b""
        if not is_saved(data):
            raise MtevalError(f"{self.path}: was not saved by `mteval review`. Give --judgments another name.")
        if not data.startswith(self._read):  # it was edited, or replaced
            self._start_again()
        table = saved_table(self.path, data[len(self._read) :], self._read.count(b"\n") + 1)
        added = read_rows(table, self.path.stem, self._run.testset, self._run.translations)
        for row in added.rows:
            earlier = self._rows.get(_key(row), ())
            self._add(row, [old for old in earlier if (old.rater, old.system) != (row.rater, row.system)])
        self.warnings += added.warnings
        # A last line without its end is read again: where there are no locks, it may still be being written.
        self._read, self._stamp = data[: data.rfind(b"\n") + 1], now
        return {row.rater for row in added.rows}

    def save(self, *rows: Judgment) -> None:
        """Return once the rows are on disk."""
        with turn_at(self.path):
            new = not self.path.exists()
            append_line(self.path, "\n" * _ends_within_a_line(self.path) + "\n".join(map(saved_line, rows)))
            if new:
                _sync_folder(self.path.parent)

    def _start_again(self) -> None:
        self._read = b""
        self._rows: dict[TextKey, list[Judgment]] = {}
        self.given: dict[str, dict[TextKey, Judgment]] = {}  # each rater's last word on each text
        self.majority: dict[TextKey, bool] = {}
        self.ties: set[TextKey] = set()
        for row in self._run.judgments:
            self._add(row, self._rows.get(_key(row), []))

    def _add(self, row: Judgment, others: list[Judgment]) -> None:
        key = _key(row)
        self._rows[key] = [*others, row]
        self.given.setdefault(row.rater, {})[key] = row
        self.majority.pop(key, None)
        self.majority |= {text: verdict for text, (verdict, _) in human_verdicts(self._rows[key]).items()}
        self.ties.discard(key)
        if key not in self.majority and any(row.verdict is not None for row in self._rows[key]):
            self.ties.add(key)


def _key(judgment: Judgment) -> TextKey:
    return judgment.id, judgment.checkpoint, judgment.translation or ""


def _ends_within_a_line(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() != b"\n"
    except OSError:  # there is no file yet, or nothing in it
        return False


def _sync_folder(folder: Path) -> None:
    """A new file's name is on disk only once its folder is. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
