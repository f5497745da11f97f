"""The server that a call of the API names."""

from dataclasses import replace

from mteval.chat.server import Server


def as_server(server: Server | str | None, model: str | None = None) -> Server:
    """A server may be given by its address alone. `model` takes the place of the one that it names."""
    given = server if isinstance(server, Server) else Server(server)
    return replace(given, model=model) if model else given
