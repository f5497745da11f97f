"""Writing a checkers file without losing the one that was there."""

from collections.abc import Callable
from pathlib import Path

from mteval.cli.output import note
from mteval.files.text import read_bytes
from mteval.files.write import replacing


def save_checkers(save: Callable[[Path], None], output: Path, built_on: Path | None) -> None:
    """The old file may hold edits, or the only copy of some verdicts. Those are carried over only from --checkers."""
    carried_over = built_on is not None and built_on.resolve() == output.resolve()
    with replacing(output) as draft:
        save(draft)
        if output.is_file() and not carried_over and (old := read_bytes(output)) != read_bytes(draft):
            backup = output.with_name(f"{output.name}.bak")
            with replacing(backup) as copy:
                copy.write_bytes(old)
            note(f"The file that was there is now {backup}. To build on such a file, give it to --checkers.")
