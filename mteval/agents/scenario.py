"""A scenario as a prompt, in the yaml or the prose style, and as a diagram's arrows."""

from mteval.agents.conversation import paragraphs
from mteval.agents.model import OTHERWISE, Rule, ScenarioAgent, State
from mteval.files.yamlfile import dump_yaml
from mteval.run.dialogue import Transition

_SYNTAX = """\
You are a dialogue agent. Your behaviour is the state machine below, written in this YAML language:
- def_scenario has a name and states. You start in the first state.
- A state has rules. When the event of a rule happens, perform its actions in order, then move to its go_state. \
Without a go_state, stay.
- def_action defines an action: its function says what you do.
- def_event defines an event: its content says when it happens. The event otherwise happens when no other event of \
the state does."""
_CONDUCT = """\
In each reply, keep going until you need a message from the user. Write only what the user is meant to see: do not \
describe your steps, and do not ask the user to wait."""


def yaml_prompt(agent: ScenarioAgent) -> str:
    blocks = [
        *({"def_action": action.model_dump(exclude={"speaks"})} for action in agent.def_action),
        *({"def_event": event.model_dump()} for event in agent.def_event),
        {"def_scenario": agent.def_scenario.model_dump(exclude_none=True)},
    ]
    return paragraphs(_SYNTAX, "```yaml\n" + "".join(map(dump_yaml, blocks)) + "```", _CONDUCT)


def prose_prompt(agent: ScenarioAgent) -> str:
    """The same behaviour with none of the language's names: each state is a numbered step."""
    functions = {action.name: _sentence(action.function) for action in agent.def_action}
    contents = {event.name: _sentence(event.content) for event in agent.def_event}
    numbers = {state.name: number for number, state in enumerate(agent.def_scenario.states, 1)}

    def instruction(state: State, rule: Rule) -> str:
        if rule.event == OTHERWISE:
            opening = "Otherwise:" if len(state.rules) > 1 else ""
        else:
            opening = f"Watch for this: {contents[rule.event]} When it happens:"
        onward = f"go to step {numbers[rule.go_state or state.name]}."
        doing = " ".join(functions[call.action] for call in rule.actions)
        return f"{opening} {f'{doing} Then {onward}' if doing else onward.capitalize()}".strip()

    def step(state: State) -> str:
        rules = sorted(state.rules, key=lambda rule: rule.event == OTHERWISE)
        told = "\n".join(instruction(state, rule) for rule in rules) or "The conversation is over. Do nothing more."
        return f"Step {numbers[state.name]}. {told}"

    opening = "You are a dialogue agent. Follow these instructions, starting at step 1."
    return paragraphs(opening, *map(step, agent.def_scenario.states), _CONDUCT)


def transitions(agent: ScenarioAgent) -> tuple[Transition, ...]:
    return tuple(
        Transition(state.name, rule.event, tuple(call.action for call in rule.actions), rule.go_state or state.name)
        for state in agent.def_scenario.states
        for rule in state.rules
    )


def _sentence(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "!", "?", "。", "！", "？")) else f"{text}."
