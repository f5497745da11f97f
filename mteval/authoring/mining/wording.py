"""Checkpoints that ask for a word: the corpus's terms, and the words that a panel agrees on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import regex

from mteval.authoring.mining.panel import Consensus, Vote
from mteval.authoring.mining.terms import Lexicon
from mteval.checking.rules.rule import Segment
from mteval.checking.rules.standing import AGREED_WORDS, TERMS
from mteval.checking.wordings.syntax import Form, Slot, WordPattern
from mteval.messages import Message
from mteval.testset.model import Checkpoint

_STEM = regex.compile(r"([\p{Han}\p{Katakana}ー]+)\p{Hiragana}*")


def word_checkpoints(
    segment: Segment, lexicon: Lexicon, item_votes: Mapping[str, Vote], consensus: Consensus | None
) -> Iterator[Checkpoint]:
    """A term in other words is undecided, unless the panel shows that hardly anyone words it otherwise."""
    agreed = {key: vote for key, vote in item_votes.items() if consensus and consensus.holds(vote)}
    for term in lexicon.terms(segment):
        vote = item_votes.get(term.target.key)
        if vote and 2 * vote.against > vote.voters:
            continue
        question = Message("mine.term", source=term.source, target=term.target.lemma, count=term.segments)
        checkpoint = _of_words(TERMS, "terms", question, vote.wordings if vote else (term.target.lemma,), segment)
        yield checkpoint if agreed.pop(term.target.key, None) else replace(checkpoint, otherwise="undecided")
    for vote in agreed.values():
        users = vote.voters - vote.against - vote.reworded
        question = Message("mine.agreed_word", word=vote.word.lemma, count=users, voters=vote.voters)
        yield _of_words(AGREED_WORDS, "agreed words", question, vote.wordings, segment)


def _of_words(rule: str, grammar_item: str, question: Message, wordings: Sequence[str], segment: Segment) -> Checkpoint:
    questions = tuple(map(question.in_language, ("en", "ja", "zh")))
    slots = tuple((Slot((form,)),) for form in dict.fromkeys(map(_form, wordings)))
    pattern = str(WordPattern(segment.languages.target, slots))
    return Checkpoint("", 0, "word choice", grammar_item, questions, rule, (pattern,))


def _form(wording: str) -> Form:
    """Chinese and Japanese join words freely, so a stem counts wherever it stands: 痛 is in 痛い and in 筋肉痛."""
    stem = _STEM.fullmatch(wording)
    return Form(stem[1], open_start=True, open_end=True) if stem else Form(wording)
