"""What the list shows of each text."""

from collections.abc import Sequence
from dataclasses import dataclass

from mteval.authoring.review.cards import Card, card
from mteval.authoring.review.listing import Listing, Standing
from mteval.authoring.review.marks import Pieces, marked
from mteval.authoring.review.session import Session
from mteval.checking.applying import check
from mteval.checking.checker import Answer, Decider
from mteval.checking.patterns import Searcher
from mteval.messages import Message
from mteval.testset.judgments import TextKey
from mteval.testset.model import Key, graded_form


@dataclass(frozen=True)
class Row:
    card: Card
    systems: list[str]
    standing: Standing
    automatic: Answer  # these four are the checkers', whatever people say
    automatic_by: Decider
    reason: Message
    pieces: Pieces
    references: list[Pieces]  # marked where they have what the checker needs
    votes: list[tuple[str, bool]]
    twins: list[TextKey]


def shown_rows(listing: Listing, rater: str, keys: Sequence[TextKey], language: str) -> list[Row]:
    """From here on, the rater's answers on these texts are not blind."""
    session = listing.session
    decisions = session.edits.decisions([session.known("list", key) for key in keys])
    session.seen.add(rater, keys)
    return [
        Row(
            card(session.run, key, session.said(rater, key), None, language),
            session.systems[key],
            listing.standing(key),
            decision.verdict,
            decision.decided_by,
            decision.evidence,
            marked(key[2], decision.spans),
            _references(session, key[:2]),
            session.answers.votes(key),
            listing.twins(key),
        )
        for key in keys
        for decision in [decisions[key]]
    ]


def _references(session: Session, key: Key) -> list[Pieces]:
    checker, searcher = session.edits.checkers.by_key[key], Searcher()
    return [
        marked(text, decision.spans if decision.verdict == "yes" else ())
        for text in map(graded_form, session.run.testset.item(key[0]).references)
        for decision in [check(checker, text, searcher)]
    ]
