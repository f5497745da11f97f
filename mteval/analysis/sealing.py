"""What may not be shown of a run, so that its sealed items stay secret. Figures are never withheld."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mteval.analysis.outcomes import Mask
from mteval.checking.checker import Checker, Checkers
from mteval.checking.grading import Verdict
from mteval.messages import Message, Value
from mteval.run.dialogue import Dialogue
from mteval.run.model import Run
from mteval.testset.model import Item, graded_form

# Lengths are in bytes of UTF-8, which weighs a Han character as three letters.
_TELLING = 12  # anything shorter, such as “Yes.”, is nobody's secret
_OPENING = 48  # so much of a text is enough to know it by
_STAND_INS = 6  # other systems, whose translations stand in for a missing reference
_STOCK = 3  # an output that is given to this many items is a refusal or the like, and no translation


class Secrets:
    """The texts of some runs' sealed items."""

    def __init__(self, runs: Sequence[Run] = ()) -> None:
        self._runs = runs
        self.sentences = {_sentence(item) for run in runs for item in run.testset.items if item.sealed} - {""}

    def quoted_in(self, text: str, public: Iterable[str] = ()) -> bool:
        """Whether the text holds a sealed one, other than one that `public` holds too."""
        data = _plain(text)
        return any(
            data.startswith(opening, start) and not any(opening in _plain(known) for known in public)
            for start in range(len(data) if self._openings else 0)
            for opening in self._openings.get(data[start : start + _TELLING], ())
        )

    def scrubbed(self, message: Message) -> Message:
        """A warning may quote a piece of a sentence, a question or a pattern."""
        return Message(message.kind, **{name: self._scrubbed(value) for name, value in message.fields.items()})

    def _scrubbed(self, value: Value) -> Value:
        if isinstance(value, Message):
            return self.scrubbed(value)
        if isinstance(value, tuple):
            return tuple(map(self._scrubbed, value))
        if not isinstance(value, str) or not self._openings:
            return value
        data, (sealed, public) = _plain(value), self._corpora
        pieces = (data[start : start + 2 * _TELLING] for start in range(0, len(data) - _TELLING + 1, _TELLING))
        return "…" if self.quoted_in(value) or any(p in sealed and p not in public for p in pieces) else value

    @cached_property
    def _openings(self) -> dict[bytes, set[bytes]]:
        openings: dict[bytes, set[bytes]] = {}
        for run in self._runs:
            sealed = [position for position, item in enumerate(run.testset.items) if item.sealed]
            texts = [text for position in sealed for text in _texts(run.testset.items[position])]
            for translations in run.translations.values() if sealed else ():
                uses = Counter(translations)
                texts += [translations[position] for position in sealed if uses[translations[position]] < _STOCK]
            for data in map(_plain, texts):
                if len(data) >= _TELLING:
                    openings.setdefault(data[:_TELLING], set()).add(data[:_OPENING])
        return openings

    @cached_property
    def _corpora(self) -> tuple[bytes, bytes]:
        """All that the sealed items say, and all that the open ones do."""
        parts: dict[bool, list[str]] = {True: [], False: []}
        for run in self._runs:
            for position, item in enumerate(run.testset.items):
                checkers = [run.checkers.by_key[checkpoint.key] for checkpoint in item.checkpoints]
                parts[item.sealed] += _texts(item)
                parts[item.sealed] += [text for c in checkers for text in (c.question, *c.match, *c.reject)]
                if item.sealed:
                    parts[True] += [translations[position] for translations in run.translations.values()]
        return _plain("\0".join(parts[True])), _plain("\0".join(parts[False]))


@dataclass(frozen=True)
class Seal:
    items: frozenset[str] = frozenset()  # sealed here, or the same sentence as one that is sealed anywhere
    translations: frozenset[tuple[str, str]] = frozenset()  # the system, and an open item's id
    secrets: Secrets = field(default_factory=Secrets, compare=False)

    def hides(self, system: str, id: str) -> bool:
        return id in self.items or (system, id) in self.translations


def seal_of(run: Run, others: Sequence[Run] = ()) -> Seal:
    """`others` are the runs that are shown beside it."""
    items, secrets = run.testset.items, Secrets([run, *others])
    sealed = np.array(
        [item.sealed or bool(secrets.sentences and _sentence(item) in secrets.sentences) for item in items]
    )
    if not sealed.any() and not secrets.sentences:
        return Seal()
    ids = frozenset(item.id for item, hidden in zip(items, sealed, strict=True) if hidden)
    # An agent is given each sentence by itself, so its lines cannot slip.
    hidden = set(_strays(run, sealed)) if sealed.any() and not run.dialogues else set()
    for system, id, text in _outputs(run):
        if id not in ids and secrets.quoted_in(text, _texts(run.testset.item(id))) and not _shared(run, id, text):
            hidden.add((system, id))
    return Seal(ids, frozenset(hidden), secrets)


