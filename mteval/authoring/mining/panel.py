"""What other translations of the same text say about a reference's words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mteval.checking.rules.overlap import Passage, passage, running_text
from mteval.checking.rules.rule import Segment
from mteval.languages.words import Word, same_word

# A handful of systems agree on many words that a good translator does without.
SMALLEST_PANEL = 6
_ONE_IN = 5  # "nearly all" is four in five, the reference among them
# A word that translators do without more often than this elsewhere in the text has everyday synonyms.
_MOST_AVOIDED = 0.2
_PRIOR_USES = 5
# In characters. A text of pages has most words somewhere, and comparing two takes the square of their length.
_LONGEST = 5000


@dataclass(frozen=True)
class Vote:
    """The panel on one word of a reference."""

    word: Word
    voters: int
    against: int  # the translations that have no form of it, nor a wording that another of them shares
    reworded: int  # those that share another wording
    wordings: tuple[str, ...]  # the word, then what the panel has for it


def votes(segment: Segment, translations: Sequence[str]) -> dict[str, Vote]:
    """By each word's key."""
    if len(segment.references[0]) > _LONGEST:
        return {}
    language = segment.languages.target
    reference = passage(running_text(segment.references[0]), language)
    others = [passage(running_text(text), language) for text in (*segment.references[1:], *translations)]
    candidates = {word.key: word for word in reference.content if word.pos != "number"}
    return {key: _vote(word, reference, others, language) for key, word in candidates.items()}


def _vote(word: Word, reference: Passage, others: Sequence[Passage], language: str | None) -> Vote:
    wordings = [word.lemma]
    offers = []
    for other in others:
        if not other.holds(word):
            offers.append({rival.lemma for rival in _in_its_place(word, reference, other)})
        elif not any(same_word(word, twin) for twin in other.content):
            wordings += [kin.lemma for kin in other.content if passage(kin.text, language).holds(word)][:1]
    shared = {lemma for lemma, times in Counter(lemma for offer in offers for lemma in offer).items() if times > 1}
    reworded = sum(not shared.isdisjoint(offer) for offer in offers)
    return Vote(
        word, len(others) + 1, len(offers) - reworded, reworded, tuple(dict.fromkeys([*wordings, *sorted(shared)]))
    )


def _in_its_place(word: Word, reference: Passage, other: Passage) -> Iterator[Word]:
    """The other translation's own words that stand next to this word's neighbours."""
    at = reference.content.index(word)
    for step in (-1, 1):
        neighbour = reference.content[at + step] if 0 <= at + step < len(reference.content) else None
        places = [n for n, twin in enumerate(other.content) if neighbour and twin.key == neighbour.key]
        for place in places if neighbour else [-1 if step < 0 else len(other.content)]:
            if 0 <= place - step < len(other.content) and not reference.holds(rival := other.content[place - step]):
                yield rival


class Consensus:
    def __init__(self, by_item: Mapping[str, Mapping[str, Vote]]) -> None:
        self._uses: Counter[str] = Counter()
        self._avoided: Counter[str] = Counter()
        for item_votes in by_item.values():
            for key, vote in item_votes.items():
                self._uses[key] += vote.voters
                self._avoided[key] += vote.against + vote.reworded

    def holds(self, vote: Vote) -> bool:
        """Whether nearly all have the word, here and wherever else a reference has it."""
        key, absent = vote.word.key, vote.against + vote.reworded
        elsewhere = (self._avoided[key] - absent) / (self._uses[key] - vote.voters + _PRIOR_USES)
        return vote.voters > SMALLEST_PANEL and vote.voters >= _ONE_IN * absent and elsewhere <= _MOST_AVOIDED
