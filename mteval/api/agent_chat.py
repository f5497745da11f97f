"""Talking to an agent."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mteval.agents.conversation import Caller, Conversation
from mteval.agents.lineup import line_up, with_glossary
from mteval.agents.load import load_agent
from mteval.agents.start import start
from mteval.api.arguments import several
from mteval.api.servers import as_server
from mteval.chat.client import Client
from mteval.chat.server import Server
from mteval.checking.rules.glossary import read_glossary
from mteval.files.table import PathLike
from mteval.languages import Pair, parse_pair


@contextmanager
def chat_with(
    agent: PathLike,
    *,
    server: Server | str | None = None,
    model: str | None = None,
    languages: str | None = None,
    style: str | None = None,
    level: int | None = None,
    pass_up: str | None = None,
    glossary: PathLike | None = None,
) -> Iterator[Conversation]:
    """A conversation on the real clock: `hear(text)` gives the agent's answer."""
    loaded = load_agent(agent)
    named = languages or loaded.languages
    pair = parse_pair(named) if named else Pair()
    if glossary:
        loaded = with_glossary(loaded, read_glossary(Path(glossary), pair))
    [entrant] = line_up(
        [loaded], as_server(server, model), (), style=several(style), level=several(level), pass_up=several(pass_up)
    )
    with Client(entrant.server) as client:
        yield start(entrant.agent, Caller(client), pair, time.monotonic)
