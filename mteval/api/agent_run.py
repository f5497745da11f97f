"""Running agents on a test set."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Literal

from mteval.agents import experiments
from mteval.agents.judge import ModelJudge
from mteval.agents.lineup import line_up, with_glossary
from mteval.agents.load import load_agent
from mteval.agents.model import Agent, FlowAgent, PromptAgent
from mteval.agents.outcomes import translations_of, with_dialogues
from mteval.agents.program import program_dialogues, split_command
from mteval.agents.start import describe
from mteval.agents.users import ModelUser, User, scripted_user
from mteval.api.arguments import several
from mteval.api.result import Result
from mteval.api.servers import as_server
from mteval.chat.client import Client
from mteval.chat.journal import Journal
from mteval.chat.server import Server
from mteval.checking.compiler import compile_checkers
from mteval.checking.rules.glossary import read_glossary
from mteval.errors import MtevalError, some
from mteval.files.table import PathLike, TableSource
from mteval.languages import Pair, parse_pair
from mteval.messages import Message
from mteval.metrics.options import MeasureOptions
from mteval.progress import Progress, silent
from mteval.run.dialogue import AgentInfo, Dialogue
from mteval.run.folder import JOURNAL, claim
from mteval.run.model import DEFAULT_SEED
from mteval.run.scoring import RunOptions, build_run
from mteval.testset.judgments import load_judgments
from mteval.testset.load import load_testset
from mteval.testset.model import TestSet

STOPPED = "agents.stopped"  # the kind of the warning that the run could not be finished


def run_agents(
    agents: PathLike | Sequence[PathLike] | None,
    testset: TableSource,
    *,
    server: Server | str | None = None,
    models: str | Sequence[str] = (),
    output: PathLike | None = None,
    languages: str | None = None,
    styles: str | Sequence[str] = (),
    levels: int | Sequence[int] = (),
    pass_up: str | Sequence[str] = (),
    program: str | Sequence[str] | None = None,
    continuous: bool = False,
    repeats: int | None = None,
    items: int | None = None,
    user: Literal["scripted", "model"] = "scripted",
    user_model: str | None = None,
    user_agent: PathLike | None = None,
    judge: str | None = None,
    metrics: str | Sequence[str] | None = None,
    checkers: PathLike | None = None,
    rules: PathLike | Sequence[PathLike] = (),
    glossary: PathLike | None = None,
    human: "TableSource | Sequence[TableSource]" = (),
    encoding: str | None = None,
    sheet: str | None = None,
    seed: int = DEFAULT_SEED,
    progress: Progress = silent,
) -> Result:
    """Put every item to each agent, and grade what it makes of them. The arguments are those of `mteval agent run`.

    With `output`, the run is saved there, each reply as it arrives, and a second call resumes it.
    """
    # All that can be wrong with the input is found before the first call is paid for.
    server, measuring, folder = as_server(server), MeasureOptions(metrics), Path(output) if output else None
    _check_settings(repeats, items, user, bool(user_model or user_agent))
    loaded = [load_agent(agent, encoding) for agent in several(agents)]
    persona = _persona(user_agent, encoding)
    whole = load_testset(testset, languages=languages, encoding=encoding, sheet=sheet)
    if not whole.languages.target:
        whole = replace(whole, languages=_languages_of(several(agents), loaded))
    _check_testset(whole, needs_target=bool(loaded))
    pair = whole.languages
    compiled = compile_checkers(whole, checkers=checkers, rules=several(rules), glossary=glossary, encoding=encoding)
    if glossary and any(isinstance(agent, FlowAgent) for agent in loaded):
        terms = read_glossary(Path(glossary), pair, encoding)
        loaded = [with_glossary(agent, terms) for agent in loaded]
        # The checkers may have no use for it, but the agent has.
        others = [w for w in compiled.warnings if w.kind != "compiling.glossary_unused"]
        compiled = replace(compiled, warnings=tuple(others))
    entrants = line_up(
        loaded, server, several(models), style=several(styles), level=several(levels), pass_up=several(pass_up)
    )
    infos = [describe(entrant.agent, entrant.name, str(entrant.server.model), pair) for entrant in entrants]
    command = None if program is None else split_command(program)
    infos += [AgentInfo("program", "program")] if command else []
    _check_names([info.name for info in infos])
    # A verdict that names only a system would be taken for whatever that agent happens to say this time.
    judgments = load_judgments(whole, several(human), {}, encoding)
    chosen = experiments.sample(
        whole, items or (experiments.CONTINUOUS_ITEMS if continuous else len(whole.items)), seed
    )
    compiled = replace(compiled, by_key={c.key: compiled.by_key[c.key] for c in chosen.checkpoints})
    sessions = experiments.plan(
        chosen.items, continuous, repeats or (experiments.CONTINUOUS_REPEATS if continuous else 1), seed
    )
    if folder:
        claim(folder)
    journal = Journal(folder / JOURNAL) if folder else None

    clients: dict[Server, Client] = {}
    with ExitStack() as stack:

        def connect(to: Server) -> Client:
            """Agents on one model share its rate limit, and the news that it refuses every call."""
            if to not in clients:
                clients[to] = stack.enter_context(Client(to, journal))
            return clients[to]

        # The judge and the user share the first agent's server, but not the sampling that its file asks for.
        first = entrants[0].server if entrants else server
        shared = replace(first, temperature=server.temperature, max_tokens=server.max_tokens)
        settler = ModelJudge(connect(replace(shared, model=judge)), progress) if judge else None
        answering: User = scripted_user
        if user == "model" and entrants:
            player = replace(shared, model=user_model or (persona and persona.model) or shared.model)
            answering = ModelUser(connect(player), persona.prompt) if persona else ModelUser(connect(player))
        dialogues: list[Dialogue] = program_dialogues("program", command, sessions, server.timeout) if command else []
        held = [
            dialogue
            for entrant in entrants
            for dialogue in experiments.hold_dialogues(
                entrant.name, entrant.agent, connect(entrant.server), sessions, pair, answering, progress
            )
        ]
        dialogues = held + dialogues
        run = build_run(
            chosen,
            compiled,
            translations_of(chosen, dialogues, 1),
            RunOptions(folder.resolve().name if folder else None, seed, measuring, progress),
            judgments=[judgment for judgment in judgments.rows if judgment.id in chosen.positions],
            judge=settler,
            warnings=(*judgments.warnings, *(_unexplained(chosen) if entrants else ())),
        )
        run = with_dialogues(run, dialogues, settler)
    quotable = not any(item.sealed for item in chosen.items)  # a server's message may repeat what it was sent
    stopped = [
        Message(STOPPED, model=client.model, cause=str(client.stopped) if quotable else "")
        for client in clients.values()
        if client.stopped
    ]
    warnings = dict.fromkeys((*stopped, *run.warnings, *(settler.warnings if settler else ())))
    result = Result(replace(run, agents=tuple(infos), warnings=tuple(warnings)))
    if folder:
        result.save(folder)
    return result


def _check_settings(repeats: int | None, items: int | None, user: str, simulated: bool) -> None:
    if any(number is not None and number < 1 for number in (repeats, items)):
        raise MtevalError("--repeats and --items must be at least 1.")
    if user not in ("scripted", "model"):
        raise MtevalError(f"--user {user}: is not known. Choose scripted or model.")
    if simulated and user != "model":
        raise MtevalError("--user-model and --user-agent describe the simulated user. Add --user model.")


def _languages_of(named: Sequence[PathLike], agents: Sequence[Agent]) -> Pair:
    """The pair that the user's agent files agree on. A bundled agent's would be a guess about the test set."""
    pairs = {
        parse_pair(agent.languages)
        for name, agent in zip(named, agents, strict=True)
        if agent.languages and Path(name).is_file()
    }
    return pairs.pop() if len(pairs) == 1 else Pair()


def _check_testset(testset: TestSet, needs_target: bool) -> None:
    name = testset.origin or testset.name
    if blank := [item.id for item in testset.items if not item.source.strip()]:
        raise MtevalError(f"{name}: there is no source to send for id {some(blank)}. Fill the column “source”.")
    if needs_target and not testset.languages.target:
        raise MtevalError(f"{name}: its languages are not known. Name them, as in -l en-de.")


def _check_names(names: Sequence[str]) -> None:
    if not names:
        raise MtevalError("No agent is named. Give an agent before the test set, or --program COMMAND.")
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        raise MtevalError(f"Two agents are called {some(twice)}. Give one of them a “name:” of its own.")


def _persona(path: PathLike | None, encoding: str | None) -> PromptAgent | None:
    persona = load_agent(path, encoding) if path else None
    if persona is None or isinstance(persona, PromptAgent):
        return persona
    raise MtevalError(f"{path}: is of the kind {persona.kind}. A simulated user must be of the kind prompt.")


def _unexplained(testset: TestSet) -> list[Message]:
    ids = tuple(item.id for item in testset.items if item.ambiguous and not item.clarification)
    return [Message("agents.unexplained", count=len(ids), ids=ids)] if ids else []
