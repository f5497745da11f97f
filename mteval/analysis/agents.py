"""An agent's measures: whether it asks when it should, gets the translation right, and keeps to its scenario."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, TypeVar

from mteval.analysis.outcomes import grammar_item
from mteval.messages import Message, catalogue, verbatim
from mteval.run.dialogue import Dialogue
from mteval.run.model import Run

K = TypeVar("K")

PLAIN = "plain"
_CURVE_POINTS = 10


@dataclass(frozen=True)
class Group:
    """The measures on some of the items. Counts are of dialogues: an item has one in each repeat."""

    name: str | None
    category: str | None
    dialogues: int
    detection: float | None  # of the ambiguous items, the share whose first reply asks
    false_asks: float | None  # the same of the plain items
    accuracy: float | None  # right / (right + wrong)
    right: int
    wrong: int
    undecided: int
    deviations: int
    errors: int


@dataclass(frozen=True)
class Point:
    """A stretch of the conversation, over the runs that did not deviate."""

    first: int  # positions, from 1
    last: int
    dialogues: int
    prompt_length: float
    decisions: float  # the share of right ask-or-translate decisions
    accuracy: float | None


@dataclass(frozen=True)
class Continuous:
    runs: int
    deviated_runs: int
    unfinished_runs: int  # stopped by an error; what came before it counts
    decisions: float | None  # these two and the curve are on the runs that did not deviate
    accuracy: float | None
    length_unit: Literal["tokens", "characters"]  # characters where the server gives no usage
    curve: tuple[Point, ...]


@dataclass(frozen=True)
class TurnTaking:
    fragments: int  # those after which the user had more to say
    premature_turns: int
    due: int  # the times that the user had finished
    missed_turns: int


@dataclass(frozen=True)
class AgentMeasures:
    detection: float | None
    false_asks: float | None
    accuracy: float | None
    deviations: int
    errors: int
    prompt_tokens: float | None  # mean an item, over all the agent's calls for it
    completion_tokens: float | None
    dialogues: int
    right: int
    wrong: int
    undecided: int
    guesses: int  # ambiguous items translated without asking
    deviation_kinds: dict[str, int]
    ambiguity_kinds: tuple[Group, ...]
    grammar_items: tuple[Group, ...]
    continuous: Continuous | None
    turn_taking: TurnTaking | None


def deviation_message(how: str) -> Message:
    """A stored deviation's name, which is also its English."""
    return Message(f"deviations.{how}") if how in catalogue("deviations") else verbatim(how)


def agent_measures(run: Run) -> dict[str, AgentMeasures]:
    return {system: _measures(run, held) for system, held in _by(run.dialogues, lambda d: d.system).items()}


def _measures(run: Run, dialogues: Sequence[Dialogue]) -> AgentMeasures:
    item = run.testset.item
    dialogues = sorted(dialogues, key=lambda dialogue: run.testset.positions[dialogue.id])
    answered = [dialogue for dialogue in dialogues if not dialogue.error]
    whole = _group(run, dialogues)
    kinds = _by(dialogues, lambda dialogue: item(dialogue.id).ambiguous or PLAIN)
    grammar = _by(dialogues, lambda dialogue: grammar_item(item(dialogue.id)))
    return AgentMeasures(
        detection=whole.detection,
        false_asks=whole.false_asks,
        accuracy=whole.accuracy,
        deviations=whole.deviations,
        errors=whole.errors,
        prompt_tokens=_mean(dialogue.prompt_tokens for dialogue in answered),
        completion_tokens=_mean(dialogue.completion_tokens for dialogue in answered),
        dialogues=whole.dialogues,
        right=whole.right,
        wrong=whole.wrong,
        undecided=whole.undecided,
        guesses=sum(dialogue.guessed for dialogue in dialogues),
        deviation_kinds=dict(Counter(d.deviation for d in dialogues if d.deviation).most_common()),
        ambiguity_kinds=tuple(_group(run, group, kind) for kind, group in kinds.items()),
        grammar_items=tuple(_group(run, group, name, category) for (name, category), group in grammar.items()),
        continuous=_continuous(run, dialogues) if dialogues[0].position else None,
        turn_taking=_turn_taking(run, answered),
    )


