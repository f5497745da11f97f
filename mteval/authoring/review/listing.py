"""The list of all verdicts: which texts a search finds, and in what order."""

import heapq
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from mteval.analysis.outcomes import grammar_item
from mteval.authoring.review.session import Session
from mteval.checking.rules.library import rule_names
from mteval.checking.rules.standing import worst_first
from mteval.testset.columns import folded
from mteval.testset.judgments import TextKey
from mteval.testset.model import Checkpoint, Key

Standing: TypeAlias = Literal["no", "tie", "undecided", "yes", "dropped"]
Who: TypeAlias = Literal["checkers", "learned", "judge", "people", "overruled"]
Place: TypeAlias = tuple[bool, int, int]  # in the order of the list: not the id searched for, standing, rank

STANDINGS: tuple[Standing, ...] = ("no", "tie", "undecided", "yes", "dropped")
_ORDER = {standing: position for position, standing in enumerate(STANDINGS)}
_DECIDERS = {"checkers": ("pattern", "empty"), "learned": ("learned",), "judge": ("judge",)}
# Few, since a verdict that has been shown is lost to that rater's random sample.
_PAGE = 25


@dataclass(frozen=True)
class Query:
    """What is left blank is not narrowed down."""

    search: str = ""
    standing: Standing | None = None
    system: str | None = None
    grammar_item: str | None = None
    rule: str | None = None
    who: Who | None = None
    rater: str | None = None


@dataclass(frozen=True)
class Page:
    keys: list[TextKey]
    next: Place | None  # where the following page starts. Unlike an offset, it holds while answers move rows about.
    counts: dict[Standing, int]  # of the verdicts that the query finds, whatever standing it asks for


@dataclass(frozen=True)
class Choices:
    systems: list[str]
    grammar_items: list[str]
    rules: list[str]
    raters: list[str]


class Listing:
    """A row is one text of one checkpoint, for all the systems that give it."""

    def __init__(self, session: Session) -> None:
        self.session, run = session, session.run
        self._grammar_items = {point.key: grammar_item(point).name for point in run.testset.checkpoints}
        self._rules = {key: rule_names(checker.rule or "") for key, checker in run.checkers.by_key.items()}

    @property
    def choices(self) -> Choices:
        rules = {name for names in self._rules.values() for name in names}
        raters = sorted(self.session.answers.given)
        return Choices(self.session.run.systems, sorted(set(self._grammar_items.values())), sorted(rules), raters)

    def standing(self, key: TextKey) -> Standing:
        answers, edits = self.session.answers, self.session.edits
        if edits.dropped and key[:2] in edits.dropped:
            return "dropped"
        if key in answers.majority:
            return "yes" if answers.majority[key] else "no"
        return "tie" if key in answers.ties else edits.automatic[key]

    def page(self, query: Query, after: Place | None = None) -> Page:
        named = set(self.session.ids.find(query.search))
        counts: Counter[Standing] = Counter()
        places, systems = [], self.session.systems
        for rank in self._matching(query, named):
            key = self._ranked[rank]
            standing = self.standing(key)
            counts[standing] += 1 if query.system else len(systems[key])
            is_named = bool(named) and key[:2] in named
            # An id opens its checkpoint whatever the filters say.
            if is_named or standing == query.standing or (query.standing is None and standing != "dropped"):
                places.append((not is_named, _ORDER[standing], rank))
        first = heapq.nsmallest(_PAGE + 1, (place for place in places if after is None or place >= after))
        return Page(
            [self._ranked[rank] for _, _, rank in first[:_PAGE]],
            first[_PAGE] if first[_PAGE:] else None,
            {standing: counts[standing] for standing in STANDINGS},
        )

    def twins(self, key: TextKey) -> list[TextKey]:
        """The same translation where another item repeats the source and the question."""
        return [
            twin
            for other in self._repeats[self._asked(key[:2])]
            if other != key[:2] and (twin := (*other, key[2])) in self.session.systems
        ]

    def _matching(self, query: Query, named: set[Key]) -> list[int]:
        ranked, systems = self._ranked, self.session.systems
        ranks = list(range(len(ranked)))
        if query.grammar_item is not None:
            ranks = [rank for rank in ranks if self._grammar_items[ranked[rank][:2]] == query.grammar_item]
        if query.rule is not None:
            ranks = [rank for rank in ranks if query.rule in self._rules[ranked[rank][:2]]]
        if query.system is not None:
            ranks = [rank for rank in ranks if query.system in systems[ranked[rank]]]
        if query.who is not None:
            ranks = [rank for rank in ranks if self._is_decided_by(query.who, ranked[rank])]
        if query.rater is not None:
            given = self.session.answers.given.get(query.rater, {})
            ranks = [rank for rank in ranks if ranked[rank] in given and given[ranked[rank]].verdict is not None]
        for word in folded(query.search).split():
            texts = self._searched
            ranks = [rank for rank in ranks if word in texts[rank][0] or word in texts[rank][1]]
        if named:
            return sorted({*ranks, *(rank for rank, key in enumerate(ranked) if key[:2] in named)})
        return ranks

    def _is_decided_by(self, who: Who, key: TextKey) -> bool:
        edits, passed = self.session.edits, self.session.answers.majority.get(key)
        if passed is None:
            return edits.deciders[key] in _DECIDERS.get(who, ())
        return who == "people" or (who == "overruled" and edits.automatic[key] == ("no" if passed else "yes"))

    @cached_property
    def _ranked(self) -> list[TextKey]:
        """Worst first, with the texts of a checkpoint together."""
        run, systems = self.session.run, self.session.systems
        failures = Counter(
            (v.id, v.checkpoint) for system in run.verdicts.values() for v in system if v.verdict == "no"
        )

        def badness(point: Checkpoint) -> tuple[object, ...]:
            # A rule was not made for this sentence, so where every system fails, the fault is more likely its own.
            failed = failures[point.key] if point.rule else -failures[point.key]
            return worst_first(run.checkers.by_key[point.key].rule), -point.weight, failed

        worst = sorted(run.testset.checkpoints, key=badness)
        ranks = {point.key: rank for rank, point in enumerate(worst)}
        return sorted(systems, key=lambda key: (ranks[key[:2]], -len(systems[key])))

    @cached_property
    def _searched(self) -> list[tuple[str, str]]:
        """For each rank, its checkpoint's words and its translation. Equal texts are folded and held once."""
        run, about = self.session.run, {}
        for item in run.testset.items:
            for point in item.checkpoints:
                question, topic = run.checkers.by_key[point.key].question, self._grammar_items[point.key]
                about[point.key] = folded("\n".join([item.source, *item.references, *point.questions, question, topic]))
        texts = {text: folded(text) for text in {key[2] for key in self._ranked}}
        return [(about[key[:2]], texts[key[2]]) for key in self._ranked]

    @cached_property
    def _repeats(self) -> dict[object, list[Key]]:
        repeats: dict[object, list[Key]] = {}
        for key in self._grammar_items:
            repeats.setdefault(self._asked(key), []).append(key)
        return repeats

    def _asked(self, key: Key) -> object:
        item, checker = self.session.run.testset.item(key[0]), self.session.run.checkers.by_key[key]
        sentence = item.source or item.references or item.id
        return sentence, item.context, checker.question or (checker.match, checker.reject), self._grammar_items[key]
