"""Letting a partner talk to an agent, and grading the dialogues by a checklist; here, or on the workshop's page."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from mteval.agents.load import load_agent
from mteval.agents.workshop.drafting import Drafter
from mteval.agents.workshop.rehearsing import REHEARSALS, TURNS, Rehearser
from mteval.agents.workshop.workshop import Workshop
from mteval.api.servers import as_server
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.table import PathLike
from mteval.progress import Progress, silent

if TYPE_CHECKING:
    import pandas as pd

    from mteval.web.server import LocalServer


@dataclass(frozen=True)
class Rehearsed:
    """The rehearsals of one agent, and how they fared on its checklist."""

    _results: dict[str, Any] = field(repr=False)
    folder: Path | None  # where they are kept

    @property
    def pass_rates(self) -> "pd.DataFrame":
        import pandas as pd

        columns = ["question", "graded_by", "yes", "no", "undecided", "pass_rate"]
        return pd.DataFrame(self._results["questions"], columns=columns)

    @property
    def warnings(self) -> list[str]:
        return list(self._results["warnings"])

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        return deepcopy(self._results)


def rehearse_agent(
    agent: PathLike,
    *,
    server: Server | str | None = None,
    model: str | None = None,
    output: PathLike | None = None,
    rehearsals: int | None = None,
    turns: int = TURNS,
    partner: PathLike | None = None,
    checklist: PathLike | None = None,
    partner_model: str | None = None,
    judge: str | None = None,
    languages: str | None = None,
    templates: PathLike | None = None,
    redo: tuple[int, int] | None = None,
    say: str | None = None,
    fresh: bool = False,
    progress: Progress = silent,
) -> Rehearsed:
    """Play the rehearsals that are missing, and grade them. The arguments are those of `mteval agent rehearse`.

    `agent` is a workshop's folder, an agent's file or a bundled name. `redo` is a rehearsal and a turn, from 1.
    """
    if say is not None and not (redo and say.strip()):
        raise MtevalError("--say needs words, and the turn that they take the place of, as in --redo 2:5.")
    if redo and fresh:
        raise MtevalError("--fresh plays everything again, so --redo would be lost. Give one of them.")
    if turns < 2 or (rehearsals is not None and rehearsals < 1):
        raise MtevalError("There must be at least one rehearsal, of at least two turns.")
    folder = _folder(agent, output)
    with ExitStack() as stack:
        path = folder or Path(stack.enter_context(TemporaryDirectory()))
        workshop = stack.enter_context(
            Workshop(path, as_server(server, model), partner_model=partner_model, judge=judge)
        )
        other, questions = load_agent(partner) if partner else None, Path(checklist) if checklist else None
        rehearser, drafter = Rehearser(workshop, turns, other, questions), Drafter(workshop, temporary=not folder)
        _configure(workshop, agent, languages, templates)
        drafter.assemble()
        workshop.agent()
        own = [step for step, given in (("partner", other), ("checklist", questions)) if not given]
        missing = [step for step in own if not workshop.folder.has(step)]
        if "checklist" not in missing:
            rehearser.checklist()  # a fault in it must show before any call is paid for
        _draft(drafter, missing, progress)
        if fresh:
            rehearser.restart()
        if redo:
            rehearser.cut(*redo)
            if say is not None:
                rehearser.say(redo[0], say)
        count = rehearsals or max(len(rehearser.rehearsals()), 1 if redo else REHEARSALS)
        count = max(count, redo[0]) if redo else count
        rehearser.play(count, progress)
        results = rehearser.grade(count, progress)
        results["warnings"][:0] = [*drafter.warnings, *_stale(drafter, ["agent", *own])]
        return Rehearsed(results, folder)


@contextmanager
def open_workshop(
    agent: PathLike,
    *,
    server: Server | str | None = None,
    model: str | None = None,
    output: PathLike | None = None,
    turns: int = TURNS,
    partner_model: str | None = None,
    judge: str | None = None,
    languages: str | None = None,
    templates: PathLike | None = None,
    port: int = 0,
) -> Iterator["LocalServer"]:
    """Serve the workshop's page during a `with` block. `agent` may also be a new folder."""
    from mteval.web.app import create_app
    from mteval.web.server import LocalServer
    from mteval.web.workshop import workshop_page

    folder = _folder(agent, output, new=True)
    if folder is None:
        raise MtevalError(f"{agent}: the page keeps its work in a folder. Name one, as in -o workshop.")
    with Workshop(folder, as_server(server, model), partner_model=partner_model, judge=judge) as workshop:
        if output or workshop.folder.has("settings"):
            _configure(workshop, agent, languages, templates)
        with LocalServer(create_app(workshop_page(Rehearser(workshop, turns))), port) as local:
            yield local


def _folder(agent: PathLike, output: PathLike | None, new: bool = False) -> Path | None:
    """The workshop: the one that the agent belongs to, or else `output`."""
    path = Path(agent)
    home = path.parent if path.name == "agent.yaml" else path
    if (home / "settings.yaml").is_file():
        if output and Path(output).resolve() != home.resolve():
            raise MtevalError(f"{agent}: is a workshop, and keeps its own rehearsals. Leave out -o.")
        return home
    if new and not output and not path.is_file():
        return path
    load_agent(agent)
    return Path(output) if output else None


def _configure(workshop: Workshop, agent: PathLike, languages: str | None, templates: PathLike | None) -> None:
    folder, path = workshop.folder, Path(agent)
    if not (folder.has("settings") and path.resolve() in (folder.path.resolve(), folder.file("agent").resolve())):
        named = folder.relative(path) if path.is_file() else str(agent)
        if not folder.has("settings"):
            roles = {"role": "the agent", "partner_role": "a person who uses the agent"}
            workshop.change_settings(roles | {"agent": named, "phases": (1, 4)})
        elif not workshop.settings().agent:
            raise MtevalError(
                f"{folder.path}: is the workshop of another agent. Give -o a new folder; "
                "--partner and --checklist can name this one's files."
            )
        workshop.change_settings({"agent": named})
    if languages:
        workshop.change_settings({"languages": languages})
    if templates:
        workshop.use_templates(Path(templates))


def _draft(drafter: Drafter, missing: list[str], progress: Progress) -> None:
    steps = ["example"] * (bool(missing) and not drafter.workshop.folder.has("example")) + missing
    for done, step in enumerate(steps):
        progress(f"Drafting the {step}", done, len(steps))
        drafter.draft(step)


def _stale(drafter: Drafter, in_use: Sequence[str]) -> list[str]:
    """Not for an agent written elsewhere: its partner and checklist should stay the same while it is worked on."""
    folder, warnings = drafter.workshop.folder, []
    for step in in_use if "agent" in drafter.steps() else ():
        if drafter.status(step).outdated:
            why = "has your edits, so it lacks" if step == "agent" else "was drafted before"
            warnings.append(
                f"{folder.file(step)}: {why} the latest changes to the workshop. "
                f"`mteval agent draft {folder.path} --redo {step}` takes them in."
            )
    return warnings
