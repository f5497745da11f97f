"""A local program as an engine: lines in, lines out. Only the user's own command starts one, never a file."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from mteval.agents.experiments import Plan
from mteval.errors import MtevalError, counted
from mteval.run.dialogue import Dialogue, Turn
from mteval.testset.load import check_length
from mteval.testset.model import Item


def split_command(command: str | Sequence[str]) -> list[str]:
    try:
        words = _words(command) if isinstance(command, str) else list(map(str, command))
    except ValueError as error:
        raise MtevalError(f"--program {command}: cannot be split into words ({error}). Check its quotes.") from error
    if not words:
        raise MtevalError("--program is empty. Give the command that translates.")
    return words


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":  # there a backslash parts folders, and an apostrophe quotes nothing
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)


def program_dialogues(system: str, command: Sequence[str], sessions: Plan, timeout: float) -> list[Dialogue]:
    """The program is started once a repeat. Nothing is journalled, since it may have changed since the last run."""
    dialogues = []
    for _, repeat in groupby(sessions, lambda session: session.repeat):
        pairs = [pair for session in repeat for pair in zip(session.items, session.blanks(system), strict=True)]
        lines = _translate(command, [" ".join(item.source.splitlines()) for item, _ in pairs], timeout)
        dialogues += [_dialogue(item, blank, line) for (item, blank), line in zip(pairs, lines, strict=True)]
    return dialogues


def _dialogue(item: Item, blank: Dialogue, line: str) -> Dialogue:
    check_length(line, blank.system, item.id)
    said = bool(line.strip())
    turns = (Turn("user", item.source), Turn("agent", line, "translated" if said else "deviated"))
    guessed = said and bool(item.ambiguous)
    return replace(
        blank, turns=turns, translation=line, asked=False, guessed=guessed, deviation=None if said else "empty"
    )


def _translate(command: Sequence[str], sources: Sequence[str], timeout: float) -> list[str]:
    name = command[0]
    try:
        sent = "".join(f"{source}\n" for source in sources).encode()
        done = subprocess.run(command, input=sent, capture_output=True, timeout=timeout, check=False)
    except OSError as error:
        raise MtevalError(f"{name}: cannot be started ({error.strerror}). It is run without a shell.") from error
    except subprocess.TimeoutExpired as error:
        raise MtevalError(f"{name}: did not finish within {timeout:g} s. Raise --timeout.") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-1000:]
        raise MtevalError(f"{name}: failed with exit code {done.returncode}." + (f" It said:\n{said}" if said else ""))
    try:
        text = done.stdout.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise MtevalError(f"{name}: its output is not UTF-8. Make it read and write UTF-8.") from error
    lines = [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")] if text else []
    if len(lines) != len(sources):
        raise MtevalError(
            f"{name}: wrote {counted(len(lines), 'line')} for {counted(len(sources), 'source')}. "
            "It must write exactly one line for each, and anything else to standard error."
        )
    return lines
