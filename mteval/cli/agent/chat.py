"""`mteval agent chat`."""

import queue
import sys
import threading
from dataclasses import asdict
from typing import Any, get_args

import click

from mteval.agents.conversation import Conversation, Utterance
from mteval.agents.model import DEEPEST_LEVEL, PassUp, Style
from mteval.api.agent_chat import chat_with
from mteval.chat.model import ServerError
from mteval.chat.server import Server
from mteval.cli import options, server_options
from mteval.cli.output import note, print_json, say
from mteval.errors import MtevalError
from mteval.run.folder import FORMAT

_END_OF_INPUT = "Ctrl-Z, then Enter," if sys.platform == "win32" else "Ctrl-D"
_CTRL_Z = "\x1a"


@click.command("chat")
@click.argument("agent")
@options.languages
@server_options.model
@server_options.server
@click.option("--style", type=click.Choice(get_args(Style)), help="Of a scenario.")
@click.option("--level", type=click.IntRange(0, DEEPEST_LEVEL), metavar="N", help="Of a BDI agent.")
@click.option("--pass-up", type=click.Choice(get_args(PassUp)), help="Between the levels of a BDI agent.")
@click.option("--glossary", type=options.PATH, metavar="FILE", help="A table of terms, for a flow agent to look up.")
@click.option("--context", default="", metavar="TEXT", help="The situation in which you speak.")
@click.option("--steps", is_flag=True, help="Show the events, commands, ratings and beliefs behind each turn.")
@options.output_format
def command(
    agent: str, model: str | None, server: Server, context: str, steps: bool, output_format: str, **settings: Any
) -> None:
    """Talk to an agent, a line at a time, until the input ends (Ctrl-D; on Windows, Ctrl-Z and Enter).

    To a flow agent each line is a fragment of speech, and silence counts: it speaks when you seem to have finished.
    """
    turns: list[dict[str, Any]] = []

    def show(utterance: Utterance | None) -> None:
        if utterance is None:
            return
        turns.append({"speaker": "agent", **asdict(utterance)})
        for step in utterance.steps if steps else ():
            note(f"  [{step.label}] " + step.text.replace("\n", "\n    "))
        if utterance.deviation:
            note(f"  [deviation] {utterance.deviation}")
        if utterance.text and output_format == "text":
            say(utterance.text)

    with chat_with(agent, server=server, model=model, **settings) as conversation:
        if sys.stdin.isatty():
            note(f"Type a line and press Enter. {_END_OF_INPUT} ends the conversation.")
        show(conversation.open())
        lines = _typed_lines()
        try:
            while not conversation.closed and (line := _next(lines, conversation)) != "":
                try:
                    if line is None:
                        show(conversation.silence())
                    elif line.strip():
                        turns.append({"speaker": "user", "text": line.strip()})
                        show(conversation.hear(line.strip(), context))
                except ServerError as error:
                    if conversation.call.client.stopped or not sys.stdin.isatty():
                        raise
                    note(f"{error} Nothing is lost: send the line again.")
            if conversation.turns and conversation.turns[-1].speaker == "user":
                show(conversation.silence())  # it was still waiting for the rest of a sentence
            show(conversation.close())
        finally:
            if output_format == "json":
                print_json({"format": FORMAT, "turns": turns})


def _next(lines: "queue.Queue[str | UnicodeError]", conversation: Conversation) -> str | None:
    """The next line: empty at the end of the input, and None once the agent has listened long enough."""
    try:
        line = lines.get(timeout=conversation.listen_seconds())
    except queue.Empty:
        return None
    if isinstance(line, UnicodeError):
        raise MtevalError(f"The input is not {sys.stdin.encoding} text. Convert it.") from line
    return line


def _typed_lines() -> "queue.Queue[str | UnicodeError]":
    """A thread reads, because that is the one way to wait for a line with a time limit on every system."""
    lines: queue.Queue[str | UnicodeError] = queue.Queue()
    try:
        # Not sys.stdin: a thread that is blocked on it holds a lock that Python needs in order to exit.
        stream = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
    except (OSError, ValueError):
        stream = sys.stdin.buffer  # type: ignore[assignment]
    encoding = sys.stdin.encoding

    def read() -> None:
        try:
            for line in stream:
                # A Windows console passes Ctrl-Z on as a character, unless it starts the line.
                text, ended, _ = line.decode(encoding).partition(_CTRL_Z)
                lines.put(text)
                if ended:
                    break
        except UnicodeError as error:
            lines.put(error)
        finally:
            lines.put("")

    threading.Thread(target=read, daemon=True).start()
    return lines
