"""From an agent file to a conversation, whatever its kind."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mteval.agents.bdi import Bdi
from mteval.agents.conversation import Caller, Conversation, paragraphs
from mteval.agents.enforced import Enforced
from mteval.agents.flow import Flow, flow_prompt
from mteval.agents.model import Agent, BdiAgent, FlowAgent, PromptAgent, ScenarioAgent
from mteval.agents.prompted import Prompted
from mteval.agents.scenario import prose_prompt, transitions, yaml_prompt
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.languages import Pair, parse_pair
from mteval.languages.signs import english_name
from mteval.run.dialogue import AgentInfo


def start(
    agent: Agent, call: Caller, pair: Pair | None = None, clock: Callable[[], float] | None = None
) -> Conversation:
    """A fresh conversation. `clock` gives seconds, for a flow agent that talks to a person."""
    agent, setting = _for_pair(agent, pair)
    if isinstance(agent, FlowAgent):
        return Flow(call, agent, clock)
    if isinstance(agent, BdiAgent):
        return Bdi(call, agent)
    if isinstance(agent, PromptAgent):
        return Prompted(call, agent.prompt, agent.reminder, agent.opening)
    if isinstance(agent, ScenarioAgent) and agent.style == "enforced":
        return Enforced(call, agent, setting)
    return Prompted(call, _prompt(agent, setting))


def describe(agent: Agent, name: str, model: str, pair: Pair) -> AgentInfo:
    agent, setting = _for_pair(agent, pair)
    info = AgentInfo(name, agent.kind, model=model, prompt=_prompt(agent, setting))
    if not isinstance(agent, ScenarioAgent):
        return info
    states = tuple(state.name for state in agent.def_scenario.states)
    return replace(info, style=agent.style, states=states, transitions=transitions(agent))


def server_for(agent: Agent, given: Server) -> Server:
    """What the user gave, with the gaps filled from the agent's file."""
    server = replace(
        given,
        model=given.model or agent.model,
        temperature=agent.temperature if given.temperature is None else given.temperature,
        max_tokens=given.max_tokens or agent.max_tokens,
    ).with_environment()
    if not server.base_url and agent.base_url:
        # Agent files get passed around: the host in one must not be sent a key that was set for other programs.
        server = replace(server, base_url=agent.base_url, key_variables=("MTEVAL_API_KEY",))
    return server.named()


def _prompt(agent: Agent, setting: str) -> str:
    if isinstance(agent, PromptAgent):
        return agent.prompt
    if isinstance(agent, FlowAgent):
        return flow_prompt(agent)
    if isinstance(agent, ScenarioAgent) and agent.style != "enforced":
        return paragraphs((yaml_prompt if agent.style == "yaml" else prose_prompt)(agent), setting)
    return ""


def _for_pair(agent: Agent, pair: Pair | None) -> tuple[Agent, str]:
    """The agent with its languages filled in, and a sentence that names them for a scenario that does not."""
    pair = pair or (parse_pair(agent.languages) if agent.languages else Pair())
    names = {
        "{source_language}": english_name(pair.source) if pair.source else "the user's language",
        "{target_language}": english_name(pair.target_locale) if pair.target_locale else "",
    }

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(entry) for key, entry in value.items()}
        if isinstance(value, tuple):
            return tuple(map(filled, value))
        for placeholder, name in names.items() if isinstance(value, str) else ():
            if placeholder in value and not name:
                raise MtevalError(f"{agent.name}: needs to know the languages. Name them, as in -l en-ja.")
            value = value.replace(placeholder, name)  # not `format`: a prompt's other braces are its own
        return value

    setting = "The source language is {source_language}, and the target language is {target_language}."
    return type(agent).model_validate(filled(agent.model_dump(by_alias=True))), filled(setting) if pair.target else ""
