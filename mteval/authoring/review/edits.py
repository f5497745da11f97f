"""The run's checkers with those of a checkers file on top, and saving one into that file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from mteval.authoring.review.trial import Form, form_of
from mteval.checking.applying import check
from mteval.checking.checker import Answer, Checker, Checkers, Decider, Decision
from mteval.checking.compiler import compile_checkers
from mteval.checking.grading import decide
from mteval.checking.learned.settling import judged_texts
from mteval.checking.mending import with_former_verdicts
from mteval.checking.patterns import Searcher
from mteval.checking.store import read_checkers, write_checkers
from mteval.errors import MtevalError
from mteval.files.lock import stamp, turn_at
from mteval.messages import Message
from mteval.run.model import Run
from mteval.run.regrading import overlaid, stored_judge
from mteval.testset.judgments import TextKey
from mteval.testset.model import Key


class Edits:
    def __init__(self, run: Run, path: Path) -> None:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise MtevalError(f"{path}: checkers are saved as YAML. Give --checkers a name that ends in .yaml.")
        self._run, self.path = run, path
        self._stamp: object = None
        self._file: Checkers | None = None
        self.checkers = run.checkers
        self._scored = run.verdicts_by_text()
        self._judge = stored_judge(run)
        # These three are by `checkers`.
        self.automatic: dict[TextKey, Answer] = {key: verdict.automatic for key, verdict in self._scored.items()}
        self.deciders: dict[TextKey, Decider] = {key: verdict.automatic_by for key, verdict in self._scored.items()}
        self.dropped = _dropped(run.checkers)
        self.refresh()

    @property
    def warnings(self) -> list[Message]:
        now, then = self.checkers.by_key, self._run.checkers.by_key
        ids = tuple(
            self._run.testset.label(c)
            for c in self._run.testset.checkpoints
            if c.questions and now[c.key].question not in ("", then[c.key].question, *c.questions)
        )
        return [Message("review.other_question", path=str(self.path), count=len(ids), ids=ids)] if ids else []

    def decisions(self, keys: Sequence[TextKey]) -> dict[TextKey, Decision]:
        """What the checkers say, and why. They are asked again, since a run holds no reason where people answered."""
        decisions = decide(self._run.testset, self.checkers, keys, self._judge)
        for key in keys:
            if decisions[key].verdict != self.automatic[key]:  # another release graded it, or an agent gave no reply
                scored = self._scored[key]
                decisions[key] = Decision(self.automatic[key], self.deciders[key], scored.evidence, scored.spans)
        return decisions

    def refresh(self) -> None:
        if (now := stamp(self.path)) == self._stamp:
            return
        file = read_checkers(self.path).for_testset(self._run.testset) if now else None
        if file and file.by_key and not file.by_key.keys() & self.checkers.by_key.keys():
            raise MtevalError(
                f"{self.path}: none of its ids is a checkpoint of this run. Give --checkers another name."
            )
        self._take(file, now)

    def save(self, edited: Checker, opened: Form, shown: Iterable[str]) -> None:
        """Put the patterns of `edited` in the file, unless someone has changed them since they were `opened`.

        `shown` are the translations that the person could fit the patterns to.
        """
        with turn_at(self.path):
            self.refresh()
            now = self.checkers.by_key[edited.key]
            if form_of(now) not in (opened, form_of(edited)):
                raise MtevalError(Message("review.changed_meanwhile"))
            saved = replace(now, match=edited.match, reject=edited.reject, otherwise=edited.otherwise, note="")
            saved = replace(saved, origin="written" if saved.has_pattern_or_rule else "none")
            self._write(with_former_verdicts(saved, self._verdicts(now, shown)))

    def drop(self, key: Key, dropped: bool) -> None:
        """Leave the checkpoint out of later scores, or put it back."""
        with turn_at(self.path):
            self.refresh()
            self._write(replace(self.checkers.by_key[key], dropped=dropped))

    def _write(self, checker: Checker) -> None:
        file = self._file or self._beyond_the_test_set()
        written = replace(file, by_key={**file.by_key, checker.key: checker})
        write_checkers(self.path, written)
        self._take(written, stamp(self.path))

    def _verdicts(self, checker: Checker, texts: Iterable[str]) -> dict[str, Answer]:
        """A text that `learn` remembers has only the patterns' verdict: the other one is a person's."""
        remembered, searcher = judged_texts(checker), Searcher()
        graded = {key[2]: said for key, said in self.automatic.items() if key[:2] == checker.key}
        return {
            text: graded[text] if text in graded and text not in remembered else check(checker, text, searcher).verdict
            for text in texts
        }

    def _take(self, file: Checkers | None, now: object) -> None:
        """Grade again the texts whose checker the file changes. The model judge is not asked again."""
        old, new = self.checkers, overlaid(self._run.checkers, file) if file else self._run.checkers
        rescored = new.scorer != old.scorer
        changed = {key for key, checker in new.by_key.items() if rescored or checker != old.by_key[key]}
        if texts := [key for key in self.automatic if key[:2] in changed]:
            for key, decision in decide(self._run.testset, new, texts, self._judge).items():
                self.automatic[key], self.deciders[key] = decision.verdict, decision.decided_by
        self._file, self._stamp, self.checkers, self.dropped = file, now, new, _dropped(new)

    def _beyond_the_test_set(self) -> Checkers:
        """What a new file starts with: whatever the run had from other checkers files, rules or `learn`.

        The rest is left out, so that a later change to the test set's own patterns still takes effect.
        """
        scored_with = self._run.checkers
        try:
            plain = compile_checkers(self._run.testset).by_key
        except MtevalError:  # it names rules of the user's own
            plain = {}
        return replace(
            scored_with,
            by_key={key: checker for key, checker in scored_with.by_key.items() if checker != plain.get(key)},
        )


def _dropped(checkers: Checkers) -> set[Key]:
    return {key for key, checker in checkers.by_key.items() if checker.dropped}
