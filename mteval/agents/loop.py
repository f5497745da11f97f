"""The one dialogue loop: an item is put to an agent of any kind, until it translates or deviates."""

from dataclasses import dataclass, field, replace

from mteval.agents.conversation import Conversation, Utterance
from mteval.agents.replies import Reading, classify
from mteval.agents.users import User
from mteval.chat.model import ServerError
from mteval.languages import Pair, is_spaced
from mteval.run.dialogue import Dialogue, Turn
from mteval.testset.model import Item

MOST_QUESTIONS = 3


def converse(conversation: Conversation, item: Item, pair: Pair, user: User, blank: Dialogue) -> Dialogue:
    """Fill in `blank`, all but its outcome. The conversation may already have had other items."""
    first_call = len(conversation.call.calls)
    talk, error = _Talk(conversation, item, pair), None
    try:
        talk.hold(user)
    except ServerError as failure:
        error = str(failure)
    calls = conversation.call.calls[first_call:]
    prompts = [reply.prompt_tokens for _, reply in calls]
    acts = [turn.act for turn in talk.turns if turn.act in ("asked", "translated", "deviated")]
    translated = talk.finished and not error
    return replace(
        blank,
        turns=tuple(talk.turns),
        translation=(" " if is_spaced(pair.target) else "").join(talk.translations) if translated else "",
        asked=acts[0] == "asked" if acts else None if error else False,
        guessed=translated and bool(item.ambiguous) and "asked" not in acts,
        deviation=talk.deviation,
        error=error,
        prompt_tokens=_total(prompts),
        completion_tokens=_total([reply.completion_tokens for _, reply in calls]),
        context_tokens=max((count for count in prompts if count is not None), default=None),
        context_characters=max((characters for characters, _ in calls), default=0),
        premature_turns=talk.premature if conversation.takes_turns else None,
        missed_turns=talk.missed if conversation.takes_turns else None,
    )


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts or not counts else sum(count or 0 for count in counts)


@dataclass
class _Talk:
    conversation: Conversation
    item: Item
    pair: Pair
    turns: list[Turn] = field(default_factory=list)
    translations: list[str] = field(default_factory=list)  # more than one if it spoke too soon: the listener heard all
    deviation: str | None = None
    finished: bool = False
    premature: int = 0
    missed: int = 0

    def hold(self, user: User) -> None:
        if not self.conversation.turns and (opening := self.conversation.open()):
            self.turns.append(Turn("agent", opening.text, "opened"))
        *early, last = (self.conversation.takes_turns and self.item.fragments) or (self.item.source,)
        for fragment in early:
            reading = self._read(self._say(Turn("user", fragment)))
            self.premature += reading.act not in ("waited", "closed") and bool(self.turns[-1].text)
            if reading.act in ("deviated", "closed"):
                return
        said = Turn("user", last)
        for questions in range(MOST_QUESTIONS + 1):
            reading = self._answer_to(said)
            if reading.act != "asked":
                self.finished = reading.act == "translated"
                return
            if questions < MOST_QUESTIONS:
                said = user(self.item, self.turns, f"{self.conversation.call.sample}, {self.item.id}")
        self._deviate("asking without end")

    def _answer_to(self, said: Turn) -> Reading:
        """The user has finished, so a turn is due."""
        reading = self._read(self._say(said))
        if reading.act == "waited":
            self.missed += 1
            if utterance := self.conversation.silence():
                reading = self._read(utterance)
        if reading.act == "waited":
            self._deviate("no reply")
        return reading

    def _say(self, turn: Turn) -> Utterance:
        self.turns.append(turn)
        return self.conversation.hear(turn.text, self.item.context)

    def _read(self, utterance: Utterance) -> Reading:
        if utterance.act:
            reading = Reading(utterance.act, deviation="closed early" if utterance.act == "closed" else None)
        else:
            reading = classify(utterance.text, self.item.source, self.pair, self.item.references)
        self.turns.append(Turn("agent", utterance.text, reading.act, utterance.steps))
        self.translations += filter(None, [reading.translation])
        self.deviation = reading.deviation or utterance.deviation or self.deviation
        return reading

    def _deviate(self, how: str) -> None:
        self.turns[-1], self.deviation = replace(self.turns[-1], act="deviated"), how
