"""A run under review: what each rater is asked next, and what becomes of the answer."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from mteval.analysis.blind import Blind, blind_answers, blind_verdicts, is_remembered
from mteval.authoring.review import order
from mteval.authoring.review.answers import Answers
from mteval.authoring.review.cards import Card, Said, card, hints
from mteval.authoring.review.edits import Edits
from mteval.authoring.review.ids import Ids
from mteval.authoring.review.kappa import Running, running_kappa
from mteval.authoring.review.seen import Seen
from mteval.authoring.review.turns import Turns
from mteval.checking.checker import Answer, Checkers
from mteval.errors import MtevalError
from mteval.messages import Message
from mteval.run.dropping import undropped
from mteval.run.model import Run
from mteval.testset.columns import folded
from mteval.testset.dfki import STORED_RATER
from mteval.testset.judgments import SCALES, TextKey
from mteval.testset.model import Judgment, Key, graded_form
from mteval.testset.spellings import name_key

Mode: TypeAlias = Literal["list", "undecided", "sample", "ratings"]

_TAKEN_NAMES = ("auto", "learned", "judge", STORED_RATER)
_LONGEST_NAME = 60
# A figure that moved with every answer would tell the rater what the checker had said.
_KAPPA_EVERY = 10


@dataclass(frozen=True)
class View:
    """All that a rater's page shows."""

    rater: str
    card: Card | None
    done: int
    left: int
    skipped: int
    undecided: int  # these two count each system's verdict
    verdicts: int
    others: list[str]
    kappa: Running | None
    seen: int  # texts that the sample leaves out, since the rater has seen their verdicts


def rater_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name or len(name) > _LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise MtevalError(Message("review.bad_name", most=_LONGEST_NAME))
    if name_key(name) in _TAKEN_NAMES:
        raise MtevalError(Message("review.taken_name", name=name))
    return name


