"""Opening, trying and saving the checker of one checkpoint."""

from dataclasses import dataclass
from typing import Literal

from mteval.authoring.review import wordings
from mteval.authoring.review.cards import Card, Said, card
from mteval.authoring.review.session import Session
from mteval.authoring.review.trial import Form, Known, Trial, edited, form_of, known_texts, try_checker
from mteval.checking.applying import check, describe
from mteval.checking.checker import Checker
from mteval.checking.patterns import Searcher
from mteval.errors import MtevalError
from mteval.messages import Message
from mteval.testset.model import Key, graded_form


@dataclass(frozen=True)
class Opened:
    card: Card  # for the sentence and its question
    form: Form
    note: str
    learned: bool  # learned rules may settle what the patterns leave undecided
    described: Message
    dropped: bool
    siblings: list[str]  # the labels of all the item's checkpoints


@dataclass(frozen=True)
class Wording:
    """Words that a person wants accepted or refused, and the translation that they have in hand."""

    side: Literal["accept", "refuse"]
    words: str
    text: str | None = None


@dataclass(frozen=True)
class Reworded:
    form: Form
    changes: tuple[Message, ...]
    obstacle: Message | None


def find_checkpoint(session: Session, label: str) -> Key:
    """An id alone opens the first of its checkpoints that a system fails."""
    if not (keys := session.ids.find(label)):
        raise MtevalError(Message("review.unknown_id", id=label.strip()))
    failed = (key for key in keys if any(session.edits.automatic[text] == "no" for text in session.texts(key)))
    return next(failed, keys[0])


def open_checker(session: Session, key: Key, language: str = "en") -> Opened:
    checker, testset = _saved(session, key), session.run.testset
    return Opened(
        card(session.run, (*key, ""), Said(), None, language),
        form_of(checker),
        checker.note,
        learned=bool(checker.learned or session.edits.checkers.scorer),
        described=describe(checker),
        dropped=checker.dropped,
        siblings=[testset.label(checkpoint) for checkpoint in testset.item(key[0]).checkpoints],
    )


def try_form(session: Session, key: Key, form: Form, rater: str | None = None) -> Trial:
    """The trial shows the `rater` the verdicts on all translations of the sentence."""
    saved = _saved(session, key)
    if rater:
        session.seen.add(rater, session.texts(key))
    return try_checker(edited(saved, form), saved, _known(session, key))


def reword(session: Session, key: Key, form: Form, wording: Wording) -> Reworded:
    """Of the translations that hold the words, it goes by the one in hand, unless that needs no mending."""
    draft, words = edited(_saved(session, key), form), graded_form(wording.words)
    wanted = "yes" if wording.side == "accept" else "no"
    texts = filter(None, [wording.text, *(known.text for known in _known(session, key))])
    holding = [text for text in texts if words.casefold() in text.casefold()]
    text = min(holding, key=lambda text: check(draft, text, Searcher()).verdict == wanted, default=None)
    if wording.side == "accept":
        references = [graded_form(reference) for reference in session.run.testset.item(key[0]).references]
        mend = wordings.accept(draft, words, text, references)
    else:
        mend = wordings.refuse(draft, words, text)
    return Reworded(form_of(mend.checker), mend.changes, mend.obstacle)


def save_form(session: Session, key: Key, form: Form, opened: Form) -> None:
    try_form(session, key, form)  # refuses a pattern that is too slow
    session.edits.save(edited(_saved(session, key), form), opened, [known.text for known in _known(session, key)])


def drop(session: Session, key: Key, dropped: bool) -> None:
    session.edits.drop(_saved(session, key).key, dropped)


def _known(session: Session, key: Key) -> list[Known]:
    item = session.run.testset.item(key[0])
    outputs = {text[2]: len(session.systems[text]) for text in session.texts(key)}
    tied = [text[2] for text in session.answers.ties if text[:2] == key]
    return known_texts(item, item.checkpoint(key[1]), session.judged(key), tied, outputs)


def _saved(session: Session, key: Key) -> Checker:
    if key not in session.edits.checkers.by_key:
        raise MtevalError(Message("review.unknown_id", id=f"{key[0]} #{key[1]}"))
    return session.edits.checkers.by_key[key]
