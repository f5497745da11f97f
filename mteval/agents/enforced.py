"""A scenario in the enforced style: code holds the state, and the model only decides events and performs actions."""

import re
import unicodedata

from mteval.agents.conversation import Caller, Conversation, Stuck, Utterance, paragraphs, situation, spoken, transcript
from mteval.agents.model import OTHERWISE, Rule, ScenarioAgent, State
from mteval.run.dialogue import Step

_MESSAGE = "receive_message"  # the one event that code can see for itself
_NONE, _WAIT = "none", "wait_for_user"
_DECIDE = """\
You watch a conversation between a user and an agent. Decide which of these events has just happened, at the user's \
newest message or in the agent's steps since:

{events}

Answer with the event's name alone."""
_PERFORM = "You are a dialogue agent. Do this now, about the user's newest request, and write only the result:"


class Enforced(Conversation):
    def __init__(self, call: Caller, agent: ScenarioAgent, setting: str = "") -> None:
        super().__init__(call)
        self.setting = setting
        self.states = {state.name: state for state in agent.def_scenario.states}
        self.actions = {action.name: action for action in agent.def_action}
        self.events = {event.name: event.content for event in agent.def_event}
        self.first = self.state = agent.def_scenario.states[0]

    def answer(self, context: str) -> Utterance:
        """Follow rules until none applies, or they lead back to a state of this turn: so every turn ends."""
        state, steps = self.state, list[Step]()
        spent: set[tuple[str, str]] = set()
        results: list[tuple[Rule, str]] = []
        try:
            while rule := self._next_rule(state, spent, results, context, steps):
                spent.add((rule.event, state.name))
                following = self.states[rule.go_state or state.name]
                steps.append(Step(f"event {rule.event}", f"{state.name} → {following.name}"))
                if rule.actions:
                    results.append((rule, self._perform(rule, results, context, steps)))
                state = following
        except Stuck:
            self.state = self.first
            raise
        self.state, self.closed = state, not state.rules
        shown = [text for n, (rule, text) in enumerate(results, 1) if self._speaks(rule, last=n == len(results))]
        return Utterance("\n".join(shown), tuple(steps)) if shown else Utterance("", tuple(steps), "waited")

    def _speaks(self, rule: Rule, last: bool) -> bool:
        wishes = (self.actions[call.action].speaks for call in rule.actions)
        return any(last if speaks is None else speaks for speaks in wishes)

    def _next_rule(
        self,
        state: State,
        spent: set[tuple[str, str]],
        results: list[tuple[Rule, str]],
        context: str,
        steps: list[Step],
    ) -> Rule | None:
        happened, left = {event for event, _ in spent}, {name for _, name in spent}
        rules = {rule.event: rule for rule in state.rules}
        fallback = rules.pop(OTHERWISE, None)
        if state.name in left or (_MESSAGE in rules and _MESSAGE in happened):
            return None  # it has come full circle, or is waiting for the next message
        fallback = rules.pop(_MESSAGE, fallback)
        open_rules = {event: rule for event, rule in rules.items() if event not in happened}
        if not open_rules:
            return None if rules and not fallback else fallback
        last = fallback.event if fallback else _NONE
        choices = {event: self.events[event] for event in open_rules} | {last: "None of the above has happened."}
        if results and fallback and _MESSAGE not in self.events:
            # Nothing marks the states that wait for the user, and `otherwise` would run on past a question.
            choices[_WAIT] = "The agent's last step spoke to the user, who has yet to reply."
        listed = "\n".join(f"{name}: {content}" for name, content in choices.items())
        reply = self.call.ask(
            paragraphs(_DECIDE.format(events=listed), self.setting, situation(context)),
            paragraphs(transcript(self.turns), self._done(results)),
        )
        chosen = _named(reply.text, list(choices)) if reply.whole else None
        if chosen is None:
            steps.append(Step(f"event in {state.name}", reply.text))
            raise Stuck(Utterance("", tuple(steps), "deviated", "unreadable event"))
        return open_rules.get(chosen, None if chosen == _WAIT else fallback)

    def _perform(self, rule: Rule, results: list[tuple[Rule, str]], context: str, steps: list[Step]) -> str:
        functions = "\n".join(self.actions[call.action].function for call in rule.actions)
        system = paragraphs(_PERFORM, functions, self.setting, situation(context), self._done(results))
        reply = self.call(self.messages(system))
        steps.append(Step(f"action {_names(rule)}", reply.text))
        if not reply.whole:
            raise Stuck(spoken(reply, steps))
        return reply.text

    @staticmethod
    def _done(results: list[tuple[Rule, str]]) -> str:
        done = "\n".join(f"{_names(rule)}: {text}" for rule, text in results)
        return f"The agent's steps since the user's newest message:\n{done}" if done else ""


def _names(rule: Rule) -> str:
    return ", ".join(call.action for call in rule.actions)


def _named(answer: str, choices: list[str]) -> str | None:
    """The one choice that an answer names, and does not deny."""

    def plain(text: str) -> str:
        return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))

    said = plain(answer)
    named = []
    for choice in sorted(choices, key=len, reverse=True):  # so that `not_clear` is not also `clear`
        said, count = re.subn(rf"(?<![a-z0-9])(?<!\bno )(?<!\bnot ){re.escape(plain(choice))}(?![a-z0-9])", "|", said)
        if count:
            named.append(choice)
    return named[0] if len(named) == 1 else None