def open_part(run: Run, seal: Seal) -> Run:
    """The run to take sentences from. It is no longer one to take figures from."""
    if not seal.items and not seal.secrets.sentences:
        return run

    def unquoted(text: str) -> str:
        return "" if seal.secrets.quoted_in(text) else text

    def verdict(given: Verdict) -> Verdict:
        if seal.hides(given.system, given.id):
            return replace(given, translation="", spans=(), evidence=Message("sealing.withheld"))
        return given

    def dialogue(given: Dialogue) -> Dialogue:
        if seal.hides(given.system, given.id):
            return replace(given, turns=(), translation="", error=given.error and Message("sealing.withheld"))
        if given.position:  # in one long conversation, a model's notes to itself may retell any earlier sentence
            return replace(given, turns=tuple(replace(turn, steps=()) for turn in given.turns))
        return given

    kept = [position for position, item in enumerate(run.testset.items) if item.id not in seal.items]
    items = tuple(replace(item, context=unquoted(item.context)) for item in (run.testset.items[n] for n in kept))
    # What a checker has learned or was mended on is translations, which may have strayed too.
    checkers = {key: Checker(*key, c.question) for key, c in run.checkers.by_key.items() if key[0] not in seal.items}
    return replace(
        run,
        testset=replace(run.testset, items=items, judgments=(), systems={}),
        checkers=Checkers(checkers),
        translations={
            system: tuple("" if seal.hides(system, run.testset.items[n].id) else texts[n] for n in kept)
            for system, texts in run.translations.items()
        },
        verdicts={
            system: tuple(verdict(given) for given in verdicts if given.id not in seal.items)
            for system, verdicts in run.verdicts.items()
        },
        judgments=(),
        dialogues=tuple(dialogue(given) for given in run.dialogues if given.id not in seal.items),
        agents=tuple(replace(agent, prompt=unquoted(agent.prompt)) for agent in run.agents),
        warnings=(),
    )


def _strays(run: Run, sealed: Mask) -> Iterator[tuple[str, str]]:
    from mteval.analysis import strays

    items = run.testset.items
    unreferenced = np.array([not item.references for item in items])
    for system, texts in run.translations.items():
        others = [other for name, other in run.translations.items() if name != system][:_STAND_INS]
        anchors = [
            " ".join([*(item.references or (other[position] for other in others)), item.source])
            for position, item in enumerate(items)
        ]
        shared = np.array([_shared(run, item.id, text) for item, text in zip(items, texts, strict=True)])
        doubtful = strays.by_wording(texts, anchors, sealed) & ~shared
        if unreferenced.any():
            doubtful |= unreferenced & strays.by_length(texts, [item.source for item in items])
        yield from ((system, items[n].id) for n in np.flatnonzero(doubtful & ~sealed).tolist() if texts[n].strip())


def _shared(run: Run, id: str, text: str) -> bool:
    """Where an item has no reference, a text that several systems give for it stands in for one."""
    position = run.testset.positions[id]
    given = [texts[position] for texts in run.translations.values()]
    return not run.testset.items[position].references and given.count(text) > 1


def _outputs(run: Run) -> Iterator[tuple[str, str, str]]:
    """The system, the id and each text that comes of translating an item."""
    for system, texts in run.translations.items():
        yield from ((system, item.id, text) for item, text in zip(run.testset.items, texts, strict=True))
        yield from ((system, v.id, v.evidence) for v in run.verdicts[system] if v.decided_by in ("learned", "judge"))
    for dialogue in run.dialogues:
        said = [text for turn in dialogue.turns for text in (turn.text, *(step.text for step in turn.steps))]
        yield dialogue.system, dialogue.id, "\n".join([*said, dialogue.error or ""])


def _texts(item: Item) -> list[str]:
    return [item.source, *item.references, item.clarification]


def _sentence(item: Item) -> str:
    return graded_form(item.source or "".join(item.references[:1]))


def _plain(text: str) -> bytes:
    return " ".join(graded_form(text).casefold().split()).encode(errors="replace")
