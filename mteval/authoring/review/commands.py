"""The commands that put a review's files to use."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mteval.files.shell import command_lines
from mteval.messages import Message
from mteval.testset.load import bundled_testsets


@dataclass(frozen=True)
class Command:
    name: Literal["score", "next", "diff", "learn"]
    purpose: Message
    lines: dict[str, str]  # for each shell that needs its own quoting


def next_commands(run: Path, judgments: Path, checkers: Path) -> list[Command]:
    """Nothing, until something has been saved."""
    files = {"--human": judgments, "--checkers": checkers}
    flags = [word for option, path in files.items() if path.exists() for word in (option, _word(path))]
    if not flags:
        return []
    folder = _word(run)
    commands = [
        Command("score", Message("review.to_score"), command_lines(["mteval", "score", folder, *flags, "-o", folder])),
        Command("diff", Message("review.to_diff"), command_lines(["mteval", "diff", "OLD_RUN", folder, *flags])),
        Command("next", Message("review.to_go_on"), command_lines(flags)),
    ]
    if judgments.exists():
        learned = _word(checkers)
        learn = ["mteval", "learn", folder, "--human", _word(judgments), "--checkers", learned, "-o", learned]
        commands.append(Command("learn", Message("review.to_learn"), command_lines(learn)))
    return commands


def _word(path: Path) -> str:
    """Not to be taken for an option or for a bundled test set."""
    return str(path.absolute() if str(path).startswith("-") or str(path) in bundled_testsets() else path)
