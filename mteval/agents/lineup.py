"""The systems of a run: each agent in each style, at each level and on each model that the user asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, get_args

from mteval.agents.model import DEEPEST_LEVEL, Agent, BdiAgent, FlowAgent, PassUp, ScenarioAgent, Style
from mteval.agents.start import server_for
from mteval.chat.server import Server
from mteval.checking.rules.glossary import Glossary
from mteval.errors import MtevalError, suggestion

# For each setting: its option, the kind that has it, and its values.
_SETTINGS: dict[str, tuple[str, type[Agent], Sequence[object]]] = {
    "style": ("--style", ScenarioAgent, get_args(Style)),
    "level": ("--level", BdiAgent, range(DEEPEST_LEVEL + 1)),
    "pass_up": ("--pass-up", BdiAgent, get_args(PassUp)),
}


@dataclass(frozen=True)
class Entrant:
    name: str
    agent: Agent
    server: Server


def line_up(agents: Sequence[Agent], server: Server, models: Sequence[str], **settings: Sequence[Any]) -> list[Entrant]:
    """A name shows only what varies within the run, so that `diff` pairs an agent with itself on another model."""
    settings = {key: list(dict.fromkeys(values)) for key, values in settings.items() if values}
    for key, values in settings.items():
        option, kind, allowed = _SETTINGS[key]
        if not any(isinstance(agent, kind) for agent in agents):
            raise MtevalError(f"{option} is for agents of the kind {kind.kind}, and none was named. Leave it out.")
        for value in values:
            if value not in allowed:
                raise MtevalError(f"{option} {value}: is not known. {suggestion(str(value), map(str, allowed))}")
    chosen: Sequence[str | None] = list(dict.fromkeys(models)) or [server.model]
    entrants = []
    for agent in agents:
        varied = {key: values for key, values in settings.items() if isinstance(agent, _SETTINGS[key][1])}
        for *values, model in product(*varied.values(), chosen):
            update = dict(zip(varied, values, strict=True))
            shown = [f"level-{v}" if key == "level" else str(v) for key, v in update.items() if len(varied[key]) > 1]
            name = "/".join([agent.name, *shown]) + (f"@{model}" if chosen[1:] else "")
            entrants.append(
                Entrant(name, agent.model_copy(update=update), server_for(agent, replace(server, model=model)))
            )
    return entrants


def with_glossary(agent: Agent, glossary: Glossary) -> Agent:
    if not isinstance(agent, FlowAgent):
        return agent
    terms = {term.source: " / ".join(term.targets) for term in glossary.terms if term.targets}
    return agent.model_copy(update={"glossary": agent.glossary | terms})
