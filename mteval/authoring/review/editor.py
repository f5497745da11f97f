"""Opening, trying and saving the checker of one checkpoint."""

from dataclasses import dataclass

from mteval.authoring.review.cards import Card, Said, card
from mteval.authoring.review.session import Session
from mteval.authoring.review.trial import Form, Known, Trial, edited, form_of, known_texts, try_checker
from mteval.checking.checker import Checker
from mteval.errors import MtevalError, excerpt
from mteval.testset.model import Key


@dataclass(frozen=True)
class Opened:
    card: Card  # for the sentence and its question
    form: Form
    note: str
    learned: bool  # learned rules may settle what the patterns leave undecided


def find_checkpoint(session: Session, label: str) -> Key:
    """By an id, or by a label such as `12 #2`."""
    testset, wanted = session.run.testset, label.strip()
    for checkpoint in testset.checkpoints:
        if wanted in (testset.label(checkpoint), checkpoint.id):
            return checkpoint.key
    raise MtevalError(f"No checkpoint has the id {excerpt(wanted)}. Write it as the reports do.")


def open_checker(session: Session, key: Key) -> Opened:
    checker = _saved(session, key)
    learned = bool(checker.learned or session.edits.checkers.scorer)
    return Opened(card(session.run, (*key, ""), Said(), None), form_of(checker), checker.note, learned)


def try_form(session: Session, key: Key, form: Form) -> Trial:
    saved = _saved(session, key)
    return try_checker(edited(saved, form), saved, _known(session, key))


def save_form(session: Session, key: Key, form: Form, opened: Form) -> None:
    try_form(session, key, form)  # refuses a pattern that is too slow
    session.edits.save(edited(_saved(session, key), form), opened, [known.text for known in _known(session, key)])


def _known(session: Session, key: Key) -> list[Known]:
    item, position = session.run.testset.item(key[0]), session.run.testset.positions[key[0]]
    outputs = {texts[position] for texts in session.run.translations.values()}
    return known_texts(item, item.checkpoints[key[1] - 1], session.judged(key), outputs)


def _saved(session: Session, key: Key) -> Checker:
    if key not in session.edits.checkers.by_key:
        raise MtevalError(f"Id {key[0]} has no checkpoint {key[1]}, and so no checker.")
    return session.edits.checkers.by_key[key]
