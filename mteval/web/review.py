"""The review page. A request that changes something answers, once it is on disk, with what the page shows next."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from flask import Blueprint, Response, jsonify, render_template, request
from pydantic import FiniteFloat

from mteval.authoring.review import editor
from mteval.authoring.review.cards import Said
from mteval.authoring.review.commands import Command, next_commands
from mteval.authoring.review.listing import Choices, Listing, Place, Query, Standing
from mteval.authoring.review.rows import Row, shown_rows
from mteval.authoring.review.session import Mode, Session, View
from mteval.authoring.review.trial import Form, Trial
from mteval.authoring.review.wordings import wording_pattern
from mteval.messages import catalogue
from mteval.report.labels import LANGUAGES, Labels
from mteval.testset.judgments import TextKey
from mteval.testset.model import Key
from mteval.web.app import body, in_words, language

T = TypeVar("T")


@dataclass(frozen=True)
class Start:
    """What a newly opened page starts with."""

    rater: str | None
    mode: Mode
    ratings: bool
    language: str | None


@dataclass
class _Named:
    rater: str


@dataclass
class _Rater(_Named):
    mode: Mode


@dataclass
class _Text(_Rater):
    key: TextKey


@dataclass
class _Answer(_Text):
    verdict: bool | None = None
    ratings: dict[Literal["adequacy", "fluency", "score"], FiniteFloat] = field(default_factory=dict)
    sampled: bool = False
    seen: bool = False
    in_sample: bool | None = None

    @property
    def said(self) -> Said:
        ratings = {str(name): value for name, value in self.ratings.items()}
        return Said(self.verdict, ratings, self.sampled, self.seen, self.in_sample)


@dataclass
class _Search(_Named):
    query: Query = field(default_factory=Query)
    after: Place | None = None
    keys: list[TextKey] | None = None  # in place of a page of the search: rows that are on show, to bring up to date


@dataclass
class _Overrule(_Named):
    keys: list[TextKey]
    verdict: bool | None


@dataclass
class _Revert(_Named):
    answers: list[tuple[TextKey, Said]]


@dataclass(frozen=True)
class _Listed:
    rows: list[Row]
    next: Place | None
    counts: dict[Standing, int]
    choices: Choices


@dataclass
class _Draft:
    checkpoint: Key
    form: Form


@dataclass
class _Try(_Draft):
    rater: str | None = None


@dataclass
class _Reword(_Draft):
    wording: editor.Wording


@dataclass
class _Save(_Draft):
    opened: Form


@dataclass
class _Drop:
    checkpoint: Key
    dropped: bool


def review_page(session: Session, start: Start) -> Blueprint:
    blueprint, lock, listing = Blueprint("review", __name__), threading.Lock(), Listing(session)

    def action(kind: type[T]) -> Callable[[Callable[[T], object]], None]:
        def register(work: Callable[[T], object]) -> None:
            def respond() -> Response:
                sent = body(kind)
                with lock:
                    session.refresh()
                    if isinstance(sent, _Named | _Try) and sent.rater is not None:
                        sent.rater = session.spelt_as_before(sent.rater)
                    return jsonify(in_words(work(sent)))

            blueprint.add_url_rule(f"/review/{work.__name__}", work.__name__, respond, methods=["POST"])

        return register

    @blueprint.get("/")
    def page() -> str:
        asked = request.args.get("language")
        shown = asked if asked in LANGUAGES else start.language or language()
        labels = Labels(shown)
        topics = {name for point in session.run.testset.checkpoints for name in (point.category, point.phenomenon)}
        # Not the run's name or the files' paths, which the blind modes must not show: people name runs after systems.
        with lock:
            return render_template(
                "review.html",
                testset=session.run.testset,
                created=session.run.created,
                start=start,
                raters=session.raters,
                language=shown,
                names={name: labels.name(name) for name in topics if name},
                t={name: templates[shown] for name, templates in catalogue("review_page").items()},
            )

    def next_view(sent: _Rater, again: TextKey | None = None) -> View:
        return session.view(sent.rater, sent.mode, again, language())

    @action(_Rater)
    def view(sent: _Rater) -> View:
        return next_view(sent)

    @action(_Answer)
    def answer(sent: _Answer) -> View:
        session.answer(sent.rater, sent.mode, sent.key, sent.verdict, sent.said.ratings)
        return next_view(sent)

    @action(_Answer)
    def restore(sent: _Answer) -> View:
        session.put(sent.rater, sent.mode, {sent.key: sent.said})
        return next_view(sent, again=sent.key)

    @action(_Text)
    def skip(sent: _Text) -> View:
        session.skip(sent.rater, sent.mode, sent.key)
        return next_view(sent)

    @action(_Text)
    def again(sent: _Text) -> View:
        return next_view(sent, again=sent.key)

    @action(_Rater)
    def unskip(sent: _Rater) -> View:
        session.unskip(sent.rater, sent.mode)
        return next_view(sent)

    @action(_Search)
    def verdicts(sent: _Search) -> _Listed:
        listed = listing.page(sent.query, sent.after)
        rows = shown_rows(listing, sent.rater, listed.keys if sent.keys is None else sent.keys, language())
        return _Listed(rows, listed.next, listed.counts, listing.choices)

    @action(_Overrule)
    def overrule(sent: _Overrule) -> list[tuple[TextKey, Said]]:
        """Gives what `revert` takes."""
        return list(session.overrule(sent.rater, sent.keys, sent.verdict).items())

    @action(_Revert)
    def revert(sent: _Revert) -> None:
        session.put(sent.rater, "list", dict(sent.answers))

    @action(_Named)
    def commands(_: _Named) -> list[Command]:
        # In full, since they may be run from any folder.
        paths = Path(session.run.testset.origin), session.answers.path, session.edits.path
        return next_commands(*(path.absolute() for path in paths))

    @action(str)
    def checker(label: str) -> editor.Opened:
        return editor.open_checker(session, editor.find_checkpoint(session, label), language())

    @action(_Try)
    def trial(sent: _Try) -> Trial:
        return editor.try_form(session, sent.checkpoint, sent.form, sent.rater)

    @action(_Reword)
    def reword(sent: _Reword) -> editor.Reworded:
        return editor.reword(session, sent.checkpoint, sent.form, sent.wording)

    @action(_Drop)
    def drop(sent: _Drop) -> None:
        editor.drop(session, sent.checkpoint, sent.dropped)

    @action(str)
    def pattern(wording: str) -> str:
        return wording_pattern(wording)

    @action(_Save)
    def save(sent: _Save) -> None:
        editor.save_form(session, sent.checkpoint, sent.form, sent.opened)

    return blueprint
