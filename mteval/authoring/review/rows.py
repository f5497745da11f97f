"""What the list shows of each text."""

from collections.abc import Sequence
from dataclasses import dataclass

from mteval.authoring.review.cards import Card, card
from mteval.authoring.review.listing import Listing, Standing
from mteval.authoring.review.marks import Pieces, marked
from mteval.checking.checker import Answer, Decider
from mteval.messages import Message
from mteval.testset.judgments import TextKey


@dataclass(frozen=True)
class Row:
    card: Card
    systems: list[str]
    standing: Standing
    automatic: Answer  # these four are the checkers', whatever people say
    automatic_by: Decider
    reason: Message
    pieces: Pieces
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
            session.answers.votes(key),
            listing.twins(key),
        )
        for key in keys
        for decision in [decisions[key]]
    ]
