"""A flow agent: one prompt of tasks and numbered commands, with the opening, the closing and the time left to rules."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

import regex

from mteval.agents.conversation import Caller, Conversation, Utterance, paragraphs, situation, spoken
from mteval.agents.model import Command, FlowAgent
from mteval.agents.pieces import bare
from mteval.agents.turn_taking import EXPECTED, FINISHED, Scale, rate
from mteval.checking.questions.literals import literal_pattern
from mteval.run.dialogue import Step, Turn

_COMMANDS_A_TURN = 5
_SILENCE = "(The user says nothing.)"
_ANSWER = """\
Each turn, answer in one of two ways: with what you say to the user, or with a command's number and nothing else. \
Run a command whenever the conversation has reached the point that its description states."""
_STOPPED = "The user has stopped speaking and is waiting for you."
_NUMBER = re.compile(r"[\W_]*(?:(?:run )?command\W*)?(\d{1,4})(?!\d)(.*)", re.IGNORECASE | re.DOTALL)
# A brisk speaker: about 150 words a minute.
_CHARACTERS_A_SECOND = 15


def flow_prompt(agent: FlowAgent, number: int | None = None) -> str:
    """The one prompt. For the writing of command `number`, its instruction stands in place of the commands."""
    tasks = "\n".join(f"- {task}" for task in agent.tasks)
    commands = "\n".join(f"{n}: {command.description}" for n, command in enumerate(agent.commands, 1))
    if number:
        ending = f"Do this now, and write only what you say to the user: {agent.commands[number - 1].text}"
    else:
        ending = f"Commands:\n{commands}\n\n{_ANSWER}" if commands else ""
    profile = f"Profile: {agent.profile}" if agent.profile else ""
    return paragraphs(f"Goal: {agent.goal}", f"Tasks, in order:\n{tasks}", profile, ending)


