"""The model judge, from the arguments that a user gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from mteval.api.servers import as_server
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.table import PathLike
from mteval.progress import Progress

if TYPE_CHECKING:
    from mteval.agents.judge import ModelJudge


@contextmanager
def judging(
    model: str | None, server: Server | str | None, journal: PathLike | None, progress: Progress
) -> Iterator["ModelJudge | None"]:
    if not model:
        if server or journal:
            raise MtevalError("A server or a journal has no effect without a judge. Name its model: judge=MODEL.")
        yield None
        return
    from mteval.agents.judge import ModelJudge
    from mteval.chat.client import Client
    from mteval.chat.journal import Journal

    with Client(as_server(server, model), Journal(Path(journal)) if journal else None) as client:
        yield ModelJudge(client, progress)
        if client.stopped:
            raise client.stopped
