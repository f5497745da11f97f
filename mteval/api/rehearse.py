"""Letting a partner talk to an agent, and grading the dialogues by a checklist; here, or on the workshop's page."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from mteval.agents.load import load_agent
from mteval.agents.workshop.drafting import Drafter
from mteval.agents.workshop.rehearsing import REHEARSALS, TURNS, Cue, Rehearser
from mteval.agents.workshop.results import Results, grade
from mteval.agents.workshop.workshop import Workshop
from mteval.api.servers import as_server
from mteval.chat.server import Server
from mteval.errors import MtevalError
from mteval.files.table import PathLike
from mteval.messages import Message
from mteval.progress import Progress, silent

if TYPE_CHECKING:
    import pandas as pd

    from mteval.web.server import LocalServer


@dataclass(frozen=True)
class Stage:
    """Who plays, and where: the options that the command line and the page share."""

    agent: PathLike
    server: Server
    output: PathLike | None = None
    turns: int = TURNS
    partner_model: str | None = None
    judge: str | None = None
    languages: str | None = None
    templates: PathLike | None = None

    def workshop(self, folder: Path) -> Workshop:
        return Workshop(folder, self.server, partner_model=self.partner_model, judge=self.judge)


@dataclass(frozen=True)
class Rehearsed:
    """The rehearsals of one agent, and how they fared on its checklist."""

    _results: Results = field(repr=False)
    folder: Path | None  # where they are kept

    @property
    def pass_rates(self) -> "pd.DataFrame":
        import pandas as pd

        columns = ["question", "graded_by", "yes", "no", "undecided", "pass_rate"]
        return pd.DataFrame(self.to_dict()["questions"], columns=columns)

    @property
    def warnings(self) -> list[str]:
        return list(self._results.warnings)

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        return self._results.to_dict()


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
    stage = Stage(agent, as_server(server, model), output, turns, partner_model, judge, languages, templates)
    folder = _folder(agent, output)
    with ExitStack() as stack:
        workshop = stack.enter_context(stage.workshop(folder or Path(stack.enter_context(TemporaryDirectory()))))
        other, questions = load_agent(partner) if partner else None, Path(checklist) if checklist else None
        rehearser, drafter = Rehearser(workshop, turns, other, questions), Drafter(workshop, temporary=not folder)
        _configure(workshop, stage)
        drafter.assemble()
        workshop.agent()
        in_use = [step for step, given in (("partner", other), ("checklist", questions)) if not given]
        missing = [step for step in in_use if not workshop.folder.has(step)]
        if "checklist" not in missing:
            rehearser.checklist()  # a fault in it must show before any call is paid for
        _draft(drafter, missing, progress)
        count = rehearsals or max(len(rehearser.rehearsals()), 1 if redo else REHEARSALS)
        count = max(count, redo[0]) if redo else count
        rehearser.play(count, progress, fresh=fresh, redo=Cue(*redo, say) if redo else None)
        results = grade(rehearser, count, progress)
        warnings = (*drafter.warnings, *_stale(drafter, ["agent", *in_use]), *results.warnings)
        return Rehearsed(replace(results, warnings=warnings), folder)


@contextmanager
def open_workshop(stage: Stage, port: int = 0) -> Iterator["LocalServer"]:
    """Serve the workshop's page during a `with` block. The agent may also be a new folder."""
    from mteval.web.app import create_app
    from mteval.web.server import LocalServer
    from mteval.web.workshop import workshop_page

    folder = _folder(stage.agent, stage.output, new=True)
    if folder is None:
        raise MtevalError(f"{stage.agent}: the page keeps its work in a folder. Name one, as in -o workshop.")
    with stage.workshop(folder) as workshop:
        if stage.output or workshop.folder.has("settings"):
            _configure(workshop, stage)
        with LocalServer(create_app(workshop_page(Rehearser(workshop, stage.turns))), port) as local:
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


def _configure(workshop: Workshop, stage: Stage) -> None:
    folder, path = workshop.folder, Path(stage.agent)
    if not (folder.has("settings") and path.resolve() in (folder.path.resolve(), folder.file("agent").resolve())):
        named = folder.relative(path) if path.is_file() else str(stage.agent)
        if not folder.has("settings"):
            roles = {"role": "the agent", "partner_role": "a person who uses the agent"}
            workshop.change_settings(roles | {"agent": named, "phases": (1, 4)})
        elif not workshop.settings().agent:
            raise MtevalError(
                f"{folder.path}: is the workshop of another agent. Give -o a new folder; "
                "--partner and --checklist can name this one's files."
            )
        workshop.change_settings({"agent": named})
    if stage.languages:
        workshop.change_settings({"languages": stage.languages})
    if stage.templates:
        workshop.use_templates(Path(stage.templates))


def _draft(drafter: Drafter, missing: list[str], progress: Progress) -> None:
    steps = ["example", *missing] if missing and not drafter.workshop.folder.has("example") else missing
    for done, step in enumerate(steps):
        progress(f"Drafting the {step}", done, len(steps))
        drafter.draft(step)


def _stale(drafter: Drafter, in_use: Sequence[str]) -> Iterator[Message]:
    """Not for an agent written elsewhere: its partner and checklist should stay the same while it is worked on."""
    folder = drafter.workshop.folder
    for step in in_use if "agent" in drafter.steps() else ():
        if drafter.status(step).outdated:
            kind = "workshop.edited_before" if step == "agent" else "workshop.drafted_before"
            yield Message(kind, file=str(folder.file(step)), command=f"mteval agent draft {folder.path} --redo {step}")