class Flow(Conversation):
    """Without a `clock`, time is how long the words would take to say, so that a resumed run takes the same course."""

    takes_turns = True

    def __init__(self, call: Caller, agent: FlowAgent, clock: Callable[[], float] | None = None) -> None:
        super().__init__(call)
        self.agent, self.clock = agent, clock
        self.started = clock() if clock else 0.0
        self.silent_seconds = 0.0
        self.silences = 0
        self.listening: float | None = None
        self.context = ""
        self.learned: list[str] = []  # what commands have told the model, kept for later turns

    def open(self) -> Utterance | None:
        return self.remember(Utterance(self.agent.opening, act="opened")) if self.agent.opening else None

    def close(self) -> Utterance | None:
        return None if self.closed else self._closing([])

    def answer(self, context: str) -> Utterance:
        self.context, self.silences = context, 0
        if self.closed or self._seconds_left() == 0:
            return self._closing([Step("rule", "The conversation is closed." if self.closed else "Time is up.")])
        rating, step = self._rate(FINISHED)
        if rating is not None and rating < self.agent.turn_taking.speak_from:
            self.listening = self.agent.turn_taking.pause_seconds
            return Utterance("", (step,), "waited")
        return _slipped(self._take_turn([step]), rating)

    def listen_seconds(self) -> float | None:
        return min((s for s in (self.listening, self._seconds_left()) if s is not None), default=None)

    def silence(self) -> Utterance | None:
        self.silent_seconds += self.listen_seconds() or 0
        self.listening = None
        if self.closed:
            return None
        if self._seconds_left() == 0:
            return self._closing([Step("rule", "Time is up.")])
        if self.turns and self.turns[-1].speaker == "user":
            step = Step("silence", "The user has stopped, so the agent speaks.")
            return self.remember(self._take_turn([step], _STOPPED))
        if self.silences >= self.agent.turn_taking.silences:
            return None
        self.silences += 1
        before = list(self.turns)
        self.turns.append(Turn("user", _SILENCE))
        try:
            utterance = self._take_turn([Step("silence", "No reply came, so the agent goes on.")])
        finally:
            self.turns = before
        return self.remember(utterance)

    def _take_turn(self, steps: list[Step], *news: str) -> Utterance:
        self.listening = None
        utterance = self._run_commands(steps, list(news))
        if utterance.act:
            return utterance
        rating, step = self._rate(EXPECTED, Turn("agent", utterance.text))
        self.listening = self.agent.turn_taking.listen_seconds[-1 if rating is None else rating]
        listening = replace(step, text=f"{step.text}; listens for {self.listening:g} s")
        return _slipped(replace(utterance, steps=(*utterance.steps, listening)), rating)

    def _run_commands(self, steps: list[Step], results: list[str]) -> Utterance:
        for _ in range(_COMMANDS_A_TURN):
            reply = self.call(self.messages(self._prompt(results)))
            number = _command_number(reply.text, self.agent.commands) if reply.whole else None
            if number is None:
                return spoken(reply, steps)
            if not 1 <= number <= len(self.agent.commands):
                if str(number) in self._heard():  # a number that the user said, passed on
                    return spoken(reply, steps)
                return Utterance("", (*steps, Step("command", reply.text)), "deviated", "unknown command")
            command = self.agent.commands[number - 1]
            told = self._information(command)
            steps.append(Step(f"command {number}: {command.action}", told or command.description))
            if command.action == "say":
                return Utterance(command.text, tuple(steps))
            if command.action == "write":
                return spoken(self.call(self.messages(self._prompt(results, number))), steps)
            if command.action == "wait":
                return Utterance("", tuple(steps), "waited")
            if command.action == "close":
                return self._closing(steps)
            results.append(f"You have just run command {number}; do not run it again this turn. Its result: {told}")
            if command.action == "inform" and told not in self.learned:
                self.learned.append(told)
        return Utterance("", tuple(steps), "deviated", "commands without end")

    def _prompt(self, results: list[str], number: int | None = None) -> str:
        earlier = [f"From an earlier command: {told}" for told in self.learned if told not in "\n".join(results)]
        return paragraphs(flow_prompt(self.agent, number), situation(self.context), *earlier, *results)

    def _information(self, command: Command) -> str:
        if command.action != "glossary":
            return command.text if command.action == "inform" else ""
        heard = self._heard()
        terms = self.agent.glossary.items()
        entries = [
            f"{term} = {entry}" for term, entry in terms if term and regex.search(literal_pattern([term]), heard)
        ]
        return "; ".join(entries) or "The glossary has none of these words."

    def _heard(self) -> str:
        """The user's last two speeches: a sentence may be followed by the answer to a question about it."""
        speeches = [message.content for message in self.messages("") if message.role == "user"]
        return " ".join(speeches[-2:]).replace("\n", " ")

    def _rate(self, scale: Scale, *coming: Turn) -> tuple[int | None, Step]:
        return rate(self.call, scale, [*self.turns, *coming], self.agent.turn_taking.turns)

    def _closing(self, steps: list[Step]) -> Utterance:
        self.closed, self.listening = True, None
        return Utterance(self.agent.closing, tuple(steps), "closed")

    def _seconds_left(self) -> float | None:
        if self.agent.time_limit is None:
            return None
        speech = sum(len(turn.text) for turn in self.turns) / _CHARACTERS_A_SECOND
        passed = self.clock() - self.started if self.clock else speech + self.silent_seconds
        return max(0.0, round(self.agent.time_limit - passed, 3))


def _command_number(reply: str, commands: tuple[Command, ...]) -> int | None:
    """A bare number, or one with the start of its description, as in "3: Translate". Anything else is speech."""
    hit = _NUMBER.fullmatch(unicodedata.normalize("NFKC", reply))
    if not (hit and commands):
        return None
    number = int(hit[1])
    description = commands[number - 1].description if 1 <= number <= len(commands) else ""
    return number if bare(description).startswith(bare(hit[2])) else None


def _slipped(utterance: Utterance, rating: int | None) -> Utterance:
    """An unreadable rating is a deviation, but the turn is taken all the same: silence would be worse."""
    return utterance if rating is not None or utterance.deviation else replace(utterance, deviation="unreadable rating")
