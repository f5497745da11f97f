"""What a rater is shown of one translation. No system is named in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import regex
from rapidfuzz.fuzz import ratio

from mteval.authoring.review.marks import Pieces, differences
from mteval.authoring.review.trial import Form, form_of
from mteval.checking.applying import describe
from mteval.checking.checker import Checker
from mteval.checking.rules.library import question_in
from mteval.languages import language_by_script
from mteval.messages import Message
from mteval.run.model import Run
from mteval.testset.judgments import TextKey
from mteval.testset.model import Checkpoint

_QUOTED = regex.compile(r'"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』')
_PRECEDENTS = 5
_ALIKE_PERCENT = 60


@dataclass(frozen=True)
class Question:
    text: str
    language: str | None


@dataclass(frozen=True)
class Precedent:
    """A judged translation of the same sentence, marked where it differs from the one in hand."""

    pieces: Pieces
    verdict: bool


@dataclass(frozen=True)
class Said:
    """One rater's whole answer on a text. With nothing in it, it takes an answer back."""

    verdict: bool | None = None
    ratings: dict[str, float] = field(default_factory=dict)
    sampled: bool = False
    seen: bool = False
    in_sample: bool | None = None


@dataclass(frozen=True)
class Hints:
    checker: Form
    precedents: tuple[Precedent, ...]
    pieces: Pieces  # the translation, marked where it differs from the first precedent
    more: int  # undecided translations of this checkpoint that are still to come
    described: Message  # the checker, in words


@dataclass(frozen=True)
class Card:
    key: TextKey
    label: str
    category: str | None
    grammar_item: str | None
    sealed: bool
    questions: tuple[Question, ...]
    source: str
    context: str
    references: tuple[str, ...]
    said: Said  # by this rater, earlier
    hints: Hints | None  # they would sway an answer that is meant to be independent, so only the undecided have them


def card(run: Run, key: TextKey, said: Said, hints: Hints | None, language: str = "en") -> Card:
    item = run.testset.item(key[0])
    # An item that has no checkpoint can still be rated.
    asked = item.checkpoint(key[1]) if item.checkpoints else Checkpoint(item.id)
    # A checkpoint that only names a rule asks the rule's question.
    question = run.checkers.by_key[asked.key].question if item.checkpoints else ""
    questions = _questions([question_in(language, text, asked.rule) for text in asked.questions or (question,)])
    return Card(
        key,
        run.testset.label(asked),
        asked.category or item.category,
        asked.phenomenon or item.phenomenon,
        item.sealed,
        tuple(sorted(questions, key=lambda question: (question.language or "en") != language)),
        item.source,
        item.context,
        item.references,
        said,
        hints,
    )


def hints(text: str, checker: Checker, judged: Mapping[str, bool], more: int) -> Hints:
    """The precedents are the judged texts most like this one, with one of each verdict where there is one."""
    alike = sorted((other for other in judged if other and other != text), key=lambda other: -ratio(text, other))
    firsts = {judged[other]: other for other in reversed(alike)}.values()
    chosen = list(dict.fromkeys([*firsts, *alike]))[:_PRECEDENTS]
    precedents = tuple(Precedent(differences(other, text), judged[other]) for other in alike if other in chosen)
    # Where most words differ, marks point to nothing.
    nearest = alike[0] if alike and ratio(text, alike[0]) >= _ALIKE_PERCENT else text
    return Hints(form_of(checker), precedents, differences(text, nearest), more, describe(checker))


def _questions(texts: list[str]) -> tuple[Question, ...]:
    """A question quotes other languages, so its own is told from the words around the quotations."""
    return tuple(Question(text, language_by_script([_QUOTED.sub("", text)])) for text in texts if text)
