"""The review page. A request that changes something answers, once it is on disk, with what the page shows next."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from flask import Blueprint, Response, jsonify, render_template
from pydantic import FiniteFloat

from mteval.authoring.review import editor
from mteval.authoring.review.cards import Said
from mteval.authoring.review.session import Mode, Session, View
from mteval.authoring.review.trial import Form, Trial, wording_pattern
from mteval.testset.judgments import TextKey
from mteval.testset.model import Key
from mteval.web.app import body

T = TypeVar("T")


@dataclass
class _Rater:
    rater: str
    mode: Mode


@dataclass
class _Text(_Rater):
    key: TextKey


@dataclass
class _Answer(_Text):
    verdict: bool | None = None
    ratings: dict[Literal["adequacy", "fluency", "score"], FiniteFloat] = field(default_factory=dict)
    sampled: bool = False

    @property
    def said(self) -> Said:
        return Said(self.verdict, {str(name): value for name, value in self.ratings.items()}, self.sampled)


@dataclass
class _Draft:
    checkpoint: Key
    form: Form


@dataclass
class _Save(_Draft):
    opened: Form


def review_page(session: Session, rater: str | None, mode: Mode | None, ratings: bool) -> Blueprint:
    """`rater`, `mode` and `ratings` are what a newly opened page starts with."""
    blueprint, lock = Blueprint("review", __name__), threading.Lock()

    def action(kind: type[T]) -> Callable[[Callable[[T], object]], None]:
        def register(work: Callable[[T], object]) -> None:
            def respond() -> Response:
                sent = body(kind)
                with lock:
                    session.refresh()
                    if isinstance(sent, _Rater):
                        sent.rater = session.spelt_as_before(sent.rater)
                    return jsonify(work(sent))

            blueprint.add_url_rule(f"/review/{work.__name__}", work.__name__, respond, methods=["POST"])

        return register

    @blueprint.get("/")
    def page() -> str:
        # Not the run's name or the files' paths: people name runs after systems.
        with lock:
            return render_template(
                "review.html",
                testset=session.run.testset,
                created=session.run.created,
                rater=rater or "",
                raters=session.raters,
                mode=mode or session.first_mode,
                ratings=ratings,
            )

    @action(_Rater)
    def view(sent: _Rater) -> View:
        return session.view(sent.rater, sent.mode)

    @action(_Answer)
    def answer(sent: _Answer) -> View:
        session.answer(sent.rater, sent.mode, sent.key, sent.verdict, sent.said.ratings)
        return session.view(sent.rater, sent.mode)

    @action(_Answer)
    def restore(sent: _Answer) -> View:
        session.put(sent.rater, sent.mode, sent.key, sent.said)
        return session.view(sent.rater, sent.mode, again=sent.key)

    @action(_Text)
    def skip(sent: _Text) -> View:
        session.skip(sent.rater, sent.mode, sent.key)
        return session.view(sent.rater, sent.mode)

    @action(_Text)
    def again(sent: _Text) -> View:
        return session.view(sent.rater, sent.mode, again=sent.key)

    @action(_Rater)
    def unskip(sent: _Rater) -> View:
        session.unskip(sent.rater, sent.mode)
        return session.view(sent.rater, sent.mode)

    @action(str)
    def checker(label: str) -> editor.Opened:
        return editor.open_checker(session, editor.find_checkpoint(session, label))

    @action(_Draft)
    def trial(sent: _Draft) -> Trial:
        return editor.try_form(session, sent.checkpoint, sent.form)

    @action(str)
    def pattern(wording: str) -> str:
        return wording_pattern(wording)

    @action(_Save)
    def save(sent: _Save) -> None:
        editor.save_form(session, sent.checkpoint, sent.form, sent.opened)

    return blueprint
