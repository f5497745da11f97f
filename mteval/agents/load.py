"""An agent from a path or a bundled name."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mteval.agents.model import OTHERWISE, Agent, BdiAgent, FlowAgent, PromptAgent, ScenarioAgent
from mteval.errors import MtevalError, some, suggestion
from mteval.files.yamlfile import Document, Location, read_yaml
from mteval.languages import parse_pair

FORMAT = 1
BUNDLED = Path(__file__).parent / "bundled"
_KINDS: dict[str, type[Agent]] = {kind.kind: kind for kind in (PromptAgent, ScenarioAgent, FlowAgent, BdiAgent)}


def bundled_agents() -> list[Agent]:
    """Each has a `name`, a `kind` and a `description`."""
    return [load_agent(path) for path in sorted(BUNDLED.glob("*.yaml"))]


def load_agent(agent: str | os.PathLike[str] | Agent, encoding: str | None = None) -> Agent:
    if isinstance(agent, Agent):
        return agent
    path = Path(agent)
    if not path.is_file():
        bundled = {file.stem: file for file in sorted(BUNDLED.glob("*.yaml"))}
        if str(agent) not in bundled:
            raise MtevalError(
                f"{path}: there is no such file. Check the path, or name a bundled agent: {some(bundled)}."
            )
        path, encoding = bundled[str(agent)], None
    return agent_from(read_yaml(path, encoding, repeatable=("def_action", "def_event")), path.stem)


def agent_from(document: Document, name: str) -> Agent:
    if not isinstance(document.data, dict):
        raise document.error((), "is not an agent. The smallest is the two lines “kind: prompt” and “prompt: ...”.")
    document.require_format(FORMAT)
    data = {"name": name, **document.data}
    data.pop("format", None)
    # Published scenarios have no kind.
    kind = data.pop("kind", "scenario" if data.keys() & {"def_scenario", "def_action", "def_event"} else None)
    if kind is None:
        raise document.error((), f"“kind” is missing. Add one of: {some(_KINDS)}.")
    if kind == "program":
        raise document.error(("kind",), "a file cannot start a program. Name the program yourself, with --program.")
    if not isinstance(kind, str) or kind not in _KINDS:
        raise document.error(("kind",), f"“{kind}” is not a kind of agent. {suggestion(str(kind), _KINDS)}")
    agent = Document(document.name, data, document.lines).validate(_KINDS[kind])
    try:
        if agent.languages:
            parse_pair(agent.languages)
    except MtevalError as error:
        raise document.error(("languages",), str(error)) from error
    if isinstance(agent, ScenarioAgent):
        listed = ("def_scenario", 0) if isinstance(data["def_scenario"], list) else ("def_scenario",)
        for location, message in _scenario_faults(agent, (*listed, "states")):
            raise document.error(location, message)
    return agent


def _scenario_faults(agent: ScenarioAgent, at: Location) -> Iterator[tuple[Location, str]]:
    states = agent.def_scenario.states
    names = {
        "state": [state.name for state in states],
        "action": [action.name for action in agent.def_action],
        "event": [event.name for event in agent.def_event],
    }
    for noun, where in (("state", at), ("action", ("def_action",)), ("event", ("def_event",))):
        for n in _repeated(names[noun]):
            yield (*where, n, "name"), f"the {noun} “{names[noun][n]}” is defined twice. Rename or remove one."
    names["event"].append(OTHERWISE)
    for n, state in enumerate(states):
        for r in _repeated([rule.event for rule in state.rules]):
            yield (*at, n, "rules", r), f"“{state.name}” has two rules for “{state.rules[r].event}”. Merge them."
        for r, rule in enumerate(state.rules):
            uses: list[tuple[str, str, Location]] = [
                ("event", rule.event, ("event",)),
                *(("action", call.action, ("actions", c)) for c, call in enumerate(rule.actions)),
                ("state", rule.go_state or state.name, ("go_state",)),
            ]
            for noun, name, key in uses:
                if name not in names[noun]:
                    remedy = suggestion(name, names[noun]) if names[noun] else f"Add a “def_{noun}” for it."
                    yield (*at, n, "rules", r, *key), f"the {noun} “{name}” is not defined. {remedy}"
    following = {state.name: {rule.go_state or state.name for rule in state.rules} for state in states}
    reached, frontier = set[str](), {states[0].name}
    while frontier:
        reached |= frontier
        frontier = {name for state in frontier for name in following.get(state, ())} - reached
    for n, state in enumerate(states):
        if state.name not in reached:
            yield (*at, n), f"the state “{state.name}” is unreachable. Lead a “go_state” to it, or remove it."


def _repeated(names: Sequence[str]) -> list[int]:
    return [n for n, name in enumerate(names) if name in names[:n]]
