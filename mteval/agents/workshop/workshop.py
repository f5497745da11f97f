"""An open workshop: its folder, and the models that work in it."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Self

from mteval.agents.load import load_agent
from mteval.agents.model import Agent
from mteval.agents.start import server_for
from mteval.agents.workshop.folder import Folder, checked
from mteval.agents.workshop.model import Settings
from mteval.agents.workshop.prompts import Templates
from mteval.chat import journal
from mteval.chat.client import Client
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.yamlfile import dump_yaml
from mteval.languages import Pair, parse_pair
from mteval.languages.signs import english_name


class Workshop:
    """Use it in a `with` block. Files are read anew each time, so that an editor can be open beside it."""

    def __init__(
        self, path: Path, server: Server, *, partner_model: str | None = None, judge: str | None = None
    ) -> None:
        self.folder = Folder(path)
        self._server, self._partner_model, self._judge = server, partner_model, judge
        self._clients: dict[tuple[Server, bool], Client] = {}
        self._journal: journal.Journal | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for client in self._clients.values():
            client.close()

    def settings(self) -> Settings:
        if not self.folder.has("settings"):
            raise MtevalError(f"{self.folder.path}: has no settings yet. Give --role and --partner-role.")
        return self.folder.read("settings", Settings)

    def change_settings(self, changes: Mapping[str, Any]) -> None:
        old = self.settings().model_dump() if self.folder.has("settings") else {}
        if not old and not {"role", "partner_role"} <= changes.keys():
            raise MtevalError(f"{self.folder.path}: a new workshop needs both roles. Give --role and --partner-role.")
        new = checked(Settings, old | dict(changes), "The settings")
        if new.model_dump() != old:
            self.folder.write("settings", new)

    def templates(self) -> Templates:
        named = self.settings().templates
        return Templates(self.folder.path / named if named else None)

    def use_templates(self, folder: Path) -> None:
        Templates(folder)  # refuses a wrong folder before the settings name it
        self.change_settings({"templates": self.folder.relative(folder)})

    def agent(self) -> Agent:
        """The one drafted here, or the one that the settings name."""
        if not (named := self.settings().agent):
            return self.folder.agent("agent")
        return load_agent(path if (path := self.folder.path / named).is_file() or "/" in named else named)

    def pair(self) -> Pair | None:
        settings = self.settings()
        languages = settings.languages or (self.agent().languages if settings.agent else None)
        return parse_pair(languages) if languages else None

    def values(self) -> dict[str, Any]:
        """What every template may use."""
        settings, pair = self.settings(), self.pair()
        definition = ""
        if settings.agent:
            unsaid = {"name", "base_url", "model", "temperature", "max_tokens"}
            definition = dump_yaml(self.agent().model_dump(exclude=unsaid, exclude_defaults=True, by_alias=True))
        return settings.model_dump(exclude={"agent", "templates", "languages"}) | {
            "definition": definition,
            "source_language": english_name(pair.source) if pair and pair.source else "",
            "target_language": english_name(pair.target_locale) if pair and pair.target_locale else "",
        }

    def server(self, task: Literal["agent", "partner", "judge", "draft"], partner: Agent | None = None) -> Server:
        """All use the agent's server and, unless another is named, its model; but not its temperature or length."""
        given = self._server
        exists = self.folder.has("agent") or (self.folder.has("settings") and self.settings().agent)
        agents = server_for(self.agent(), given) if exists else given.named()
        if task == "agent":
            return agents
        model = self._judge if task == "judge" else self._partner_model
        plain = replace(agents, model=model or agents.model, temperature=given.temperature, max_tokens=given.max_tokens)
        if not partner:
            return plain
        return server_for(partner, replace(plain, model=model or partner.model or agents.model))

    def client(self, server: Server, journalled: bool = True) -> Client:
        with self._lock:
            if journalled and not self._journal:
                self._journal = journal.Journal(self.folder.path / journal.FILE_NAME)
            known = self._clients.get((server, journalled))
            if known and known.stopped:  # the page outlives a spent quota or a missing model
                known.close()
            if not known or known.stopped:
                self._clients[server, journalled] = Client(server, self._journal if journalled else None)
            return self._clients[server, journalled]