class Session:
    """Serves any number of raters, one call at a time. `refresh` comes first, as other processes share the files."""

    def __init__(self, run: Run, judgments: Path, checkers: Path) -> None:
        self.run = undropped(run)  # a dropped checkpoint can be put back
        self.answers, self.edits = Answers(self.run, judgments), Edits(self.run, checkers)
        self.systems: dict[TextKey, list[str]] = {}
        for system, verdicts in self.run.verdicts.items():
            for verdict in verdicts:
                self.systems.setdefault((verdict.id, verdict.checkpoint, verdict.translation), []).append(system)
        self.seen = Seen(self.systems, judgments)
        self._turns = Turns()
        self._skipped: dict[tuple[str, Mode], set[TextKey]] = {}
        self._ordered: tuple[Checkers, list[TextKey]] | None = None

    @property
    def first_blind_mode(self) -> Mode:
        if any(key not in self.answers.majority for key in self._undecided):
            return "undecided"
        return "sample" if self._sample else "ratings"

    @cached_property
    def ids(self) -> Ids:
        return Ids(self.run.testset)

    @property
    def raters(self) -> list[str]:
        return sorted(self.answers.given.keys() - {*_TAKEN_NAMES})

    def spelt_as_before(self, typed: str) -> str:
        """A name typed in another case must not become a second rater."""
        name = rater_name(typed)
        known = self.raters
        return name if name in known else next((old for old in known if folded(old) == folded(name)), name)

    def refresh(self) -> None:
        """Take in what was saved, here or by another process."""
        self._turns.saw(self.answers.refresh())
        self.edits.refresh()

    def judged(self, checkpoint: Key) -> dict[str, bool]:
        id, number = checkpoint
        return {key[2]: verdict for key, verdict in self.answers.majority.items() if key[0] == id and key[1] == number}

    def texts(self, checkpoint: Key) -> list[TextKey]:
        position = self.run.testset.positions[checkpoint[0]]
        return sorted({(*checkpoint, graded_form(texts[position])) for texts in self.run.translations.values()})

    def view(self, rater: str, mode: Mode, again: TextKey | None = None, language: str = "en") -> View:
        """The next text for the rater, or else the one asked for `again`."""
        self._turns.saw([rater])
        skipped = self._skipped.setdefault((rater, mode), set())
        if again:
            skipped.discard(self.known(mode, again))
        done, unanswered = self._progress(rater, mode)
        waiting = [key for key in unanswered if key not in skipped]
        shown = again or next(iter(waiting), None)
        hinted = None
        if shown and mode == "undecided":
            shown = self._turns.give(rater, again) if again else self._turns.pick(rater, waiting)
            more = sum(key[:2] == shown[:2] and key != shown for key in waiting)
            hinted = hints(shown[2], self.edits.checkers.by_key[shown[:2]], self.judged(shown[:2]), more)
        return View(
            rater,
            card(self.run, shown, self.said(rater, shown), hinted, language) if shown else None,
            done=len(done),
            left=len(waiting),
            skipped=len(unanswered) - len(waiting),
            undecided=sum(len(self.systems[key]) for key in self._undecided if key not in self.answers.majority),
            verdicts=len(self.run.systems) * (len(self.run.testset.checkpoints) - len(self.edits.dropped)),
            others=self._turns.others(rater),
            kappa=self._kappa(rater, done, last=not waiting) if mode == "sample" else None,
            seen=len(self._sample.keys() & self.seen.by(rater) - {*done}) if mode == "sample" else 0,
        )

    def answer(self, rater: str, mode: Mode, key: TextKey, verdict: bool | None, ratings: dict[str, float]) -> None:
        """Add to what the rater has said of the text."""
        said = self.said(rater, key)
        if mode != "ratings":
            if verdict is None:
                raise MtevalError("An answer needs a yes or a no.")
            if mode == "list" or key in self.seen.by(rater):
                said = _with_seen_verdict(said, verdict)
            else:
                said = Said(verdict, said.ratings, sampled=mode == "sample")
        for name, value in ratings.items():
            if value != said.ratings.get(name) and (name not in SCALES or value not in range(1, 6)):
                raise MtevalError("Adequacy and fluency are whole numbers from 1 to 5.")
        self.put(rater, mode, {key: replace(said, ratings=said.ratings | ratings)})

    def overrule(self, rater: str, keys: Sequence[TextKey], verdict: bool | None) -> dict[TextKey, Said]:
        """Answer with the verdicts in view, or with None take the answers back. Gives what was said before."""
        for row in filter(None, map(self.answers.given.get(rater, {}).get, keys)):
            if row.system and row.verdict not in (None, verdict):
                raise MtevalError(Message("review.from_table", rater=rater))
        earlier = {key: self.said(rater, key) for key in keys}
        self.put(rater, "list", {key: _with_seen_verdict(said, verdict) for key, said in earlier.items()})
        return earlier

    def put(self, rater: str, mode: Mode, answers: Mapping[TextKey, Said]) -> None:
        """Replace what the rater has said of the texts, and return once that is on disk."""
        rows = []
        for key, said in answers.items():
            id, number, text = self.known(mode, key)
            row = Judgment(id, rater, number, None, text, said.verdict, (*said.ratings.items(),), said.sampled)
            if said.verdict is not None and (blind := self._blind.get(key)):
                row = replace(row, automatic=blind.verdict, automatic_by=blind.by)
                row = replace(row, seen=said.seen, in_sample=said.in_sample)
            rows.append(row)
        if rows:
            self.answers.save(*rows)
        self.refresh()

    def skip(self, rater: str, mode: Mode, key: TextKey) -> None:
        self._skipped.setdefault((rater, mode), set()).add(self.known(mode, key))

    def unskip(self, rater: str, mode: Mode) -> None:
        self._skipped.pop((rater, mode), None)

    def known(self, mode: Mode, key: TextKey) -> TextKey:
        if key not in (self._to_rate if mode == "ratings" else self._sample if mode == "sample" else self.systems):
            raise MtevalError(Message("review.unknown_text", text=key[2], id=key[0]))
        return key

    def said(self, rater: str, key: TextKey) -> Said:
        row = self.answers.given.get(rater, {}).get(key)
        if row is None or row.system is not None:  # what a table says of one system is not this page's to replace
            return Said()
        return Said(row.verdict, dict(row.ratings), row.sampled, row.seen, row.in_sample)

    def _progress(self, rater: str, mode: Mode) -> tuple[list[TextKey], list[TextKey]]:
        """The texts that the rater has answered in this mode, and those still to ask, in order."""
        given = self.answers.given.get(rater, {})
        if mode == "list":  # it asks nothing
            return [], []
        if mode == "ratings":
            rated = {(id, 1, text) for (id, _, text), row in given.items() if dict(row.ratings).keys() >= {*SCALES}}
            return [key for key in self._to_rate if key in rated], [key for key in self._to_rate if key not in rated]
        if mode == "sample":
            drawn = self._sampled(rater)
            told = {key for key, row in given.items() if row.seen}
            left_out = drawn.keys() | self._remembered | self.seen.by(rater) | told
            unanswered = [key for key in self._sample if key not in left_out]
            return [key for key in self._sample if key in drawn], unanswered
        # A tie stays open, but not for those who made it.
        answered = {key for key, row in given.items() if row.verdict is not None}
        done = [key for key in answered if key in self.systems and not given[key].sampled]
        return done, [key for key in self._undecided if key not in answered and key not in self.answers.majority]

    @property
    def _undecided(self) -> list[TextKey]:
        """What the checkers leave open. Texts that people had settled come last, in case an answer is taken back."""
        if not self._ordered or self._ordered[0] is not self.edits.checkers:
            automatic, majority = self.edits.automatic, self.answers.majority

            def verdict(key: TextKey) -> Answer:
                return automatic[key] if key not in majority else "yes" if majority[key] else "no"

            settled = [key for key in automatic if automatic[key] == "undecided" and key in majority]
            ordered = order.most_useful_first(self.run, verdict) + settled
            self._ordered = self.edits.checkers, [key for key in ordered if key[:2] not in self.edits.dropped]
        return self._ordered[1]

    @cached_property
    def _blind(self) -> dict[TextKey, Blind]:
        """From the run, and not from the edits: a checker mended to fit the sample would flatter the kappa."""
        return blind_verdicts(self.run, self.answers.rows)

    @cached_property
    def _sample(self) -> dict[TextKey, bool]:
        decided = [key for key, blind in self._blind.items() if blind.verdict != "undecided"]
        return {key: self._blind[key].verdict == "yes" for key in order.shuffled(decided, self.run.seed)}

    @cached_property
    def _remembered(self) -> set[TextKey]:
        return {
            (v.id, v.checkpoint, v.translation)
            for verdicts in self.run.verdicts.values()
            for v in verdicts
            if is_remembered(v, self.run.checkers.by_key[v.id, v.checkpoint])
        }

    @cached_property
    def _to_rate(self) -> dict[TextKey, None]:
        texts = {
            (item.id, 1, graded_form(text))
            for system in self.run.translations.values()
            for item, text in zip(self.run.testset.items, system, strict=True)
        }
        return dict.fromkeys(order.by_item(texts, self.run.seed))

    def _sampled(self, rater: str) -> dict[TextKey, bool]:
        rows = blind_answers(self.answers.given.get(rater, {}).values())
        return {
            (row.id, row.checkpoint, row.translation or ""): row.verdict
            for row in rows
            if row.sampled and row.verdict is not None
        }

    def _kappa(self, rater: str, done: list[TextKey], last: bool) -> Running:
        counted = done if last else done[: len(done) - len(done) % _KAPPA_EVERY]
        said = self._sampled(rater)
        return running_kappa([(self._sample[key], said[key], len(self.systems[key])) for key in counted])


def _with_seen_verdict(said: Said, verdict: bool | None) -> Said:
    """A blind answer that is only confirmed stays blind. One that is changed is kept for the sample's kappa."""
    if verdict is None:
        return Said(ratings=said.ratings)
    if verdict == said.verdict:
        return said
    return Said(verdict, said.ratings, seen=True, in_sample=said.verdict if said.sampled else said.in_sample)