def _group(run: Run, dialogues: Sequence[Dialogue], name: str | None = None, category: str | None = None) -> Group:
    outcomes = Counter("error" if dialogue.error else dialogue.outcome for dialogue in dialogues)
    ambiguous = _by(dialogues, lambda dialogue: bool(run.testset.item(dialogue.id).ambiguous))
    return Group(
        name=name,
        category=category,
        dialogues=len(dialogues),
        detection=_mean(dialogue.asked for dialogue in ambiguous.get(True, ())),
        false_asks=_mean(dialogue.asked for dialogue in ambiguous.get(False, ())),
        accuracy=_accuracy(dialogues),
        right=outcomes["yes"],
        wrong=outcomes["no"],
        undecided=outcomes["undecided"],
        deviations=sum(dialogue.deviation is not None for dialogue in dialogues),
        errors=outcomes["error"],
    )


def _continuous(run: Run, dialogues: Sequence[Dialogue]) -> Continuous:
    runs = _by(dialogues, lambda dialogue: dialogue.repeat).values()
    steady = [talk for talk in runs if not any(dialogue.deviation for dialogue in talk)]
    counted = [dialogue for talk in steady for dialogue in talk if not dialogue.error]
    in_tokens = all(dialogue.context_tokens is not None for dialogue in dialogues if not dialogue.error)
    width = -(-max(map(len, runs)) // _CURVE_POINTS)

    def decided_well(dialogue: Dialogue) -> bool:
        return dialogue.asked == bool(run.testset.item(dialogue.id).ambiguous)

    def point(stretch: Sequence[Dialogue]) -> Point:
        positions = [dialogue.position or 0 for dialogue in stretch]
        length = fmean((d.context_tokens or 0) if in_tokens else d.context_characters for d in stretch)
        decisions = fmean(map(decided_well, stretch))
        return Point(min(positions), max(positions), len(stretch), length, decisions, _accuracy(stretch))

    stretches = _by(counted, lambda dialogue: ((dialogue.position or 1) - 1) // width)
    return Continuous(
        runs=len(runs),
        deviated_runs=len(runs) - len(steady),
        unfinished_runs=sum(any(dialogue.error for dialogue in talk) for talk in runs),
        decisions=_mean(map(decided_well, counted)),
        accuracy=_accuracy(counted),
        length_unit="tokens" if in_tokens else "characters",
        # A program has no prompt to plot against.
        curve=tuple(point(stretches[n]) for n in sorted(stretches) if any(d.context_characters for d in counted)),
    )


def _turn_taking(run: Run, dialogues: Sequence[Dialogue]) -> TurnTaking | None:
    timed = [dialogue for dialogue in dialogues if dialogue.premature_turns is not None]
    if not timed:
        return None
    said = [sum(turn.speaker == "user" for turn in dialogue.turns) for dialogue in timed]
    early = (max(0, len(run.testset.item(dialogue.id).fragments) - 1) for dialogue in timed)
    fragments = sum(map(min, said, early))  # a deviation may end a dialogue before all were sent
    return TurnTaking(
        fragments=fragments,
        premature_turns=sum(dialogue.premature_turns or 0 for dialogue in timed),
        due=sum(said) - fragments,
        missed_turns=sum(dialogue.missed_turns or 0 for dialogue in timed),
    )


def _accuracy(dialogues: Iterable[Dialogue]) -> float | None:
    return _mean(dialogue.outcome == "yes" for dialogue in dialogues if dialogue.outcome != "undecided")


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _by(dialogues: Iterable[Dialogue], key: Callable[[Dialogue], K]) -> dict[K, list[Dialogue]]:
    groups = defaultdict(list)
    for dialogue in dialogues:
        groups[key(dialogue)].append(dialogue)
    return dict(groups)
